import { types } from '../../../graph/types/pin-type.js';
import { turnBetween } from '../../../math/axis-angle.js';
import { pursueTransform } from '../../../math/pursuit.js';
import {
  combineRotators,
  relativeRotator,
  rotateVector,
  standardRotator,
  unrotateVector,
} from '../../../math/rotator.js';
import * as math from '../../../math/transform.js';
import { isNearlyZero, subtract } from '../../../math/vector.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { breaking, making } from './in-registers.js';
import { describing, formulasIn, pursuits, TOLERANCE } from './spatial-formulas.js';

const describe = describing('Transform');
const formula = formulasIn('Transform');
const pursuit = pursuits(formula.transform, pin.transform);
const { float, rotator, transform, vector } = pin;
const [A, B, T] = [transform('A'), transform('B'), transform('T')];
const [LOCATION, DIRECTION, ROTATION] = [vector('Location'), vector('Direction'), rotator('Rotation')];

export const MakeTransform = making(
  describe('Make Transform', 'A transform from a location, a rotation and a scale.', ['construct', 'build']),
  types.transform,
);

export const BreakTransform = breaking(
  describe('Break Transform', 'The location, rotation and scale of a transform.', ['split']),
  transform('InTransform'),
);

export const ToTransformVector = formula.transform(
  ['To Transform (Vector)', 'Conv_VectorToTransform'],
  'A transform that only moves.',
  ['convert', 'location'],
  [vector('InLocation')],
  (location) => ({ ...math.IDENTITY, location }),
);

export const ToTransformRotator = formula.transform(
  ['To Transform (Rotator)', 'Conv_RotatorToTransform'],
  'A transform that only turns.',
  ['convert', 'rotation'],
  [rotator('InRotator')],
  (rotation) => ({ ...math.IDENTITY, rotation }),
);

export const ComposeTransforms = formula.transform(
  'Compose Transforms',
  'The transform that A and then B come to, as if A were attached to B.',
  ['combine', 'parent'],
  [A, B],
  math.composeTransforms,
);

export const InvertTransform = formula.transform(
  'Invert Transform',
  'The transform that undoes another.',
  ['inverse', 'opposite'],
  [T],
  math.invertTransform,
);

export const MakeRelativeTransform = formula.transform(
  // The older function takes its two inputs the other way round from what their names say.
  [
    'Make Relative Transform',
    { name: 'ConvertTransformToRelative', pins: { Transform: 'RelativeTo', ParentTransform: 'A' } },
  ],
  'A transform as another one sees it.',
  ['local', 'offset', 'parent'],
  [A, transform('RelativeTo')],
  math.relativeTransformOf,
);

export const TransformLocation = formula.vector(
  'Transform Location',
  "Takes a point from a transform's own space into the world.",
  ['localtoworld', 'position', 'point'],
  [T, LOCATION],
  math.transformPoint,
);

export const InverseTransformLocation = formula.vector(
  'Inverse Transform Location',
  "Takes a point from the world into a transform's own space.",
  ['worldtolocal', 'position', 'point'],
  [T, LOCATION],
  math.inverseTransformPoint,
);

export const TransformDirection = formula.vector(
  'Transform Direction',
  "Takes a direction from a transform's own space into the world, at the same length.",
  ['localtoworld'],
  [T, DIRECTION],
  ({ rotation }, direction) => rotateVector(rotation, direction),
);

export const InverseTransformDirection = formula.vector(
  'Inverse Transform Direction',
  "Takes a direction from the world into a transform's own space, at the same length.",
  ['worldtolocal'],
  [T, DIRECTION],
  ({ rotation }, direction) => unrotateVector(rotation, direction),
);

export const TransformRotation = formula.rotator(
  'Transform Rotation',
  "Takes a rotation from a transform's own space into the world.",
  ['localtoworld'],
  [T, ROTATION],
  (space, rotation) => standardRotator(combineRotators(rotation, space.rotation)),
);

export const InverseTransformRotation = formula.rotator(
  'Inverse Transform Rotation',
  "Takes a rotation from the world into a transform's own space.",
  ['worldtolocal'],
  [T, ROTATION],
  (space, rotation) => standardRotator(relativeRotator(rotation, space.rotation)),
);

export const LerpTransform = formula.transform(
  ['Lerp (Transform)', 'TLerp'],
  'A transform between A and B, which turns along the shortest path.',
  ['blend', 'interpolate', 'tlerp'],
  [A, B, float('Alpha')],
  math.lerpTransforms,
);

export const TInterpTo = pursuit(
  'TInterp To',
  'A step towards a transform that slows as it gets near, or the whole way if the speed is 0.',
  ['smooth', 'follow', 'interpolate'],
  pursueTransform,
);

export const NearlyEqualTransform = formula.bool(
  ['Nearly Equal (Transform)', 'NearlyEqual_TransformTransform', 'EqualEqual_TransformTransform'],
  'Whether two transforms agree within tolerances, of which that for rotation is in degrees.',
  ['close', 'same'],
  [
    A,
    B,
    float('LocationTolerance', TOLERANCE),
    float('RotationTolerance', TOLERANCE),
    float('Scale3DTolerance', TOLERANCE),
  ],
  (a, b, location, degrees, scale) =>
    isNearlyZero(subtract(a.location, b.location), location) &&
    turnBetween(a.rotation, b.rotation).degrees <= degrees &&
    isNearlyZero(subtract(a.scale, b.scale), scale),
);
