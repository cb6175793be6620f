import type { Actor } from '../../framework/actors/actor.js';
import type { NodeContext } from '../../framework/node-context.js';
import { SpawnCollisionHandling } from '../../framework/physics/spawn-collision.js';
import { Fault } from '../../graph/problems.js';
import type { Values } from '../../graph/signatures/class-signature.js';
import { type ClassSignature, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type NodeShape, STEP } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import type { Transform } from '../../math/transform.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { callWithExposed, exposedPins } from './exposed-pins.js';
import { pinsOfVariables } from './members.js';
import { classOffers } from './offers.js';

function spawnShape(className: string, chosen: string | null, exposed: readonly Pin[]): NodeShape<never> {
  return {
    ...STEP,
    needsPlay: true,
    inputs: [
      { name: 'Class', type: types.class(className), default: chosen },
      { name: 'SpawnTransform', type: types.transform },
      { name: 'CollisionHandlingOverride', type: SpawnCollisionHandling },
      { name: 'Owner', type: types.object(WELL_KNOWN.actor) },
      { name: 'Instigator', type: types.object(WELL_KNOWN.actor) },
      ...exposed,
    ],
    outputs: [{ name: 'ReturnValue', type: types.object(className) }],
  };
}

const OUTLINE = spawnShape(WELL_KNOWN.actor, null, []);
const OWN_PINS = OUTLINE.inputs ?? [];

type Parameters = [string | null, Transform, SpawnCollisionHandling, Actor | null, Actor | null];

function spawn(
  [className, transform, collisionHandling, owner, instigator]: Parameters,
  values: Values,
  { world, warn }: NodeContext,
): Actor | null {
  const signature = className === null ? undefined : world.services.catalog.classes.get(className);
  if (!signature) {
    warn('Nothing was spawned, because the Class is None. Choose a class.');
    return null;
  }
  return world.spawning.spawnFromGraph({ signature, transform, values, owner, instigator, collisionHandling });
}

export const SpawnActor = defineIntrinsic<ClassSignature>({
  name: 'SpawnActor',
  unreal: ['K2Node_SpawnActorFromClass', 'K2Node_SpawnActor'],
  offers: ({ catalog }) => classOffers(catalog, (each) => each.spawnFault() === undefined),
  title: (of) => `Spawn Actor ${of}`,
  advanced: ['CollisionHandlingOverride', 'Owner', 'Instigator'],
  category: 'Actor',
  doc: 'Makes an actor, which has begun play by the time the chain goes on. Each Expose on Spawn variable is a pin.',
  keywords: ['create', 'instantiate', 'new', 'spawnactorfromclass'],
  of: { names: 'an Actor class', optional: true },
  outline: OUTLINE,
  declaredPins: ({ of = WELL_KNOWN.actor }, { catalog }) => pinsOfVariables(catalog.classes.get(of), OWN_PINS),
  shape({ of }, { catalog }) {
    const spawned = catalog.findClass(of ?? WELL_KNOWN.actor);
    if (spawned instanceof Fault) return spawned;
    if (!spawned.isA(WELL_KNOWN.actor) || spawned.onePerLevel) return new Fault(spawned.spawnFault() ?? '');
    const exposed = exposedPins(spawned, OWN_PINS);
    if (exposed instanceof Fault) return exposed;
    const { pins, adviseOn } = exposed;
    return { ...spawnShape(spawned.name, of === undefined ? null : spawned.name, pins), subject: spawned, adviseOn };
  },
  lower: (emit) => callWithExposed(emit, 'SpawnActor', OWN_PINS, spawn),
});
