// npm run bench -- [--peers] [--in node,chromium] [--cases loop,calls] [--rounds 9] [--warm 400] [--json]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CASES, PEERS } from './cases.js';
import { type EditorResults, measureEditor, measureLevel } from './editor/measure.js';
import { chromiumHost, type Host, here, nodeHost } from './hosts.js';
import type { NetworkResults } from './network.js';
import type { RecordingResults } from './recording.js';
import { rounded } from './statistics.js';
import type { StreamingResults } from './streaming.js';
import { measure, type Results, type Target, targetsOf } from './workload-results.js';

const EDITOR_TARGETS: readonly [title: string, gesture: keyof EditorResults, most: number][] = [
  ['Opening a graph', 'open', 2.5],
  ['Dragging a node', 'drag', 1.5],
  ['Checking a data wire', 'dataWire', 1.5],
  ['Checking an exec wire', 'execWire', 1.5],
  ['Checking a literal', 'literal', 1.5],
];

const [EDITOR, LEVEL, STREAMING, RECORDING, NETWORK] = ['editor', 'level', 'streaming', 'recording', 'network'];
const ALL_CASES = [...Object.keys(CASES), EDITOR, LEVEL, STREAMING, RECORDING, NETWORK];
const HOSTS: Readonly<Record<string, () => Host | Promise<Host>>> = { node: nodeHost, chromium: chromiumHost };

const { values: options } = parseArgs({
  options: {
    peers: { type: 'boolean' },
    json: { type: 'boolean' },
    in: { type: 'string', default: Object.keys(HOSTS).join() },
    cases: { type: 'string', default: ALL_CASES.join() },
    rounds: { type: 'string', default: '9' },
    warm: { type: 'string', default: '400' },
  },
});

function choose(given: string, known: readonly string[], what: string): string[] {
  const unknown = given.split(',').find((id) => !known.includes(id));
  if (unknown === undefined) return given.split(',');
  console.error(`There is no ${what} "${unknown}". Choose from ${known.join(', ')}.`);
  return process.exit(2);
}

const chosen = choose(options.cases, ALL_CASES, 'case');
const workloads = chosen.filter((id) => id in CASES);
if (options.peers) {
  const paths = [here('../../scripts/install.mjs'), here('../peers')].map((url) => fileURLToPath(url));
  execFileSync(process.execPath, paths, { stdio: 'inherit' });
}

async function measureIn(host: Host, withPeers: boolean): Promise<Results> {
  const measured: Results = {};
  try {
    const workers = await Promise.all([
      ...['js', 'interpreted', 'translated', 'recorded'].map((name) => host.start(name, `runtimes/${name}.js`)),
      ...(withPeers ? PEERS : []).map((name) => host.start(name, `../peers/${name}.mjs`)),
    ]);
    for (const id of workloads) {
      measured[id] = await measure(id, workers, Number(options.rounds), Number(options.warm));
      if (options.json) continue;
      console.log(`${host.version}, ${id}: ${CASES[id].title}`);
      console.table(measured[id]);
    }
  } finally {
    await host.stop();
  }
  return measured;
}

/** By the version of the host. */
const results: Record<string, Results> = {};
for (const name of choose(options.in, Object.keys(HOSTS), 'host').filter(() => workloads.length > 0)) {
  const host = await HOSTS[name]();
  results[host.version] = await measureIn(host, name === 'node' && options.peers === true);
}

const editor = chosen.includes(EDITOR) ? await measureEditor(Number(options.rounds)) : undefined;
if (editor && !options.json) {
  console.log('The editor, with 100 nodes and with 1,000');
  console.table(editor);
}

const level = chosen.includes(LEVEL) ? await measureLevel(Number(options.rounds)) : undefined;
if (level && !options.json) {
  console.log('A level of 50 cubes and one of 5,000');
  console.table({ edit: level.edit });
}

/** A case that is a program of its own, and prints its figures. */
function runApart<T>(id: string): T | undefined {
  if (!chosen.includes(id)) return undefined;
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', fileURLToPath(here(`${id}.js`))], { encoding: 'utf8' }),
  );
}

const streaming = runApart<StreamingResults>(STREAMING);
if (streaming && !options.json) {
  console.log('Crossing 400 tiles of 250 actors');
  console.table({ streaming });
}

const recording = runApart<RecordingResults>(RECORDING);
if (recording && !options.json) {
  console.log('What a long recorded play holds, beyond the same play unrecorded');
  console.table({ recording });
}

const network = runApart<NetworkResults>(NETWORK);
if (network && !options.json) {
  console.log('A server with 32 clients and 1,000 replicated actors');
  console.table({ moving: network.moving, atRest: network.atRest });
}

const all: Target[] = [
  ...Object.entries(results).flatMap(([version, each]) =>
    targetsOf(each).map(([title, ...rest]): Target => [`${version}: ${title}`, ...rest]),
  ),
  ...EDITOR_TARGETS.map(
    ([title, gesture, most]): Target => [`${title}, with 1,000 nodes against 100`, editor?.[gesture].ratio, most],
  ),
  ['Editing an actor, among 5,000 against 50', level?.edit.ratio, 1.5],
  ['Draw calls for a picture of 5,000 equal cubes', level?.drawCalls, 10],
  ['Memory while crossing 400 tiles, against after the first row', streaming?.growth, 1.1],
  ['What streaming adds to its worst frame, against spawning 500 actors', streaming?.ratio, 1],
  ['Megabytes that recording holds', recording?.megabytes, 64],
  ["A server's frame with 32 clients and 1,000 moving actors, against the time between two", network?.load, 1],
  ['30 updates a second, against those that the last client gets', network && 30 / network.moving.updatesASecond, 1.05],
  ['Moving actors that a client does not see move', network && 1000 - network.seenMoving, 0],
  [
    'Bytes a second for a client while 1,000 actors are at rest',
    network && network.atRest.bytesAnUpdate * network.atRest.updatesASecond,
    8,
  ],
];
const targets = all.flatMap(([title, figure, most]) =>
  figure === undefined ? [] : [{ title, figure: rounded(figure), most, met: figure <= most }],
);
if (options.json)
  console.log(JSON.stringify({ results, editor, level, streaming, recording, network, targets }, null, 1));
else
  for (const { title, figure, most, met } of targets)
    console.log(`${met ? 'met   ' : 'MISSED'} ${title}: ${figure} (at most ${most})`);
process.exitCode = targets.every(({ met }) => met) ? 0 : 1;
