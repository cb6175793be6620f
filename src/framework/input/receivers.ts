import { RECEIVE_UNASKED } from '../../graph/checks/unheard-input.js';
import type { Actor } from '../actors/actor.js';
import type { World } from '../world/world.js';
import type { WorldObject } from '../world-object.js';

/** Which actors the player's input reaches, and in which order. */
export class Receivers {
  /** Earliest first. */
  readonly #enabled = new Set<Actor>();
  /** Those that would receive input without asking, but have had it disabled. */
  readonly #disabled = new Set<Actor>();

  constructor(private readonly world: World) {}

  /**
   * A cinematic leaves only the controller and the level blueprint, so that a key can end it. If it lets the player
   * look round, the pawn keeps its axes.
   */
  inOrder(of: 'buttons' | 'axes' = 'buttons'): Actor[] {
    if (this.world.netMode === 'Server') return [];
    const player = this.world.playerController;
    const isLocked = player?.isInputLocked;
    const hasPawn = !isLocked || (of === 'axes' && !player.isLookInputIgnored);
    const all: Actor[] = isLocked ? [] : [...this.#enabled].reverse();
    for (const actor of [player, this.world.persistentLevel.scriptActor, hasPawn ? player?.pawn : undefined])
      if (actor && !this.#disabled.has(actor)) all.push(actor);
    return all.filter((actor) => this.world.lifecycle.playing.has(actor));
  }

  /** False if no receiver fits. It makes no list, since it is asked in every frame. */
  mayInclude(fits: (actor: Actor) => boolean): boolean {
    const { playerController: player, persistentLevel } = this.world;
    if (player && (fits(player) || (player.pawn && fits(player.pawn)))) return true;
    return fits(persistentLevel.scriptActor) || (this.#enabled.size > 0 && [...this.#enabled].some(fits));
  }

  enable(actor: Actor): void {
    if (!actor.isValid || this.#disabled.delete(actor)) return;
    if (!hasOwnPlace(actor)) {
      this.#enabled.delete(actor);
      this.#enabled.add(actor);
    } else if (actor.isA('Pawn') && actor !== this.world.playerController?.pawn && this.world.phase === 'playing') {
      const text = `${actor.name} is a pawn, so it gets input only while the player possesses it. Use Possess, or listen in another actor.`;
      this.world.services.log.report('warning', text, 'unpossessed');
    }
  }

  disable(actor: Actor): void {
    this.#enabled.delete(actor);
    if (actor.isValid && hasOwnPlace(actor)) this.#disabled.add(actor);
  }

  forget(object: WorldObject): void {
    this.#enabled.delete(object as Actor);
    this.#disabled.delete(object as Actor);
  }
}

const hasOwnPlace = ({ scriptClass: { signature } }: Actor): boolean =>
  RECEIVE_UNASKED.some((name) => signature.isA(name));
