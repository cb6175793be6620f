import { Actor } from '../../../framework/actors/actor.js';
import { AIController } from '../../../framework/ai/ai-controller.js';
import { PathFollowingResult } from '../../../framework/ai/move-request.js';
import { PawnSensingComponent } from '../../../framework/ai/pawn-sensing-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { Controller } from '../../../framework/players/controller.js';
import { Pawn } from '../../../framework/players/pawn.js';
import type { Progress } from '../../../framework/world/latent-actions.js';
import { WELL_KNOWN } from '../../../graph/signatures/class-signature.js';
import { EXEC } from '../../../graph/signatures/node-signature.js';
import { types } from '../../../graph/types/pin-type.js';
import type { Vector } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { defineEnum, type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { callEvent } from '../../../runtime/machine/events.js';
import { membersOf } from '../members.js';

const category = 'AI';
const keywords = ['walk', 'go', 'chase', 'follow', 'patrol'];
const RESULT = 'ReturnValue';

const RequestResult = defineEnum('PathFollowingRequestResult', ['Failed', 'AlreadyAtGoal', 'RequestSuccessful']);

function moveTo(name: string, doc: string, goal: NativePin<Actor | Vector | null>): NativeNode {
  return defineNode({
    name,
    category,
    doc,
    keywords,
    inputs: [pin.target(AIController), goal, pin.float('AcceptanceRadius', -1), pin.bool('StopOnOverlap', true)],
    outputs: [pin.enum(RESULT, RequestResult)],
    run(controller, to, acceptanceRadius, stopOnOverlap) {
      const { result } = controller.moveTo(to, { acceptanceRadius, stopOnOverlap });
      return result === undefined ? 'RequestSuccessful' : result === 'Success' ? 'AlreadyAtGoal' : 'Failed';
    },
  });
}

export const MoveToLocation = moveTo(
  'MoveToLocation',
  "Sends an AI controller's pawn straight to a place. The chain goes on at once.",
  pin.vector('Dest'),
);
export const MoveToActor = moveTo(
  'MoveToActor',
  "Sends an AI controller's pawn straight after an actor, until it gets there. The chain goes on at once.",
  pin.object('Goal', Actor),
);

export const StopMovement = membersOf(Controller, category).action(
  'Stop Movement',
  'Makes a controller give up its move.',
  ['halt', 'abort', 'cancel'],
  [],
  (controller) => controller.stopMovement(),
);

function simpleMoveTo(name: string, where: string, goal: NativePin<Actor | Vector | null>): NativeNode {
  return defineNode({
    name,
    category,
    doc: `Sends the pawn of any controller, a player's too, straight ${where}.`,
    keywords: [...keywords, 'click'],
    inputs: [pin.object('Controller', Controller), goal],
    run(controller, to, { warn }) {
      if (controller?.isValid) controller.moveTo(to);
      else warn('Nothing moved, because the Controller is None or has been destroyed. Wire one in.');
    },
  });
}

export const SimpleMoveToLocation = simpleMoveTo('SimpleMoveToLocation', 'to a place', pin.vector('Goal'));
export const SimpleMoveToActor = simpleMoveTo('SimpleMoveToActor', 'after an actor', pin.object('Goal', Actor));

const { action, getter, setter } = membersOf(AIController, category);
const FOCUS_WORDS = ['look', 'aim', 'face', 'watch'];

export const GetMoveStatus = getter(
  'Get Move Status',
  'Whether an AI controller is taking its pawn somewhere.',
  ['idle', 'moving'],
  pin.enum(RESULT, defineEnum('PathFollowingStatus', ['Idle', 'Moving'])),
  ({ isMoving }) => (isMoving ? 'Moving' : 'Idle'),
);
export const SetFocus = setter(
  'Set Focus',
  'Has an AI controller keep looking at an actor, wherever it goes.',
  FOCUS_WORDS,
  pin.object('NewFocus', Actor),
  'focus',
);
export const SetFocalPoint = setter(
  'Set Focal Point',
  'Has an AI controller keep looking at a place, wherever it goes.',
  FOCUS_WORDS,
  pin.vector('FP'),
  'focus',
);
export const ClearFocus = action(
  'Clear Focus',
  'Has an AI controller look the way that it goes again.',
  FOCUS_WORDS,
  [],
  (controller) => {
    controller.focus = null;
  },
);
export const GetFocusActor = getter(
  'Get Focus Actor',
  'The actor that an AI controller keeps looking at, or None.',
  FOCUS_WORDS,
  pin.object(RESULT, Actor),
  ({ focus }) => (focus instanceof Actor ? focus : null),
);

export const GetAIController = defineNode({
  name: 'GetAIController',
  label: 'Get AI Controller',
  category,
  doc: 'The AI controller that possesses an actor, or None.',
  keywords: ['brain', 'enemy'],
  pure: true,
  inputs: [pin.object('ControlledActor', Actor)],
  outputs: [pin.object(RESULT, AIController)],
  run(actor) {
    const controller = actor instanceof Pawn ? actor.controller : actor;
    return controller instanceof AIController ? controller : null;
  },
});

export const CanSeePawn = defineNode({
  name: 'CanSeePawn',
  category,
  doc: 'Whether a pawn is in sight of a Pawn Sensing component right now.',
  keywords: ['sight', 'vision', 'spot'],
  pure: true,
  inputs: [pin.target(PawnSensingComponent), pin.object('Other', Pawn)],
  outputs: [pin.bool(RESULT)],
  run: (sensing, pawn) => pawn !== null && sensing.canSee(pawn),
});

type Move = ReturnType<AIController['moveTo']>;
type Wait = Progress & { readonly move: Move };
type Order = [Pawn | null, Vector, Actor | null, number, boolean, NodeContext];

function setOff(...[pawn, place, target, acceptanceRadius, stopOnOverlap, { warn }]: Order): Move {
  const controller = pawn?.controller;
  if (controller instanceof AIController)
    return controller.moveTo(target ?? place, { acceptanceRadius, stopOnOverlap });
  if (pawn?.isValid)
    warn(`${pawn.name} has no AI controller to move it. Set its AutoPossessAI to PlacedInWorldOrSpawned.`, 'no AI');
  else warn('Nothing moved, because the Pawn is None or has been destroyed. Wire one in, such as Self.');
  return { result: 'Invalid' };
}

const EXITS = ['OnSuccess', 'OnFail'] as const;

export const AIMoveTo = defineIntrinsic({
  name: 'AIMoveTo',
  label: 'AI MoveTo',
  unreal: ['AIBlueprintHelperLibrary.CreateMoveToProxyObject'],
  category,
  doc: 'Sends a pawn straight to the Target Actor, or else to the Destination, and fires On Success or On Fail when that is over.',
  keywords,
  outline: {
    execInputs: [EXEC],
    execOutputs: ['Then', ...EXITS],
    inputs: [
      { name: 'Pawn', type: types.object(Pawn.definition.name) },
      { name: 'Destination', type: types.vector },
      { name: 'TargetActor', type: types.object(WELL_KNOWN.actor) },
      { name: 'AcceptanceRadius', type: types.float, default: 5 },
      { name: 'StopOnOverlap', type: types.bool },
    ],
    outputs: [{ name: 'MovementResult', type: PathFollowingResult }],
    latent: true,
  },
  lower(emit) {
    const store = emit.resumption('', emit.outputPins);
    const exits = EXITS.map((exit) => emit.resumption(exit));
    const start = (...order: Order): void => {
      const [pawn, , , , , { self, world }] = order;
      const { latentActions } = world;
      // Each pawn has a wait of its own. A new pulse takes its place, unless its move is over and has yet to be told.
      const key = `${store.name}.${pawn?.name}`;
      const last = latentActions.progressOf(self, key) as Wait | undefined;
      if (last?.move.result) latentActions.start(self, `${key}.over`, last);
      const move = setOff(...order);
      const progress: Progress = () => {
        const { result } = move;
        const code = self.scriptClass.functions.get(store.name);
        if (result && code) callEvent(code, self, [result]);
        return result && exits[Number(result !== 'Success')].name;
      };
      latentActions.start(self, key, Object.assign(progress, { move }));
    };
    const inputs = emit.inputs.map(({ type }) => type);
    emit.callNative(rawNative('AIMoveTo', inputs, undefined, start), emit.read());
    emit.proceed('Then');

    emit.storeOutputsIn(store);
    for (const [index, exit] of exits.entries()) {
      emit.start(exit);
      emit.proceed(EXITS[index]);
    }
  },
});
