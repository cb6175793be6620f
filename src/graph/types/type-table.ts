// Each type's zero, equality, text, file form, code form and network form, in one table.

import type { Color } from '../../math/color.js';
import type { Rotator } from '../../math/rotator.js';
import type { Transform } from '../../math/transform.js';
import { ONE_VECTOR, type Vector, type Vector2 } from '../../math/vector.js';
import type { Json } from '../json/json.js';
import { Fault, Refusal } from '../problems.js';
import * as compound from './compound-traits.js';
import { type Pin, type PinType, types } from './pin-type.js';
import * as scalar from './scalar-traits.js';
import { fixed, type Packer, refuse, type Traits, type Unpacker, type ValueScope } from './traits.js';
import { share, type Value } from './values.js';

const any: compound.AnyType = {
  defaultOf,
  readValue,
  valueText,
  valuesEqual,
  valueKey,
  toCode,
  toFile,
  packValue,
  unpackValue,
};

const floats = (...names: string[]): Pin[] => names.map((name) => ({ name, type: types.float }));
const vectorText = ({ x, y, z }: Vector): string => `X=${fixed(x, 3)} Y=${fixed(y, 3)} Z=${fixed(z, 3)}`;
const rotatorText = ({ pitch, yaw, roll }: Rotator): string =>
  `P=${fixed(pitch, 6)} Y=${fixed(yaw, 6)} R=${fixed(roll, 6)}`;

const plainVector: compound.MathForm['readPlain'] = (input) => {
  const isList = Array.isArray(input) && input.length === 3;
  const [x, y, z] = isList ? input : [input?.x, input?.y, input?.z];
  return typeof x === 'number' && typeof y === 'number' && typeof z === 'number' ? { x, y, z } : undefined;
};

const plainRotator: compound.MathForm['readPlain'] = (input) => {
  const { pitch, yaw, roll } = input ?? {};
  return typeof pitch === 'number' && typeof yaw === 'number' && typeof roll === 'number'
    ? { pitch, yaw, roll }
    : undefined;
};

const TABLE: { readonly [Kind in PinType['kind']]: Traits } = {
  wildcard: { zero: () => null, read: (input) => refuse('a wire', input), text: () => '' },
  bool: scalar.boolTraits,
  byte: scalar.byteTraits,
  int: scalar.intTraits,
  int64: scalar.int64Traits,
  float: scalar.floatTraits,
  string: scalar.stringTraits,
  name: scalar.nameTraits,
  text: scalar.stringTraits,
  vector: compound.mathTraits(
    any,
    {
      fields: floats('X', 'Y', 'Z'),
      shortestList: 3,
      example: 'a vector, such as [0, 0, 100]',
      readPlain: plainVector,
    },
    vectorText,
  ),
  vector2: compound.mathTraits<Vector2>(
    any,
    { fields: floats('X', 'Y'), shortestList: 2, example: 'two numbers, such as [0, 1]' },
    ({ x, y }) => `X=${fixed(x, 3)} Y=${fixed(y, 3)}`,
  ),
  color: compound.mathTraits<Color>(
    any,
    {
      fields: [...floats('R', 'G', 'B'), { name: 'A', type: types.float, default: 1 }],
      shortestList: 3,
      example: 'a colour, such as [1, 0.5, 0, 1]',
    },
    ({ r, g, b, a }) => `(R=${fixed(r, 6)},G=${fixed(g, 6)},B=${fixed(b, 6)},A=${fixed(a, 6)})`,
  ),
  rotator: compound.mathTraits(
    any,
    { fields: floats('Pitch', 'Yaw', 'Roll'), example: 'a rotator, such as { "yaw": 90 }', readPlain: plainRotator },
    rotatorText,
  ),
  transform: compound.mathTraits<Transform>(
    any,
    {
      fields: [
        { name: 'Location', type: types.vector },
        { name: 'Rotation', type: types.rotator },
        { name: 'Scale', type: types.vector, default: ONE_VECTOR },
      ],
      example: 'a transform, such as { "location": [0, 0, 100] }',
    },
    ({ location, rotation, scale }) =>
      `Translation: ${vectorText(location)} Rotation: ${rotatorText(rotation)} Scale: ${vectorText(scale)}`,
  ),
  enum: scalar.enumTraits,
  struct: compound.structTraits(any),
  object: scalar.objectTraits,
  class: scalar.classTraits,
  asset: scalar.assetTraits,
  event: scalar.eventTraits,
  timer: scalar.timerTraits,
  array: compound.arrayTraits(any),
  set: compound.setTraits(any),
  map: compound.mapTraits(any),
};

export function zeroOf(type: PinType): Value {
  return TABLE[type.kind].zero(type);
}

export function defaultOf(pin: Pin): Value {
  return pin.default === undefined ? zeroOf(pin.type) : share(pin.default);
}

/** The value that a literal from a file, or a value from code, stands for. Throws a `Refusal` if it does not fit. */
export function readValue(input: unknown, type: PinType, scope: ValueScope): Value {
  return TABLE[type.kind].read(input, type, scope);
}

export function tryReadValue(input: unknown, type: PinType, scope: ValueScope): Value | Fault {
  try {
    return readValue(input, type, scope);
  } catch (thrown) {
    if (thrown instanceof Refusal) return new Fault(thrown.message);
    throw thrown;
  }
}

export function valueText(value: Value, type: PinType): string {
  return TABLE[type.kind].text(value, type);
}

export function valuesEqual(a: Value, b: Value, type: PinType): boolean {
  return TABLE[type.kind].equal?.(a, b, type) ?? a === b;
}

export function valueKey(value: Value, type: PinType): unknown {
  return TABLE[type.kind].key?.(value, type) ?? value;
}

/** Whether a type can be the key of a map or the item of a set. */
export function canBeKey(type: PinType): boolean {
  const { key, equal } = TABLE[type.kind];
  return key !== undefined || equal === undefined;
}

export function toCode(value: Value, type: PinType): unknown {
  const traits = TABLE[type.kind];
  return traits.toCode ? traits.toCode(value, type) : value;
}

/** Whether `toCode` gives a value of the type back as it is. */
export const isOwnCodeForm = (type: PinType): boolean => TABLE[type.kind].toCode === undefined;

export function toFile(value: Value, type: PinType): Json {
  const traits = TABLE[type.kind];
  return traits.toFile ? traits.toFile(value, type) : (value as Json);
}

/** Every value takes a byte at least. */
export function packValue(value: Value, type: PinType, to: Packer): void {
  const traits = TABLE[type.kind];
  if (traits.pack) traits.pack(value, type, to);
  else to.whole(0);
}

/** Throws a `Refusal` if what it reads is no value of the type. */
export function unpackValue(from: Unpacker, type: PinType): Value {
  const traits = TABLE[type.kind];
  if (traits.unpack) return traits.unpack(from, type);
  from.whole();
  return zeroOf(type);
}

export const hasNetworkForm = (type: PinType): boolean => TABLE[type.kind].pack !== undefined;

/** The parts that a pin of this type splits into. Most types have none. */
export function fieldsOf(type: PinType): readonly Pin[] {
  return TABLE[type.kind].fields?.(type) ?? [];
}
