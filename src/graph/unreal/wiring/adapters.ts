// The nodes that go between two pins where Unreal's types differ from ours.

import type { NewNode } from '../../edits/nodes/sheet.js';
import type { Named } from '../../names.js';
import type { Catalog } from '../../signatures/catalog.js';
import { conversionOf, converterOf } from '../../types/conversions.js';
import { isContainer, isTextual, type PinType, sameType, typeName, types } from '../../types/pin-type.js';
import { fieldsOf } from '../../types/type-table.js';
import { agree } from '../matching/pairing.js';

/** An output, as `node.Pin`. */
export interface Source {
  readonly end: string;
  readonly type: PinType;
}

const isNumber = (type: PinType): boolean => type.kind !== 'wildcard' && agree(type, types.float);
const isTuple = (type: PinType): boolean =>
  fieldsOf(type).length > 0 && type.kind !== 'struct' && type.kind !== 'transform';
const isPoint = ({ kind }: PinType): boolean => kind === 'vector' || kind === 'vector2';

/** Whether a value of one type is likely to serve as one of the other. */
export const canAdapt = (from: PinType, to: PinType): boolean =>
  agree(from, to) ||
  (isTextual(to) && !isContainer(from)) ||
  (isNumber(from) && (isTuple(to) || to.kind === 'enum')) ||
  (from.kind === 'enum' && isNumber(to)) ||
  (isPoint(from) && isPoint(to));

export class Adapters {
  /** `add` gives the new node's id. */
  constructor(
    private readonly catalog: Catalog,
    private readonly add: (node: NewNode) => string,
  ) {}

  #through(
    source: Source,
    node: NewNode,
    type: PinType,
    inputs: readonly Named[] | undefined = this.catalog.findNode(node.type)?.outline.inputs?.slice(0, 1),
  ): Source {
    const id = this.add({ from: inputs?.map(({ name }) => ({ name, value: source.end })), ...node });
    return { end: `${id}.ReturnValue`, type };
  }

  /** An output that can be wired to a pin of this type. Undefined if there is no way. */
  adapt(source: Source, to: PinType): Source | undefined {
    const from = source.type;
    if (to.kind === 'wildcard' || conversionOf(from, to, this.catalog)) return source;
    if ((to.kind === 'object' || to.kind === 'class') && from.kind === to.kind)
      return this.#through(source, { type: to.kind === 'object' ? 'PureCast' : 'PureClassCast', of: to.className }, to);
    const [only, ...others] = from.kind === 'struct' ? from.fields : [];
    if (only && others.length === 0 && sameType(only.type, to)) return { end: `${source.end}.${only.name}`, type: to };
    if (isTextual(to) && !isContainer(from)) return this.#through(source, { type: 'ToString' }, types.string);
    if (from.kind === 'enum' && isNumber(to))
      return this.adapt(this.#through(source, { type: 'EnumToInt' }, types.int), to);
    const make = { type: 'MakeStruct', of: typeName(to) };
    if (isNumber(from) && isTuple(to) && from.kind !== 'int64') return this.#through(source, make, to, fieldsOf(to));
    if (isPoint(from) && isPoint(to))
      return this.#through(
        source,
        { ...make, from: ['X', 'Y'].map((name) => ({ name, value: `${source.end}.${name}` })) },
        to,
      );
    const converter = converterOf(from, to);
    if (converter) return this.#through(source, { type: converter }, to);
    const whole =
      isNumber(from) && (to.kind === 'enum' || to.kind === 'byte') ? this.adapt(source, types.int) : undefined;
    return (
      whole &&
      (to.kind === 'enum' ? this.#through(whole, { type: 'IntToEnum', of: to.name }, to) : this.adapt(whole, to))
    );
  }
}
