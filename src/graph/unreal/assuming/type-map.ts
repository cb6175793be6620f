import { findNamed } from '../../names.js';
import type { Catalog } from '../../signatures/catalog.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { type EnumType, type PinType, types } from '../../types/pin-type.js';
import { canBeKey } from '../../types/type-table.js';
import { partNamesOf } from '../matching/counterparts.js';
import { looseKey, memberName } from '../matching/spelling.js';
import { type ObjectPath, pathKey } from '../text/paths.js';
import type { UnrealType } from '../text/selection.js';
import { ENGINE_TYPES, roleOf, SIMPLE_CATEGORIES } from './engine-types.js';

/** What the classes, enums and structs of some text are called here. */
export interface TypeNames {
  /** By the key of a path. */
  readonly names: ReadonlyMap<string, string>;
  /** For each enum, what the entries that Unreal numbers were shown as. */
  readonly labels: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

export const NUMBERED_ENTRY = /^NewEnumerator(\d{1,3})$/;

/** Our type for each of Unreal's, once all that were missing have been declared. */
export class TypeMap {
  constructor(
    readonly catalog: Catalog,
    private readonly known: TypeNames,
    /** The class of the Blueprint that is pasted into, as files can name it. */
    readonly selfName: string,
  ) {}

  classAt(path: ObjectPath | undefined): ClassSignature | undefined {
    const builtIn = path?.origin === 'engine' ? ENGINE_TYPES.get(path.name) : undefined;
    const name = builtIn?.kind === 'object' ? builtIn.className : path && this.known.names.get(pathKey(path));
    return this.catalog.classes.get(name ?? '');
  }

  /** A pin that nothing has given a type is a wildcard. */
  of(type: UnrealType): PinType {
    const item = this.#single(type);
    if (!type.container) return item;
    if (type.container !== 'map') return types[type.container](item);
    return types.map(item, type.value ? this.#single(type.value) : types.wildcard);
  }

  /** As `of`, but always a type that can be declared. */
  declarable(type: UnrealType): PinType {
    const settle = (each: PinType): PinType => (each.kind === 'wildcard' ? types.object(WELL_KNOWN.object) : each);
    const found = this.of(type);
    if (!('item' in found)) return settle(found);
    const item = settle(found.item);
    if (found.kind === 'map') return types.map(canBeKey(settle(found.key)) ? settle(found.key) : types.string, item);
    return found.kind === 'set' && canBeKey(item) ? types.set(item) : types.array(item);
  }

  #single({ category, object, isSelf }: UnrealType): PinType {
    const role = roleOf(category);
    const builtIn = role && role !== 'class' && object?.origin === 'engine' ? ENGINE_TYPES.get(object.name) : undefined;
    if (builtIn) return builtIn;
    if (role === 'object' || role === 'class') {
      const found = this.classAt(object);
      const name = found && found.kind !== 'library' ? found.name : WELL_KNOWN.object;
      return types[role](isSelf ? this.selfName : name);
    }
    const named = role && object && this.catalog.types.get(this.known.names.get(pathKey(object)) ?? '');
    return named || (SIMPLE_CATEGORIES.get(category) ?? types.wildcard);
  }

  /** Our entry for one of Unreal's, which may be written with its enum's name or prefix, or as a number. */
  entryOf(type: EnumType, written: string): string | undefined {
    const name = written.replace(/^.*::/, '');
    const aliases = new Map(Object.entries(partNamesOf(type)));
    const entries = type.entries.map((entry) => ({ name: entry }));
    const exact = findNamed(
      entries,
      aliases.get(name) ?? this.known.labels.get(type.name)?.get(name) ?? memberName(name),
    );
    const keys = [name, name.replace(/^[A-Za-z]+_/, '')].map(looseKey);
    const index = (NUMBERED_ENTRY.exec(name) ?? /^(\d+)$/.exec(name))?.[1];
    return (
      exact?.name ??
      keys.map((key) => type.entries.find((entry) => looseKey(entry) === key)).find(Boolean) ??
      type.entries[Number(index)]
    );
  }
}
