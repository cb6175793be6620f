import type { NodeDocument } from '../../graph/documents/documents.js';
import { LIMITS } from '../../graph/limits.js';
import { findNamed, NameMap, sameName } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import { membersOfType } from '../../graph/signatures/items.js';
import { EXEC, type NodeShape } from '../../graph/signatures/node-signature.js';
import { type Pin, type PinType, typeName, types } from '../../graph/types/pin-type.js';
import { valueKey } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { leaveByIndex } from './branching.js';
import { NUMBER_CASES, textCaseGrowth } from './case-growth.js';
import { literalOn } from './literal-types.js';
import { typeOffers } from './offers.js';
import { tooManyPins } from './pin-count.js';

/** The names of the exec outputs that stand for a value. */
type Cases = readonly string[];

const category = 'Flow';
const keywords = ['switch', 'case', 'match'];
const DEFAULT = 'Default';
const SELECTION = 'Selection';
const CASES: Pin = { name: 'Cases', type: types.array(types.string) };

const switchPins = (type: PinType, cases: Cases, ...inputs: Pin[]): NodeShape<Cases> => ({
  execInputs: [EXEC],
  // Each value of an enum has a case, so nothing would be left for Default.
  execOutputs: type.kind === 'enum' || type.kind === 'wildcard' ? cases : [...cases, DEFAULT],
  inputs: [{ name: SELECTION, type }, ...inputs],
  subject: cases,
});

function lowerSwitch(emit: NodeEmitter<Cases>): void {
  const [selection] = emit.inputs;
  const { type } = selection;
  const indexes = new Map(
    emit.subject.map((name, at) => [valueKey(type.kind === 'int' ? Number(name) : name, type), at]),
  );
  const find = (value: Value): number => indexes.get(valueKey(value, type)) ?? -1;
  const [index] = emit.callNative(rawNative('FindCase', [type], types.int, find), emit.read([selection]));
  leaveByIndex(emit, index, emit.subject);
  emit.proceed(DEFAULT);
}

export const SwitchOnInt = defineIntrinsic<Cases>({
  name: 'SwitchOnInt',
  unreal: ['K2Node_SwitchInteger'],
  growth: NUMBER_CASES,
  label: 'Switch on Int',
  category,
  doc: 'Goes on by the output that is named after a whole number, or by Default if there is none.',
  keywords,
  outline: switchPins(types.int, []),
  shape({ count = 0, next }) {
    if (count > LIMITS.pins) return tooManyPins(LIMITS.pins);
    const wired = next.map(({ name }) => name).filter((name) => String(Number(name) | 0) === name);
    const cases = new Set([...Array(count).keys(), ...wired.map(Number)]);
    if (cases.size > LIMITS.pins) return tooManyPins(LIMITS.pins);
    return switchPins(types.int, [...cases].sort((a, b) => a - b).map(String));
  },
  lower: lowerSwitch,
});

function textCases(node: NodeDocument): Cases | Fault {
  if (findNamed(node.from, CASES.name))
    return new Fault('"Cases" names the outputs, so it cannot take a wire. Type them in.');
  const literal = literalOn(node, CASES.name);
  const listed = Array.isArray(literal) ? literal.filter((each) => typeof each === 'string') : [];
  const cases = new NameMap([...listed.map((name) => ({ name })), ...node.next]).names();
  const others = cases.filter((name) => !sameName(name, DEFAULT));
  return others.length > LIMITS.pins ? tooManyPins(LIMITS.pins) : others;
}

function switchOnText(word: string, type: PinType, ...unreal: string[]): NodeDefinition {
  return defineIntrinsic<Cases>({
    name: `SwitchOn${word}`,
    label: `Switch on ${word}`,
    category,
    doc: `Goes on by the output that is named after a ${type.kind}, in any letter case, or by Default if there is none. No case can itself be called Default.`,
    keywords,
    unreal: [`K2Node_Switch${word}`, ...unreal],
    advanced: [CASES.name],
    growth: textCaseGrowth(CASES.name, DEFAULT),
    outline: switchPins(type, [], CASES),
    shape(node) {
      const cases = textCases(node);
      return cases instanceof Fault ? cases : switchPins(type, cases, CASES);
    },
    lower: lowerSwitch,
  });
}

export const SwitchOnString = switchOnText('String', types.string);
export const SwitchOnName = switchOnText('Name', types.name, 'GameplayTagsK2Node_SwitchGameplayTag');

export const SwitchOnEnum = defineIntrinsic<Cases>({
  name: 'SwitchOnEnum',
  unreal: ['K2Node_SwitchEnum'],
  offers: ({ catalog }) => typeOffers(catalog, 'enum'),
  title: (of) => `Switch on ${of}`,
  label: 'Switch on Enum',
  category,
  doc: 'Goes on by the output that is named after an entry of an enum.',
  keywords,
  of: { names: 'an enum', optional: true },
  typedBy: [SELECTION],
  declaredPins: (_node, _scope, shape) => ({ execOutputs: membersOfType(shape?.inputs?.[0].type) }),
  outline: switchPins(types.wildcard, []),
  shape({ of }, { catalog }, wired) {
    const type = of === undefined ? wired(SELECTION) : catalog.parseType(of);
    if (type instanceof Fault) return type;
    if (!type) return new Fault('Nothing says which enum this switches on. Wire one into "Selection".');
    if (type.kind !== 'enum')
      return new Fault(`SwitchOnEnum needs an enum, not ${typeName(type)}. Use another Switch.`);
    return switchPins(type, type.entries);
  },
  lower: lowerSwitch,
});
