// Points whose parts are whole numbers, such as the cells of a board.
import { defineStruct, pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';
import { formulasIn } from './spatial-formulas.js';

export const IntPoint = defineStruct('IntPoint', [pin.int('X'), pin.int('Y')]);
export const IntVector = defineStruct('IntVector', [pin.int('X'), pin.int('Y'), pin.int('Z')]);

const point = formulas('Vector 2D', (name) => pin.struct(name, IntPoint));
const WORDS = ['grid', 'cell', 'tile'];
const PAIR = [pin.struct('A', IntPoint), pin.struct('B', IntPoint)] as const;

export const AddIntPoint = point(
  ['Add (IntPoint)', 'Add_IntPointIntPoint'],
  'Two grid points added part by part.',
  ['+', ...WORDS],
  PAIR,
  (a, b) => ({ X: (a.X + b.X) | 0, Y: (a.Y + b.Y) | 0 }),
);

export const SubtractIntPoint = point(
  ['Subtract (IntPoint)', 'Subtract_IntPointIntPoint'],
  'The steps from the grid point B to A.',
  ['-', ...WORDS],
  PAIR,
  (a, b) => ({ X: (a.X - b.X) | 0, Y: (a.Y - b.Y) | 0 }),
);

export const EqualIntPoint = formulasIn('Vector 2D').bool(
  ['Equal (IntPoint)', 'Equal_IntPointIntPoint'],
  'Whether two grid points are the same.',
  ['==', ...WORDS],
  PAIR,
  (a, b) => a.X === b.X && a.Y === b.Y,
);

export const ToIntPointVector2D = point(
  ['To IntPoint (Vector2D)', 'Conv_Vector2DToIntPoint'],
  'A 2D vector with its fractions dropped.',
  ['convert', ...WORDS],
  [pin.vector2('InVector2D')],
  ({ x, y }) => ({ X: x | 0, Y: y | 0 }),
);

export const ToVector2DIntPoint = formulasIn('Vector 2D').vector2(
  ['To Vector2D (IntPoint)', 'Conv_IntPointToVector2D'],
  'A grid point as a 2D vector.',
  ['convert', ...WORDS],
  [pin.struct('InIntPoint', IntPoint)],
  ({ X, Y }) => ({ x: X, y: Y }),
);

export const TruncateVector = formulas('Vector', (name) => pin.struct(name, IntVector))(
  ['Truncate (Vector)', 'FTruncVector'],
  'A vector with its fractions dropped.',
  ['convert', ...WORDS],
  [pin.vector('InVector')],
  ({ x, y, z }) => ({ X: x | 0, Y: y | 0, Z: z | 0 }),
);

export const ToVectorIntVector = formulasIn('Vector').vector(
  ['To Vector (IntVector)', 'Conv_IntVectorToVector'],
  'Three whole numbers as a vector.',
  ['convert', ...WORDS],
  [pin.struct('InIntVector', IntVector)],
  ({ X, Y, Z }) => ({ x: X, y: Y, z: Z }),
);
