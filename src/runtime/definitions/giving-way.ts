// The library grows, and a project that was there first may already use a name that it brings. Then the project keeps
// the name, and goes without whatever of the library needs it.
import { type Named, NameMap } from '../../graph/names.js';
import type { PinType } from '../../graph/types/pin-type.js';
import type { NativeClass } from './define-class.js';
import type { UncheckedNode } from './define-node.js';
import type { NodeDefinition } from './node-definition.js';
import type { NativePin } from './pin.js';
import type { NativeDefinition } from './register-natives.js';

/** The classes, enums and structs that a type names. */
function namesIn(type: PinType): string[] {
  if ('className' in type) return [type.className];
  if (type.kind === 'enum') return [type.name];
  if (type.kind === 'struct') return [type.name, ...type.fields.flatMap((field) => namesIn(field.type))];
  return [...(type.kind === 'map' ? namesIn(type.key) : []), ...('item' in type ? namesIn(type.item) : [])];
}

const namesOfPins = (...lists: (readonly NativePin[] | undefined)[]): string[] =>
  lists.flatMap((pins = []) => pins.flatMap(({ type }) => namesIn(type)));

function namesOfClass(nativeClass: NativeClass): string[] {
  if (!nativeClass.definition) return [];
  const { name, properties = [], components = [], events = [], dispatchers = [] } = nativeClass.definition;
  return [
    name,
    ...namesOfPins(
      properties.map(({ pin }) => pin),
      ...events.flatMap(({ inputs, outputs }) => [inputs, outputs]),
      ...dispatchers.map(({ inputs }) => inputs),
    ),
    ...components.flatMap((component) => (component.class ? namesOfClass(component.class) : [])),
    ...namesOfClass(Object.getPrototypeOf(nativeClass)),
  ];
}

/** The classes and types that a definition cannot do without, itself included. */
function needsOf(definition: NativeDefinition): readonly string[] {
  if (typeof definition === 'function') return namesOfClass(definition);
  if (definition.kind !== 'node') return namesIn(definition as PinType);
  if (!('options' in definition)) return (definition as NodeDefinition).needs ?? [];
  const { inputs, outputs } = (definition as UncheckedNode).options;
  return namesOfPins(inputs, outputs);
}

/** The name that a definition takes among classes and types. A node has none there. */
export function typeNameOf(definition: NativeDefinition): string | undefined {
  if (typeof definition === 'function') return definition.definition?.name;
  return definition?.kind === 'enum' || definition?.kind === 'struct' ? definition.name : undefined;
}

export interface Remainder {
  readonly kept: readonly NativeDefinition[];
  /** The project's names that have displaced something. */
  readonly displacing: NameMap<Named>;
}

/** What is left of a library beside a project that has classes and types of these names. */
export function giveWay(library: readonly NativeDefinition[], taken: NameMap<Named>): Remainder {
  const displacing = new NameMap(library.flatMap((each) => taken.get(typeNameOf(each) ?? '') ?? []));
  const lost = new NameMap<Named>(displacing);
  let kept = library;
  for (let known = 0; known < lost.size; ) {
    known = lost.size;
    kept = kept.filter((definition) => {
      if (!needsOf(definition).some((name) => lost.has(name))) return true;
      const name = typeNameOf(definition);
      if (name !== undefined) lost.add({ name });
      return false;
    });
  }
  return { kept, displacing };
}
