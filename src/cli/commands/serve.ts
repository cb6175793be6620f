import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { loadFor } from '../../adapters/colyseus/packages.js';
import { buildProject } from '../../create-game.js';
import type { LogEntry } from '../../framework/log.js';
import { hasErrors, Refusal } from '../../graph/problems.js';
import { fileSaves } from '../file-saves.js';
import { Matches, type MatchPlan } from '../matches.js';
import type { Output } from '../output.js';
import { stopSignal } from '../pacing.js';
import { readProject } from '../read-project.js';

export interface ServeOptions extends Omit<MatchPlan, 'saves'> {
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly saves?: string;
}

/** Closing asks Redis, which may be gone. */
const PATIENCE_TO_CLOSE_MS = 3000;

function readPublicAddress({ publicAddress, redis, host }: ServeOptions): string | undefined {
  if (publicAddress === undefined && redis !== undefined && ['0.0.0.0', '::'].includes(host))
    throw new Refusal(
      `With --redis and --host ${host}, give --public-address, by which players are sent to this process.`,
    );
  const address = publicAddress?.replace(/^\w+:\/\//, '').replace(/\/$/, '');
  if (address === undefined || (URL.canParse(`ws://${address}`) && !/[?#]/.test(address))) return address;
  throw new Refusal('--public-address needs a host, perhaps with a port and a path, such as play.example.com:2567.');
}

/** Serves until the process is told to stop. */
export async function serve(folder: string, options: ServeOptions, output: Output): Promise<void> {
  const publicAddress = readPublicAddress(options);
  const project = await readProject(folder);
  const build = buildProject(project, { level: options.level });
  const problems = [...build.problems, ...(await build.buildStartLevel()).problems];
  if (hasErrors(problems)) return output.list(problems);
  const { startServer } = await loadFor('A server', () => import('../../adapters/colyseus/server.js'));

  // The address is the first line, though the first match has begun by the time that it is known.
  let early: (() => void)[] | undefined = [() => output.list(problems)];
  const log = (entry: LogEntry, match?: number): unknown =>
    early ? early.push(() => output.writeFrom(entry, match)) : output.writeFrom(entry, match);
  const saves = options.saves === undefined ? undefined : fileSaves(options.saves);
  const matches = new Matches(project, { ...options, saves }, log);
  const stopped = once(stopSignal(), 'abort');
  const server = await startServer({
    ...options,
    publicAddress,
    open: () => matches.open(),
    warn: (text) => log({ kind: 'warning', text, frame: 0 }),
  })
    .then((started) => {
      output.address(started.address);
      return started;
    })
    .finally(() => {
      for (const write of early ?? []) write();
      early = undefined;
    });
  await stopped;
  await Promise.race([server.close(), setTimeout(PATIENCE_TO_CLOSE_MS, undefined, { ref: false })]);
}
