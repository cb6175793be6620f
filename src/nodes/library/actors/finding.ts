import { Actor } from '../../../framework/actors/actor.js';
import { ActorComponent } from '../../../framework/components/actor-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { WELL_KNOWN } from '../../../graph/signatures/class-signature.js';
import { average, dot, subtract } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { ScriptObject } from '../../../runtime/objects/script-object.js';

const category = 'Finding';
const RESULT = 'ReturnValue';
const TAG = pin.name('Tag');
const ACTOR_CLASS = pin.class('ActorClass', Actor);
const COMPONENT_CLASS = { ...pin.class('ComponentClass', ActorComponent), given: WELL_KNOWN.component };
const ACTORS = pin.array(pin.object('OutActors', Actor));
const COMPONENTS = pin.array(pin.object(RESULT, ActorComponent));

function isChosen(className: string | null, { warn }: NodeContext): className is string {
  if (className === null) warn('Nothing was found, because the class is None. Choose a class.');
  return className !== null;
}

function isInterface(name: string | null, { world, warn }: NodeContext): name is string {
  if (world.services.catalog.classes.get(name ?? '')?.kind === 'interface') return true;
  warn(`Nothing was found, because ${name ?? 'None'} is not an interface. Choose an interface.`);
  return false;
}

const actorsOf = (className: string | null, context: NodeContext): Actor[] =>
  isChosen(className, context) ? context.world.getAllActorsOfClass(className) : [];

const componentsOf = (actor: Actor, className: string | null, context: NodeContext): ActorComponent[] =>
  isChosen(className, context) ? actor.getComponentsByClass(className) : [];

export const GetAllActorsOfClass = defineNode({
  name: 'GetAllActorsOfClass',
  category,
  doc: 'Every actor that is of a class, or of one based on it.',
  keywords: ['find', 'search', 'type'],
  inputs: [ACTOR_CLASS],
  outputs: [ACTORS],
  narrowedBy: ACTOR_CLASS.name,
  run: actorsOf,
});

export const GetActorOfClass = defineNode({
  name: 'GetActorOfClass',
  category,
  doc: 'The first actor that is of a class, or of one based on it. None if there is none.',
  keywords: ['find', 'search', 'first'],
  inputs: [ACTOR_CLASS],
  outputs: [pin.object(RESULT, Actor)],
  narrowedBy: ACTOR_CLASS.name,
  run: (className, context) =>
    isChosen(className, context) ? (context.world.getActorOfClass(className) ?? null) : null,
});

export const GetAllActorsWithTag = defineNode({
  name: 'GetAllActorsWithTag',
  label: 'Get All Actors with Tag',
  category,
  doc: 'Every actor that has a tag.',
  keywords: ['find', 'search', 'group'],
  inputs: [TAG],
  outputs: [ACTORS],
  run: (tag, { world }) => world.getAllActorsWithTag(tag),
});

export const GetAllActorsOfClassWithTag = defineNode({
  name: 'GetAllActorsOfClassWithTag',
  label: 'Get All Actors Of Class with Tag',
  category,
  doc: 'Every actor of a class that has a tag.',
  keywords: ['find', 'search', 'group'],
  inputs: [ACTOR_CLASS, TAG],
  outputs: [ACTORS],
  narrowedBy: ACTOR_CLASS.name,
  run: (className, tag, context) => actorsOf(className, context).filter((actor) => actor.hasTag(tag)),
});

export const GetAllActorsWithInterface = defineNode({
  name: 'GetAllActorsWithInterface',
  label: 'Get All Actors with Interface',
  category,
  doc: 'Every actor that has an interface.',
  keywords: ['find', 'search', 'implements'],
  inputs: [pin.class('Interface', ScriptObject)],
  outputs: [ACTORS],
  run: (name, context) => (isInterface(name, context) ? context.world.getAllActorsOfClass<Actor>(name) : []),
});

export const FindNearestActor = defineNode({
  name: 'FindNearestActor',
  category,
  doc: 'The actor in an array that is nearest to a point, and how far away it is. None if there is none.',
  keywords: ['closest', 'distance'],
  pure: true,
  inputs: [pin.vector('Origin'), pin.array(pin.object('ActorsToCheck', Actor))],
  outputs: [pin.object(RESULT, Actor), pin.float('Distance')],
  narrowedBy: 'ActorsToCheck',
  run(origin, actors) {
    let nearest: Actor | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const actor of actors) {
      if (!actor?.isValid) continue;
      const offset = subtract(actor.location, origin);
      const squared = dot(offset, offset);
      if (squared < least) [nearest, least] = [actor, squared];
    }
    return { ReturnValue: nearest, Distance: nearest ? Math.sqrt(least) : 0 };
  },
});

export const GetActorArrayAverageLocation = defineNode({
  name: 'GetActorArrayAverageLocation',
  category,
  doc: 'The middle of some actors, or zero if there are none.',
  keywords: ['centre', 'center', 'group'],
  pure: true,
  inputs: [pin.array(pin.object('Actors', Actor))],
  outputs: [pin.vector(RESULT)],
  run(actors) {
    return average(actors.flatMap((actor) => (actor?.isValid ? [actor.location] : [])));
  },
});

export const GetComponentByClass = defineNode({
  name: 'GetComponentByClass',
  label: 'Get Component by Class',
  category,
  doc: "An actor's first component of a class. None if it has none.",
  keywords: ['find', 'part'],
  pure: true,
  inputs: [pin.target(Actor), COMPONENT_CLASS],
  outputs: [pin.object(RESULT, ActorComponent)],
  narrowedBy: COMPONENT_CLASS.name,
  run: (actor, className, context) => componentsOf(actor, className, context)[0] ?? null,
});

export const GetComponentsByClass = defineNode({
  name: 'GetComponentsByClass',
  label: 'Get Components by Class',
  category,
  doc: "All of an actor's components of a class.",
  keywords: ['find', 'parts'],
  pure: true,
  inputs: [pin.target(Actor), COMPONENT_CLASS],
  outputs: [COMPONENTS],
  narrowedBy: COMPONENT_CLASS.name,
  run: componentsOf,
});

export const FindComponentByTag = defineNode({
  name: 'FindComponentByTag',
  label: 'Find Component by Tag',
  category,
  doc: "An actor's first component of a class that has a tag. None if it has none.",
  keywords: ['get', 'part'],
  pure: true,
  inputs: [pin.target(Actor), COMPONENT_CLASS, TAG],
  outputs: [pin.object(RESULT, ActorComponent)],
  narrowedBy: COMPONENT_CLASS.name,
  run: (actor, className, tag, context) =>
    componentsOf(actor, className, context).find((component) => component.hasTag(tag)) ?? null,
});

export const GetComponentsByTag = defineNode({
  name: 'GetComponentsByTag',
  label: 'Get Components by Tag',
  category,
  doc: "All of an actor's components of a class that have a tag.",
  keywords: ['find', 'parts'],
  pure: true,
  inputs: [pin.target(Actor), COMPONENT_CLASS, TAG],
  outputs: [COMPONENTS],
  narrowedBy: COMPONENT_CLASS.name,
  run: (actor, className, tag, context) =>
    componentsOf(actor, className, context).filter((component) => component.hasTag(tag)),
});

export const GetComponentsByInterface = defineNode({
  name: 'GetComponentsByInterface',
  label: 'Get Components by Interface',
  category,
  doc: "All of an actor's components that have an interface.",
  keywords: ['find', 'parts', 'implements'],
  pure: true,
  inputs: [pin.target(Actor), pin.class('Interface', ScriptObject)],
  outputs: [COMPONENTS],
  run: (actor, name, context) => (isInterface(name, context) ? actor.getComponentsByClass(name) : []),
});

export const ActorHasTag = defineNode({
  name: 'ActorHasTag',
  category,
  doc: "Whether a tag is among an actor's Tags. Letter case makes no difference.",
  keywords: ['label', 'group'],
  pure: true,
  inputs: [pin.target(Actor), TAG],
  outputs: [pin.bool(RESULT)],
  run: (actor, tag) => actor.hasTag(tag),
});

export const ComponentHasTag = defineNode({
  name: 'ComponentHasTag',
  category,
  doc: "Whether a tag is among a component's Component Tags. Letter case makes no difference.",
  keywords: ['label', 'group'],
  pure: true,
  inputs: [pin.target(ActorComponent), TAG],
  outputs: [pin.bool(RESULT)],
  run: (component, tag) => component.hasTag(tag),
});
