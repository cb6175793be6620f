import { clamp } from '../../math/scalar.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import type { Pawn } from '../players/pawn.js';
import { CameraProjectionMode, type CameraView, DEFAULT_VIEW } from './camera-view.js';

/** A point of view. An actor that is the view target is seen through its first active camera. */
export class CameraComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<CameraComponent>({
    name: 'CameraComponent',
    unreal: ['CineCameraComponent'],
    doc: 'A point of view. The player looks through the first active camera of the view target, which is usually the pawn.',
    properties: [
      {
        pin: pin.enum('ProjectionMode', CameraProjectionMode),
        field: 'projectionMode',
        doc: 'An orthographic camera shows far things as large as near ones.',
        editable: true,
      },
      {
        pin: pin.float('FieldOfView'),
        field: 'fieldOfView',
        doc: 'How wide a perspective camera sees, in degrees from 5 to 170.',
        editable: true,
      },
      {
        pin: pin.float('OrthoWidth'),
        field: 'orthoWidth',
        doc: 'How wide an orthographic camera sees, in centimetres.',
        editable: true,
      },
      {
        pin: pin.bool('UsePawnControlRotation'),
        field: 'usePawnControlRotation',
        doc: "It turns to where its pawn's controller looks, as a first-person camera does.",
        editable: true,
      },
    ],
  });

  projectionMode: CameraProjectionMode = DEFAULT_VIEW.projection;
  fieldOfView: number = DEFAULT_VIEW.fieldOfView;
  orthoWidth: number = DEFAULT_VIEW.orthoWidth;
  usePawnControlRotation = false;

  get view(): CameraView {
    return {
      location: this.worldLocation,
      rotation: this.worldRotation,
      projection: this.projectionMode,
      fieldOfView: clamp(Number.isNaN(this.fieldOfView) ? DEFAULT_VIEW.fieldOfView : this.fieldOfView, 5, 170),
      orthoWidth: Number.isFinite(this.orthoWidth) ? Math.max(1, this.orthoWidth) : DEFAULT_VIEW.orthoWidth,
    };
  }

  /** @internal Called when a player is about to look through it. */
  aim(): void {
    const controller = this.usePawnControlRotation ? (this.owner as Partial<Pawn>).controller : null;
    if (controller) this.worldRotation = controller.controlRotation;
  }
}
