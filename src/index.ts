// The public face. Whatever is exported here has to keep working in every later release.
export { createGame, type GameOptions, type Project } from './create-game.js';
export { Actor } from './framework/actors/actor.js';
export { BlockingVolume } from './framework/actors/blocking-volume.js';
export { EndPlayReason } from './framework/actors/end-play-reason.js';
export { Info } from './framework/actors/info.js';
export { LevelScriptActor } from './framework/actors/level-script-actor.js';
export { StaticMeshActor } from './framework/actors/static-mesh-actor.js';
export { TargetPoint } from './framework/actors/target-point.js';
export { TriggerBox, TriggerCapsule, TriggerSphere } from './framework/actors/triggers.js';
export { WorldSettings } from './framework/actors/world-settings.js';
export { AIController } from './framework/ai/ai-controller.js';
export type { MoveToOptions } from './framework/ai/move-request.js';
export { PawnSensingComponent } from './framework/ai/pawn-sensing-component.js';
export { CameraActor } from './framework/cameras/camera-actor.js';
export { CameraComponent } from './framework/cameras/camera-component.js';
export type { CameraFadeOptions } from './framework/cameras/camera-fade.js';
export type { CameraShakeOptions } from './framework/cameras/camera-shake.js';
export { CameraShakeBase } from './framework/cameras/camera-shake-base.js';
export type { CameraView } from './framework/cameras/camera-view.js';
export { PlayerCameraManager } from './framework/cameras/player-camera-manager.js';
export { SpringArmComponent } from './framework/cameras/spring-arm-component.js';
export type { ViewBlendOptions } from './framework/cameras/view-blend.js';
export { Character, type LaunchOptions } from './framework/characters/character.js';
export { CharacterMovementComponent } from './framework/characters/character-movement-component.js';
export { ActorComponent } from './framework/components/actor-component.js';
export { ArrowComponent } from './framework/components/arrow-component.js';
export type { AttachOptions, DetachOptions } from './framework/components/attachment.js';
export { ChildActorComponent } from './framework/components/child-actor-component.js';
export type { GlideOptions } from './framework/components/gliding.js';
export { MeshComponent } from './framework/components/mesh-component.js';
export { PrimitiveComponent } from './framework/components/primitive-component.js';
export { SceneComponent } from './framework/components/scene-component.js';
export {
  BoxComponent,
  CapsuleComponent,
  ShapeComponent,
  SphereComponent,
} from './framework/components/shape-components.js';
export { SplineComponent } from './framework/components/spline-component.js';
export { StaticMeshComponent } from './framework/components/static-mesh-component.js';
export type { PointDamageOptions, RadialDamageOptions, TakenDamage } from './framework/damage/damage.js';
export { DamageType } from './framework/damage/damage-type.js';
export { DataObject } from './framework/data-objects.js';
export type { ActorChanges, EditedLevel, PlayOptions } from './framework/editing/edited-level.js';
export type { Game } from './framework/game.js';
export type { ColorInput, RotatorInput, TransformInput, VectorInput } from './framework/given.js';
export type { ActorInput, BindingOptions, ButtonBinding } from './framework/input/actor-input.js';
export type { PlayerInputEvent, ScreenPoint } from './framework/input/input-events.js';
export type { PlayerInput } from './framework/input/player-input.js';
export type { ScreenRay } from './framework/input/projection.js';
export { LevelStreaming, type StreamingState } from './framework/levels/level-streaming.js';
export type { Streaming } from './framework/levels/streaming.js';
export { LevelStreamingVolume } from './framework/levels/streaming-volume.js';
export type { Loading } from './framework/levels/travel.js';
export type { LogEntry } from './framework/log.js';
export { MovementComponent } from './framework/movement/movement-component.js';
export { ProjectileMovementComponent } from './framework/movement/projectile-movement-component.js';
export { RotatingMovementComponent } from './framework/movement/rotating-movement-component.js';
export type { Connection, ConnectionListener, Disconnection } from './framework/network/connection.js';
export { MemoryNetwork } from './framework/network/memory-network.js';
export type { NetMode } from './framework/network/role.js';
export type { NodeContext } from './framework/node-context.js';
export type { Body } from './framework/physics/body.js';
export {
  CollisionChannel,
  CollisionEnabled,
  CollisionPreset,
  CollisionResponse,
} from './framework/physics/channels.js';
export { HitResult } from './framework/physics/hit-result.js';
export type { Physics } from './framework/physics/physics.js';
export { PhysicsConstraintComponent } from './framework/physics/physics-constraint-component.js';
export { PhysicsHandleComponent } from './framework/physics/physics-handle-component.js';
export type { QueryOptions } from './framework/physics/queries.js';
export { RadialForceComponent } from './framework/physics/radial-force-component.js';
export type { TraceShape } from './framework/physics/shapes.js';
export type { MoveOptions, SweepOptions } from './framework/physics/swept-move.js';
export { Controller } from './framework/players/controller.js';
export { FloatingPawnMovement } from './framework/players/floating-pawn-movement.js';
export { GameInstance } from './framework/players/game-instance.js';
export { GameMode } from './framework/players/game-mode.js';
export { GameState } from './framework/players/game-state.js';
export { HUDActor, type Mark } from './framework/players/hud-actor.js';
export { Pawn } from './framework/players/pawn.js';
export { PawnMovementComponent } from './framework/players/pawn-movement-component.js';
export { type CinematicOptions, PlayerController } from './framework/players/player-controller.js';
export { PlayerStart } from './framework/players/player-start.js';
export { PlayerState } from './framework/players/player-state.js';
export { ProjectError } from './framework/project-error.js';
export { SaveGame } from './framework/saves/save-game.js';
export type { SaveStore } from './framework/saves/save-store.js';
export { AudioComponent } from './framework/scenery/audio-component.js';
export { BillboardComponent } from './framework/scenery/billboard-component.js';
export {
  DirectionalLightComponent,
  LightComponent,
  PointLightComponent,
  SpotLightComponent,
} from './framework/scenery/lights.js';
export { Material } from './framework/scenery/material.js';
export { ParticleSystemComponent } from './framework/scenery/particle-system-component.js';
export {
  AmbientSound,
  DirectionalLight,
  LightActor,
  ParticleEmitter,
  PointLight,
  SkeletalMeshActor,
  SpotLight,
  TextRenderActor,
} from './framework/scenery/scenery-actors.js';
export { type Montage, SkeletalMeshComponent } from './framework/scenery/skeletal-mesh-component.js';
export { TextRenderComponent } from './framework/scenery/text-render-component.js';
export type { PlayedSound, Sounds } from './framework/sound/sounds.js';
export type { SoundOptions, SpawnedSoundOptions } from './framework/sound/start-sounds.js';
export {
  ButtonWidget,
  CheckBox,
  ComboBox,
  EditableTextBox,
  ImageWidget,
  ProgressBar,
  SliderWidget,
  TextBlock,
  TextWidget,
} from './framework/widgets/controls.js';
export {
  CanvasPanel,
  HorizontalBox,
  PanelWidget,
  ScrollBox,
  UniformGridPanel,
  UserWidget,
  VerticalBox,
  WidgetSwitcher,
  WrapBox,
} from './framework/widgets/panels.js';
export { Widget } from './framework/widgets/widget.js';
export { WidgetComponent } from './framework/widgets/widget-component.js';
export type { ComponentOptions } from './framework/world/component-options.js';
export type { Level } from './framework/world/level.js';
export type { SpawnOptions } from './framework/world/spawn-options.js';
export type { World } from './framework/world/world.js';
export { TickGroup } from './framework/world-object.js';
export type { Problem } from './graph/problems.js';
export type { Bounds } from './math/collision/bounds.js';
export type { Color } from './math/color.js';
export type { Rotator } from './math/rotator.js';
export type { Transform } from './math/transform.js';
export type { Vector, Vector2 } from './math/vector.js';
export { openProject, type ProjectSource } from './open-project.js';
export { defineClass } from './runtime/definitions/define-class.js';
export { defineNode } from './runtime/definitions/define-node.js';
export { defineEnum, defineStruct, pin } from './runtime/definitions/pin.js';
export type { LatentContext } from './runtime/objects/host.js';
export type { ScriptObject } from './runtime/objects/script-object.js';
export type { ProjectClasses, Typed } from './runtime/objects/typed.js';
