// The entries of enums and the fields of structs, as far as the pins of some text show them.
import { NameMap } from '../../names.js';
import { memberName } from '../matching/spelling.js';
import { type ObjectPath, pathIn, pathKey } from '../text/paths.js';
import {
  allPins,
  dataPins,
  isExec,
  pinNamed,
  type UnrealNode,
  type UnrealPin,
  type UnrealType,
} from '../text/selection.js';
import { ENGINE_TYPES, roleOf } from './engine-types.js';
import { typesOn } from './sightings.js';
import { NUMBERED_ENTRY } from './type-map.js';

export interface SeenField {
  readonly name: string;
  readonly type: UnrealType;
}

export interface SeenType {
  readonly path: ObjectPath;
  readonly kind: 'enum' | 'struct';
  /** The entries that a switch or a select lists, in order, each with what it was shown as. */
  readonly listed: Map<string, string>;
  /** Those that literals name. */
  readonly mentioned: Set<string>;
  readonly fields: NameMap<SeenField>;
}

/** What a part of a split pin is called within its struct. */
export const partName = (whole: UnrealPin, { name }: UnrealPin): string =>
  name.startsWith(`${whole.name}_`) ? name.slice(whole.name.length + 1) : name;

/** The pins of a switch or a select that stand for the entries of an enum. */
export function entryPins(node: UnrealNode): UnrealPin[] {
  if (node.kind === 'K2Node_SwitchEnum') return node.pins.filter((pin) => isExec(pin) && pin.isOutput && !pin.isOrphan);
  return node.kind === 'K2Node_Select' ? dataPins(node, 'inputs').filter(({ name }) => name !== 'Index') : [];
}

function fieldPins(node: UnrealNode): UnrealPin[] {
  const inputs = dataPins(node, 'inputs').filter(({ name }) => name !== 'StructRef');
  return node.kind === 'K2Node_BreakStruct' ? dataPins(node, 'outputs') : inputs;
}

export class ValueTypes {
  readonly all = new Map<string, SeenType>();

  #see(path: ObjectPath | undefined, kind: string | undefined): SeenType | undefined {
    if (!path || (kind !== 'enum' && kind !== 'struct')) return undefined;
    if (path.origin === 'engine' && ENGINE_TYPES.has(path.name)) return undefined;
    const seen = this.all.get(pathKey(path)) ?? {
      path,
      kind,
      listed: new Map(),
      mentioned: new Set(),
      fields: new NameMap(),
    };
    this.all.set(pathKey(path), seen);
    return seen;
  }

  #of(type: UnrealType | undefined): SeenType | undefined {
    return type && this.#see(type.object, roleOf(type.category));
  }

  gather(node: UnrealNode): void {
    const addField = (struct: SeenType | undefined, name: string, { type }: UnrealPin): void => {
      if (struct && struct !== this.#of(type)) struct.fields.add({ name: memberName(name), type });
    };
    for (const type of typesOn(node)) this.#of(type);
    for (const pin of allPins(node)) {
      const seen = this.#of(pin.type);
      for (const part of pin.parts) addField(seen, partName(pin, part), part);
      if (!pin.isOutput && !pin.type.container && /^\D/.test(pin.literal))
        seen?.mentioned.add(pin.literal.replace(/^.*::/, ''));
    }
    const struct = this.#see(pathIn(node.properties.get('StructType')), 'struct');
    if (struct) for (const pin of fieldPins(node)) addField(struct, pin.name, pin);
    const choice = this.#see(pathIn(node.properties.get('Enum')), 'enum') ?? this.#of(pinNamed(node, 'Index')?.type);
    for (const { name, label = name } of entryPins(node))
      choice?.listed.set(name, NUMBERED_ENTRY.test(name) ? label : name);
  }
}

/** Unreal numbers a user's entries. Those before the highest that is named are taken to exist too. */
export function entriesOf({ listed, mentioned }: SeenType): string[] {
  const numbers = [...mentioned].map((name) => Number(NUMBERED_ENTRY.exec(name)?.[1] ?? -1));
  const count = listed.size > 0 ? 0 : numbers.reduce((most, each) => Math.max(most, each + 1), 0);
  const names = [
    ...listed.values(),
    ...Array.from({ length: count }, (_, index) => `NewEnumerator${index}`),
    ...[...mentioned].filter((name) => !listed.has(name)),
  ];
  return new NameMap(names.map((name) => ({ name: memberName(name) }))).names();
}
