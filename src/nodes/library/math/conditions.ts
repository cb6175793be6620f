import { types } from '../../../graph/types/pin-type.js';
import type { Color } from '../../../math/color.js';
import type { Rotator } from '../../../math/rotator.js';
import type { Transform } from '../../../math/transform.js';
import type { Vector } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import type { NativePin } from '../../../runtime/definitions/pin.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { ScriptObject } from '../../../runtime/objects/script-object.js';
import { folds, formulas, type Naming } from '../formula.js';

const test = formulas('Math', pin.bool);
const logic = formulas('Logic', pin.bool);
const logicFold = folds<boolean>('Logic', types.bool);

type PinMaker<T> = (name: string, defaultValue?: T) => NativePin<T>;

function inRange<T extends number | bigint>(naming: Naming, number: PinMaker<T>, defaultMax: T): NativeNode {
  return test(
    naming,
    'Whether a number lies between a minimum and a maximum.',
    ['between', 'within'],
    [
      number('Value'),
      number('Min'),
      number('Max', defaultMax),
      pin.bool('InclusiveMin', true),
      pin.bool('InclusiveMax', true),
    ],
    (value, min, max, withMin, withMax) =>
      (withMin ? value >= min : value > min) && (withMax ? value <= max : value < max),
  );
}

function select<T>(naming: Naming, category: string, value: PinMaker<T>): NativeNode {
  return formulas(category, value)(
    naming,
    'A if Pick A is true, and else B.',
    ['choose', 'ternary'],
    [value('A'), value('B'), pin.bool('PickA')],
    (a, b, pickA) => (pickA ? a : b),
  );
}

export const InRangeInteger = inRange<number>(['In Range (Integer)', 'InRange_IntInt'], pin.int, 10);
export const InRangeInteger64 = inRange<bigint>(['In Range (Integer64)', 'InRange_Int64Int64'], pin.int64, 10n);
export const InRangeFloat = inRange<number>(
  ['In Range (Float)', 'InRange_FloatFloat', 'InRange_DoubleDouble'],
  pin.float,
  1,
);

export const SelectInt = select<number>('Select Int', 'Math', pin.int);
export const SelectFloat = select<number>('Select Float', 'Math', pin.float);
export const SelectString = select<string>('Select String', 'String', pin.string);
export const SelectName = select<string>('Select Name', 'String', pin.name);
export const SelectText = select<string>('Select Text', 'Text', pin.text);
export const SelectVector = select<Vector>('Select Vector', 'Vector', pin.vector);
export const SelectRotator = select<Rotator>('Select Rotator', 'Rotator', pin.rotator);
export const SelectTransform = select<Transform>('Select Transform', 'Transform', pin.transform);
export const SelectColor = select<Color>('Select Color', 'Color', pin.color);
export const SelectObject = select<ScriptObject | null>(
  ['Select Object', { name: 'SelectObject', pins: { bSelectA: 'PickA' } }],
  'Objects',
  (name) => pin.object(name, ScriptObject),
);
export const SelectClass = select<string | null>(
  ['Select Class', { name: 'SelectClass', pins: { bSelectA: 'PickA' } }],
  'Objects',
  (name) => pin.class(name, ScriptObject),
);

export const NearlyEqualFloat = test(
  ['Nearly Equal (Float)', 'NearlyEqual_FloatFloat', 'NearlyEqual_DoubleDouble'],
  'Whether two numbers differ by no more than a tolerance.',
  ['approximately', 'close', '=='],
  [pin.float('A'), pin.float('B'), pin.float('ErrorTolerance', 0.000001)],
  (a, b, tolerance) => Math.abs(a - b) <= tolerance,
);

export const XORBoolean = logicFold(
  ['XOR Boolean', 'BooleanXOR'],
  'Whether an odd number of the inputs are true: of two, one but not both.',
  ['exclusive', '^'],
  (a, b) => a !== b,
);

export const NANDBoolean = logic(
  ['NAND Boolean', 'BooleanNAND'],
  'True unless both inputs are true.',
  ['not', 'and'],
  [pin.bool('A'), pin.bool('B')],
  (a, b) => !(a && b),
);

export const NORBoolean = logic(
  ['NOR Boolean', 'BooleanNOR'],
  'True only if both inputs are false.',
  ['not', 'or', 'neither'],
  [pin.bool('A'), pin.bool('B')],
  (a, b) => !(a || b),
);

const comparer = (name: string, number: PinMaker<number>): NativeNode =>
  defineNode({
    name,
    unreal: [{ name: `StandardMacros.${name}`, pins: { '>': 'Greater', '==': 'Equal', '<': 'Less' } }],
    category: 'Flow',
    doc: 'Goes one of three ways, by whether a number is greater than, equal to or less than another.',
    keywords: ['branch', 'sign'],
    inputs: [number('Input'), number('CompareWith')],
    branches: ['Greater', 'Equal', 'Less'],
    run: (input, other) => (input > other ? 'Greater' : input === other ? 'Equal' : 'Less'),
  });

export const CompareInt = comparer('CompareInt', pin.int);
export const CompareFloat = comparer('CompareFloat', pin.float);
