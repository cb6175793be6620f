// Nodes that change the vector variable that is wired into them.
import { STEP } from '../../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../../graph/types/pin-type.js';
import { flatten, normalize, type Vector2, vector } from '../../../math/vector.js';
import type { Native } from '../../../runtime/bytecode/bytecode.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { type Description, describing } from './spatial-formulas.js';

const TOLERANCE: Pin = { name: 'Tolerance', type: types.float, default: 1e-8 };

function changing(description: Description, inputs: readonly Pin[], change: Native['run']): NativeNode {
  const [{ name, type }] = inputs;
  const native = rawNative(
    description.name,
    inputs.map((input) => input.type),
    type,
    change,
  );
  return defineIntrinsic({
    ...description,
    outline: { ...STEP, inputs, changes: name },
    lower(emit) {
      const [changed, ...others] = emit.inputs;
      emit.evaluate();
      const place = emit.placeOf(changed);
      if (place) place.write(emit.callNative(native, [place.read(), ...others.map((other) => emit.value(other))])[0]);
      emit.proceed();
    },
  });
}

export const NormalizeInPlace = changing(
  describing('Vector')(
    ['Normalize in Place', 'Vector_Normalize'],
    'Gives a vector variable a length of 1, or makes it zero if it has no direction.',
    ['unit', 'normalise'],
  ),
  [{ name: 'A', type: types.vector }, TOLERANCE],
  normalize,
);

export const NormalizeInPlace2D = changing(
  describing('Vector 2D')(
    ['Normalize in Place 2D', 'KismetMathLibrary.Normalize2D'],
    'Gives a 2D vector variable a length of 1, or makes it zero if it has no direction.',
    ['unit', 'normalise'],
  ),
  [{ name: 'A', type: types.vector2 }, TOLERANCE],
  (a: Vector2, tolerance: number): Vector2 => {
    const { x, y } = normalize(flatten(a), tolerance);
    return { x, y };
  },
);

export const VectorSet = changing(
  describing('Vector')('Vector Set', 'Sets the three parts of a vector variable.', ['assign']),
  [{ name: 'A', type: types.vector }, ...['X', 'Y', 'Z'].map((name) => ({ name, type: types.float }))],
  (_old: unknown, x: number, y: number, z: number) => vector(x, y, z),
);
