import { Controller } from '../../../framework/players/controller.js';
import { Pawn } from '../../../framework/players/pawn.js';
import { PawnMovementComponent } from '../../../framework/players/pawn-movement-component.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';
import { TURNS } from './turns.js';

const category = 'Pawn';
const RESULT = 'ReturnValue';
const { action, getter } = membersOf(Pawn, category);

export const AddMovementInput = action(
  'Add Movement Input',
  'Asks a pawn to move in a direction for this frame. A Character does so by itself; another pawn needs a movement component.',
  ['walk', 'run', 'wasd'],
  [pin.vector('WorldDirection'), pin.float('ScaleValue', 1), pin.bool('Force')],
  (pawn, direction, amount, force) => pawn.addMovementInput(direction, amount, force),
);

export const [AddControllerYawInput, AddControllerPitchInput, AddControllerRollInput] = Object.entries(TURNS).map(
  ([angle, way]) =>
    action(
      `Add Controller ${angle} Input`,
      `Turns the look of a pawn's player ${way}, by some degrees.`,
      ['look', 'turn', 'mouse', 'aim'],
      [pin.float('Val')],
      (pawn, degrees) => pawn.playerController?.addLookInput({ [angle.toLowerCase()]: degrees }),
    ),
);

export const ConsumeMovementInputVector = defineNode({
  name: 'ConsumeMovementInputVector',
  category,
  doc: 'Gives the movement input that has been added up, and clears it. Use it to move a pawn in your own way.',
  keywords: ['take', 'direction'],
  inputs: [pin.target(Pawn)],
  outputs: [pin.vector(RESULT)],
  run: (pawn) => pawn.consumeMovementInput(),
});
export const GetPendingMovementInputVector = getter(
  ['Get Pending Movement Input Vector', 'Pawn.K2_GetMovementInputVector'],
  'The movement input that has been added up, and has yet to be used.',
  ['direction'],
  pin.vector(RESULT),
  (pawn) => pawn.pendingMovementInput,
);
export const GetLastMovementInputVector = getter(
  'Get Last Movement Input Vector',
  'The movement input that was last used.',
  ['direction'],
  pin.vector(RESULT),
  (pawn) => pawn.lastMovementInput,
);
export const GetMovementComponent = getter(
  'Get Movement Component',
  "The component that turns a pawn's movement input into movement, or None.",
  ['mover'],
  pin.object(RESULT, PawnMovementComponent),
  (pawn) => pawn.movementComponent,
);

export const GetController = getter(
  'Get Controller',
  'The controller that possesses a pawn, or None.',
  ['possessor', 'player'],
  pin.object(RESULT, Controller),
  (pawn) => pawn.controller,
);
export const IsPlayerControlled = getter(
  'Is Player Controlled',
  'Whether a player possesses a pawn.',
  ['human', 'possessed'],
  pin.bool(RESULT),
  (pawn) => (pawn.playerController ?? pawn.playerState) !== null,
);
export const IsPawnControlled = getter(
  ['Is Pawn Controlled', 'Pawn.IsControlled'],
  'Whether any controller possesses a pawn.',
  ['possessed'],
  pin.bool(RESULT),
  (pawn) => pawn.controller !== null,
);
export const IsBotControlled = getter(
  'Is Bot Controlled',
  'Whether the computer possesses a pawn.',
  ['ai', 'possessed'],
  pin.bool(RESULT),
  (pawn) => pawn.controller !== null && pawn.playerController === null,
);
export const IsMoveInputIgnoredPawn = getter(
  ['Is Move Input Ignored (Pawn)', 'Pawn.IsMoveInputIgnored'],
  "Whether a pawn's controller is being held still.",
  ['lock'],
  pin.bool(RESULT),
  (pawn) => pawn.controller?.isMoveInputIgnored ?? false,
);
export const DetachFromController = action(
  ['Detach From Controller', 'Pawn.DetachFromControllerPendingDestroy'],
  "Makes a pawn's controller let go of it, as when it dies.",
  ['unpossess', 'release'],
  [],
  (pawn) => pawn.controller?.unPossess(),
);
export const SpawnDefaultController = action(
  'Spawn Default Controller',
  'Gives a pawn that has no controller one of its AI Controller Class.',
  ['ai', 'possess'],
  [],
  (pawn) => pawn.spawnDefaultController(),
);
