import type { MediaFile } from '../../graph/project/project-files.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { builtInShape } from '../physics/built-in-shapes.js';
import { MeshCollisionShape, modelShape } from '../physics/model-shapes.js';
import type { CollisionShape } from '../physics/shapes.js';
import { MeshComponent } from './mesh-component.js';

export const BUILT_IN_MEDIA: readonly MediaFile[] = [
  ...['Cube', 'Sphere', 'Cylinder', 'Cone', 'Plane'].map((name) => ({ name, kind: 'model' as const })),
  { name: 'Checker', kind: 'image' },
];

/** A built-in shape or a model, which blocks everything until it is told otherwise. */
export class StaticMeshComponent extends MeshComponent {
  static override readonly definition: ClassDefinition = defineClass<StaticMeshComponent>({
    name: 'StaticMeshComponent',
    doc: 'A scene component that has a shape or a model.',
    properties: [
      {
        pin: pin.enum('CollisionShape', MeshCollisionShape),
        field: 'collidesAs',
        doc: 'What a model collides as. A built-in shape always collides as itself.',
        editable: true,
      },
    ],
  });

  #collidesAs: MeshCollisionShape = 'Hull';

  /** What a model collides as. A built-in shape always collides as itself. */
  get collidesAs(): MeshCollisionShape {
    return this.#collidesAs;
  }

  set collidesAs(form: MeshCollisionShape) {
    this.#collidesAs = form;
    this.shapeChanged();
  }

  /** @internal */
  override get collisionShape(): CollisionShape | undefined {
    const { scale } = this.worldTransform;
    const { model } = this;
    return model ? modelShape(model, this.#collidesAs, scale) : builtInShape(this.mesh ?? '', scale);
  }
}
