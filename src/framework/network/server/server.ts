import { withCommas } from '../../../graph/limits.js';
import { Refusal } from '../../../graph/problems.js';
import type { FunctionSignature } from '../../../graph/signatures/class-signature.js';
import type { Value } from '../../../graph/types/values.js';
import type { Actor } from '../../actors/actor.js';
import type { EndPlayReason } from '../../actors/end-play-reason.js';
import type { Packet } from '../../inbox.js';
import type { PawnMovementComponent } from '../../players/pawn-movement-component.js';
import type { PlayerController } from '../../players/player-controller.js';
import type { Rules } from '../../players/players.js';
import type { GameServices, GameSetup } from '../../services.js';
import type { Level } from '../../world/level.js';
import { beginLevels } from '../../world/level-loading.js';
import type { World } from '../../world/world.js';
import type { WorldObject } from '../../world-object.js';
import { Allowance, MOST_MESSAGE_BYTES } from '../allowance.js';
import { Layouts } from '../fields.js';
import type { Door } from '../network.js';
import { projectPrint } from '../project-print.js';
import { PATIENCE, packInputs } from '../protocol.js';
import { type Driver, type NetMode, Role } from '../role.js';
import { Guest } from './guest.js';
import { playerOwning, standingOf } from './relevancy.js';
import { Replicas } from './replicas.js';
import { type Request, readRequest, tooMany } from './requests.js';

/** The machine that decides. It has no player of its own, and trusts nothing that a client says. */
export class Server extends Role {
  override readonly mode: NetMode = 'Server';
  readonly #guests = new Map<number, Guest>();
  /** By link. They are kept apart from the guests, since messages come to the door between frames. */
  readonly #doors = new Map<number, Allowance>();
  readonly #layouts: Layouts;
  readonly #replicas: Replicas;
  /** The persistent level that the clients have been sent to. */
  #level: Level | undefined;
  #now = 0;
  #frameSeconds = 0;

  constructor(
    private readonly services: GameServices,
    setup: GameSetup,
    private readonly print: number,
  ) {
    super();
    this.#layouts = new Layouts(() => setup.build);
    this.#replicas = new Replicas(services, this.#layouts);
  }

  door(link: number): Door {
    const allowance = new Allowance();
    this.#doors.set(link, allowance);
    return ({ length }) => {
      if (length > MOST_MESSAGE_BYTES)
        return `It sent a message of more than the limit of ${withCommas(MOST_MESSAGE_BYTES)} bytes.`;
      if (!allowance.take('messages')) return tooMany('messages');
      return allowance.take('bytes', length) ? undefined : tooMany('bytes');
    };
  }

  override driverOf({ owner }: PawnMovementComponent): Driver | undefined {
    for (const guest of this.#guests.values()) if (guest.player?.pawn === owner) return guest.pawn;
    return undefined;
  }

  override route(target: WorldObject, event: FunctionSignature, values: readonly Value[]): boolean {
    if (event.runOn === 'server') return true;
    const { actor } = target;
    const player = playerOwning(actor);
    const guests = [...this.#guests.values()].filter((guest) =>
      event.runOn === 'all' ? guest.stage === 'playing' : player !== undefined && guest.player === player,
    );
    if (!actor.replicates || guests.length === 0) return true;
    const index = this.#layouts.of(target).events.findIndex(({ name }) => name === event.name);
    const call = { target, event: index, inputs: packInputs(event, values, this.#replicas.dialect) };
    for (const { audience } of guests) audience.calls.push(call);
    // So that the event finds the variables as they were set for it.
    this.hurry(actor);
    return event.runOn === 'all';
  }

  override beginWorld(world: World, actors: readonly Actor[], rules: Rules): void {
    this.#level = world.persistentLevel;
    for (const guest of this.#guests.values()) if (guest.stage !== 'unknown') guest.open();
    world.players.initGame(rules);
    beginLevels(world, actors);
  }

  override began(actor: Actor): void {
    if (actor.replicates) this.#replicas.add(actor);
    else this.#warnOfUnsentMembers(actor);
  }

  override ended(actor: Actor, reason: EndPlayReason): void {
    this.#replicas.remove(actor, reason);
  }

  override hurry(actor: Actor): void {
    this.#replicas.hurry(actor);
  }

  override kick(player: PlayerController, reason: string): boolean {
    const guest = [...this.#guests.values()].find((each) => each.player === player);
    if (guest) this.#part(guest, reason);
    return guest !== undefined;
  }

  override receive(packets: readonly Packet[], seconds: number): void {
    this.#now += seconds;
    this.#frameSeconds = seconds;
    for (const allowance of this.#doors.values()) allowance.advance(seconds);
    for (const guest of this.#guests.values()) {
      guest.allowance.advance(seconds);
      // A stall of the server's own is not held against anyone.
      guest.waited += Math.min(seconds, PATIENCE.beat);
    }
    for (const packet of packets) this.#hear(packet);
    for (const guest of this.#guests.values()) {
      const patience = guest.stage === 'unknown' ? PATIENCE.forHello : PATIENCE.forClient;
      if (guest.waited > patience) this.#drop(guest, `It did not answer for ${patience} seconds.`);
    }
  }

  override send(): void {
    const replicas = this.#replicas;
    for (const guest of this.#guests.values())
      if (guest.player?.isValid === false) this.#part(guest, 'The server has removed the player.');
    const isThere = replicas.world.persistentLevel === this.#level;
    const isWatched = isThere && [...this.#guests.values()].some(({ stage }) => stage === 'playing');
    if (isWatched) replicas.look(this.#now, this.#frameSeconds);
    const all = isWatched ? Array.from(replicas.live.values(), standingOf) : undefined;
    const standings = all && { all, attached: all.filter(({ parent }) => parent) };
    for (const guest of this.#guests.values()) guest.update(standings, this.#frameSeconds);
    replicas.settle();
  }

  override close(fault?: string): void {
    for (const guest of this.#guests.values()) guest.sayGoodbye(fault ?? 'The match is over.', fault !== undefined);
    this.#guests.clear();
  }

  #hear(packet: Packet): void {
    const { link } = packet;
    if (packet.kind === 'opened') this.#guests.set(link, new Guest(link, this.services, this.#replicas));
    const guest = this.#guests.get(link);
    if (!guest || packet.kind === 'opened') return;
    if (packet.kind === 'closed') {
      if (packet.reason === undefined) this.#part(guest, '');
      else this.#drop(guest, packet.reason);
      return;
    }
    let request: Request;
    try {
      request = readRequest(packet.bytes, { guest, replicas: this.#replicas, layouts: this.#layouts });
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.#drop(guest, thrown.message);
      return;
    }
    if (request.kind === 'hello') this.#greet(guest, request);
    else if (request.kind === 'ready') this.#seat(guest, request);
    else if (guest.stage === 'playing') {
      guest.waited = 0;
      for (const deed of request.deeds) if (this.#guests.has(link)) deed();
    }
  }

  #greet(guest: Guest, { print, options }: Request & { kind: 'hello' }): void {
    const { gameMode, players } = this.#replicas.world;
    const present = [...this.#guests.values()].filter(({ stage }) => stage !== 'unknown').length;
    // A replay goes by the print that was recorded, so that it still plays once the project has been edited.
    if (print !== this.services.inbox.consult(() => this.print)) {
      this.#warn(guest, 'was refused, since it has another version of the project.');
      this.#part(guest, 'This game is another version than the server has. Load the latest one, and try again.');
      return;
    }
    const refusal = present >= (gameMode?.maxPlayers ?? 0) ? 'The match is full.' : players.refusalOf(options);
    if (refusal) this.#part(guest, refusal);
    else Object.assign(guest, { options }).open();
  }

  #seat(guest: Guest, { opened, levels }: Request & { kind: 'ready' }): void {
    const { world } = this.#replicas;
    // The server has gone on meanwhile, so another `open` is on its way or soon will be.
    if (opened !== guest.opened || world.persistentLevel !== this.#level) return;
    Object.assign(guest, { stage: 'playing', waited: 0 });
    for (const key of ['', ...levels]) guest.levelNews.asked.add(key);
    if (guest.player) world.players.welcomeBack(guest.player);
    else world.players.logIn({ options: guest.options, onSpawned: (player) => Object.assign(guest, { player }) });
    if (!guest.player) this.#part(guest, 'The server could not let the player in.');
  }

  /** For a client that has broken a rule. */
  #drop(guest: Guest, why: string): void {
    this.#warn(guest, `was dropped. ${why}`);
    this.#part(guest, `The server dropped this client. ${why}`);
  }

  #part(guest: Guest, reason: string): void {
    if (!this.#guests.delete(guest.link)) return;
    this.#doors.delete(guest.link);
    guest.sayGoodbye(reason, true);
    if (guest.player) this.#replicas.world.players.logOut(guest.player);
  }

  /** Not counted as a problem of the game's, which would keep it for ever. What a client made up is cut short. */
  #warn({ name }: Guest, text: string): void {
    this.services.log.list([{ kind: 'warning', text: `${name} ${text.slice(0, 300).replace(/\p{Cc}/gu, ' ')}` }]);
  }

  #warnOfUnsentMembers(actor: Actor): void {
    const member = [actor, ...actor.components].map((each) => this.#layouts.of(each).ownMember).find(Boolean);
    if (member === undefined || actor === actor.world.gameMode) return;
    const text = `${member} of ${actor.className} reaches no client, since the actor does not replicate. Turn on Replicates in its class defaults.`;
    this.services.log.report('warning', text, text, { actor: actor.name });
  }
}

export const createServer = async (services: GameServices, setup: GameSetup): Promise<Server> =>
  new Server(services, setup, await projectPrint(setup.build));
