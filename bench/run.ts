// npm run bench -- [--peers] [--cases loop,calls] [--rounds 9] [--warm 400] [--json]
//
// Samples are interleaved across one process for each runtime. `ns` is the median CPU time for each operation, and
// `ratio` is the median over the rounds of that round's time divided by plain JavaScript's.

import { execFileSync, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CASES, type Figures } from './cases.js';
import { type EditorResults, measureEditor, measureLevel } from './editor/measure.js';
import type { NetworkResults } from './network.js';
import type { RecordingResults } from './recording.js';
import { median, rounded } from './statistics.js';
import type { StreamingResults } from './streaming.js';
import type { Commands } from './worker.js';

const PEERS = ['behave-graph', 'litegraph', 'rete', 'babylon', 'wasmoon'];

interface Row extends Figures {
  readonly ns: number;
  readonly ratio?: number;
}

type Results = Record<string, Record<string, Row>>;

/** The cases that also run recorded. */
const RECORDED = { loop: 'a loop', calls: 'native calls', tick10k: 'ticking 10,000 actors' };

/** What is promised, how it is worked out, and the most that it may be. */
const TARGETS: readonly [title: string, figure: (results: Results) => number | undefined, most: number][] = [
  ['Loop, against plain JavaScript', ({ loop }) => loop?.cyanotype.ratio, 25],
  ['Ticking 10,000 actors, against plain JavaScript', ({ tick10k }) => tick10k?.cyanotype.ratio, 30],
  ['Native calls, against plain JavaScript', ({ calls }) => calls?.cyanotype.ratio, 35],
  [
    '20,000 nodes, against 2,000',
    ({ chain2k, chain20k }) => chain2k && chain20k && (10 * chain20k.cyanotype.ns) / chain2k.cyanotype.ns,
    15,
  ],
  ['A frame with 100,000 idle actors, against one without', ({ idle }) => idle?.cyanotype.slowdown, 1.5],
  ['Memory after a million actors have come and gone, against before', ({ churn }) => churn?.cyanotype.growth, 1.1],
];

const EDITOR_TARGETS: readonly [title: string, gesture: keyof EditorResults, most: number][] = [
  ['Opening a graph', 'open', 2.5],
  ['Dragging a node', 'drag', 1.5],
  ['Checking a data wire', 'dataWire', 1.5],
  ['Checking an exec wire', 'execWire', 1.5],
  ['Checking a literal', 'literal', 1.5],
];

const [EDITOR, LEVEL, STREAMING, RECORDING, NETWORK] = ['editor', 'level', 'streaming', 'recording', 'network'];
const ALL_CASES = [...Object.keys(CASES), EDITOR, LEVEL, STREAMING, RECORDING, NETWORK];

const { values: options } = parseArgs({
  options: {
    peers: { type: 'boolean' },
    json: { type: 'boolean' },
    cases: { type: 'string', default: ALL_CASES.join() },
    rounds: { type: 'string', default: '9' },
    warm: { type: 'string', default: '400' },
  },
});

const here = (path: string): URL => new URL(path, import.meta.url);

interface Worker {
  readonly name: string;
  ask<C extends keyof Commands>(
    command: C,
    ...parameters: Parameters<Commands[C]>
  ): Promise<Awaited<ReturnType<Commands[C]>>>;
  stop(): void;
}

async function startWorker(name: string, module: URL): Promise<Worker> {
  const child = fork(here('worker.js'), [module.href], {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  let waiting: { resolve(result: never): void; reject(error: Error): void };
  const reply = (): Promise<never> =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  child.on('message', ([result]: [never]) => waiting.resolve(result));
  child.on('exit', (code) => waiting.reject(new Error(`${name} exited with ${code}`)));
  await reply();
  return {
    name,
    ask(...message) {
      child.send(message);
      return reply();
    },
    stop: () => void (child.connected && child.disconnect()),
  };
}

async function measure(id: string, workers: readonly Worker[]): Promise<Record<string, Row>> {
  const samples = new Map<Worker, number[]>();
  for (const worker of workers) {
    const isLeftOut = worker.name === 'recorded' ? !(id in RECORDED) : CASES[id].skips?.includes(worker.name);
    if (!isLeftOut && (await worker.ask('prepare', id, Number(options.warm)))) samples.set(worker, []);
  }
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [worker, taken] of samples) taken.push(await worker.ask('sample'));
  }
  const baseline = samples.get(workers[0]);
  const rows: Record<string, Row> = {};
  for (const [worker, taken] of samples) {
    const ratio = baseline && { ratio: rounded(median(taken.map((ns, round) => ns / baseline[round]))) };
    rows[worker.name] = { ns: rounded(median(taken)), ...ratio, ...(await worker.ask('finish')) };
  }
  return rows;
}

const chosen = options.cases.split(',');
const unknown = chosen.find((id) => !ALL_CASES.includes(id));
if (unknown !== undefined) {
  console.error(`There is no case "${unknown}". Choose from ${ALL_CASES.join(', ')}.`);
  process.exit(2);
}
if (options.peers) {
  execFileSync(
    process.execPath,
    [here('../../scripts/install.mjs'), here('../peers')].map((url) => fileURLToPath(url)),
    { stdio: 'inherit' },
  );
}

const workers = await Promise.all([
  ...['js', 'cyanotype', 'recorded'].map((name) => startWorker(name, here(`runtimes/${name}.js`))),
  ...(options.peers ? PEERS : []).map((name) => startWorker(name, here(`../peers/${name}.mjs`))),
]);
const results: Results = {};
try {
  for (const id of chosen.filter((each) => each in CASES)) {
    results[id] = await measure(id, workers);
    if (options.json) continue;
    console.log(CASES[id].title);
    console.table(results[id]);
  }
} finally {
  for (const worker of workers) worker.stop();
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

const targets = [
  ...TARGETS.map(([title, figureOf, most]) => ({ title, figure: figureOf(results), most })),
  ...EDITOR_TARGETS.map(([title, gesture, most]) => ({
    title: `${title}, with 1,000 nodes against 100`,
    figure: editor?.[gesture].ratio,
    most,
  })),
  { title: 'Editing an actor, among 5,000 against 50', figure: level?.edit.ratio, most: 1.5 },
  { title: 'Draw calls for a picture of 5,000 equal cubes', figure: level?.drawCalls, most: 10 },
  { title: 'Memory while crossing 400 tiles, against after the first row', figure: streaming?.growth, most: 1.1 },
  { title: 'What streaming adds to its worst frame, against spawning 500 actors', figure: streaming?.ratio, most: 1 },
  ...Object.entries(RECORDED).map(([id, what]) => ({
    title: `Recording ${what}, against the plain interpreter`,
    figure: results[id] && results[id].recorded.ns / results[id].cyanotype.ns,
    most: 5,
  })),
  { title: 'Megabytes that recording holds', figure: recording?.megabytes, most: 64 },
  {
    title: "A server's frame with 32 clients and 1,000 moving actors, against the time between two",
    figure: network?.load,
    most: 1,
  },
  {
    title: '30 updates a second, against those that the last client gets',
    figure: network && 30 / network.moving.updatesASecond,
    most: 1.05,
  },
  { title: 'Moving actors that a client does not see move', figure: network && 1000 - network.seenMoving, most: 0 },
  {
    title: 'Bytes a second for a client while 1,000 actors are at rest',
    figure: network && network.atRest.bytesAnUpdate * network.atRest.updatesASecond,
    most: 8,
  },
].flatMap(({ title, figure, most }) =>
  figure === undefined ? [] : [{ title, figure: rounded(figure), most, met: figure <= most }],
);
if (options.json)
  console.log(
    JSON.stringify({ node: process.version, results, editor, level, streaming, recording, network, targets }, null, 1),
  );
else
  for (const { title, figure, most, met } of targets)
    console.log(`${met ? 'met   ' : 'MISSED'} ${title}: ${figure} (at most ${most})`);
process.exitCode = targets.every(({ met }) => met) ? 0 : 1;
