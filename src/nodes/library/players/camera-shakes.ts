// Shakes that a class describes.
import { CameraShakeBase } from '../../../framework/cameras/camera-shake-base.js';
import { PlayerCameraManager } from '../../../framework/cameras/player-camera-manager.js';
import { sharedObject } from '../../../framework/data-objects.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import type { UnrealName } from '../../../graph/signatures/unreal-names.js';
import { pow } from '../../../math/elementary.js';
import { distance } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Camera';
const keywords = ['screen', 'rumble', 'explosion'];
const [ofManager, ofPlayer] = [membersOf(PlayerCameraManager, category), membersOf(PlayerController, category)];
const [SHAKE, SCALE] = [pin.class('Shake', CameraShakeBase), pin.float('Scale', 1)];

function start(
  manager: PlayerCameraManager | null,
  shake: string | null,
  scale: number,
  { world: { services }, warn }: NodeContext,
): void {
  const signature = services.catalog.classes.get(shake ?? '');
  if (signature) manager?.startShake({ ...(sharedObject(services, signature) as CameraShakeBase).options, scale });
  else warn('Nothing shook, because Shake is None. Choose a Blueprint that is based on CameraShakeBase.');
}

const ofTheManager = (...names: string[]): UnrealName[] =>
  names.map((name) => ({ name: `PlayerCameraManager.${name}`, pins: { ShakeClass: SHAKE.name } }));

export const PlayCameraShake = ofManager.action(
  ['Play Camera Shake', ...ofTheManager('PlayCameraShake', 'StartCameraShake', 'StartMatineeCameraShake')],
  'Makes the view tremble as a Blueprint of Camera Shake Base describes.',
  keywords,
  [SHAKE, SCALE],
  start,
);

export const StopCameraShakesOfClass = ofManager.action(
  ['Stop Camera Shakes of Class', 'StopAllInstancesOfCameraShake'],
  'Ends every shake of one class.',
  keywords,
  [SHAKE],
  (manager, shake) => manager.stopShakes(shake ?? ''),
);

export const ClientStartCameraShake = ofPlayer.action(
  ['Client Start Camera Shake', 'ClientPlayCameraShake'],
  'As Play Camera Shake, for a player controller.',
  keywords,
  [SHAKE, SCALE],
  ({ cameraManager }, shake, scale, context) => start(cameraManager, shake, scale, context),
);

export const ClientStopCameraShake = ofPlayer.action(
  'Client Stop Camera Shake',
  'As Stop Camera Shakes of Class, for a player controller.',
  keywords,
  [SHAKE],
  ({ cameraManager }, shake) => cameraManager?.stopShakes(shake ?? ''),
);

export const PlayWorldCameraShake = defineNode({
  name: 'PlayWorldCameraShake',
  category,
  doc: 'Shakes the view fully within the inner radius of a place, and less and less out to the outer one.',
  keywords,
  inputs: [SHAKE, pin.vector('Epicenter'), pin.float('InnerRadius'), pin.float('OuterRadius'), pin.float('Falloff', 1)],
  run(shake, epicenter, inner, outer, falloff, context) {
    for (const { cameraManager } of context.world.players.controllers) {
      if (!cameraManager) continue;
      const away = distance(cameraManager.view.location, epicenter);
      if (away <= inner) start(cameraManager, shake, 1, context);
      else if (away < outer) start(cameraManager, shake, pow((outer - away) / (outer - inner), falloff), context);
    }
  },
});
