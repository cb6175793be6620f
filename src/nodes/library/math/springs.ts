import { STEP } from '../../../graph/signatures/node-signature.js';
import { type PinType, type StructType, types } from '../../../graph/types/pin-type.js';
import { zeroOf } from '../../../graph/types/type-table.js';
import type { ListValue } from '../../../graph/types/values.js';
import { advanceSpring, type SpringMotion } from '../../../math/spring.js';
import { type Vector, vector } from '../../../math/vector.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { defineStruct, type NativeStruct, pin } from '../../../runtime/definitions/pin.js';
import { lowerInPlace } from '../../core/in-place.js';

export const FloatSpringState = defineStruct('FloatSpringState', [pin.float('Velocity')]);
export const VectorSpringState = defineStruct('VectorSpringState', [pin.vector('Velocity')]);

const STATE = 'SpringState';
const common = { category: 'Interpolation', keywords: ['bounce', 'wobble', 'follow', 'damp'] };

function springNodes<T extends number | Vector>(
  kind: string,
  type: PinType,
  state: NativeStruct,
  split: (value: T) => number[],
  join: (parts: number[]) => T,
): [interp: NativeNode, reset: NativeNode] {
  const statePin = { name: STATE, type: state as StructType };
  function step(
    { items }: ListValue,
    current: T,
    target: T,
    stiffness: number,
    damping: number,
    seconds: number,
    mass: number,
  ): T {
    if (!(seconds > 0 && mass > 0)) return current;
    const [rests, velocities] = [split(target), split(items[0] as T)];
    const moved = split(current).map(
      (part, at): SpringMotion =>
        advanceSpring(
          { offset: part - rests[at], velocity: velocities[at] },
          Math.max(0, stiffness) / mass,
          Math.max(0, damping),
          seconds,
        ),
    );
    items[0] = join(moved.map(({ velocity }) => velocity));
    return join(moved.map(({ offset }, at) => rests[at] + offset));
  }
  return [
    defineIntrinsic({
      ...common,
      name: `${kind}SpringInterp`,
      doc: "One frame's move on a spring towards a target. Wire in a variable to keep its speed. A damping below 1 overshoots.",
      outline: {
        ...STEP,
        inputs: [
          statePin,
          ...['Current', 'Target'].map((name) => ({ name, type })),
          ...['Stiffness', 'CriticalDampingFactor', 'DeltaTime'].map((name) => ({ name, type: types.float })),
          { name: 'Mass', type: types.float, default: 1 },
        ],
        outputs: [{ name: 'ReturnValue', type }],
        changes: STATE,
      },
      lower: (emit) => lowerInPlace(emit, step),
    }),
    defineIntrinsic({
      ...common,
      name: `Reset${kind}SpringState`,
      doc: 'Brings a spring to a stop.',
      outline: { ...STEP, inputs: [statePin], changes: STATE },
      lower: (emit) =>
        lowerInPlace(emit, ({ items }: ListValue) => {
          items[0] = zeroOf(type);
        }),
    }),
  ];
}

export const [FloatSpringInterp, ResetFloatSpringState] = springNodes<number>(
  'Float',
  types.float,
  FloatSpringState,
  (value) => [value],
  ([value]) => value,
);

export const [VectorSpringInterp, ResetVectorSpringState] = springNodes<Vector>(
  'Vector',
  types.vector,
  VectorSpringState,
  ({ x, y, z }) => [x, y, z],
  ([x, y, z]) => vector(x, y, z),
);
