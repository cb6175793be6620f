// The changes to one graph since the last commit, for colouring it.
import { endKey, type PinEnd } from '../../../src/graph/edits/nodes/wiring.js';
import type { GraphAddress } from '../../../src/graph/edits/project-state.js';
import type { Change } from '../../../src/graph/merging/changes.js';
import type { FileComparison } from '../../../src/graph/merging/comparison.js';
import { isWireField } from '../../../src/graph/merging/stored-wires.js';
import type { Part } from '../../../src/graph/merging/trees.js';
import { kindOfNode, labelsOf } from '../../../src/graph/merging/words.js';
import { nameKey, sameName } from '../../../src/graph/names.js';
import { assetAt } from '../../../src/graph/project/project-files.js';
import type { Point } from '../graph/scene/geometry.js';

export type Alteration = 'added' | 'removed' | 'changed';

/** A deleted node, where it was. */
export interface Ghost extends Point {
  readonly id: string;
  readonly title: string;
}

export const alterationOf = ({ kind }: Change): Alteration =>
  kind === 'added' || kind === 'removed' ? kind : 'changed';

export class GraphChanges {
  readonly ghosts: Ghost[] = [];
  #isNew = false;
  readonly #nodes = new Map<string, Alteration>();
  /** By the end that stores each. */
  readonly #wires = new Set<string>();

  constructor(files: readonly FileComparison[], { asset, graph }: GraphAddress) {
    const file = files.find(({ path }) => sameName(assetAt(path)?.name ?? '', asset));
    this.#isNew = file !== undefined && !file.before;
    for (const change of file?.listed ?? [])
      if (sameName(labelsOf(change.locus).graph ?? '', graph)) this.#note(change, file?.trees[1]);
  }

  of(node: string): Alteration | undefined {
    return this.#isNew ? 'added' : this.#nodes.get(nameKey(node));
  }

  isNewWire(from: PinEnd, to: PinEnd): boolean {
    return [from, to].some(
      (end) => this.of(end.node) === 'added' || (this.#wires.size > 0 && this.#wires.has(endKey(end))),
    );
  }

  #note(change: Change, committed: Part): void {
    const { kind, locus, before, after } = change;
    const { node } = labelsOf(locus);
    if (node === undefined) this.#isNew ||= kind === 'added' && locus.itemOf === 'graphs';
    else if (locus.itemOf !== 'nodes') this.#nodes.set(nameKey(node), 'changed');
    else if (kind !== 'removed') this.#nodes.set(nameKey(node), alterationOf(change));
    else {
      const place = locus.parent?.parent?.along(['layout', node]).in(committed);
      if (Array.isArray(place)) this.ghosts.push({ id: node, title: kindOfNode(before), x: place[0], y: place[1] });
    }
    if (node !== undefined && isWireField(locus.itemOf) && after !== undefined)
      this.#wires.add(endKey({ node, pin: locus.key, side: locus.itemOf === 'next' ? 'output' : 'input' }));
  }
}
