import { Refusal } from '../../graph/problems.js';
import { asOptions, parseLevelAddress } from '../../graph/project/level-address.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import type { GameServices, GameSetup } from '../services.js';
import { Signal } from '../signal.js';
import type { Connection, Disconnection } from './connection.js';
import { type Role, STANDALONE } from './role.js';

/** Looks at each message before it is let into the inbox. Gives the reason, if its sender is to be dropped instead. */
export type Door = (bytes: Uint8Array) => string | undefined;

export type Loss = Omit<Disconnection, 'isHandled'>;

interface Joining {
  readonly link: number;
  createClient?(): Role;
}

/**
 * A game's connections, and its role. Play knows a connection only by its number, its link, and hears it only through
 * the inbox, so that a replay needs no connection at all.
 */
export class Network {
  /** That of the next world. One whose server is gone goes on being a client's. */
  role: Role = STANDALONE;
  readonly lost = new Signal<Disconnection>();
  readonly #connections = new Map<number, Connection>();
  #links = 0;
  #joining: Joining | undefined;
  #admit: ((connection: Connection) => void) | undefined;

  constructor(
    private readonly services: () => GameServices,
    private readonly setup: GameSetup,
  ) {}

  /** It is a server or a client, or is on its way to being a client. */
  get isInUse(): boolean {
    return this.role !== STANDALONE || this.#joining !== undefined;
  }

  async serve(): Promise<void> {
    const { createServer } = await import('./server/server.js');
    const server = await createServer(this.services(), this.setup);
    this.leave();
    this.role = server;
    this.#admit = (connection) => this.#attach(++this.#links, connection, server.door(this.#links));
  }

  accept(connection: Connection): void {
    if (!this.#admit) throw new Refusal('This game is not a server, or has quit. Await game.serve() first.');
    this.#admit(connection);
  }

  /** Never rejects: a failure comes in through the inbox, as a lost connection. */
  async join(given: string | Connection, more: string): Promise<void> {
    const written = typeof given === 'string' ? parseLevelAddress(given.trim()) : undefined;
    const [server, options] = [written?.level ?? given, (written?.options ?? '') + asOptions(more)];
    this.leave();
    const services = this.services();
    const { inbox, loads } = services;
    const joining: Joining = { link: ++this.#links };
    const { link } = joining;
    this.#joining = joining;
    const prepared = import('./client/client.js').then(async ({ prepareClient }) => {
      joining.createClient = await prepareClient(services, this.setup, link, options);
    });
    loads.start(prepared);
    try {
      await prepared;
      if (!inbox.isLive) return;
      const connection = typeof server === 'string' ? await this.setup.connect?.(server, options) : server;
      if (!connection) throw new Refusal('This game has no way to reach a server.');
      if (this.#joining === joining) this.#attach(link, connection);
      else connection.close();
    } catch (thrown) {
      inbox.post({ kind: 'closed', link, reason: thrownMessage(thrown) });
    }
  }

  /** With a fault, a server's clients are told of that. */
  leave(fault?: string): void {
    const { role } = this;
    this.role = STANDALONE;
    this.#joining = this.#admit = undefined;
    role.close(fault);
    for (const link of [...this.#connections.keys()]) this.close(link);
  }

  /** Leaves, and tells graphs and code why. If none of them listens, the log is told. */
  lose({ reason, isFault }: Loss): void {
    const { current, log } = this.services();
    const { world } = current;
    this.leave();
    const hearers = [world.gameInstance, world.playerController, ...world.levels.map(({ scriptActor }) => scriptActor)];
    const heard = hearers.filter((each) => each?.isValid && each.scriptClass.answerTo('ConnectionLost'));
    for (const each of heard) if (each) world.lifecycle.raise(each, 'ConnectionLost', reason);
    if (heard.length === 0) log.list([{ kind: isFault ? 'error' : 'warning', text: `Connection lost. ${reason}` }]);
    this.lost.tell({ reason, isFault, isHandled: heard.length > 0 });
  }

  sendTo(link: number, bytes: Uint8Array): void {
    this.#connections.get(link)?.send(bytes);
  }

  close(link: number): void {
    const connection = this.#connections.get(link);
    this.#connections.delete(link);
    connection?.close();
  }

  receive(seconds: number): void {
    if (!this.isInUse) return;
    const packets = this.services().inbox.takePackets();
    const joining = this.#joining;
    const answer = joining && packets.find(({ link }) => link === joining.link);
    if (answer?.kind === 'closed') this.lose({ reason: answer.reason ?? 'The server did not answer.', isFault: true });
    else if (answer) [this.role, this.#joining] = [joining?.createClient?.() ?? STANDALONE, undefined];
    this.role.receive(packets, seconds);
  }

  #attach(link: number, connection: Connection, door?: Door): void {
    const { inbox } = this.services();
    let isOpen = true;
    const closed = (reason?: string): void => {
      if (isOpen && this.#connections.has(link)) inbox.post({ kind: 'closed', link, reason });
      isOpen = false;
    };
    const message = (bytes: Uint8Array): void => {
      if (!isOpen || !this.#connections.has(link)) return;
      const fault = door?.(bytes);
      if (fault === undefined) inbox.post({ kind: 'message', link, bytes });
      else closed(fault);
    };
    this.#connections.set(link, connection);
    inbox.post({ kind: 'opened', link });
    connection.listen({ message, closed });
  }
}
