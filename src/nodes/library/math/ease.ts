import { Fault } from '../../../graph/problems.js';
import type { NodeShape } from '../../../graph/signatures/node-signature.js';
import { type EnumType, type PinType, typeName, types } from '../../../graph/types/pin-type.js';
import { slerpRotators } from '../../../math/axis-angle.js';
import { lerpColors } from '../../../math/color.js';
import { EASINGS, type Easing, ease } from '../../../math/easing.js';
import { mapAngles, type Rotator } from '../../../math/rotator.js';
import { lerp } from '../../../math/scalar.js';
import { lerpTransforms } from '../../../math/transform.js';
import { lerpVectors, type Vector2 } from '../../../math/vector.js';
import { defineIntrinsic } from '../../../runtime/definitions/node-definition.js';
import { defineEnum } from '../../../runtime/definitions/pin.js';
import { nativeOf } from '../../core/node-native.js';
import { isNumber, operator } from '../../core/operand-types.js';

export const EasingFunc = defineEnum('EasingFunc', EASINGS);

type Blend = (a: never, b: never, alpha: number, shortestPath: boolean) => unknown;

const BLENDS: Partial<Record<PinType['kind'], Blend>> = {
  float: lerp,
  vector: lerpVectors,
  vector2: (a: Vector2, b: Vector2, alpha) => ({ x: lerp(a.x, b.x, alpha), y: lerp(a.y, b.y, alpha) }),
  color: lerpColors,
  transform: lerpTransforms,
  rotator: (a: Rotator, b: Rotator, alpha, shortestPath) =>
    shortestPath ? slerpRotators(a, b, alpha) : mapAngles(a, b, (from, to) => lerp(from, to, alpha)),
};

const shapeFor = (type: PinType): NodeShape<PinType> => ({
  inputs: [
    { name: 'Function', type: EasingFunc as EnumType },
    { name: 'Alpha', type: types.float },
    { name: 'A', type },
    { name: 'B', type },
    { name: 'BlendExp', type: types.float, default: 2 },
    { name: 'Steps', type: types.int, default: 2 },
    ...(type.kind === 'rotator' ? [{ name: 'ShortestPath', type: types.bool, default: true }] : []),
  ],
  outputs: [{ name: 'ReturnValue', type }],
  subject: type,
});

const ends = operator({ accepts: () => true });

export const Ease = defineIntrinsic<PinType>({
  name: 'Ease',
  unreal: [
    { name: 'K2Node_EaseFunction', pins: { Result: 'ReturnValue' } },
    ...['Ease', 'VEase', 'REase', 'TEase'].map((name) => ({ name, pins: { EasingFunc: 'Function' } })),
  ],
  category: 'Interpolation',
  doc: 'Blends from A to B along a curve, as Alpha goes from 0 to 1. They are numbers, vectors, rotators, transforms or colours.',
  keywords: ['tween', 'smooth', 'interpolate'],
  ...ends,
  outline: shapeFor(types.wildcard),
  shape(...given) {
    const shape = ends.shape(...given);
    if (shape instanceof Fault) return shape;
    const type = isNumber(shape.subject) ? types.float : (shape.subject as PinType);
    return BLENDS[type.kind]
      ? shapeFor(type)
      : new Fault(
          `Ease does not work on ${typeName(type)}. Wire in numbers, vectors, rotators, transforms or colours.`,
        );
  },
  lower(emit) {
    const blend = BLENDS[emit.subject.kind] as Blend;
    const run = (
      easing: Easing,
      alpha: number,
      a: never,
      b: never,
      exponent: number,
      steps: number,
      shortestPath: boolean,
    ): unknown => blend(a, b, ease(easing, alpha, exponent, steps), shortestPath);
    emit.callNative(nativeOf(emit, run), emit.read(), emit.outputs());
  },
});
