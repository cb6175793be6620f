import type { NodeContext } from '../../../framework/node-context.js';
import type { EventTimer, EventTimers, Timing } from '../../../framework/world/event-timers.js';
import { quote, suggest } from '../../../graph/names.js';
import { labelOf, STEP } from '../../../graph/signatures/node-signature.js';
import type { KnownToUnreal, UnrealName } from '../../../graph/signatures/unreal-names.js';
import { types } from '../../../graph/types/pin-type.js';
import { lerp } from '../../../math/scalar.js';
import { constant } from '../../../runtime/compiler/code-builder.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type Carried, type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { ScriptObject } from '../../../runtime/objects/script-object.js';

const RESULT = 'ReturnValue';
const EVENT = pin.event('Event');
const HANDLE = pin.timer('Handle');
const BY_NAME = [
  { ...pin.target(ScriptObject), name: 'Object' },
  { ...pin.string('FunctionName'), names: 'function' },
] as const;
const FINE_TIMING = [
  pin.bool('MaxOncePerFrame'),
  pin.float('InitialStartDelay'),
  pin.float('InitialStartDelayVariance'),
] as const;
const TIMING = [pin.float('Time'), pin.bool('Looping'), ...FINE_TIMING] as const;
const advanced = FINE_TIMING.map(({ name }) => name);
const NEXT_TICK: Timing = { kind: 'nextTick', seconds: 0 };

interface Description extends KnownToUnreal {
  readonly name: string;
  readonly label: string;
  readonly category: string;
  readonly doc: string;
  readonly keywords: readonly string[];
}

function described(name: string, doc: string, keywords: readonly string[], ...unreal: UnrealName[]): Description {
  const plain = { name, category: 'Timers', doc, keywords, unreal };
  return { ...plain, label: labelOf(plain).replace(/ (By|For|And)\b/g, (word) => word.toLowerCase()) };
}

/** The function's name as it was declared, if a timer can call it. Warns if not. */
function callable(object: ScriptObject, name: string, { warn }: NodeContext): string | undefined {
  const { functions } = object.scriptClass.signature;
  const found = functions.get(name);
  if (!found || found.raisedByEngine) {
    const names = [...functions].filter((each) => !each.raisedByEngine).map((each) => each.name);
    const advice = suggest(name, names, 'Add a custom event of that name.');
    warn(`${object.className} has no function or custom event ${quote(name)} for a timer. ${advice}`, 'unknown');
  } else if (found.inputs.length > 0) {
    warn(`${found.name} has inputs, which a timer cannot give. Use an event without any, and call it there.`, 'inputs');
  } else {
    return found.name;
  }
  return undefined;
}

function setNamed(object: ScriptObject, name: string, timing: Timing, context: NodeContext): number {
  const declared = callable(object, name, context);
  return declared === undefined ? 0 : context.world.eventTimers.set(object, declared, timing);
}

function setEvent(event: Carried<typeof EVENT>, timing: Timing, context: NodeContext): number {
  if (event) return setNamed(event.target, event.name, timing, context);
  context.warn("No timer was set, because the Event is empty. Wire in a custom event's Event pin.");
  return 0;
}

function timingOf(
  seconds: number,
  looping: boolean,
  oncePerFrame: boolean,
  delay: number,
  variance: number,
  { world }: NodeContext,
): Timing {
  // A timer with no variance leaves the game's random numbers as they are.
  const first = seconds + delay + (variance && lerp(-variance, variance, world.services.random.fraction()));
  return { kind: looping ? 'looping' : 'once', seconds, firstSeconds: first >= 0 ? first : seconds, oncePerFrame };
}

const SET_WORDS = ['repeat', 'interval', 'schedule', 'every', 'timeout'];
const SET_RULE = 'Setting it again restarts it, and a Time of 0 or less clears it.';

export const SetTimerByEvent = defineNode({
  ...described('SetTimerByEvent', `Runs an event after some seconds, once or in a loop. ${SET_RULE}`, SET_WORDS, {
    name: 'K2_SetTimerDelegate',
    pins: { Delegate: 'Event' },
  }),
  advanced,
  inputs: [EVENT, ...TIMING],
  outputs: [pin.timer(RESULT)],
  run: (event, seconds, looping, once, delay, variance, context) =>
    setEvent(event, timingOf(seconds, looping, once, delay, variance, context), context),
});

export const SetTimerByFunctionName = defineNode({
  ...described(
    'SetTimerByFunctionName',
    `Calls a function or custom event after some seconds, once or in a loop. ${SET_RULE}`,
    SET_WORDS,
    'K2_SetTimer',
  ),
  advanced,
  inputs: [...BY_NAME, ...TIMING],
  outputs: [pin.timer(RESULT)],
  run: (object, name, seconds, looping, once, delay, variance, context) =>
    setNamed(object, name, timingOf(seconds, looping, once, delay, variance, context), context),
});

export const SetTimerForNextTickByEvent = defineNode({
  ...described('SetTimerForNextTickByEvent', 'Runs an event in the next frame.', ['defer', 'frame'], {
    name: 'K2_SetTimerForNextTickDelegate',
    pins: { Delegate: 'Event' },
  }),
  inputs: [EVENT],
  outputs: [pin.timer(RESULT)],
  run: (event, context) => setEvent(event, NEXT_TICK, context),
});

export const SetTimerForNextTickByFunctionName = defineNode({
  ...described(
    'SetTimerForNextTickByFunctionName',
    'Calls a function or custom event in the next frame.',
    ['defer', 'frame'],
    'K2_SetTimerForNextTick',
  ),
  inputs: [...BY_NAME],
  outputs: [pin.timer(RESULT)],
  run: (object, name, context) => setNamed(object, name, NEXT_TICK, context),
});

/** The nodes that do one thing to a timer: by its handle, its function's name and its event. With an output, they are pure. */
function eachWay(
  stem: string,
  doc: string,
  keywords: readonly string[],
  use: (timers: EventTimers, timer: EventTimer | undefined) => unknown,
  output?: NativePin,
): [byHandle: NativeNode, byName: NativeNode, byEvent: NativeNode] {
  const theirs = stem === 'DoesTimerExist' ? 'K2_TimerExists' : `K2_${stem}`;
  const common = { pure: output !== undefined, outputs: (output ? [output] : []) as unknown as [NativePin] };
  return [
    defineNode({
      ...described(`${stem}ByHandle`, doc, keywords, `${theirs}Handle`),
      ...common,
      inputs: [HANDLE],
      run: (handle, { world: { eventTimers } }) => use(eventTimers, eventTimers.ofHandle(handle)),
    }),
    defineNode({
      ...described(`${stem}ByFunctionName`, doc, keywords, theirs),
      ...common,
      inputs: [...BY_NAME],
      run(object, name, context) {
        const { eventTimers } = context.world;
        const declared = callable(object, name, context);
        return use(eventTimers, declared === undefined ? undefined : eventTimers.ofEvent(object, declared));
      },
    }),
    defineNode({
      ...described(`${stem}ByEvent`, doc, keywords, { name: `${theirs}Delegate`, pins: { Delegate: EVENT.name } }),
      ...common,
      inputs: [EVENT],
      run: (event, { world: { eventTimers } }) =>
        use(eventTimers, event ? eventTimers.ofEvent(event.target, event.name) : undefined),
    }),
  ];
}

export const [ClearTimerByHandle, ClearTimerByFunctionName, ClearTimerByEvent] = eachWay(
  'ClearTimer',
  'Stops a timer for good.',
  ['cancel', 'stop'],
  (timers, timer) => timers.clear(timer),
);

export const [PauseTimerByHandle, PauseTimerByFunctionName, PauseTimerByEvent] = eachWay(
  'PauseTimer',
  'Holds a timer, which keeps the time that it has left.',
  ['hold', 'suspend'],
  (timers, timer) => timers.pause(timer),
);

export const [UnpauseTimerByHandle, UnpauseTimerByFunctionName, UnpauseTimerByEvent] = eachWay(
  'UnpauseTimer',
  'Lets a paused timer go on from where it was.',
  ['resume', 'continue'],
  (timers, timer) => timers.unpause(timer),
);

export const [IsTimerActiveByHandle, IsTimerActiveByFunctionName, IsTimerActiveByEvent] = eachWay(
  'IsTimerActive',
  'Whether a timer is set and not paused.',
  ['running'],
  (_, timer) => timer?.running !== undefined,
  pin.bool(RESULT),
);

export const [IsTimerPausedByHandle, IsTimerPausedByFunctionName, IsTimerPausedByEvent] = eachWay(
  'IsTimerPaused',
  'Whether a timer is set and paused.',
  ['held', 'suspended'],
  (_, timer) => timer !== undefined && !timer.running,
  pin.bool(RESULT),
);

export const [DoesTimerExistByHandle, DoesTimerExistByFunctionName, DoesTimerExistByEvent] = eachWay(
  'DoesTimerExist',
  'Whether a timer is set, paused or not.',
  ['pending'],
  (_, timer) => timer !== undefined,
  pin.bool(RESULT),
);

export const [GetTimerElapsedTimeByHandle, GetTimerElapsedTimeByFunctionName, GetTimerElapsedTimeByEvent] = eachWay(
  'GetTimerElapsedTime',
  'The seconds that a timer has counted since it was set or last fired, or -1 if there is no such timer.',
  ['passed', 'progress'],
  (timers, timer) => (timer ? timers.elapsed(timer) : -1),
  pin.float(RESULT),
);

export const [GetTimerRemainingTimeByHandle, GetTimerRemainingTimeByFunctionName, GetTimerRemainingTimeByEvent] =
  eachWay(
    'GetTimerRemainingTime',
    'The seconds until a timer fires, or -1 if there is no such timer.',
    ['left', 'countdown', 'cooldown'],
    (timers, timer) => (timer ? timers.remaining(timer) : -1),
    pin.float(RESULT),
  );

export const IsValidTimerHandle = defineNode({
  ...described('IsValidTimerHandle', 'Whether a handle was given by a timer, which may be over by now.', ['none']),
  pure: true,
  inputs: [HANDLE],
  outputs: [pin.bool(RESULT)],
  run: (handle) => handle !== 0,
});

export const ClearAndInvalidateTimerByHandle = defineIntrinsic({
  ...described(
    'ClearAndInvalidateTimerByHandle',
    'Stops a timer for good, and empties the variable that is wired in.',
    ['cancel', 'stop'],
    'K2_ClearAndInvalidateTimerHandle',
  ),
  outline: { ...STEP, inputs: [{ name: 'Handle', type: types.timer }] },
  lower(emit) {
    const clear = (handle: number, { world: { eventTimers } }: NodeContext): void =>
      eventTimers.clear(eventTimers.ofHandle(handle));
    emit.callNative(rawNative('ClearTimer', [types.timer], undefined, clear), emit.read());
    emit.placeOf(emit.inputs[0])?.write(constant(0, types.timer));
    emit.proceed();
  },
});

export const InvalidateTimerHandle = defineIntrinsic({
  ...described('InvalidateTimerHandle', 'Empties the variable that is wired in. Its timer goes on.', [
    'forget',
    'none',
  ]),
  outline: {
    ...STEP,
    inputs: [{ name: 'Handle', type: types.timer }],
    outputs: [{ name: RESULT, type: types.timer }],
    changes: 'Handle',
  },
  lower(emit) {
    const none = constant(0, types.timer);
    emit.evaluate();
    emit.placeOf(emit.inputs[0])?.write(none);
    emit.move(emit.outputs()[0], none);
    emit.proceed();
  },
});
