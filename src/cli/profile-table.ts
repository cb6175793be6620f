import { withCommas } from '../graph/limits.js';
import type { ProfileRow } from '../runtime/recording/profiler.js';

const MOST_ROWS = 20;

function section(heading: string, rows: readonly ProfileRow[]): string[] {
  const line = (time: string, runs: string, what: string): string =>
    `${time.padStart(10)}  ${runs.padStart(11)}  ${what}`;
  const lines = rows
    .slice(0, MOST_ROWS)
    .map(({ milliseconds, runs, title, file, graph, node }) =>
      line(milliseconds.toFixed(3), withCommas(runs), title ?? `${file} (graph ${graph}, node ${node})`),
    );
  const more =
    rows.length > MOST_ROWS
      ? [line('', '', `and ${withCommas(rows.length - MOST_ROWS)} more, which --json lists`)]
      : [];
  return ['', line('ms', 'runs', heading), ...lines, ...more];
}

/** The slowest events and functions, and then the slowest nodes. */
export const profileTable = (rows: readonly ProfileRow[]): string[] => [
  ...section(
    'Event or function, with all that it calls',
    rows.filter(({ kind }) => kind !== 'node'),
  ),
  ...section(
    'Node, by itself',
    rows.filter(({ kind }) => kind === 'node'),
  ),
];
