import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { Info } from '../actors/info.js';
import { TargetPoint } from '../actors/target-point.js';
import { AIController } from '../ai/ai-controller.js';
import { PawnSensingComponent } from '../ai/pawn-sensing-component.js';
import { CameraActor } from '../cameras/camera-actor.js';
import { CameraComponent } from '../cameras/camera-component.js';
import { PlayerCameraManager } from '../cameras/player-camera-manager.js';
import { SpringArmComponent } from '../cameras/spring-arm-component.js';
import { Character } from '../characters/character.js';
import { DamageType } from '../damage/damage-type.js';
import { FloatingPawnMovement } from './floating-pawn-movement.js';
import { GameInstance } from './game-instance.js';
import { GameMode } from './game-mode.js';
import { GameState } from './game-state.js';
import { HUDActor } from './hud-actor.js';
import { Pawn } from './pawn.js';
import { PlayerController } from './player-controller.js';
import { PlayerStart } from './player-start.js';
import { PlayerState } from './player-state.js';

/** The native classes of game rules, players and their cameras. */
export const PLAYER_CLASSES: readonly NativeClass[] = [
  ...[GameInstance, Info, GameMode, GameState, PlayerState, PlayerStart, TargetPoint],
  ...[PlayerController, AIController, Pawn, Character, FloatingPawnMovement, PawnSensingComponent, DamageType],
  ...[HUDActor, PlayerCameraManager, CameraComponent, CameraActor, SpringArmComponent],
];
