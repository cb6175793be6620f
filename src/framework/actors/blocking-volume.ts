import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { BoxComponent } from '../components/shape-components.js';
import { Actor } from './actor.js';

/** An invisible wall. */
export class BlockingVolume extends Actor {
  static override readonly definition: ClassDefinition = defineClass<BlockingVolume>({
    name: 'BlockingVolume',
    doc: 'An invisible box that blocks everything but sight.',
    components: [
      {
        name: 'CollisionComponent',
        unreal: ['BrushComponent'],
        field: 'collisionComponent',
        doc: 'The space that it fills.',
        class: BoxComponent,
        values: { BoxExtent: [100, 100, 100], CollisionPreset: 'InvisibleWall', GenerateOverlapEvents: false },
      },
    ],
  });

  readonly collisionComponent!: BoxComponent;
}
