// What a recording keeps of a value. A preview never changes, is small, and keeps no object alive.
import { withCommas } from '../../graph/limits.js';
import type { PinType } from '../../graph/types/pin-type.js';
import { fieldsOf, valueText } from '../../graph/types/type-table.js';
import { type EventValue, ListValue, MapValue, ObjectValue, type Value } from '../../graph/types/values.js';

const MOST_CHARACTERS = 200;
const MOST_ITEMS = 6;
const DEEPEST = 2;
/** From this length on, a piece of a string may be only a view of the whole, and keep all of that alive. */
const SHORTEST_VIEW = 13;
const CHARACTERS_PER_CELL = 24;

/** The size and the first parts of a container, a struct or a long string. A map's are key, item, key, item. */
export class Summary {
  constructor(
    readonly size: number,
    readonly parts: readonly Preview[],
  ) {}
}

/** An object or an event is its name. */
export type Preview = Exclude<Value, ObjectValue | EventValue | ListValue | MapValue> | Summary;

const copyOf = (text: string): string => (text.length < SHORTEST_VIEW ? text : ` ${text}`.slice(1));

function firstOfMap({ entries }: MapValue): Value[] {
  const parts: Value[] = [];
  for (const entry of entries.values()) if (parts.push(...entry) >= 2 * MOST_ITEMS) break;
  return parts;
}

export function previewOf(value: Value, depth = 0): Preview {
  if (typeof value === 'string')
    return value.length > MOST_CHARACTERS
      ? new Summary(value.length, [copyOf(value.slice(0, MOST_CHARACTERS))])
      : copyOf(value);
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof ObjectValue) return value.isCollected ? null : value.name;
  if (value instanceof ListValue) {
    const parts: Preview[] = [];
    const shown = depth < DEEPEST ? Math.min(value.items.length, MOST_ITEMS) : 0;
    for (let index = 0; index < shown; index++) parts.push(previewOf(value.items[index], depth + 1));
    return new Summary(value.items.length, parts);
  }
  if (value instanceof MapValue) {
    const parts = depth < DEEPEST ? firstOfMap(value) : [];
    return new Summary(
      value.entries.size,
      parts.map((part) => previewOf(part, depth + 1)),
    );
  }
  return 'target' in value ? value.name : value;
}

/** About how many cells of the ring would take as much memory. */
export function weightOf(preview: Preview): number {
  if (typeof preview === 'string') return (preview.length / CHARACTERS_PER_CELL) | 0;
  if (typeof preview !== 'object' || preview === null) return 0;
  if (!(preview instanceof Summary)) return 'scale' in preview ? 4 : 1;
  let weight = 1 + (preview.parts.length >> 2);
  for (const part of preview.parts) weight += weightOf(part);
  return weight;
}

function partTexts({ parts }: Summary, type: PinType): string[] {
  if (type.kind === 'array') return parts.map((part) => previewText(part, type.item));
  if (type.kind === 'struct')
    return parts.map((part, index) => `${type.fields[index].name}: ${previewText(part, type.fields[index].type)}`);
  const texts: string[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    if (type.kind === 'set') texts.push(previewText(parts[index], type.item));
    if (type.kind === 'map')
      texts.push(`${previewText(parts[index], type.key)}: ${previewText(parts[index + 1], type.item)}`);
  }
  return texts;
}

const isText = ({ kind }: PinType): boolean => kind === 'string' || kind === 'name' || kind === 'text';

export function previewText(preview: Preview, type: PinType): string {
  if (preview === null) return 'None';
  if (typeof preview === 'string') return isText(type) ? `"${preview}"` : preview || 'None';
  if (!(preview instanceof Summary)) return valueText(preview, type);
  if (isText(type)) return `"${preview.parts[0]}…" (${withCommas(preview.size)} characters)`;
  const texts = partTexts(preview, type);
  const listed = [...texts, ...(texts.length < preview.size ? ['…'] : [])].join(', ');
  if (type.kind === 'struct') return `(${listed})`;
  const count = `${withCommas(preview.size)} ${preview.size === 1 ? 'item' : 'items'}`;
  return preview.size === 0 ? count : `${count}: [${listed}]`;
}

/** A field of a struct, or of a vector or its kin. Undefined if the preview does not hold it. */
export function fieldOfPreview(preview: Preview, type: PinType, index: number): Preview | undefined {
  if (preview instanceof Summary) return preview.parts[index];
  return (preview as unknown as Record<string, Preview>)[fieldsOf(type)[index].name.toLowerCase()];
}
