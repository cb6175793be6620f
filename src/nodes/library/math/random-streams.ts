import type { NodeContext } from '../../../framework/node-context.js';
import { STEP } from '../../../graph/signatures/node-signature.js';
import { type Pin, type PinType, type StructType, types } from '../../../graph/types/pin-type.js';
import type { ListValue, Value } from '../../../graph/types/values.js';
import { Random } from '../../../math/random.js';
import { lerp } from '../../../math/scalar.js';
import { anyDirection, anyRotator, directionInCone, pointInBox } from '../../../math/scatter.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { defineStruct, pin } from '../../../runtime/definitions/pin.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { formulas, nameFromLabel } from '../formula.js';

const category = 'Random';

/**
 * `Seed` is how far the generator's state has moved from `InitialSeed`. So a variable whose default gives only
 * `InitialSeed` starts from that seed, with no node to prepare it.
 */
export const RandomStream = defineStruct('RandomStream', [pin.int('InitialSeed'), pin.int('Seed')]);

const STREAM: Pin = { name: 'Stream', type: RandomStream as StructType };
const making = formulas(category, (name) => pin.struct(name, RandomStream));

interface StreamNode<Rest extends unknown[]> {
  readonly label: string;
  readonly doc: string;
  readonly keywords: readonly string[];
  /** Those after the stream. */
  readonly inputs?: readonly Pin[];
  /** A node with a result is pure, although it changes the stream. */
  readonly result?: PinType;
  run(stream: ListValue, ...rest: Rest): unknown;
}

/** A node that changes the stream in the variable that is wired into it. */
function onStream<Rest extends unknown[]>({
  inputs: others = [],
  result,
  run,
  ...description
}: StreamNode<Rest>): NativeNode {
  const name = nameFromLabel(description.label);
  const inputs = [STREAM, ...others];
  const native = rawNative(
    name,
    inputs.map(({ type }) => type),
    result,
    run as never,
  );
  return defineIntrinsic({
    ...description,
    name,
    category,
    random: result !== undefined,
    outline: result ? { inputs, outputs: native.outputs } : { ...STEP, inputs, changes: STREAM.name },
    lower(emit) {
      const [streamPin, ...restPins] = emit.inputs;
      emit.evaluate();
      const place = emit.placeOf(streamPin);
      const rest = restPins.map((each) => emit.value(each));
      const owned = emit.compute('Own', streamPin.type, place?.read() ?? emit.shared(emit.value(streamPin)));
      emit.callNative(native, [owned, ...rest], emit.outputs());
      place?.write(owned);
      emit.proceed();
    },
  });
}

function drawing<A = number, B = number>(
  draw: (random: Random, a: A, b: B) => Value,
): (stream: ListValue, a: A, b: B) => Value {
  return ({ items }, a, b) => {
    const [initialSeed, moved] = items as number[];
    const random = new Random(initialSeed + moved);
    const drawn = draw(random, a, b);
    items[1] = (random.state - initialSeed) | 0;
    return drawn;
  };
}

function restart({ items }: ListValue, seed: Value): void {
  items[0] = seed;
  items[1] = 0;
}

const range = (type: PinType): Pin[] => [
  { name: 'Min', type },
  { name: 'Max', type },
];

export const MakeRandomStream = making(
  'Make Random Stream',
  'A stream of random numbers that is always the same for the same seed.',
  ['seed', 'procedural'],
  [pin.int('InitialSeed')],
  (seed) => ({ InitialSeed: seed, Seed: 0 }),
);

export const GetInitialSeed = formulas(category, pin.int)(
  ['Get Initial Seed', 'BreakRandomStream'],
  'The seed that a stream started from.',
  ['stream', 'break'],
  [pin.struct('InRandomStream', RandomStream)],
  ({ InitialSeed }) => InitialSeed,
);

export const RandomIntegerFromStream = onStream({
  label: 'Random Integer from Stream',
  doc: "A stream's next whole number from 0 up to, but never, the maximum.",
  keywords: ['seed', 'dice'],
  inputs: [{ name: 'Max', type: types.int }],
  result: types.int,
  run: drawing((random, max) => random.integer(0, max - 1)),
});

export const RandomIntegerInRangeFromStream = onStream({
  label: 'Random Integer in Range from Stream',
  doc: "A stream's next whole number from the minimum to the maximum, both included.",
  keywords: ['seed', 'dice', 'between'],
  inputs: range(types.int),
  result: types.int,
  run: drawing((random, min, max) => random.integer(min, max)),
});

export const RandomFloatFromStream = onStream({
  label: 'Random Float from Stream',
  doc: "A stream's next number from 0 up to, but never, 1.",
  keywords: ['seed', 'rand'],
  result: types.float,
  run: drawing((random) => random.fraction()),
});

export const RandomFloatInRangeFromStream = onStream({
  label: 'Random Float in Range from Stream',
  doc: "A stream's next number between the minimum and the maximum.",
  keywords: ['seed', 'between'],
  inputs: range(types.float),
  result: types.float,
  run: drawing((random, min, max) => lerp(min, max, random.fraction())),
});

export const RandomBoolFromStream = onStream({
  label: 'Random Bool from Stream',
  doc: "A stream's next true or false, each as likely as the other.",
  keywords: ['seed', 'coin'],
  result: types.bool,
  run: drawing((random) => random.fraction() < 0.5),
});

export const RandomBoolWithWeightFromStream = onStream({
  label: 'Random Bool with Weight from Stream',
  doc: "A stream's next true or false, where true has a chance from 0 to 1.",
  keywords: ['seed', 'chance'],
  inputs: [{ name: 'Weight', type: types.float, default: 0.5 }],
  result: types.bool,
  run: drawing((random, weight) => random.fraction() < weight),
});

export const RandomUnitVectorFromStream = onStream({
  label: 'Random Unit Vector from Stream',
  doc: "A stream's next direction, with a length of 1.",
  keywords: ['seed', 'direction', 'sphere'],
  result: types.vector,
  run: drawing(anyDirection),
});

export const RandomUnitVectorInConeInDegreesFromStream = onStream({
  label: 'Random Unit Vector in Cone in Degrees from Stream',
  doc: "A stream's next direction that strays from another by at most an angle.",
  keywords: ['seed', 'spread', 'scatter'],
  inputs: [
    { name: 'ConeDir', type: types.vector },
    { name: 'ConeHalfAngleInDegrees', type: types.float },
  ],
  result: types.vector,
  run: drawing(directionInCone),
});

export const RandomPointInBoundingBoxFromStream = onStream({
  label: 'Random Point in Bounding Box from Stream',
  doc: "A stream's next point in a box that reaches its half size each way from its centre.",
  keywords: ['seed', 'location', 'area'],
  inputs: [
    { name: 'Center', type: types.vector },
    { name: 'HalfSize', type: types.vector },
  ],
  result: types.vector,
  run: drawing(pointInBox),
});

export const RandomRotatorFromStream = onStream({
  label: 'Random Rotator from Stream',
  doc: "A stream's next rotation, with any pitch and yaw from 0 to 360, and any roll if that is asked for.",
  keywords: ['seed', 'rotation'],
  inputs: [{ name: 'Roll', type: types.bool }],
  result: types.rotator,
  run: drawing(anyRotator),
});

export const ResetRandomStream = onStream({
  label: 'Reset Random Stream',
  doc: 'Takes a stream back to its start, so that it gives the same numbers again.',
  keywords: ['seed', 'rewind'],
  run: (stream) => restart(stream, stream.items[0]),
});

export const SetRandomStreamSeed = onStream({
  label: 'Set Random Stream Seed',
  doc: 'Starts a stream afresh from a seed.',
  keywords: ['reseed'],
  inputs: [{ name: 'NewSeed', type: types.int }],
  run: restart,
});

export const SeedRandomStream = onStream({
  label: 'Seed Random Stream',
  doc: "Starts a stream afresh from a seed that is drawn from the game's own random numbers.",
  keywords: ['reseed', 'randomize'],
  run: (stream, { world }: NodeContext) => restart(stream, world.services.random.integer(0, 0x7fffffff)),
});
