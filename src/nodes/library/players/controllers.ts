import { Actor } from '../../../framework/actors/actor.js';
import { PlayerCameraManager } from '../../../framework/cameras/player-camera-manager.js';
import { Controller } from '../../../framework/players/controller.js';
import { Pawn } from '../../../framework/players/pawn.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { PlayerState } from '../../../framework/players/player-state.js';
import { ZERO_ROTATOR } from '../../../math/rotator.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';
import { playerGetter } from './player-getter.js';

const RESULT = 'ReturnValue';
const { action, getter, setter } = membersOf(Controller, 'Players');
const ofPlayer = membersOf(PlayerController, 'Players');

export const GetPlayerController = playerGetter(PlayerController, "A player's controller.", (player) => player);
export const GetPlayerPawn = playerGetter(Pawn, 'The pawn that a player controls, or None.', (player) => player.pawn);
export const GetPlayerState = playerGetter(
  PlayerState,
  "A player's name, score and the like.",
  (player) => player.playerState,
);
export const GetPlayerCameraManager = playerGetter(
  PlayerCameraManager,
  'What decides what a player sees, and can fade and shake the view.',
  (player) => player.cameraManager,
);

export const Possess = action(
  'Possess',
  'Gives a controller control of a pawn. It lets go of the one that it had.',
  ['control', 'switch', 'enter'],
  [pin.object('InPawn', Pawn)],
  (controller, pawn, { warn }) =>
    pawn
      ? controller.possess(pawn)
      : warn('Nothing was possessed, because In Pawn is None. To let go, use Un Possess.'),
);
export const UnPossess = action(
  'Un Possess',
  'Makes a controller let go of its pawn.',
  ['release', 'leave', 'unpossess'],
  [],
  (controller) => controller.unPossess(),
);
export const GetControlledPawn = getter(
  ['Get Controlled Pawn', 'Controller.K2_GetPawn'],
  'The pawn that a controller possesses, or None.',
  ['body', 'character'],
  pin.object(RESULT, Pawn),
  (controller) => controller.pawn,
);
export const IsPlayerController = getter(
  'Is Player Controller',
  "Whether a controller is a player's, and not the computer's.",
  ['human', 'ai'],
  pin.bool(RESULT),
  (controller) => controller instanceof PlayerController,
);

export const GetControlRotation = membersOf(Actor, 'Players').getter(
  ['Get Control Rotation', 'Controller.GetDesiredRotation'],
  "Where a controller, or a pawn's controller, looks and aims. It is zero if there is no controller.",
  ['look', 'aim', 'view'],
  pin.rotator(RESULT),
  (actor) => {
    const controller = actor instanceof Pawn ? actor.controller : actor;
    return controller instanceof Controller ? controller.controlRotation : ZERO_ROTATOR;
  },
);
export const SetControlRotation = setter(
  'Set Control Rotation',
  'Makes a controller look in a direction.',
  ['look', 'aim', 'view'],
  pin.rotator('NewRotation'),
  'controlRotation',
);

const LOCK_WORDS = ['lock', 'freeze', 'disable'];

export const [SetIgnoreMoveInput, SetIgnoreLookInput] = (['Move', 'Look'] as const).map((kind) =>
  action(
    `Set Ignore ${kind} Input`,
    `Stops a controller from ${kind === 'Move' ? 'moving its pawn' : 'looking around'}. Each time that it is turned on, it has to be turned off once.`,
    LOCK_WORDS,
    [pin.bool(`New${kind}Input`)],
    (controller, isIgnored) => controller[`setIgnore${kind}Input`](isIgnored),
  ),
);
export const [ResetIgnoreMoveInput, ResetIgnoreLookInput] = (['Move', 'Look'] as const).map((kind) =>
  action(`Reset Ignore ${kind} Input`, `Undoes every Set Ignore ${kind} Input.`, LOCK_WORDS, [], (controller) =>
    controller[`resetIgnore${kind}Input`](),
  ),
);
export const [IsMoveInputIgnored, IsLookInputIgnored] = (['Move', 'Look'] as const).map((kind) =>
  getter(
    `Is ${kind} Input Ignored`,
    `Whether Set Ignore ${kind} Input or a cinematic is holding a controller still.`,
    LOCK_WORDS,
    pin.bool(RESULT),
    (controller) => controller[`is${kind}InputIgnored`],
  ),
);

export const SetCinematicMode = ofPlayer.action(
  'Set Cinematic Mode',
  'Takes moving and looking away from a player during a cutscene, or gives them back.',
  ['cutscene', ...LOCK_WORDS],
  [
    pin.bool('InCinematicMode'),
    pin.bool('HidePlayer'),
    pin.bool('AffectsMovement', true),
    pin.bool('AffectsTurning', true),
  ],
  (player, isOn, hidePlayer, affectsMovement, affectsTurning) =>
    player.setCinematicMode(isOn, { hidePlayer, affectsMovement, affectsTurning }),
);
