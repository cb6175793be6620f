import type { NodeDocument } from '../../../graph/documents/documents.js';
import { LIMITS, withCommas } from '../../../graph/limits.js';
import { findNamed, type Named, NameMap, nameKey, quote, sameName } from '../../../graph/names.js';
import { Fault } from '../../../graph/problems.js';
import type { NodeShape, WiredTypes } from '../../../graph/signatures/node-signature.js';
import { type Pin, type PinType, types } from '../../../graph/types/pin-type.js';
import { valueText } from '../../../graph/types/type-table.js';
import type { Value } from '../../../graph/types/values.js';
import { defineIntrinsic } from '../../../runtime/definitions/node-definition.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { literalOn, typeOfLiteral } from '../../core/literal-types.js';
import { isNumber } from '../../core/operand-types.js';
import { type Argument, fillPattern, parsePattern, placeholdersIn } from '../../text/format-pattern.js';
import { numeral } from '../../text/numerals.js';

const FORMAT: Pin = { name: 'Format', type: types.text };

const shapeWith = (values: readonly Pin[]): NodeShape<undefined> => ({
  inputs: [FORMAT, ...values],
  outputs: [{ name: 'ReturnValue', type: types.text }],
});

/** The placeholders of the literal Format. A wired one is not known yet, so any pin that the node names is welcome. */
function argumentNames(node: NodeDocument): string[] | Fault {
  const format = literalOn(node, FORMAT.name);
  const mentioned = findNamed(node.from, FORMAT.name)
    ? [...node.values, ...node.from].map(({ name }) => name).filter((name) => !sameName(name, FORMAT.name))
    : placeholdersIn(parsePattern(typeof format === 'string' ? format : ''));
  const names = new NameMap<Named>();
  for (const name of mentioned) {
    if (name.includes('.') || sameName(name, FORMAT.name)) {
      return new Fault(`${quote(name)} cannot be a placeholder, whose name has no dot and is not "Format". Rename it.`);
    }
    if (!names.has(name)) names.add({ name });
    if (names.size > LIMITS.pins) {
      return new Fault(
        `This node has more than the limit of ${withCommas(LIMITS.pins)} placeholders. Split it in two.`,
      );
    }
  }
  return names.names();
}

function argumentType(node: NodeDocument, name: string, wired: WiredTypes): PinType {
  const literal = typeOfLiteral(literalOn(node, name));
  // A whole float is written like an int, and has room for any literal.
  return wired(name) ?? (isNumber(literal) ? types.float : literal) ?? types.text;
}

const argumentOf = (value: Value, type: PinType): Argument =>
  isNumber(type)
    ? { text: numeral(value as number | bigint), number: Number(value) }
    : { text: valueText(value, type) };

export const FormatText = defineIntrinsic({
  name: 'FormatText',
  unreal: [{ name: 'K2Node_FormatText', pins: { Result: 'ReturnValue' } }],
  category: 'Text',
  doc: 'Fills in the gaps in a text such as "Score: {Points}", where each name in braces becomes a pin.',
  keywords: ['template', 'placeholder', 'interpolate', 'plural', 'printf'],
  typedBy: 'all',
  outline: shapeWith([]),
  shape(node, _scope, wired) {
    const names = argumentNames(node);
    if (names instanceof Fault) return names;
    return shapeWith(names.map((name) => ({ name, type: argumentType(node, name, wired) })));
  },
  lower(emit) {
    const pins = emit.inputs.slice(1).map(({ name, type }) => ({ key: nameKey(name), type }));
    // A node nearly always sees the same format as last time.
    let last = { format: '', pattern: parsePattern('') };
    const run = (format: string, ...values: Value[]): string => {
      if (format !== last.format) last = { format, pattern: parsePattern(format) };
      return fillPattern(last.pattern, new Map(pins.map(({ key, type }, at) => [key, argumentOf(values[at], type)])));
    };
    const inputs = emit.inputs.map(({ type }) => type);
    emit.callNative(rawNative('FormatText', inputs, types.text, run), emit.read(), emit.outputs());
  },
});
