// A server and its clients in one program. A frame is the server's and then each client's, so with no delay a client
// hears of a change in the same frame, and the server hears of a call in the next.
import { createGame } from '../../src/create-game.js';
import { DebugSession } from '../../src/debug-session.js';
import { MemoryNetwork } from '../../src/framework/network/memory-network.js';
import { blueprint, customEvent } from './graphs.js';
import { setUp } from './play.js';

/** A Blueprint whose actors replicate. */
export function replicating(...parts) {
  const made = blueprint(...parts);
  return { ...made, defaults: { Replicates: true, ...made.defaults } };
}

export const replicated = (type, more = {}) => ({ type, replicated: true, ...more });

export function remote(name, runOn, inputs?) {
  const event = customEvent(name, inputs);
  Object.assign(event.keys, { runOn });
  return event;
}

/** The parts of a level whose players get a pawn of this class. */
export const withPawns = (className, { blueprints, defaults, ...rest } = {}) => ({
  worldSettings: { GameMode: 'Rules' },
  blueprints: { Rules: { parent: 'GameMode', defaults: { DefaultPawnClass: className, ...defaults } }, ...blueprints },
  ...rest,
});

export async function machineOf(project, { session: wanted, ...options } = {}) {
  const log = [];
  const all = { ...options, onLog: (entry) => log.push(entry) };
  const session = wanted && (await DebugSession.create(project, { ...all, ...wanted }));
  const game = session ? session.game : await createGame(project, all);
  const losses = [];
  game.onConnectionLost((loss) => losses.push(loss));
  const texts = (kind) => log.flatMap((entry) => (entry.kind === kind ? [entry.text] : []));
  return {
    game,
    session,
    log,
    losses,
    /** The messages that it has sent and been sent, if it is a client. */
    sent: [],
    received: [],
    get world() {
      return game.world;
    },
    get player() {
      return game.world.playerController;
    },
    get pawn() {
      return game.world.playerController?.pawn;
    },
    get script() {
      return game.world.persistentLevel.scriptActor;
    },
    get printed() {
      return texts('print');
    },
    get warnings() {
      return texts('warning');
    },
    get errors() {
      return texts('error');
    },
    /** A placed or a spawned actor, by its name. */
    actor: (name) => game.world.actors.find((actor) => actor.name === name),
    all: (className) => game.world.getAllActorsOfClass(className),
  };
}

const tapped = (connection, { sent, received }) => ({
  close: () => connection.close(),
  send: (bytes) => [sent.push(bytes), connection.send(bytes)],
  listen: ({ message, closed }) =>
    connection.listen({ closed, message: (bytes) => [received.push(bytes), message(bytes)] }),
});

/** Takes what `play` does, and an object with any of `clients`, `delay` and `dt`. `{ project }` plays that one instead. */
export async function playMatch(...parts) {
  const { clients: count = 2, delay = 0, dt = 1 / 30 } = Object.assign({}, ...parts.map((part) => part.match));
  const { project: loading, options } = setUp(parts.filter((part) => !part.match && !part.project));
  const project = await (parts.find((part) => part.project)?.project ?? loading);
  const network = Object.assign(new MemoryNetwork(), { delay });
  const server = await machineOf(project, {
    ...options,
    session: options?.session && { ...options.session, start: 'server' },
  });
  await (server.session ? server.session.begin() : server.game.serve());
  const clients = [];
  const match = {
    project,
    network,
    server,
    clients,
    dt,
    /** `each` runs before every frame. */
    async run(frames = 1, each?) {
      for (let frame = 0; frame < frames; frame++) {
        each?.(frame);
        network.advance(dt);
        for (const { game } of [server, ...clients]) {
          await game.pendingWork();
          game.tick(dt);
          network.advance(0);
        }
      }
    },
    wait: (seconds, each?) => match.run(Math.round(seconds / dt), each),
    async until(isDone) {
      for (let frame = 0; !isDone(); frame++) {
        if (frame > 600)
          throw new Error(
            `It never happened: ${isDone}\n${JSON.stringify([server, ...clients].map(({ log }) => log))}`,
          );
        await match.run();
      }
    },
    /** A client that has begun to join. */
    async connect(joinOptions = '', own = project, session?) {
      const client = await machineOf(own, { ...options, session: session && { ...session, start: 'client' } });
      const [near, far] = network.connect();
      server.game.accept(far);
      Object.assign(client, { line: near, farEnd: far });
      const line = tapped(near, client);
      await (client.session ? client.session.begin(line, joinOptions) : client.game.join(line, joinOptions));
      clients.push(client);
      return client;
    },
    async join(...given) {
      const client = await match.connect(...given);
      await match.until(() => client.player || client.losses.length > 0);
      return client;
    },
    /** A client's player, as the server has it. */
    playerOf: (client) => server.actor(client.player.name),
    get problems() {
      return [server, ...clients].flatMap(({ warnings, errors }) => [...warnings, ...errors]);
    },
  };
  for (let index = 0; index < count; index++) await match.join();
  await match.wait(2 * delay + dt);
  return match;
}
