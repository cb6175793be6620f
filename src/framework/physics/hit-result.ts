import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { ListValue, share, type Value } from '../../graph/types/values.js';
import { distance, lerpVectors, negate, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import { defineStruct, knownAs, type NativeStruct, pin } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import type { Impact } from './physics-engine.js';

export const PRIMITIVE = 'PrimitiveComponent';

/** What a trace, a sweep or a simulated body ran into. The fields have the names that graphs see. */
export interface HitResult {
  /** False for something that was only passed through, and for no hit at all. */
  readonly BlockingHit: boolean;
  /** The shape was already inside it at the start. `Normal` and `PenetrationDepth` then give the way out. */
  readonly InitialOverlap: boolean;
  /** The fraction of the way from `TraceStart` to `TraceEnd`. */
  readonly Time: number;
  readonly Distance: number;
  /** Where the middle of the moving shape stopped. */
  readonly Location: Vector;
  /** Where the two touch. */
  readonly ImpactPoint: Vector;
  /** The way from what was hit to the moving shape. On an edge, it leans as the shape's own surface does. */
  readonly Normal: Vector;
  /** The way that the surface which was hit faces. */
  readonly ImpactNormal: Vector;
  readonly HitActor: Actor | null;
  readonly HitComponent: PrimitiveComponent | null;
  readonly TraceStart: Vector;
  readonly TraceEnd: Vector;
  readonly PenetrationDepth: number;
}

export const HIT_FIELDS = [
  pin.bool('BlockingHit'),
  pin.bool('InitialOverlap'),
  pin.float('Time', 1),
  pin.float('Distance'),
  pin.vector('Location'),
  pin.vector('ImpactPoint'),
  pin.vector('Normal'),
  pin.vector('ImpactNormal'),
  pin.object<Actor, 'HitActor'>('HitActor', WELL_KNOWN.actor),
  pin.object<PrimitiveComponent, 'HitComponent'>('HitComponent', PRIMITIVE),
  pin.vector('TraceStart'),
  pin.vector('TraceEnd'),
  pin.float('PenetrationDepth'),
] as const;

export const HitResult: NativeStruct<HitResult> = knownAs(defineStruct('HitResult', HIT_FIELDS), {
  name: 'HitResult',
  pins: { bStartPenetrating: 'InitialOverlap', Actor: 'HitActor', Component: 'HitComponent' },
});

export const NO_HIT: HitResult = Object.freeze({
  BlockingHit: false,
  InitialOverlap: false,
  Time: 1,
  Distance: 0,
  Location: ZERO_VECTOR,
  ImpactPoint: ZERO_VECTOR,
  Normal: ZERO_VECTOR,
  ImpactNormal: ZERO_VECTOR,
  HitActor: null,
  HitComponent: null,
  TraceStart: ZERO_VECTOR,
  TraceEnd: ZERO_VECTOR,
  PenetrationDepth: 0,
});

export const missBetween = (TraceStart: Vector, TraceEnd: Vector): HitResult => ({ ...NO_HIT, TraceStart, TraceEnd });

export function hitOf(impact: Impact<PrimitiveComponent>, start: Vector, end: Vector): HitResult {
  const { owner, time, depth } = impact;
  return {
    BlockingHit: impact.blocks,
    InitialOverlap: depth > 0,
    Time: time,
    Distance: time * distance(start, end),
    Location: lerpVectors(start, end, time),
    ImpactPoint: impact.point,
    Normal: impact.normal,
    ImpactNormal: impact.surfaceNormal,
    HitActor: owner.owner,
    HitComponent: owner,
    TraceStart: start,
    TraceEnd: end,
    PenetrationDepth: depth,
  };
}

/** The same hit as what was hit sees it. */
export const reversed = (hit: HitResult, mover: PrimitiveComponent): HitResult => ({
  ...hit,
  Normal: negate(hit.Normal),
  ImpactNormal: negate(hit.ImpactNormal),
  HitActor: mover.owner,
  HitComponent: mover,
});

/** As the engine holds it. */
export const hitValue = (hit: HitResult): Value => share(new ListValue(HIT_FIELDS.map(({ name }) => hit[name])));
