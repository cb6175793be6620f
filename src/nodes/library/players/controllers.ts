import { Actor } from '../../../framework/actors/actor.js';
import { PlayerCameraManager } from '../../../framework/cameras/player-camera-manager.js';
import { Controller } from '../../../framework/players/controller.js';
import { Pawn } from '../../../framework/players/pawn.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { PlayerState } from '../../../framework/players/player-state.js';
import { ZERO_ROTATOR } from '../../../math/rotator.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';
import { playerGetter } from './player-getter.js';
import { TURNS } from './turns.js';

const RESULT = 'ReturnValue';
const { action, getter, setter } = membersOf(Controller, 'Players');
const ofActor = membersOf(Actor, 'Players');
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

export const GetControlRotation = ofActor.getter(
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

export const [AddYawInput, AddPitchInput, AddRollInput] = Object.entries(TURNS).map(([angle, way]) =>
  ofPlayer.action(
    `Add ${angle} Input`,
    `Turns a player's look ${way}, by some degrees.`,
    ['look', 'mouse'],
    [pin.float('Val')],
    (player, degrees) => player.addLookInput({ [angle.toLowerCase()]: degrees }),
  ),
);

export const GetInstigatorController = ofActor.getter(
  'Get Instigator Controller',
  'The controller of the pawn that is to blame for what an actor does, or None.',
  ['shooter', 'cause', 'damage'],
  pin.object(RESULT, Controller),
  ({ instigator }) => (instigator instanceof Pawn ? instigator.controller : null),
);

/** What stands for the player that an actor is, is possessed by, or belongs to. */
function holderOf(actor: Actor | null): PlayerController | PlayerState | Pawn | null {
  let above = actor;
  while (above && !(above instanceof PlayerController || above instanceof PlayerState || above instanceof Pawn))
    above = above.owner;
  return above;
}

function playerOf(actor: Actor): PlayerController | null {
  const holder = holderOf(actor);
  return holder instanceof PlayerController ? holder : (holder?.playerController ?? null);
}

/** A client knows it for every player, though it has only its own controller. */
function stateOf(actor: Actor): PlayerState | null {
  const holder = holderOf(actor);
  return holder instanceof PlayerState ? holder : (holder?.playerState ?? null);
}

export const GetOwningPlayerController = ofActor.getter(
  ['Get Owning Player Controller', 'PlayerState.GetPlayerController'],
  'The player whom a pawn, a HUD, a camera manager or any other actor belongs to, or None.',
  ['owner'],
  pin.object(RESULT, PlayerController),
  playerOf,
);
export const GetOwningPawn = ofActor.getter(
  ['Get Owning Pawn', 'PlayerState.GetPawn', 'PlayerState.PawnPrivate'],
  'The pawn of the player whom a HUD, a PlayerState or any other actor belongs to, or None.',
  ['owner'],
  pin.object(RESULT, Pawn),
  (actor) => (playerOf(actor) ?? stateOf(actor))?.pawn ?? null,
);
export const GetOwningPlayerState = ofActor.getter(
  [
    'Get Owning Player State',
    ...['Pawn', 'Controller'].flatMap((owner) => [`${owner}.PlayerState`, `${owner}.GetPlayerState`]),
  ],
  'The PlayerState of the player whom a pawn or any other actor belongs to, or None.',
  ['owner', 'score'],
  pin.object(RESULT, PlayerState),
  stateOf,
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

export const GetNumPlayers = defineNode({
  name: 'GetNumPlayers',
  unreal: [
    'GameModeBase.GetNumPlayers',
    'GameMode.GetNumPlayers',
    'GetNumPlayerControllers',
    'GetNumPlayerStates',
    'GetNumLocalPlayerControllers',
  ],
  category: 'Players',
  doc: 'How many players are in the game.',
  keywords: ['count'],
  pure: true,
  outputs: [pin.int(RESULT)],
  run: ({ world }) => world.players.states.length,
});
