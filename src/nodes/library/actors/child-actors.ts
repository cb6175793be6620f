import { Actor } from '../../../framework/actors/actor.js';
import { ChildActorComponent } from '../../../framework/components/child-actor-component.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Components';
const RESULT = 'ReturnValue';
const { getter } = membersOf(Actor, category);

export const SetChildActorClass = membersOf(ChildActorComponent, category).setter(
  'Set Child Actor Class',
  "Destroys a Child Actor component's actor, and makes one of this class in its place.",
  ['swap', 'replace'],
  pin.class('InClass', Actor),
  'childActorClass',
);
export const IsChildActor = getter(
  'Is Child Actor',
  'Whether an actor was made by a Child Actor component.',
  ['nested'],
  pin.bool(RESULT),
  (it) => it.parentComponent !== undefined,
);
export const GetParentActor = getter(
  'Get Parent Actor',
  'The actor whose Child Actor component made this one, or None.',
  ['child', 'outer'],
  pin.object(RESULT, Actor),
  (it) => it.parentComponent?.owner ?? null,
);
export const GetParentComponent = getter(
  'Get Parent Component',
  'The Child Actor component that made this actor, or None.',
  ['child', 'outer'],
  pin.object(RESULT, ChildActorComponent),
  (it) => it.parentComponent ?? null,
);

export const GetAllChildActors = defineNode({
  name: 'GetAllChildActors',
  category,
  doc: "The actors that an actor's Child Actor components have made, and maybe theirs too.",
  keywords: ['nested'],
  pure: true,
  inputs: [pin.target(Actor), pin.bool('IncludeDescendants', true)],
  outputs: [pin.array(pin.object('ChildActors', Actor))],
  run(actor, all) {
    const childrenOf = (parent: Actor): Actor[] =>
      parent.getComponentsByClass(ChildActorComponent).flatMap(({ childActor }) => childActor ?? []);
    const found = childrenOf(actor);
    if (all) for (const each of found) found.push(...childrenOf(each));
    return found;
  },
});
