// Measures the workloads in one host, and holds the figures to their targets.
import type { Figures } from './cases/case.js';
import { CASES, TENFOLD } from './cases.js';
import type { Worker } from './hosts.js';
import { median, rounded } from './statistics.js';

export interface Row extends Figures {
  /** The median time for each operation. */
  readonly ns: number;
  /** Against plain JavaScript, and against the interpreter: the median of each round's ratio. */
  readonly ratio?: number;
  readonly toInterpreted?: number;
}

/** By workload, and then by runtime. */
export type Results = Record<string, Record<string, Row | undefined> | undefined>;

/** What is promised, the figure if it has been measured, and the most that it may be. */
export type Target = readonly [title: string, figure: number | undefined, most: number];

/** The cases that also run recorded. */
const RECORDED = ['loop', 'calls', 'tick'];

export async function measure(
  id: string,
  workers: readonly Worker[],
  rounds: number,
  warmMs: number,
): Promise<Record<string, Row>> {
  const { skips = [], mostRounds = rounds } = CASES[id];
  const samples = new Map<Worker, number[]>();
  for (const worker of workers) {
    const isLeftOut = worker.name === 'recorded' ? !RECORDED.includes(id) : skips.includes(worker.name);
    if (!isLeftOut && (await worker.ask('prepare', id, warmMs))) samples.set(worker, []);
  }
  for (let round = 0; round < Math.min(rounds, mostRounds); round++)
    for (const [worker, taken] of samples) taken.push(await worker.ask('sample'));
  const against = (name: string, taken: readonly number[]): number | undefined => {
    const other = [...samples].find(([worker]) => worker.name === name)?.[1];
    return other && rounded(median(taken.map((ns, round) => ns / other[round])));
  };
  const rows: Record<string, Row> = {};
  for (const [worker, taken] of samples) {
    const ratios = { ratio: against('js', taken), toInterpreted: against('interpreted', taken) };
    rows[worker.name] = { ns: rounded(median(taken)), ...ratios, ...(await worker.ask('finish')) };
  }
  return rows;
}

/** The two sizes are not timed in turns, so this has to allow for more noise than the other ratios. */
const MOST_GROWTH = 1.5;

function growthOf(results: Results, id: string, runtime: string): number | undefined {
  const [small, large] = [id, id + TENFOLD].map((each) => results[each]?.[runtime]);
  return small && large && large.ns / small.ns;
}

export function targetsOf(results: Results): Target[] {
  const row = (id: string, runtime: string): Partial<Row> => results[id]?.[runtime] ?? {};
  const speeds = [
    ['loop', 2, 22],
    ['calls', 2, 30],
    ['natives', 2, 30],
    ['tick', 4, 25],
  ] as const;
  const ids = Object.keys(results);
  const tiers = ['translated', 'interpreted'];
  return [
    ...speeds.flatMap(([id, ...most]) =>
      tiers.map(
        (tier, index): Target => [`${id}, ${tier}, against plain JavaScript`, row(id, tier).ratio, most[index]],
      ),
    ),
    ['Bytes for an actor of the tick workload', row('spawn', 'translated').bytes, 1000],
    ...['tick', 'movers'].flatMap((id) =>
      tiers.map(
        (tier): Target => [`${id}, ${tier}: bytes allocated for each actor in a frame`, row(id, tier).allocated, 1],
      ),
    ),
    ...ids.map((id): Target => [`${id}, with translation against without`, row(id, 'translated').toInterpreted, 1.25]),
    ...ids.flatMap((id) =>
      tiers.map(
        (tier): Target => [
          `${id}, ${tier}: each operation at ten times the size`,
          growthOf(results, id, tier),
          MOST_GROWTH,
        ],
      ),
    ),
    ['A frame with 100,000 idle actors, against one without', row('idle', 'interpreted').slowdown, 1.5],
    ['Memory after a million actors have come and gone, against before', row('churn', 'translated').growth, 1.1],
    ...RECORDED.map(
      (id): Target => [`${id}, recorded, against the plain interpreter`, row(id, 'recorded').toInterpreted, 5],
    ),
  ];
}
