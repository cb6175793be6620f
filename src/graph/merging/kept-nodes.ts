import { nameKey } from '../names.js';
import type { Change } from './changes.js';
import type { Consequence } from './findings.js';
import { farEndOf, isWireField, wiresOf } from './stored-wires.js';
import { entriesOf, type Locus, type Part } from './trees.js';

type Wire = Omit<Consequence, 'side'>;

/** One side's nodes of a graph, for weighing its edits against the other side's deletions. */
export class KeptNodes {
  readonly #wiresInto = new Map<string, Wire[]>();

  constructor(locus: Locus, nodes: Part) {
    for (const id of entriesOf(nodes).keys()) this.#wiresInto.set(nameKey(id), []);
    for (const [id, node] of entriesOf(nodes))
      for (const { field, pin, to, far } of wiresOf(node))
        this.#wiresInto.get(far)?.push({ path: [...locus.path, id, field, pin], value: to });
  }

  wiresInto(id: string): readonly Wire[] {
    return this.#wiresInto.get(nameKey(id)) ?? [];
  }

  /** Deleting a node takes the wires to it, which is no edit of the nodes that held them. */
  followsFromDeletion({ locus, before, after }: Change): boolean {
    return isWireField(locus.itemOf) && after === undefined && !this.#wiresInto.has(farEndOf(before));
  }
}
