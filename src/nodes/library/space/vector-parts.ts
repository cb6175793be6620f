// Nodes that treat the X, Y and Z of a vector each by itself.
import { clamp } from '../../../math/scalar.js';
import { type Vector, vector as xyz } from '../../../math/vector.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulasIn } from './spatial-formulas.js';

const formula = formulasIn('Vector');
const { float, vector } = pin;
const [A, B] = [vector('A'), vector('B')];

const eachPart = (part: (axis: keyof Vector) => number): Vector => xyz(part('x'), part('y'), part('z'));

export const VectorGetAbs = formula.vector(
  'Vector Get Abs',
  'A vector with no minus sign on any part.',
  ['absolute', 'positive'],
  [A],
  (a) => eachPart((axis) => Math.abs(a[axis])),
);

export const VectorGetSignVector = formula.vector(
  'Vector Get Sign Vector',
  '-1 for each negative part of a vector, and 1 for the others.',
  ['direction'],
  [A],
  (a) => eachPart((axis) => (a[axis] < 0 ? -1 : 1)),
);

export const VectorComponentMin = formula.vector(
  'Vector Component Min',
  'The smaller X, Y and Z of two vectors.',
  ['minimum', 'bounds'],
  [A, B],
  (a, b) => eachPart((axis) => Math.min(a[axis], b[axis])),
);

export const VectorComponentMax = formula.vector(
  'Vector Component Max',
  'The larger X, Y and Z of two vectors.',
  ['maximum', 'bounds'],
  [A, B],
  (a, b) => eachPart((axis) => Math.max(a[axis], b[axis])),
);

export const VectorBoundedToBox = formula.vector(
  'Vector Bounded to Box',
  'The nearest point in the box between two corners.',
  ['clamp', 'limit'],
  [vector('InVect'), vector('InBoxMin'), vector('InBoxMax')],
  (a, min, max) => eachPart((axis) => clamp(a[axis], min[axis], max[axis])),
);

export const VectorBoundedToCube = formula.vector(
  'Vector Bounded to Cube',
  'A vector with no part further from 0 than a radius.',
  ['clamp', 'limit'],
  [vector('InVect'), float('InRadius')],
  (a, radius) => eachPart((axis) => clamp(a[axis], -radius, radius)),
);

export const GetMinElement = formula.float(
  'Get Min Element',
  'The smallest part of a vector.',
  ['minimum', 'component'],
  [A],
  ({ x, y, z }) => Math.min(x, y, z),
);

export const GetMaxElement = formula.float(
  'Get Max Element',
  'The largest part of a vector.',
  ['maximum', 'component'],
  [A],
  ({ x, y, z }) => Math.max(x, y, z),
);
