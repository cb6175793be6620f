import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { Value } from '../../graph/types/values.js';
import type { Vector } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import type { SceneComponent } from '../components/scene-component.js';
import type { Packet } from '../inbox.js';
import type { PawnMovementComponent } from '../players/pawn-movement-component.js';
import type { PlayerController } from '../players/player-controller.js';
import type { Rules } from '../players/players.js';
import type { Level } from '../world/level.js';
import { beginLevels } from '../world/level-loading.js';
import type { World } from '../world/world.js';
import type { WorldObject } from '../world-object.js';

/** What a machine is in a game. */
export type NetMode = 'Standalone' | 'Server' | 'Client';

/** Takes a pawn's moves in hand, in place of its movement component's own tick. */
export interface Driver {
  drive(mover: PawnMovementComponent, seconds: number): void;
}

/**
 * All that the framework asks of the network. These are the answers of a game with one player, and the server and the
 * client, which are only loaded when they are wanted, override them.
 */
export class Role {
  readonly mode: NetMode = 'Standalone';

  hasAuthority(_actor: Actor): boolean {
    return true;
  }

  /** The server says where it is, so nothing here should move it. */
  steers(_component: SceneComponent): boolean {
    return false;
  }

  /** What the server has said of an actor that it steers. */
  velocityOf(_actor: Actor): Vector | undefined {
    return undefined;
  }

  driverOf(_mover: PawnMovementComponent): Driver | undefined {
    return undefined;
  }

  /** The server's game time. */
  timeIn(world: World): number {
    return world.timeSeconds;
  }

  /** Sends a call of a remote event where it belongs, and says whether it is also to run here. */
  route(_target: WorldObject, _event: FunctionSignature, _inputs: readonly Value[]): boolean {
    return true;
  }

  /** Gives a world whose actors have been constructed its rules and its players, and begins their play. */
  beginWorld(world: World, actors: readonly Actor[], rules: Rules): void {
    world.players.initGame(rules);
    beginLevels(world, actors, () => world.players.admit(rules));
  }

  /** Asked on each frame until it is true, once a streamed level is initialised. */
  mayBegin(_level: Level): boolean {
    return true;
  }

  /** A streamed level is about to be hidden. */
  hiding(_level: Level): void {}

  /** An actor is beginning play, or has been made to replicate since. */
  began(_actor: Actor): void {}

  ended(_actor: Actor, _reason: EndPlayReason): void {}

  /** Has an actor's changes sent in this frame, whatever its update rate. */
  hurry(_actor: Actor): void {}

  /** False if there is no such player to send away. */
  kick(_player: PlayerController, _reason: string): boolean {
    return false;
  }

  /** The frame's step "network in". */
  receive(_packets: readonly Packet[], _seconds: number): void {}

  /** The frame's step "network out". */
  send(): void {}

  /** This machine leaves the game. */
  close(_fault?: string): void {}
}

export const STANDALONE = new Role();
