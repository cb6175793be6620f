import type { NodeContext } from '../../framework/node-context.js';
import type { NodeDocument } from '../../graph/documents/documents.js';
import { sameName } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import { membersOfType } from '../../graph/signatures/items.js';
import type { NodeShape } from '../../graph/signatures/node-signature.js';
import { type PinType, typeName, types } from '../../graph/types/pin-type.js';
import { zeroOf } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { when } from './branching.js';
import { commonType } from './common-type.js';
import { literalOn } from './literal-types.js';
import { nativeOf } from './node-native.js';
import { growing, numbered, pinNames } from './pin-count.js';

const INDEX = 'Index';
const OPTIONS = numbered('Option');
const BY_TRUTH = ['False', 'True'];
const FIRST_TWO = ['Option0', 'Option1'];

const namesAny = ({ values, from }: NodeDocument, pins: readonly string[]): boolean =>
  [...values, ...from].some(({ name }) => pins.some((pin) => sameName(pin, name.split('.')[0])));

function optionNames(node: NodeDocument, index: PinType): readonly string[] | Fault {
  if (index.kind === 'bool') return namesAny(node, FIRST_TWO) ? FIRST_TWO : BY_TRUTH;
  if (index.kind === 'int' || index.kind === 'byte') return pinNames(node, OPTIONS);
  if (index.kind !== 'enum')
    return new Fault(`"Index" cannot take ${typeName(index)}. Wire in a bool, an int, a byte or an enum.`);
  if (namesAny(node, FIRST_TWO)) return index.entries.map((_, at) => OPTIONS.nameAt(at));
  if (!index.entries.some((entry) => sameName(entry, INDEX))) return index.entries;
  return new Fault(`${index.name} has an entry called Index, as a pin of Select is. Use SwitchOnEnum.`);
}

const selectPins = (index: PinType, options: readonly string[], type: PinType): NodeShape<undefined> => ({
  inputs: [{ name: INDEX, type: index }, ...options.map((name) => ({ name, type }))],
  outputs: [{ name: 'ReturnValue', type }],
});

export const Select = defineIntrinsic({
  name: 'Select',
  unreal: ['K2Node_Select'],
  category: 'Flow',
  doc: 'The option that a bool, a whole number or an enum picks. With an enum, each entry names an option.',
  keywords: ['choose', 'pick', 'ternary'],
  of: { names: "the options' type", optional: true },
  typedBy: 'all',
  declaredPins: (_node, _scope, shape) => ({ inputs: membersOfType(shape?.inputs?.[0].type) }),
  growth: growing(OPTIONS, 2, ({ inputs = [] }) => inputs[0].type.kind !== 'bool'),
  sketch(node, wired) {
    const index = wired(INDEX) ?? types.wildcard;
    const options = optionNames(node, index === types.wildcard ? types.int : index);
    return selectPins(index, options instanceof Fault ? FIRST_TWO : options, types.wildcard);
  },
  outline: selectPins(types.wildcard, FIRST_TWO, types.wildcard),
  shape(node, { catalog }, wired) {
    const looksBool = typeof literalOn(node, INDEX) === 'boolean' || namesAny(node, BY_TRUTH);
    const index = wired(INDEX) ?? (looksBool ? types.bool : types.int);
    const options = optionNames(node, index);
    if (options instanceof Fault) return options;
    const type = node.of === undefined ? commonType(node, options, catalog, wired) : catalog.parseType(node.of);
    return type instanceof Fault ? type : selectPins(index, options, type);
  },
  lower(emit) {
    const [index, ...options] = emit.read();
    const [result] = emit.outputs();
    const { type } = emit.inputs[0];
    if (type.kind === 'bool') {
      emit.move(result, options[0]);
      when(emit, index, () => emit.move(result, options[1]));
      emit.shared(result);
      return;
    }
    const count = options.length;
    const zero = share(zeroOf(result.type));
    const pick = (chosen: number | string, ...rest: unknown[]): Value => {
      const at = type.kind === 'enum' ? type.entries.indexOf(chosen as string) : (chosen as number);
      if (at >= 0 && at < count) return share(rest[at] as Value);
      const text = `The index ${chosen} is outside the options, which run from 0 to ${count - 1}, so the result is zero.`;
      (rest[count] as NodeContext).warn(`${text} Add an option, or check the index.`, 'index');
      return zero;
    };
    emit.callNative(nativeOf(emit, pick), [index, ...options], [result]);
  },
});
