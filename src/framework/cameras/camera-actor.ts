import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, pin } from '../../runtime/definitions/pin.js';
import { Actor } from '../actors/actor.js';
import { SceneComponent } from '../components/scene-component.js';
import { CameraComponent } from './camera-component.js';

const AutoActivateForPlayer = defineEnum('AutoActivateForPlayer', ['Disabled', 'Player0']);

/** A camera to place in a level. */
export class CameraActor extends Actor {
  static override readonly definition: ClassDefinition = defineClass<CameraActor>({
    name: 'CameraActor',
    unreal: ['CineCameraActor'],
    doc: 'A camera to place in a level. Set View Target With Blend makes the player look through it.',
    properties: [
      {
        pin: pin.enum('AutoActivateForPlayer', AutoActivateForPlayer),
        field: 'autoActivateForPlayer',
        doc: 'Player0 makes the player look through it from BeginPlay on, whichever pawn is possessed.',
        editable: true,
        readOnly: true,
      },
    ],
    components: [
      { name: 'SceneComponent', class: SceneComponent, field: 'root', doc: 'Its root.' },
      { name: 'CameraComponent', class: CameraComponent, field: 'camera', doc: 'Its camera.' },
    ],
  });

  autoActivateForPlayer: (typeof AutoActivateForPlayer.entries)[number] = 'Disabled';
  readonly root!: SceneComponent;
  readonly camera!: CameraComponent;

  override beginPlay(): void {
    if (this.autoActivateForPlayer !== 'Disabled') this.world.playerController?.cameraManager?.setViewTarget(this);
  }
}
