import { Refusal } from '../../../graph/problems.js';
import type { FunctionSignature } from '../../../graph/signatures/class-signature.js';
import type { Value } from '../../../graph/types/values.js';
import type { Actor } from '../../actors/actor.js';
import type { SceneComponent } from '../../components/scene-component.js';
import type { World } from '../../world/world.js';
import type { WorldObject } from '../../world-object.js';
import { Reader } from '../bytes.js';
import type { Layouts } from '../fields.js';
import { MOVE_STATE } from '../forms.js';
import { packInputs } from '../protocol.js';
import { Copies } from './copies.js';
import { Gliding } from './gliding.js';
import { LevelFollower } from './level-follower.js';
import type { Outbox } from './outbox.js';
import { Prediction } from './prediction.js';
import { Update } from './updates.js';

/** Keeps one of a client's worlds like the server's. */
export class Mirror {
  readonly copies: Copies;
  readonly gliding = new Gliding((component) => this.predicts(component));
  levels!: LevelFollower;
  prediction: Prediction | undefined;
  /** How far the server's game time is ahead of this world's. */
  lead = 0;

  constructor(
    readonly world: World,
    private readonly layouts: Layouts,
    private readonly outbox: Outbox,
    spawned: WeakSet<Actor>,
  ) {
    this.copies = new Copies(world, layouts, this.gliding, spawned);
  }

  /** Call it for each persistent level. */
  enterLevel(): void {
    this.copies.forgetEnded();
    this.levels = new LevelFollower(this.world, (key, isThere) => this.outbox.addLevel(key, isThere));
  }

  /** The player's own pawn, while its movement component is what moves it. */
  predicts(component: SceneComponent): boolean {
    const mover = this.prediction?.mover;
    return mover?.owner.rootComponent === component && mover.isActive && mover.isTickEnabled && !component.attachParent;
  }

  /** Gives the part that has to wait until the level's own actors have begun. */
  apply(from: Reader): () => void {
    const update = new Update(from);
    const finish = this.copies.apply(update);
    const player = this.world.playerController;
    this.lead = update.time - this.world.timeSeconds;
    for (const step of update.streaming) this.levels.follow(step);
    for (const key of update.levelsSent) this.levels.noteSent(key);
    if (player && update.look) {
      player.controlRotation = update.look;
      this.outbox.look = player.controlRotation;
    }
    this.#findPawn();
    this.#correct(update);
    return finish;
  }

  advance(seconds: number): void {
    this.levels.run();
    this.gliding.advance(seconds);
  }

  /** Throws a `Refusal` that says why the call cannot be sent. */
  call(target: WorldObject, event: FunctionSignature, values: readonly Value[]): void {
    const { actor } = target;
    const copy = this.copies.of(actor);
    const part = copy?.partOf(target);
    if (!actor.followsServer)
      throw new Refusal(
        `The server is not sending ${actor.name}. Turn on Replicates, and place it or spawn it on the server.`,
      );
    if (!copy?.isOwned)
      throw new Refusal(
        `This client does not own ${actor.name}. Call the server from the player's own pawn or controller.`,
      );
    if (part === undefined) throw new Refusal(`The server has no ${target.name}. Add the component there.`);
    const index = this.layouts.of(target).events.findIndex(({ name }) => name === event.name);
    const inputs = packInputs(event, values, { ...this.copies.dialect, isStrict: true });
    this.outbox.addCall({ id: copy.id, part, event: index, inputs });
  }

  #findPawn(): void {
    const pawn = this.world.playerController?.pawn;
    const mover = pawn?.movementComponent?.advance ? pawn.movementComponent : undefined;
    const id = pawn ? this.copies.idOf(pawn) : undefined;
    if (mover === this.prediction?.mover) return;
    const left = this.prediction?.mover.owner.rootComponent;
    this.prediction = mover && id !== undefined ? new Prediction(mover, id) : undefined;
    if (left) this.gliding.resume(left);
  }

  #correct({ moved }: Update): void {
    const { prediction } = this;
    const root = prediction?.mover.updatedComponent;
    if (!moved || moved.id !== prediction?.id || !root || !this.predicts(root)) return;
    prediction.correct(moved.last, MOVE_STATE.unpack(new Reader(moved.state, this.copies.dialect)));
  }
}
