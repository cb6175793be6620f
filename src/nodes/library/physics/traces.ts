import { Actor } from '../../../framework/actors/actor.js';
import { PrimitiveComponent } from '../../../framework/components/primitive-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { CollisionChannel } from '../../../framework/physics/channels.js';
import { HIT_FIELDS, HitResult, missBetween } from '../../../framework/physics/hit-result.js';
import { type QueryOptions, traceComponent } from '../../../framework/physics/queries.js';
import { WorldObject } from '../../../framework/world-object.js';
import type { Rotator } from '../../../math/rotator.js';
import type { Vector } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { describing } from '../space/spatial-formulas.js';
import { presetNamed } from './preset-named.js';

const describe = describing('Collision');

/** What is sent along a trace: its pins, and what they come to. */
interface Probe {
  readonly name: string;
  readonly pins: readonly NativePin[];
  read(first: never, second: never): QueryOptions;
}

const LINE: Probe = { name: 'Line', pins: [], read: () => ({}) };
const SPHERE: Probe = {
  name: 'Sphere',
  pins: [pin.float('Radius')],
  read: (radius: number) => ({ shape: { kind: 'sphere', radius } }),
};
const BOX: Probe = {
  name: 'Box',
  pins: [pin.vector('HalfSize'), pin.rotator('Orientation')],
  read: (extent: Vector, rotation: Rotator) => ({ shape: { kind: 'box', extent }, rotation }),
};
const CAPSULE: Probe = {
  name: 'Capsule',
  pins: [pin.float('Radius'), pin.float('HalfHeight')],
  read: (radius: number, halfHeight: number) => ({ shape: { kind: 'capsule', radius, halfHeight } }),
};

/** How a trace chooses what to find. */
interface Way {
  readonly name: string;
  /** What Unreal's names for it end in. */
  readonly endings: readonly string[];
  readonly finds: readonly [single: string, multi: string];
  readonly pin: NativePin;
  read(wanted: never, context: NodeContext): QueryOptions;
}

const BY_CHANNEL: Way = {
  name: 'By Channel',
  endings: ['', '_NEW'],
  finds: ['the first thing that blocks it', 'all that it overlaps, up to the first thing that blocks it'],
  pin: pin.enum('TraceChannel', CollisionChannel, 'Visibility'),
  read: (channel: CollisionChannel) => ({ channel }),
};
const FOR_OBJECTS: Way = {
  name: 'For Objects',
  endings: ['ForObjects'],
  finds: ['the first thing of the chosen types', 'everything of the chosen types on the way'],
  pin: pin.array(pin.enum('ObjectTypes', CollisionChannel)),
  read(objectTypes: CollisionChannel[], { warn }) {
    if (objectTypes.length === 0) warn('ObjectTypes is empty, so the trace finds nothing. Add the kinds to look for.');
    return { objectTypes };
  },
};
const BY_PROFILE: Way = {
  name: 'By Profile',
  endings: ['ByProfile'],
  finds: [
    'the first thing that would block a component of a collision preset',
    'all that a component of a collision preset would overlap, up to the first thing that blocks it',
  ],
  pin: pin.name('ProfileName', 'BlockAll'),
  read(name: string, context) {
    const preset = presetNamed(name, context);
    return preset ? { preset } : { objectTypes: [] };
  },
};

type Rest = [wanted: never, ignored: (Actor | null)[], ignoresSelf: boolean, NodeContext];

function tracer(probe: Probe, way: Way, isMulti: boolean): NativeNode {
  const label = `${isMulti ? 'Multi ' : ''}${probe.name} Trace ${way.name}`;
  const unreal = way.endings.map((ending) => `${probe.name}Trace${isMulti ? 'Multi' : 'Single'}${ending}`);
  const doc = `Sends a ${probe.name.toLowerCase()} from one place to another, and finds ${way.finds[Number(isMulti)]}.`;
  const run = (start: Vector, end: Vector, ...given: never[]): unknown => {
    const [wanted, ignored, ignoresSelf, context] = given.slice(probe.pins.length) as unknown as Rest;
    const { self, world } = context;
    const options = {
      ...probe.read(given[0], given[1]),
      ...way.read(wanted, context),
      ignore: ignoresSelf && self instanceof WorldObject ? [...ignored, self.actor] : ignored,
    };
    if (isMulti) {
      const OutHits = world.physics.traceMulti(start, end, options);
      return { OutHits, ReturnValue: OutHits.some(({ BlockingHit }) => BlockingHit) };
    }
    const hit = world.physics.trace(start, end, options);
    return { OutHit: hit ?? missBetween(start, end), ReturnValue: hit !== undefined };
  };
  return defineNode<readonly NativePin[], readonly NativePin[]>({
    ...describe([label, ...unreal], doc, ['raycast', 'sweep', 'shoot', 'hit', 'sight']),
    usesPhysics: true,
    inputs: [
      pin.vector('Start'),
      pin.vector('End'),
      ...probe.pins,
      way.pin,
      pin.array(pin.object('ActorsToIgnore', Actor)),
      pin.bool('IgnoreSelf', true),
    ],
    outputs: [
      isMulti ? pin.array(pin.struct('OutHits', HitResult)) : pin.struct('OutHit', HitResult),
      pin.bool('ReturnValue'),
    ],
    run: run as never,
  });
}

export const LineTraceByChannel = tracer(LINE, BY_CHANNEL, false);
export const LineTraceForObjects = tracer(LINE, FOR_OBJECTS, false);
export const MultiLineTraceByChannel = tracer(LINE, BY_CHANNEL, true);
export const MultiLineTraceForObjects = tracer(LINE, FOR_OBJECTS, true);
export const SphereTraceByChannel = tracer(SPHERE, BY_CHANNEL, false);
export const SphereTraceForObjects = tracer(SPHERE, FOR_OBJECTS, false);
export const MultiSphereTraceByChannel = tracer(SPHERE, BY_CHANNEL, true);
export const MultiSphereTraceForObjects = tracer(SPHERE, FOR_OBJECTS, true);
export const BoxTraceByChannel = tracer(BOX, BY_CHANNEL, false);
export const BoxTraceForObjects = tracer(BOX, FOR_OBJECTS, false);
export const MultiBoxTraceByChannel = tracer(BOX, BY_CHANNEL, true);
export const MultiBoxTraceForObjects = tracer(BOX, FOR_OBJECTS, true);
export const CapsuleTraceByChannel = tracer(CAPSULE, BY_CHANNEL, false);
export const CapsuleTraceForObjects = tracer(CAPSULE, FOR_OBJECTS, false);
export const MultiCapsuleTraceByChannel = tracer(CAPSULE, BY_CHANNEL, true);
export const MultiCapsuleTraceForObjects = tracer(CAPSULE, FOR_OBJECTS, true);
export const LineTraceByProfile = tracer(LINE, BY_PROFILE, false);
export const MultiLineTraceByProfile = tracer(LINE, BY_PROFILE, true);
export const SphereTraceByProfile = tracer(SPHERE, BY_PROFILE, false);
export const MultiSphereTraceByProfile = tracer(SPHERE, BY_PROFILE, true);
export const BoxTraceByProfile = tracer(BOX, BY_PROFILE, false);
export const MultiBoxTraceByProfile = tracer(BOX, BY_PROFILE, true);
export const CapsuleTraceByProfile = tracer(CAPSULE, BY_PROFILE, false);
export const MultiCapsuleTraceByProfile = tracer(CAPSULE, BY_PROFILE, true);

export const LineTraceComponent = defineNode({
  ...describe(
    'Line Trace Component',
    'Finds where a line meets one component, whatever its responses and whatever else is in the way.',
    ['raycast', 'hit'],
  ),
  usesPhysics: true,
  inputs: [pin.target(PrimitiveComponent), pin.vector('TraceStart'), pin.vector('TraceEnd')],
  outputs: [
    pin.vector('HitLocation'),
    pin.vector('HitNormal'),
    pin.struct('OutHit', HitResult),
    pin.bool('ReturnValue'),
  ],
  run(target, start, end) {
    const OutHit = traceComponent(target, start, end) ?? missBetween(start, end);
    return { HitLocation: OutHit.Location, HitNormal: OutHit.Normal, OutHit, ReturnValue: OutHit.BlockingHit };
  },
});

/** A number that we lack, and which is not to be taken for PenetrationDepth. */
const NOT_DEPTH = { HitItem: '' };

export const MakeHitResult = defineNode<readonly NativePin[], readonly NativePin[]>({
  ...describe(
    ['Make Hit Result', { name: 'MakeHitResult', pins: NOT_DEPTH }],
    'A hit from its parts, such as for Apply Point Damage.',
    ['trace', 'impact'],
  ),
  pure: true,
  inputs: HIT_FIELDS,
  outputs: [pin.struct('ReturnValue', HitResult)],
  run: ((...parts: unknown[]) =>
    Object.fromEntries(HIT_FIELDS.map(({ name }, index) => [name, parts[index]]))) as never,
});

export const BreakHitResult = defineNode({
  ...describe(
    ['Break Hit Result', { name: 'BreakHitResult', pins: NOT_DEPTH }],
    'Gives what was hit, where, and which way its surface faces.',
    ['trace', 'impact', 'normal'],
  ),
  pure: true,
  inputs: [pin.struct('Hit', HitResult)],
  outputs: HIT_FIELDS,
  run: (hit) => hit,
});
