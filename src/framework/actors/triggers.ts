// Ready-made actors that notice what comes into them.
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { BoxComponent, CapsuleComponent, SphereComponent } from '../components/shape-components.js';
import { Actor } from './actor.js';

const COMPONENT = {
  name: 'CollisionComponent',
  field: 'collisionComponent',
  doc: 'The space that it watches.',
} as const;

export class TriggerBox extends Actor {
  static override readonly definition: ClassDefinition = defineClass<TriggerBox>({
    name: 'TriggerBox',
    unreal: ['TriggerVolume'],
    doc: 'An invisible box that raises overlap events.',
    components: [
      { ...COMPONENT, class: BoxComponent, values: { BoxExtent: [40, 40, 40], CollisionPreset: 'Trigger' } },
    ],
  });

  readonly collisionComponent!: BoxComponent;
}

export class TriggerSphere extends Actor {
  static override readonly definition: ClassDefinition = defineClass<TriggerSphere>({
    name: 'TriggerSphere',
    doc: 'An invisible sphere that raises overlap events.',
    components: [{ ...COMPONENT, class: SphereComponent, values: { SphereRadius: 40, CollisionPreset: 'Trigger' } }],
  });

  readonly collisionComponent!: SphereComponent;
}

export class TriggerCapsule extends Actor {
  static override readonly definition: ClassDefinition = defineClass<TriggerCapsule>({
    name: 'TriggerCapsule',
    doc: 'An invisible upright pill that raises overlap events.',
    components: [
      {
        ...COMPONENT,
        class: CapsuleComponent,
        values: { CapsuleRadius: 40, CapsuleHalfHeight: 80, CollisionPreset: 'Trigger' },
      },
    ],
  });

  readonly collisionComponent!: CapsuleComponent;
}
