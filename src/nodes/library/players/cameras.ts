import { Actor } from '../../../framework/actors/actor.js';
import { PlayerCameraManager } from '../../../framework/cameras/player-camera-manager.js';
import { ViewTargetBlendFunction } from '../../../framework/cameras/view-blend.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { color } from '../../../math/color.js';
import { rotator } from '../../../math/rotator.js';
import { vector } from '../../../math/vector.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const RESULT = 'ReturnValue';
const ofPlayer = membersOf(PlayerController, 'Camera');
const { action, getter } = membersOf(PlayerCameraManager, 'Camera');

export const SetViewTargetWithBlend = ofPlayer.action(
  'Set View Target With Blend',
  "Makes a player look through another actor's camera, at once or over some seconds. None goes back to the pawn.",
  ['camera', 'switch', 'cut'],
  [
    pin.object('NewViewTarget', Actor),
    pin.float('BlendTime'),
    pin.enum('BlendFunc', ViewTargetBlendFunction),
    pin.float('BlendExp'),
    pin.bool('LockOutgoing'),
  ],
  ({ cameraManager }, target, seconds, curve, exponent, lockOutgoing) =>
    cameraManager?.setViewTarget(target, { seconds, curve, exponent, lockOutgoing }),
);
export const GetViewTarget = ofPlayer.getter(
  'Get View Target',
  'The actor that a player looks through, or is blending to.',
  ['camera'],
  pin.object(RESULT, Actor),
  ({ cameraManager }) => cameraManager?.viewTarget ?? null,
);

export const GetCameraLocation = getter(
  'Get Camera Location',
  'Where the player looks from.',
  ['view', 'eye'],
  pin.vector(RESULT),
  ({ view }) => view.location,
);
export const GetCameraRotation = getter(
  'Get Camera Rotation',
  "Which way the player's view faces.",
  ['view', 'eye'],
  pin.rotator(RESULT),
  ({ view }) => view.rotation,
);
export const GetFOVAngle = getter(
  'Get FOV Angle',
  'How wide the player sees, in degrees.',
  ['field of view', 'zoom'],
  pin.float(RESULT),
  ({ view }) => view.fieldOfView,
);

const FADE_COLOR = pin.color('Color', color(0, 0, 0, 1));
const FADE_WORDS = ['black', 'screen', 'transition'];

export const StartCameraFade = action(
  'Start Camera Fade',
  'Fades the screen to or from a colour. An alpha of 1 is all colour, and 0 is clear.',
  FADE_WORDS,
  [pin.float('FromAlpha'), pin.float('ToAlpha'), pin.float('Duration'), FADE_COLOR, pin.bool('HoldWhenFinished')],
  (manager, from, to, seconds, tint, hold) => manager.startFade({ from, to, seconds, color: tint, hold }),
);
export const SetManualCameraFade = action(
  'Set Manual Camera Fade',
  'Covers the screen with a colour, by an amount from 0 to 1, until another fade takes over.',
  FADE_WORDS,
  [pin.float('InFadeAmount'), FADE_COLOR],
  (manager, to, tint) => manager.startFade({ from: to, to, seconds: 0, color: tint, hold: true }),
);
export const StopCameraFade = action('Stop Camera Fade', 'Clears the screen of any fade.', FADE_WORDS, [], (manager) =>
  manager.stopFade(),
);

const SHAKE_WORDS = ['screen', 'rumble', 'explosion'];

export const StartCameraShake = action(
  'Start Camera Shake',
  'Makes the view tremble for some seconds, or with a Duration of 0 until it is stopped.',
  SHAKE_WORDS,
  [
    pin.float('Duration', 0.5),
    pin.vector('LocationAmplitude', vector(0, 5, 5)),
    pin.rotator('RotationAmplitude', rotator(1, 1, 0)),
    pin.float('Frequency', 10),
    pin.float('Scale', 1),
    pin.float('BlendInTime'),
    pin.float('BlendOutTime', 0.2),
  ],
  (manager, seconds, location, rotation, frequency, scale, blendIn, blendOut) =>
    manager.startShake({ seconds, location, rotation, frequency, scale, blendIn, blendOut }),
);
export const StopAllCameraShakes = action(
  'Stop All Camera Shakes',
  'Makes the view steady again.',
  SHAKE_WORDS,
  [],
  (manager) => manager.stopAllShakes(),
);
