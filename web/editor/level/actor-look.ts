import {
  Bone,
  Box,
  Camera,
  CircleDot,
  Crosshair,
  Flag,
  type IconNode,
  Lamp,
  Layers,
  Lightbulb,
  PersonStanding,
  Scan,
  Sparkles,
  Sun,
  Type,
  Volume2,
  Workflow,
} from 'lucide';
import type { ClassSignature } from '../../../src/graph/signatures/class-signature.js';

/** The first of these that an actor is based on gives its icon, and its heading in the Place list. */
const FAMILIES: readonly (readonly [base: string, category: string, icon: IconNode])[] = [
  ['StaticMeshActor', 'Scenery', Box],
  ['SkeletalMeshActor', 'Scenery', Bone],
  ['TextRenderActor', 'Scenery', Type],
  ['ParticleEmitter', 'Scenery', Sparkles],
  ['AmbientSound', 'Scenery', Volume2],
  ['DirectionalLight', 'Lights', Sun],
  ['PointLight', 'Lights', Lightbulb],
  ['SpotLight', 'Lights', Lamp],
  ['TriggerBox', 'Gameplay', Scan],
  ['TriggerSphere', 'Gameplay', Scan],
  ['TriggerCapsule', 'Gameplay', Scan],
  ['BlockingVolume', 'Gameplay', Scan],
  ['LevelStreamingVolume', 'Gameplay', Layers],
  ['PlayerStart', 'Gameplay', Flag],
  ['TargetPoint', 'Gameplay', Crosshair],
  ['CameraActor', 'Gameplay', Camera],
  ['Pawn', 'Gameplay', PersonStanding],
];

export interface ActorLook {
  readonly category: string;
  readonly icon: IconNode;
  readonly color?: string;
}

export function actorLook(signature: ClassSignature | undefined): ActorLook {
  const [, category = 'Other', icon] = FAMILIES.find(([base]) => signature?.isA(base)) ?? [];
  return signature && signature.kind !== 'native'
    ? { category: 'Blueprints', icon: icon ?? Workflow, color: 'var(--accent)' }
    : { category, icon: icon ?? CircleDot };
}
