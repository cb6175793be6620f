import { Actor } from '../../../framework/actors/actor.js';
import { PrimitiveComponent } from '../../../framework/components/primitive-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { componentsOverlapping } from '../../../framework/physics/actor-collision.js';
import { CollisionChannel } from '../../../framework/physics/channels.js';
import type { TraceShape } from '../../../framework/physics/shapes.js';
import type { WorldObject } from '../../../framework/world-object.js';
import type { Vector } from '../../../math/vector.js';
import type { NativeClass } from '../../../runtime/definitions/define-class.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { type Description, describing, type Heading } from '../space/spatial-formulas.js';

const describe = (...heading: Heading): Description & { usesPhysics: true } => ({
  ...describing('Collision')(...heading),
  usesPhysics: true,
});

const KEYWORDS = ['inside', 'touching', 'trigger'];
const [ACTOR, COMPONENT] = [pin.target(Actor), pin.target(PrimitiveComponent)];
const [OTHER, FILTER] = [pin.object('Other', Actor), pin.class('ClassFilter', Actor)];
const TRUTH = pin.bool('ReturnValue');
const ACTORS = pin.array(pin.object('OverlappingActors', Actor));

const ofClass = <T extends WorldObject>(found: T[], filter: string | null): T[] =>
  filter === null ? found : found.filter((each) => each.isA(filter));

export const IsOverlappingActor = defineNode({
  ...describe('Is Overlapping Actor', 'Whether an actor overlaps another right now.', KEYWORDS),
  pure: true,
  inputs: [ACTOR, OTHER],
  outputs: [TRUTH],
  run: (target, other) => other !== null && target.overlappingActors.includes(other),
});

export const IsOverlappingActorComponent = defineNode({
  ...describe(
    ['Is Overlapping Actor (Component)', 'PrimitiveComponent.IsOverlappingActor'],
    'Whether one component overlaps another actor right now.',
    KEYWORDS,
  ),
  pure: true,
  inputs: [COMPONENT, OTHER],
  outputs: [TRUTH],
  run: (target, other) => other !== null && target.overlappingActors.includes(other),
});

export const IsOverlappingComponent = defineNode({
  ...describe('Is Overlapping Component', 'Whether a component overlaps another right now.', KEYWORDS),
  pure: true,
  inputs: [COMPONENT, pin.object('OtherComp', PrimitiveComponent)],
  outputs: [TRUTH],
  run: (target, other) => other !== null && target.overlappingComponents.includes(other),
});

export const GetOverlappingActors = defineNode({
  ...describe(
    'Get Overlapping Actors',
    'The actors that an actor overlaps right now, or those of one class.',
    KEYWORDS,
  ),
  pure: true,
  narrowedBy: FILTER.name,
  inputs: [ACTOR, FILTER],
  outputs: [ACTORS],
  run: (target, filter) => ofClass(target.overlappingActors, filter),
});

export const GetOverlappingActorsComponent = defineNode({
  ...describe(
    ['Get Overlapping Actors (Component)', 'PrimitiveComponent.GetOverlappingActors'],
    'The other actors that one component overlaps right now, or those of one class.',
    KEYWORDS,
  ),
  pure: true,
  narrowedBy: FILTER.name,
  inputs: [COMPONENT, FILTER],
  outputs: [ACTORS],
  run: (target, filter) => ofClass(target.overlappingActors, filter),
});

export const GetOverlappingComponents = defineNode({
  ...describe(
    'Get Overlapping Components',
    'The components of other actors that an actor overlaps right now.',
    KEYWORDS,
  ),
  pure: true,
  inputs: [ACTOR],
  outputs: [pin.array(pin.object('OverlappingComponents', PrimitiveComponent))],
  run: componentsOverlapping,
});

export const GetOverlappingComponentsComponent = defineNode({
  ...describe(
    ['Get Overlapping Components (Component)', 'PrimitiveComponent.GetOverlappingComponents'],
    'The components that one component overlaps right now.',
    KEYWORDS,
  ),
  pure: true,
  inputs: [COMPONENT],
  outputs: [pin.array(pin.object('OverlappingComponents', PrimitiveComponent))],
  run: (target) => target.overlappingComponents,
});

type Search = [objectTypes: CollisionChannel[], filter: string | null, ignore: (Actor | null)[], context: NodeContext];

interface Region {
  readonly name: string;
  /** Its place and then its sizes, which `shapeOf` gets. */
  readonly pins: readonly NativePin[];
  shapeOf(...sizes: never[]): TraceShape;
}

const SPHERE: Region = {
  name: 'Sphere',
  pins: [pin.vector('SpherePos'), pin.float('SphereRadius')],
  shapeOf: (radius: number) => ({ kind: 'sphere', radius }),
};
const BOX: Region = {
  name: 'Box',
  pins: [pin.vector('BoxPos'), pin.vector('BoxExtent')],
  shapeOf: (extent: Vector) => ({ kind: 'box', extent }),
};
const CAPSULE: Region = {
  name: 'Capsule',
  pins: [pin.vector('CapsulePos'), pin.float('Radius'), pin.float('HalfHeight')],
  shapeOf: (radius: number, halfHeight: number) => ({ kind: 'capsule', radius, halfHeight }),
};

function search({ name, pins, shapeOf }: Region, kind: 'Actor' | 'Component'): NativeNode {
  const doc = `Finds the ${kind.toLowerCase()}s within a ${name.toLowerCase()}, and says whether there are any. With no object types, it finds every kind.`;
  const sought: NativeClass<WorldObject> = kind === 'Actor' ? Actor : PrimitiveComponent;
  const [filter, result] = [pin.class(`${kind}ClassFilter`, sought), pin.array(pin.object(`Out${kind}s`, sought))];
  return defineNode<readonly NativePin[], readonly NativePin[]>({
    ...describe([`${name} Overlap ${kind}s`, `${name}Overlap${kind}s_NEW`], doc, [
      'area',
      'nearby',
      'explosion',
      'within',
    ]),
    narrowedBy: filter.name,
    inputs: [
      ...pins,
      pin.array(pin.enum('ObjectTypes', CollisionChannel)),
      filter,
      pin.array(pin.object('ActorsToIgnore', Actor)),
    ],
    outputs: [result, TRUTH],
    run: ((place: Vector, ...rest: never[]) => {
      const [types, className, ignore, { world }] = rest.slice(pins.length - 1) as unknown as Search;
      const objectTypes = types.length > 0 ? types : CollisionChannel.entries;
      const parts = world.physics.overlap(place, { shape: shapeOf(...rest), objectTypes, ignore });
      const found = ofClass<WorldObject>(
        kind === 'Actor' ? [...new Set(parts.map(({ owner }) => owner))] : parts,
        className,
      );
      return { [result.name]: found, ReturnValue: found.length > 0 };
    }) as never,
  });
}

export const SphereOverlapActors = search(SPHERE, 'Actor');
export const BoxOverlapActors = search(BOX, 'Actor');
export const CapsuleOverlapActors = search(CAPSULE, 'Actor');
export const SphereOverlapComponents = search(SPHERE, 'Component');
export const BoxOverlapComponents = search(BOX, 'Component');
export const CapsuleOverlapComponents = search(CAPSULE, 'Component');
