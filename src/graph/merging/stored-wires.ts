// The wires of a node in a tree.
import type { Json } from '../json/json.js';
import { nameKey } from '../names.js';
import { entriesOf, type Part } from './trees.js';

const WIRE_FIELDS = ['next', 'from'];

export const isWireField = (field = ''): boolean => WIRE_FIELDS.includes(field);

export interface StoredWire {
  readonly field: string;
  readonly pin: string;
  /** As it is written: `node` or `node.Pin`. */
  readonly to: string;
  /** The `nameKey` of the node at its far end. */
  readonly far: string;
}

export const farEndOf = (to: Part): string => nameKey(String(to).split('.')[0]);

export const wiresOf = (node: Part): StoredWire[] =>
  WIRE_FIELDS.flatMap((field) =>
    Array.from(entriesOf(entriesOf(node).get(field)), ([pin, to]) => ({
      field,
      pin,
      to: String(to),
      far: farEndOf(to),
    })),
  );

/** Each wire is led to where `lead` says, or left out if it says nowhere. */
export function rewired(node: Json, lead: (wire: StoredWire) => string | undefined): Json {
  const wires = wiresOf(node).map((wire) => ({ ...wire, to: lead(wire) }));
  const entries = new Map(entriesOf(node));
  for (const field of WIRE_FIELDS) {
    const kept = wires.flatMap(({ pin, to, ...wire }) => (wire.field === field && to ? [[pin, to] as const] : []));
    if (kept.length > 0) entries.set(field, new Map(kept));
    else entries.delete(field);
  }
  return entries;
}
