import { SplineComponent } from '../../../framework/components/spline-component.js';
import { type Rotator, rotatorFacing } from '../../../math/rotator.js';
import { inverseTransformPoint, type Transform } from '../../../math/transform.js';
import { normalize, ONE_VECTOR, type Vector, ZERO_VECTOR } from '../../../math/vector.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { defineEnum, type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { type FormulaMaker, nameFromLabel } from '../formula.js';
import { membersOf } from '../members.js';
import { formulasIn } from '../space/spatial-formulas.js';

const category = 'Splines';
const WORDS = ['path', 'curve', 'rail', 'follow'];
const formula = formulasIn(category);
const { action, getter } = membersOf(SplineComponent, category);
const TARGET = pin.target(SplineComponent);
const SPACE = pin.enum('CoordinateSpace', defineEnum('SplineCoordinateSpace', ['Local', 'World']));
const INDEX = pin.int('PointIndex');

/** A way to name a spot on a spline. */
interface Measure {
  readonly label: string;
  readonly words: string;
  readonly pin: NativePin<number>;
  keyOf(spline: SplineComponent, amount: number): number;
}

const DISTANCE: Measure = {
  label: 'Distance Along Spline',
  words: 'so far along it',
  pin: pin.float('Distance'),
  keyOf: ({ path }, distance) => path.keyAtDistance(distance),
};
const POINT: Measure = { label: 'Spline Point', words: 'at one of its points', pin: INDEX, keyOf: (_, index) => index };

type Reading<T> = (spline: SplineComponent, key: number, isWorld: boolean) => T;

const locationAt: Reading<Vector> = ({ path, worldTransform }, key, isWorld) =>
  isWorld ? path.locationAt(key) : inverseTransformPoint(worldTransform, path.locationAt(key));

const tangentAt: Reading<Vector> = ({ path, worldTransform }, key, isWorld) =>
  isWorld
    ? path.tangentAt(key)
    : inverseTransformPoint({ ...worldTransform, location: ZERO_VECTOR }, path.tangentAt(key));

const directionAt: Reading<Vector> = (...spot) => normalize(tangentAt(...spot));
const rotationAt: Reading<Rotator> = (...spot) => rotatorFacing(tangentAt(...spot));
const transformAt: Reading<Transform> = (...spot) => ({
  location: locationAt(...spot),
  rotation: rotationAt(...spot),
  scale: ONE_VECTOR,
});

/** Makes the nodes that read one thing, one for each measure. */
const readers =
  <T>(make: FormulaMaker<T>, what: string, doc: string, read: Reading<T>): ((measure: Measure) => NativeNode) =>
  (measure) => {
    const label = `Get ${what} at ${measure.label}`;
    const inWorld = {
      name: `SplineComponent.${nameFromLabel(label).replace('Get', 'GetWorld')}`,
      values: { CoordinateSpace: 'World' },
    };
    return make(
      [label, inWorld],
      `${doc} ${measure.words}.`,
      WORDS,
      [TARGET, measure.pin, SPACE],
      (spline, amount, space) => read(spline, measure.keyOf(spline, amount), space === 'World'),
    );
  };

const BOTH = [DISTANCE, POINT];

export const [GetLocationAtDistanceAlongSpline, GetLocationAtSplinePoint] = BOTH.map(
  readers(formula.vector, 'Location', 'Where a spline is', locationAt),
);
export const [GetTangentAtDistanceAlongSpline, GetTangentAtSplinePoint] = BOTH.map(
  readers(formula.vector, 'Tangent', 'Which way, and how strongly, a spline leads', tangentAt),
);
export const [GetDirectionAtDistanceAlongSpline, GetDirectionAtSplinePoint] = BOTH.map(
  readers(formula.vector, 'Direction', 'Which way, with a length of 1, a spline leads', directionAt),
);
export const [GetRotationAtDistanceAlongSpline, GetRotationAtSplinePoint] = BOTH.map(
  readers(formula.rotator, 'Rotation', 'The rotation, with no roll, that faces the way a spline leads', rotationAt),
);
export const [GetTransformAtDistanceAlongSpline, GetTransformAtSplinePoint] = BOTH.map(
  readers(formula.transform, 'Transform', 'The location and rotation of a spline', transformAt),
);

function timed<T>(make: FormulaMaker<T>, what: string, read: Reading<T>): NativeNode {
  const doc = `The ${what.toLowerCase()} of a spline at a time from 0 to its Duration. Without constant velocity, each stretch between points takes as long.`;
  return make(
    `Get ${what} at Time`,
    doc,
    WORDS,
    [TARGET, pin.float('Time'), SPACE, pin.bool('UseConstantVelocity')],
    (spline, time, space, isSteady) => {
      const [{ path }, part] = [spline, time / spline.duration];
      return read(spline, isSteady ? path.keyAtDistance(part * path.length) : part * path.lastKey, space === 'World');
    },
  );
}

export const GetLocationAtTime = timed(formula.vector, 'Location', locationAt);
export const GetRotationAtTime = timed(formula.rotator, 'Rotation', rotationAt);
export const GetTransformAtTime = timed(formula.transform, 'Transform', transformAt);

export const GetSplineLength = getter(
  'Get Spline Length',
  'How long a spline is in the world.',
  WORDS,
  pin.float('ReturnValue'),
  (spline) => spline.length,
);
export const GetNumberOfSplinePoints = getter(
  'Get Number of Spline Points',
  'How many points a spline goes through.',
  WORDS,
  pin.int('ReturnValue'),
  (spline) => spline.splinePoints.length,
);
export const GetDistanceAlongSplineAtSplinePoint = formula.float(
  'Get Distance Along Spline at Spline Point',
  'How far along a spline one of its points is.',
  WORDS,
  [TARGET, INDEX],
  ({ path }, index) => path.distanceAtPoint(index),
);

const toLocal = (spline: SplineComponent, place: Vector, space: string): Vector =>
  space === 'World' ? inverseTransformPoint(spline.worldTransform, place) : place;

export const AddSplinePoint = action(
  'Add Spline Point',
  'Makes a spline go on to one more place.',
  WORDS,
  [pin.vector('Position'), SPACE],
  (spline, place, space) => {
    spline.splinePoints = [...spline.splinePoints, toLocal(spline, place, space)];
  },
);
export const SetLocationAtSplinePoint = action(
  'Set Location at Spline Point',
  "Moves one of a spline's points.",
  WORDS,
  [INDEX, pin.vector('InLocation'), SPACE],
  (spline, index, place, space, { warn }) => {
    const points = spline.splinePoints;
    if (index in points) spline.splinePoints = points.with(index, toLocal(spline, place, space));
    else
      warn(
        `Nothing moved, because the spline has no point ${index}. It has ${points.length}, counted from 0.`,
        'no point',
      );
  },
);
export const SetSplinePoints = action(
  'Set Spline Points',
  'Gives a spline all its points afresh.',
  WORDS,
  [pin.array(pin.vector('Points')), SPACE],
  (spline, points, space) => {
    spline.splinePoints = points.map((place) => toLocal(spline, place, space));
  },
);
export const ClearSplinePoints = action(
  'Clear Spline Points',
  "Takes away all of a spline's points.",
  WORDS,
  [],
  (spline) => {
    spline.splinePoints = [];
  },
);
