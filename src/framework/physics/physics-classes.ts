import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { BlockingVolume } from '../actors/blocking-volume.js';
import { StaticMeshActor } from '../actors/static-mesh-actor.js';
import { TriggerBox, TriggerCapsule, TriggerSphere } from '../actors/triggers.js';
import { BoxComponent, CapsuleComponent, SphereComponent } from '../components/shape-components.js';
import { PhysicsConstraintComponent } from './physics-constraint-component.js';
import { PhysicsHandleComponent } from './physics-handle-component.js';
import { RadialForceComponent } from './radial-force-component.js';

export const PHYSICS_CLASSES: readonly NativeClass[] = [
  BoxComponent,
  SphereComponent,
  CapsuleComponent,
  RadialForceComponent,
  PhysicsConstraintComponent,
  PhysicsHandleComponent,
  StaticMeshActor,
  TriggerBox,
  TriggerSphere,
  TriggerCapsule,
  BlockingVolume,
];
