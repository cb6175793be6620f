// A project's classes as TypeScript. Whatever a user has named is only ever written as a quoted key.
import type { Catalog } from '../graph/signatures/catalog.js';
import type { ClassSignature, FunctionSignature } from '../graph/signatures/class-signature.js';
import type { Pin, PinType } from '../graph/types/pin-type.js';
import { fieldsOf } from '../graph/types/type-table.js';
import * as exported from '../index.js';

const quoted = (text: string): string => JSON.stringify(text);

const PLAIN: Readonly<Partial<Record<PinType['kind'], string>>> = {
  ...{ bool: 'boolean', byte: 'number', int: 'number', float: 'number', int64: 'bigint', timer: 'number' },
  ...{ string: 'string', name: 'string', text: 'string', class: 'string | null', asset: 'string | null' },
  ...{
    vector: 'engine.Vector',
    vector2: 'engine.Vector2',
    rotator: 'engine.Rotator',
    color: 'engine.Color',
    transform: 'engine.Transform',
  },
};

/** For each of the engine's classes that code can import, the name that it is imported by. */
const EXPORTS = new Map(
  Object.entries(exported).flatMap(([name, value]) =>
    typeof value === 'function' && 'definition' in value ? [[value.definition.name, name] as const] : [],
  ),
);

function baseOf(signature: ClassSignature | undefined): string {
  if (!signature) return 'engine.ScriptObject';
  const name = signature.kind === 'native' ? EXPORTS.get(signature.name) : undefined;
  return name ? `engine.${name}` : baseOf(signature.parent);
}

export function declarationsOf({ classes }: Catalog, builtIn: Catalog['classes']): string {
  const isOwn = (each: ClassSignature): boolean => each.kind === 'blueprint' || !builtIn.has(each.name);
  const listed = [...classes].filter((each) => each.kind !== 'library' && !each.name.includes('.'));
  const record = (pins: Iterable<Pick<Pin, 'name' | 'type'>>, within: readonly PinType[] = []): string =>
    `{ ${[...pins].map(({ name, type }) => `${quoted(name)}: ${typeOf(type, within)}; `).join('')}}`;

  function typeOf(type: PinType, within: readonly PinType[]): string {
    const inner = (part: PinType): string => typeOf(part, within);
    if (type.kind === 'array' || type.kind === 'set')
      return `${type.kind === 'set' ? 'Set' : 'Array'}<${inner(type.item)}>`;
    if (type.kind === 'map') return `Map<${inner(type.key)}, ${inner(type.item)}>`;
    if (type.kind === 'enum') return type.entries.map(quoted).join(' | ') || 'never';
    if (type.kind === 'struct') return within.includes(type) ? 'unknown' : record(fieldsOf(type), [...within, type]);
    if (type.kind !== 'object') return PLAIN[type.kind] ?? 'unknown';
    const held = classes.get(type.className);
    return `${held?.kind === 'blueprint' && listed.includes(held) ? `ProjectClasses[${quoted(held.name)}]` : baseOf(held)} | null`;
  }

  const each = (all: Iterable<FunctionSignature>, describe: (one: FunctionSignature) => string): string =>
    `{ ${[...all].map((one) => `${quoted(one.name)}: ${describe(one)}; `).join('')}}`;

  const entry = (signature: ClassSignature): string => {
    if (!isOwn(signature)) return `    ${quoted(signature.name)}: ${baseOf(signature)};`;
    const { variables, functions, dispatchers } = signature;
    const callable = [...functions, ...dispatchers].filter(
      ({ raisedByEngine, boundTo, name }, index) =>
        !raisedByEngine && !boundTo && (index < functions.size || !functions.has(name)),
    );
    return `    ${quoted(signature.name)}: engine.Typed<${baseOf(signature)}, {
      variables: ${record(variables)};
      settable: ${record([...variables].filter(({ readOnly }) => !readOnly))};
      functions: ${each(callable, ({ inputs, outputs }) => `{ inputs: ${record(inputs)}; outputs: ${record(outputs)} }`)};
      dispatchers: ${each(dispatchers, ({ inputs }) => record(inputs))};
    }>;`;
  };

  return `// Written by "cyanotype types". Run that again when a Blueprint's members change.
import type * as engine from 'cyanotype';

declare module 'cyanotype' {
  interface ProjectClasses {
${listed.map(entry).join('\n')}
  }
}
`;
}
