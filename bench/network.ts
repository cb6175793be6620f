// node bench/build/network.js: 32 clients and 1,000 moving actors in one room of a real server, and its figures.
import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Connection, createGame, type Game, type Project } from 'cyanotype';
import { readProject } from 'cyanotype/node';
import { connect } from '#built/adapters/colyseus/connect.js';
import { rounded } from './statistics.js';

interface Traffic {
  /** For the client that got the fewest. */
  readonly updatesASecond: number;
  /** The server's CPU time for a frame, with the game's own and the sockets'. */
  readonly serverMs: number;
  /** For each client. */
  readonly bytesAnUpdate: number;
}

export interface NetworkResults {
  readonly moving: Traffic;
  readonly atRest: Traffic;
  /** How many of the actors a client saw move. */
  readonly seenMoving: number;
  /** The server's time for a frame, against the time between two. */
  readonly load: number;
}

const [CLIENTS, ACTORS, RATE, SECONDS] = [32, 1000, 30, 5];

function writeProject(folder: string): void {
  const write = (name: string, document: object): void =>
    writeFileSync(join(folder, name), JSON.stringify({ format: 1, ...document }));
  const graphs = (nodes: object): object => ({ EventGraph: { nodes } });
  write('cyanotype.json', { gameMode: 'Rules' });
  write('Rules.blueprint.json', { parent: 'GameMode', defaults: { PlayerControllerClass: 'Player' } });
  write('Drone.blueprint.json', {
    defaults: { Replicates: true },
    graphs: graphs({
      tick: { type: 'Event', of: 'Tick', next: { Then: 'where' } },
      where: { type: 'SwitchHasAuthority', next: { Authority: 'turn' } },
      turn: { type: 'AddActorLocalRotation', values: { DeltaRotation: { yaw: 1.7 } }, next: { Then: 'fly' } },
      fly: { type: 'AddActorLocalOffset', values: { DeltaLocation: [11, 0, 0] } },
    }),
  });
  write('Player.blueprint.json', {
    parent: 'PlayerController',
    graphs: graphs({
      halt: { type: 'CustomEvent', of: 'Halt', runOn: 'server', next: { Then: 'all' } },
      all: { type: 'GetAllActorsOfClass', values: { ActorClass: 'Drone' }, next: { Then: 'stop' } },
      stop: { type: 'SetActorTickEnabled', from: { Target: 'all.OutActors' }, values: { Enabled: false } },
    }),
  });
  const drones = Array.from({ length: ACTORS }, (_, index) => [
    `Drone${index}`,
    { class: 'Drone', transform: { location: [200 * (index % 40) - 4000, 200 * Math.floor(index / 40) - 2500, 300] } },
  ]);
  write('Main.level.json', { actors: Object.fromEntries(drones) });
}

/** A real client up to its login. After that only one is ticked, or they would take the server's core. */
class Listener {
  game!: Game;
  messages = 0;
  bytes = 0;
  isPlaying = true;

  async join(project: Project, address: string): Promise<void> {
    const line = await connect(address, '');
    const tapped: Connection = {
      ...line,
      listen: ({ message, closed }) =>
        line.listen({
          closed,
          message: (bytes) => {
            this.messages++;
            this.bytes += bytes.length;
            if (this.isPlaying) message(bytes);
          },
        }),
    };
    this.game = await createGame(project);
    await this.game.join(tapped);
    while (!this.game.world.playerController) await this.tick();
  }

  async tick(): Promise<void> {
    await setTimeout(1000 / RATE);
    this.game.tick(1 / RATE);
    if (!this.game.isOnline) throw new Error('A client lost its server.');
  }
}

async function cpuMsOf(server: ChildProcess): Promise<number> {
  server.send('cpu');
  // Colyseus sends figures of its own to a parent process.
  for await (const [{ user, system }] of on(server, 'message')) if (user !== undefined) return (user + system) / 1000;
  throw new Error('The server has ended.');
}

async function watch(server: ChildProcess, listeners: readonly Listener[]): Promise<Traffic> {
  const play = async (seconds: number): Promise<void> => {
    for (const end = performance.now() + seconds * 1000; performance.now() < end; ) await listeners[0].tick();
  };
  await play(1);
  const [cpu, start] = [await cpuMsOf(server), performance.now()];
  for (const each of listeners) each.messages = each.bytes = 0;
  await play(SECONDS);
  const seconds = (performance.now() - start) / 1000;
  const total = (key: 'bytes' | 'messages'): number => listeners.reduce((sum, each) => sum + each[key], 0);
  return {
    updatesASecond: rounded(Math.min(...listeners.map(({ messages }) => messages)) / seconds),
    bytesAnUpdate: rounded(total('bytes') / total('messages')),
    serverMs: rounded(((await cpuMsOf(server)) - cpu) / (seconds * RATE)),
  };
}

async function measure(folder: string): Promise<NetworkResults> {
  const answering = "data:text/javascript,process.on('message', () => process.send(process.cpuUsage()))";
  const server = fork(fileURLToPath(import.meta.resolve('#built/cli/main.js')), ['serve', folder, '--port', '0'], {
    execArgv: ['--import', answering],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  try {
    const [address] = await once(createInterface(server.stdout as NodeJS.ReadableStream), 'line');
    const project = await readProject(folder);
    const listeners: Listener[] = [];
    while (listeners.length < CLIENTS) {
      if (listeners[0]) listeners[0].isPlaying = false;
      listeners.unshift(new Listener());
      await listeners[0].join(project, address);
    }
    const { world } = listeners[0].game;
    if (world.gameState?.playerArray.length !== CLIENTS) throw new Error('The clients are not all in one room.');
    const places = (): number[] => world.getAllActorsOfClass('Drone').map(({ location }) => location.x);
    const before = places();
    const moving = await watch(server, listeners);
    const seenMoving = places().filter((x, index) => x !== before[index]).length;
    world.playerController?.call('Halt');
    return {
      moving,
      atRest: await watch(server, listeners),
      seenMoving,
      load: rounded((moving.serverMs * RATE) / 1000),
    };
  } finally {
    server.kill();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'cyanotype-bench-'));
try {
  writeProject(folder);
  console.log(JSON.stringify(await measure(folder)));
} finally {
  rmSync(folder, { recursive: true });
}
