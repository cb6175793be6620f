// What the debugger, the profiler and the Changes panel show on one graph.

import { endKey, type PinEnd } from '../../../src/graph/edits/nodes/wiring.js';
import type { GraphAddress } from '../../../src/graph/edits/project-state.js';
import { nameKey } from '../../../src/graph/names.js';
import type { NodeAddress } from '../../../src/runtime/recording/stations.js';
import { GraphChanges } from '../changes/graph-changes.js';
import type { SetBreakpoint } from '../debug/breakpoints.js';
import type { Editor } from '../editor.js';
import { placeOf, sameGraph } from '../store/node-places.js';

export interface NodeMarks {
  breakpoint?: SetBreakpoint;
  /** The node is about to run, or has called what is. */
  cursor?: 'step' | 'caller';
  /** Its time against that of the slowest node, from 0 to 1, in a few steps so that it is seldom redrawn. */
  heat?: number;
}

const HEAT_STEPS = 10;

/** What a graph's marks are made from. */
export function sourcesOfMarks({
  player,
  changes,
  debugging: { breakpoints, inspection, profile },
}: Editor): unknown[] {
  return [breakpoints.all, inspection.stack, inspection.entry, profile.rows, player.state, player.beats, changes.files];
}

export class GraphMarks {
  readonly changes: GraphChanges;
  readonly #nodes = new Map<string, NodeMarks>();
  readonly #fired: ReadonlySet<string>;

  constructor({ changes, debugging: { breakpoints, inspection, profile, glow } }: Editor, graph: GraphAddress) {
    this.changes = new GraphChanges(changes.files, graph);
    const isHere = (address: NodeAddress): boolean => sameGraph(placeOf(address), graph);
    for (const breakpoint of breakpoints.all) if (sameGraph(breakpoint, graph)) this.#mark(breakpoint, { breakpoint });
    for (const entry of inspection.stack.toReversed()) {
      const { address } = entry.station;
      if (isHere(address)) this.#mark(address, { cursor: entry === inspection.stack[0] ? 'step' : 'caller' });
    }
    const timed = profile.rows.filter(({ kind, milliseconds }) => kind === 'node' && milliseconds > 0);
    for (const row of timed.filter(isHere))
      this.#mark(row, { heat: Math.ceil((row.milliseconds / timed[0].milliseconds) * HEAT_STEPS) / HEAT_STEPS });
    this.#fired = new Set(
      glow.wires
        .filter(({ station }) => isHere(station.address))
        .map(({ station, output }) => endKey({ node: station.address.node, side: 'output', pin: output })),
    );
  }

  on(node: string): NodeMarks {
    return this.#nodes.get(nameKey(node)) ?? {};
  }

  hasFired(output: PinEnd): boolean {
    return this.#fired.size > 0 && this.#fired.has(endKey(output));
  }

  #mark({ node }: { readonly node: string }, marks: NodeMarks): void {
    this.#nodes.set(nameKey(node), { ...this.on(node), ...marks });
  }
}
