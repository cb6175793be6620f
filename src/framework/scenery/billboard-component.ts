import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import { drawnFields } from '../scene/drawn-fields.js';

/** A picture that always faces the camera. It marks a place while editing, until `isHiddenInGame` is turned off. */
export class BillboardComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<BillboardComponent>({
    name: 'BillboardComponent',
    doc: 'A picture that always faces the camera. Turn Hidden in Game off to see it in play.',
    properties: [
      { pin: pin.asset('Sprite', 'image'), field: 'sprite', doc: 'The picture.', editable: true },
      {
        pin: pin.float('WorldSize'),
        field: 'worldSize',
        doc: 'How tall the picture is, before scaling.',
        editable: true,
      },
    ],
  });

  static {
    drawnFields(BillboardComponent, { isHiddenInGame: true, sprite: null, worldSize: 50 });
  }

  /** An image file's name. */
  declare sprite: string | null;
  declare worldSize: number;
}
