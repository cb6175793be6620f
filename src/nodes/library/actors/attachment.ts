import { Actor } from '../../../framework/actors/actor.js';
import { AttachmentRule, DetachmentRule } from '../../../framework/components/attachment.js';
import { SceneComponent } from '../../../framework/components/scene-component.js';
import { sameName } from '../../../graph/names.js';
import { standardRotator } from '../../../math/rotator.js';
import type { NativeClass } from '../../../runtime/definitions/define-class.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { formulas, type Naming, named } from '../formula.js';
import { membersOf } from '../members.js';

const category = 'Attachment';
const RESULT = 'ReturnValue';
const actor = membersOf(Actor, category);
const component = membersOf(SceneComponent, category);

type Attachable = Actor | SceneComponent;

function attacher(
  naming: Naming,
  doc: string,
  child: NativeClass<Attachable>,
  parentPin: NativePin<Attachable | null>,
): NativeNode {
  return defineNode({
    ...named(naming),
    category,
    doc,
    keywords: ['parent', 'follow', 'stick'],
    inputs: [
      pin.target(child),
      parentPin,
      pin.name('SocketName'),
      pin.enum('LocationRule', AttachmentRule),
      pin.enum('RotationRule', AttachmentRule),
      pin.enum('ScaleRule', AttachmentRule),
    ],
    outputs: [pin.bool(RESULT)],
    run(target, parent, socket, location, rotation, scale, { warn }) {
      if (parent) return target.attachTo(parent as SceneComponent, { socket, location, rotation, scale });
      warn(`Nothing was attached, because ${parentPin.name} is None. Wire one in.`);
      return false;
    },
  });
}

const PARENT = pin.object('Parent', SceneComponent);

export const AttachActorToActor = attacher(
  ['Attach Actor To Actor', 'Actor.K2_AttachToActor'],
  'Makes an actor follow another.',
  Actor,
  pin.object('ParentActor', Actor),
);
export const AttachActorToComponent = attacher(
  ['Attach Actor To Component', 'Actor.K2_AttachToComponent'],
  'Makes an actor follow a component of another.',
  Actor,
  PARENT,
);
export const AttachComponentToComponent = attacher(
  ['Attach Component To Component', 'SceneComponent.K2_AttachToComponent'],
  'Makes a scene component follow another.',
  SceneComponent,
  PARENT,
);

const detacher = (label: string, doc: string, child: NativeClass<Attachable>): NativeNode =>
  membersOf(child, category).action(
    label,
    doc,
    ['unparent', 'drop', 'release'],
    [
      pin.enum('LocationRule', DetachmentRule),
      pin.enum('RotationRule', DetachmentRule),
      pin.enum('ScaleRule', DetachmentRule),
    ],
    (target, location, rotation, scale) => target.detach({ location, rotation, scale }),
  );

export const DetachFromActor = detacher(
  'Detach From Actor',
  'Stops an actor following another. Choose KeepWorld to leave it where it is.',
  Actor,
);
export const DetachFromComponent = detacher(
  'Detach From Component',
  'Stops a scene component following its parent. Choose KeepWorld to leave it where it is.',
  SceneComponent,
);

export const GetAttachParentActor = actor.getter(
  'Get Attach Parent Actor',
  'The actor that this one is attached to, or None.',
  ['parent'],
  pin.object(RESULT, Actor),
  (it) => it.attachParentActor,
);
export const GetAttachedActors = actor.getter(
  'Get Attached Actors',
  'The actors that are attached directly to this one.',
  ['children'],
  pin.array(pin.object('OutActors', Actor)),
  (it) => it.attachedActors,
);
export const GetAttachParent = component.getter(
  'Get Attach Parent',
  'The component that this one is attached to, or None.',
  ['parent'],
  pin.object(RESULT, SceneComponent),
  (it) => it.attachParent,
);
export const GetAttachSocketName = component.getter(
  'Get Attach Socket Name',
  'The socket of its parent that a component hangs from.',
  ['bone'],
  pin.name(RESULT),
  (it) => it.attachSocket,
);
export const GetAttachParentSocketName = actor.getter(
  'Get Attach Parent Socket Name',
  'The socket that an actor hangs from.',
  ['bone'],
  pin.name(RESULT),
  (it) => it.rootComponent?.attachSocket ?? '',
);
export const GetNumChildrenComponents = component.getter(
  'Get Num Children Components',
  'How many components are attached directly to this one.',
  ['count', 'attached'],
  pin.int(RESULT),
  (it) => it.attachChildren.length,
);
export const GetAllSocketNames = component.getter(
  'Get All Socket Names',
  'The places on a component that others can attach to.',
  ['bones'],
  pin.array(pin.name(RESULT)),
  (it) => [...it.socketNames],
);

const TARGET = pin.target(SceneComponent);

export const GetChildrenComponents = defineNode({
  name: 'GetChildrenComponents',
  category,
  doc: 'The components that are attached to this one.',
  keywords: ['attached', 'descendants'],
  pure: true,
  inputs: [TARGET, pin.bool('IncludeAllDescendants')],
  outputs: [pin.array(pin.object('Children', SceneComponent))],
  run: (target, all) => (all ? target.descendants : target.attachChildren),
});

export const GetChildComponent = defineNode({
  name: 'GetChildComponent',
  category,
  doc: 'One of the components that are attached directly to this one, counted from 0. None if there are fewer.',
  keywords: ['attached', 'index'],
  pure: true,
  inputs: [TARGET, pin.int('ChildIndex')],
  outputs: [pin.object(RESULT, SceneComponent)],
  run: (target, index) => target.attachChildren[index] ?? null,
});

const SOCKET = [TARGET, pin.name('InSocketName')] as const;

export const DoesSocketExist = formulas(category, pin.bool)(
  'Does Socket Exist',
  'Whether a component has a socket of this name.',
  ['bone'],
  SOCKET,
  (it, socket) => it.socketNames.some((name) => sameName(name, socket)),
);
export const GetSocketLocation = formulas(category, pin.vector)(
  'Get Socket Location',
  'Where a socket is in the world, or the component if it has no such socket.',
  ['bone', 'muzzle'],
  SOCKET,
  (it, socket) => it.getSocketTransform(socket).location,
);
export const GetSocketRotation = formulas(category, pin.rotator)(
  'Get Socket Rotation',
  'How a socket is turned in the world.',
  ['bone', 'muzzle'],
  SOCKET,
  (it, socket) => standardRotator(it.getSocketTransform(socket).rotation),
);
export const GetSocketTransform = formulas(category, pin.transform)(
  'Get Socket Transform',
  "A socket's location, rotation and scale in the world.",
  ['bone', 'muzzle'],
  SOCKET,
  (it, socket) => it.getSocketTransform(socket),
);
