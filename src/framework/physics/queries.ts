// Traces and overlap tests. None of them changes anything.

import { Refusal } from '../../graph/problems.js';
import { type Rotator, ZERO_ROTATOR } from '../../math/rotator.js';
import { ONE_VECTOR, subtract, type Vector } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import {
  checkEntry,
  type RotatorInput,
  readRotator,
  readVector,
  refuseUnknownOptions,
  type VectorInput,
} from '../given.js';
import type { World } from '../world/world.js';
import { CollisionChannel, CollisionPreset, type CollisionResponse, PRESETS, responseBetween } from './channels.js';
import { type HitResult, hitOf } from './hit-result.js';
import { extentOfShape, isInReach, isSoundPose, POINT, scaleShape, type TraceShape } from './shapes.js';

/** A shape whose extent, if it is a box, may be in either form. */
export type TraceShapeInput = TraceShape | { readonly kind: 'box'; readonly extent: VectorInput };

export interface QueryOptions {
  /** A point if left out, which makes a trace a line. */
  readonly shape?: TraceShapeInput;
  readonly rotation?: RotatorInput;
  /** Each thing answers with its response to this channel. `Visibility` by default. */
  readonly channel?: CollisionChannel;
  /** In place of a channel: finds the things of these types, whatever their responses. */
  readonly objectTypes?: readonly CollisionChannel[];
  /** In place of a channel: things answer as they would to a component that has this preset. */
  readonly preset?: CollisionPreset;
  readonly ignore?: readonly (Actor | PrimitiveComponent | null)[];
}

const OPTION_NAMES = [
  'shape',
  'rotation',
  'channel',
  'objectTypes',
  'preset',
  'ignore',
] satisfies (keyof QueryOptions)[];

export function readShape(shape: TraceShapeInput): TraceShape {
  if (shape.kind === 'box') return scaleShape({ kind: 'box', extent: readVector(shape.extent, 'extent') }, ONE_VECTOR);
  if (shape.kind === 'sphere' || shape.kind === 'capsule') return scaleShape(shape, ONE_VECTOR);
  throw new Refusal('A shape needs a "kind" of "sphere", "box" or "capsule".');
}

function responder(options: QueryOptions): (other: PrimitiveComponent) => CollisionResponse {
  const { channel = 'Visibility', objectTypes } = options;
  for (const each of objectTypes ?? [channel]) checkEntry(each, CollisionChannel);
  const profile = options.preset && PRESETS[checkEntry(options.preset, CollisionPreset)];
  const ignored = new Set(options.ignore);
  return (other) => {
    if (ignored.has(other) || ignored.has(other.owner)) return 'Ignore';
    if (profile) return responseBetween(profile, other.profile);
    if (!objectTypes) return other.profile.responses[channel];
    return objectTypes.includes(other.objectType) ? 'Block' : 'Ignore';
  };
}

/** Undefined, with a warning, if its numbers cannot be used. */
function prepare(
  world: World,
  options: QueryOptions,
  places: readonly Vector[],
): { readonly shape: TraceShape; readonly rotation: Rotator } | undefined {
  refuseUnknownOptions(options, OPTION_NAMES, 'query');
  const shape = options.shape ? readShape(options.shape) : POINT;
  const rotation = readRotator(options.rotation ?? ZERO_ROTATOR, 'rotation');
  if (isInReach(extentOfShape(shape)) && places.every((location) => isSoundPose({ location, rotation })))
    return { shape, rotation };
  const text = 'A place or a size is not a number or is far too large, so nothing was found. Check the inputs.';
  world.services.log.report('warning', text);
  return undefined;
}

/** With `all`, it has what the trace passes through too. A trace for objects then passes through everything. */
export function trace(
  world: World,
  from: VectorInput,
  to: VectorInput,
  options: QueryOptions,
  all: boolean,
): HitResult[] {
  const scene = world.physics.sceneFor('A trace');
  const [start, end] = [readVector(from, 'start'), readVector(to, 'end')];
  const prepared = prepare(world, options, [start, end]);
  if (!prepared) return [];
  const answer = responder(options);
  const isPiercing = all && options.objectTypes !== undefined;
  const respond = (other: PrimitiveComponent): CollisionResponse => {
    const response = answer(other);
    if (response === 'Block') return isPiercing ? 'Overlap' : response;
    return all ? response : 'Ignore';
  };
  const pose = { location: start, rotation: prepared.rotation };
  return scene
    .sweep({ shape: prepared.shape, pose, delta: subtract(end, start), respond })
    .map((impact) => hitOf(isPiercing ? { ...impact, blocks: true } : impact, start, end));
}

/** Where a line meets one component, whatever its responses. */
export function traceComponent(component: PrimitiveComponent, start: Vector, end: Vector): HitResult | undefined {
  const scene = component.world.physics.sceneFor('A trace');
  const prepared = prepare(component.world, {}, [start, end]);
  if (!prepared) return undefined;
  const pose = { location: start, rotation: prepared.rotation };
  const respond = (other: PrimitiveComponent): CollisionResponse => (other === component ? 'Block' : 'Ignore');
  const [impact] = scene.sweep({ shape: prepared.shape, pose, delta: subtract(end, start), respond });
  return impact && hitOf(impact, start, end);
}

export function overlap(world: World, at: VectorInput, options: QueryOptions): PrimitiveComponent[] {
  const scene = world.physics.sceneFor('An overlap test');
  const location = readVector(at, 'location');
  const prepared = prepare(world, options, [location]);
  if (!prepared) return [];
  const answer = responder(options.channel ? options : { objectTypes: CollisionChannel.entries, ...options });
  const pose = { location, rotation: prepared.rotation };
  return scene.overlapping(prepared.shape, pose, (other) => answer(other) !== 'Ignore');
}
