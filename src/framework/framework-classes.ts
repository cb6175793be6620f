import type { NativeClass } from '../runtime/definitions/define-class.js';
import { Actor } from './actors/actor.js';
import { LevelScriptActor } from './actors/level-script-actor.js';
import { WorldSettings } from './actors/world-settings.js';
import { ActorComponent } from './components/actor-component.js';
import { ArrowComponent } from './components/arrow-component.js';
import { SceneComponent } from './components/scene-component.js';
import { SplineComponent } from './components/spline-component.js';
import { StaticMeshComponent } from './components/static-mesh-component.js';
import { LevelStreaming } from './levels/level-streaming.js';
import { LevelStreamingVolume } from './levels/streaming-volume.js';
import { PHYSICS_CLASSES } from './physics/physics-classes.js';
import { PLAYER_CLASSES } from './players/player-classes.js';
import { SCENERY_CLASSES } from './scenery/scenery-classes.js';

/** The native classes that every project has. */
export const FRAMEWORK_CLASSES: readonly NativeClass[] = [
  Actor,
  WorldSettings,
  LevelScriptActor,
  LevelStreaming,
  LevelStreamingVolume,
  ActorComponent,
  SceneComponent,
  ArrowComponent,
  SplineComponent,
  ...SCENERY_CLASSES,
  StaticMeshComponent,
  ...PLAYER_CLASSES,
  ...PHYSICS_CLASSES,
];
