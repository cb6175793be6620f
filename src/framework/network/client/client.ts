import { Refusal } from '../../../graph/problems.js';
import type { FunctionSignature } from '../../../graph/signatures/class-signature.js';
import type { Value } from '../../../graph/types/values.js';
import type { Vector } from '../../../math/vector.js';
import type { Actor } from '../../actors/actor.js';
import type { SceneComponent } from '../../components/scene-component.js';
import type { Packet } from '../../inbox.js';
import { WAITING } from '../../levels/loads.js';
import type { Escort } from '../../levels/travel.js';
import type { Pawn } from '../../players/pawn.js';
import type { PawnMovementComponent } from '../../players/pawn-movement-component.js';
import type { GameServices, GameSetup } from '../../services.js';
import type { Level } from '../../world/level.js';
import { beginLevels } from '../../world/level-loading.js';
import type { World } from '../../world/world.js';
import type { WorldObject } from '../../world-object.js';
import { type Dialect, Reader, Writer } from '../bytes.js';
import { Layouts } from '../fields.js';
import type { Loss } from '../network.js';
import { projectPrint } from '../project-print.js';
import { PATIENCE, PROTOCOL, ToClient, ToServer } from '../protocol.js';
import { isOfLevel } from '../references.js';
import { type Driver, type NetMode, Role } from '../role.js';
import { Mirror } from './mirror.js';
import { Outbox } from './outbox.js';

/** For a pawn that the server moves. Input that a graph gives it here goes nowhere. */
const NOBODY: Driver = { drive: ({ owner }) => (owner as Partial<Pawn>).consumeMovementInput?.() };

/** A machine that has one player, and is told by the server what happens. */
class Client extends Role {
  override readonly mode: NetMode = 'Client';
  readonly #layouts: Layouts;
  readonly #outbox = new Outbox((bytes) => this.#deliver(bytes));
  readonly #spawned = new WeakSet<Actor>();
  /** What has come in and has yet to be acted on. Updates wait here while their level loads. */
  #queue: (Uint8Array | Loss)[] = [];
  #mirror: Mirror | undefined;
  #isTravelling = true;
  #isOpen = true;
  #silence = 0;

  constructor(
    private readonly services: GameServices,
    setup: GameSetup,
    private readonly link: number,
  ) {
    super();
    this.#layouts = new Layouts(() => setup.build);
  }

  greet(print: number, options: string): this {
    const hello = new Writer();
    for (const number of [ToServer.hello, PROTOCOL, print]) hello.whole(number);
    hello.text(options);
    this.#deliver(hello.take());
    return this;
  }

  override hasAuthority(actor: Actor): boolean {
    if (this.#spawned.has(actor) || isOfLevel(actor)) return false;
    return actor.parentComponent?.owner.hasAuthority ?? true;
  }

  override steers(component: SceneComponent): boolean {
    const { owner } = component;
    if (!owner.followsServer || this.#mirror?.predicts(component)) return false;
    return component === owner.rootComponent ? owner.replicatesMovement : this.#layouts.replicates(component);
  }

  override velocityOf({ rootComponent: root }: Actor): Vector | undefined {
    return root && this.steers(root) ? this.#mirror?.gliding.velocityOf(root) : undefined;
  }

  override driverOf(mover: PawnMovementComponent): Driver | undefined {
    const root = mover.owner.rootComponent;
    if (root && this.#mirror?.predicts(root)) return this.#isOpen ? this.#mirror.prediction : NOBODY;
    return root && this.steers(root) ? NOBODY : undefined;
  }

  override timeIn(world: World): number {
    return world.timeSeconds + (this.#mirror?.lead ?? 0);
  }

  override route(target: WorldObject, event: FunctionSignature, values: readonly Value[]): boolean {
    if (event.runOn !== 'server') return true;
    try {
      if (this.#isOpen && !this.#isTravelling) this.#mirror?.call(target, event, values);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      const text = `The call of ${event.name}, which runs on the server, was dropped. ${thrown.message}`;
      this.services.log.report('warning', text, `dropped ${event.name}`);
    }
    return false;
  }

  override beginWorld(world: World, actors: readonly Actor[]): void {
    const mirror =
      this.#mirror?.world === world ? this.#mirror : new Mirror(world, this.#layouts, this.#outbox, this.#spawned);
    let finish: (() => void) | undefined;
    this.#mirror = mirror;
    this.#isTravelling = false;
    mirror.enterLevel();
    beginLevels(world, actors, () =>
      this.#guard(() => {
        if (!this.#hasUpdate) return;
        const from = new Reader(this.#queue.shift() as Uint8Array, mirror.copies.dialect);
        from.whole();
        finish = mirror.apply(from);
      }),
    );
    this.#guard(() => finish?.());
  }

  override mayBegin(level: Level): boolean {
    return !this.#isOpen || (!this.#isTravelling && this.#mirror?.levels.mayBegin(level) === true);
  }

  override hiding(level: Level): void {
    this.#mirror?.copies.forgetLevel(level);
    this.#mirror?.levels.hiding(level);
  }

  override receive(packets: readonly Packet[], seconds: number): void {
    // After a stall of its own, what the server has sent may not have been taken in yet.
    this.#silence += Math.min(seconds, PATIENCE.beat);
    this.#outbox.advance(seconds);
    for (const packet of packets) {
      if (packet.link !== this.link || packet.kind === 'opened') continue;
      this.#silence = 0;
      if (packet.kind === 'message') this.#queue.push(packet.bytes);
      else this.#queue.push({ reason: packet.reason ?? 'The line to the server has broken.', isFault: true });
    }
    if (this.#silence > PATIENCE.forServer)
      this.#fail(`The server has not answered for ${PATIENCE.forServer} seconds.`);
    while (this.#isOpen && this.#queue.length > 0 && !(this.#isTravelling && this.#hasUpdate)) {
      const next = this.#queue.shift() as Uint8Array | Loss;
      if (next instanceof Uint8Array) this.#guard(() => this.#hear(next));
      else this.services.network.lose(next);
    }
    if (this.#isOpen && !this.#isTravelling) this.#mirror?.advance(seconds);
  }

  override send(): void {
    const mirror = this.#isTravelling ? undefined : this.#mirror;
    this.#outbox.send(mirror?.world.playerController?.controlRotation, mirror?.prediction);
  }

  override close(): void {
    // What a graph called just before it left still counts.
    if (!this.#isTravelling) this.#outbox.flush();
    this.#isOpen = false;
    this.#queue = [];
    this.services.travel.dismissEscort();
  }

  get #hasUpdate(): boolean {
    const [next] = this.#queue;
    return next instanceof Uint8Array && next[0] === ToClient.update;
  }

  #deliver(bytes: Uint8Array): void {
    this.services.network.sendTo(this.link, bytes);
  }

  /** It takes effect in the step "network in", ahead of all else that has come. */
  #fail(reason: string): void {
    this.#queue = [{ reason, isFault: true }];
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.#fail(`The server sent something that cannot be read. ${thrown.message}`);
    }
  }

  #hear(bytes: Uint8Array): void {
    const { catalog: scope, network } = this.services;
    const withoutWorld: Dialect = { scope, pack: () => {}, unpack: () => null };
    const from = new Reader(bytes, this.#mirror?.copies.dialect ?? withoutWorld);
    const kind = from.whole();
    if (kind === ToClient.update) this.#mirror?.apply(from)();
    else if (kind === ToClient.open) this.#travel(from);
    else if (kind === ToClient.bye) network.lose({ isFault: from.whole() > 0, reason: from.text() });
    else if (kind !== ToClient.beat) throw new Refusal('It is of an unknown kind.');
  }

  #travel(from: Reader): void {
    const [number, level, isSeamless] = [from.whole(), from.text(), from.whole() > 0];
    const ids = from.list(() => from.whole());
    const hasUpdate = (): boolean => this.#hasUpdate;
    const deliver = (bytes: Uint8Array): void => this.#deliver(bytes);
    const escort: Escort = {
      carried: () => {
        const cameraManager = this.#mirror?.world.playerController?.cameraManager;
        return [...ids.map((id) => this.#mirror?.copies.actorWith(id)), cameraManager].flatMap((each) => each ?? []);
      },
      *awaitServer({ sublevels }) {
        const ready = new Writer();
        for (const each of [ToServer.ready, number, sublevels.length]) ready.whole(each);
        for (const { checked } of sublevels) ready.text(checked.name);
        deliver(ready.take());
        while (!hasUpdate()) yield WAITING;
      },
      failed: () => this.#fail(`The server's level ${level} could not be opened here.`),
    };
    this.#isTravelling = true;
    this.services.travel.follow(level, isSeamless, escort);
  }
}

/** Gives the function that makes the client, once its connection is open. */
export async function prepareClient(
  services: GameServices,
  setup: GameSetup,
  link: number,
  options: string,
): Promise<() => Role> {
  const print = await projectPrint(setup.build);
  return () => new Client(services, setup, link).greet(print, options);
}
