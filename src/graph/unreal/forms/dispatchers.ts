import type { Declaration } from '../../documents/documents.js';
import { type ClassSignature, type FunctionSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { types as pinTypes, typeName } from '../../types/pin-type.js';
import type { Match } from '../matching/counterparts.js';
import { placedActorOf, propertyOf, referenceOf } from '../text/references.js';
import { originOf, pinNamed, selfPin, type UnrealNode } from '../text/selection.js';
import { nativeMember } from './calls.js';
import { eventInputsOf, type Form, type FormRule, parametersOf, type Translation } from './form.js';
import { holdersOf, projectOwnerOf, qualified } from './owners.js';
import { nativeVariable } from './properties.js';

/** The engine's dispatcher that a node binds, unbinds or calls. */
export const nativeDispatcherOf = (node: UnrealNode, translation: Translation): Match<FunctionSignature> | undefined =>
  referenceOf(node).owner?.origin === 'asset'
    ? undefined
    : holdersOf(node, translation)
        .map((holder) => nativeMember(holder, 'dispatchers', node))
        .find(Boolean);

/** From the node that calls a dispatcher, or else the event or the function that is bound to it. */
function inputsOf(node: UnrealNode, { self, types }: Translation): readonly Declaration[] {
  if (node.kind === 'K2Node_CallDelegate') return parametersOf(node, types).inputs;
  const event = originOf(pinNamed(node, 'Delegate'))?.node;
  if (event?.kind === 'K2Node_CustomEvent') return eventInputsOf(event, types);
  const listener = event && self.functions.get(propertyOf(event, 'SelectedFunctionName'));
  return listener?.inputs.map(({ name, type }) => ({ name, type: typeName(type) })) ?? [];
}

const dispatcherForm: FormRule = (node, translation) => {
  const { nodes, types, members } = translation;
  const native = nativeDispatcherOf(node, translation);
  const owner = native ? types.catalog.classes.get(native.item.owner) : projectOwnerOf(node, translation);
  const type = nodes.find(node.kind)?.item.name;
  if (!type || !owner || (!native && owner.kind !== 'blueprint')) return undefined;
  const name = native?.item.name ?? members.dispatcher(owner, referenceOf(node).name, inputsOf(node, translation));
  return { node: { type, of: qualified(owner, name, translation) }, aliases: { Delegate: 'Event', ...native?.pins } };
};

/** The text says only which class declares the event. */
const SHAPES: readonly (readonly [RegExp, string])[] = [
  [/sphere/i, 'SphereComponent'],
  [/capsule/i, 'CapsuleComponent'],
  [/mesh|cube|ball/i, 'StaticMeshComponent'],
  [/./, 'BoxComponent'],
];

function componentOf(node: UnrealNode, translation: Translation): { name: string; class: ClassSignature } | undefined {
  const { self, types, members, usage } = translation;
  const { classes } = types.catalog;
  const wanted = propertyOf(node, 'ComponentPropertyName');
  const known = self.components.get(wanted) ?? self.components.get(nativeVariable(self, wanted)?.name ?? '');
  if (known) return known;
  const declared = types.classAt(usage.readingOf(wanted)?.type.object) ?? types.classAt(referenceOf(node).owner);
  const shape = classes.get(SHAPES.find(([pattern]) => pattern.test(wanted))?.[1] ?? '');
  const made = declared?.abstract && shape?.isA(declared.name) ? shape : declared;
  if (!made || made.componentFault(self)) return undefined;
  return {
    name: members.variable(self, { name: wanted, type: pinTypes.object(made.name), component: made }),
    class: made,
  };
}

function boundForm(
  node: UnrealNode,
  holder: string,
  found: ClassSignature,
  { types, members }: Translation,
): Form | undefined {
  const { name, owner: written } = referenceOf(node);
  const native = written?.origin === 'asset' ? undefined : nativeMember(found, 'dispatchers', node);
  const owner = written?.origin === 'engine' ? undefined : types.classAt(written);
  const dispatcher =
    native?.item.name ?? (owner?.kind === 'blueprint' && members.dispatcher(owner, name, eventInputsOf(node, types)));
  return dispatcher
    ? { node: { type: 'BoundEvent', of: `${holder}.${dispatcher}` }, aliases: native?.pins }
    : undefined;
}

export const DISPATCHER_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_CallDelegate: dispatcherForm,
  K2Node_AddDelegate: dispatcherForm,
  K2Node_AssignDelegate: dispatcherForm,
  K2Node_RemoveDelegate: dispatcherForm,
  K2Node_ClearDelegate: dispatcherForm,
  K2Node_CreateDelegate(node, translation) {
    const { self, types, members } = translation;
    const name = propertyOf(node, 'SelectedFunctionName');
    const given = originOf(selfPin(node))?.type;
    const owner = !given || given.isSelf ? self : types.classAt(given.object);
    if (name === '' || name === 'None' || owner?.kind !== 'blueprint') return undefined;
    const of = qualified(owner, members.function(owner, name, { inputs: [], outputs: [] }), translation);
    return { node: { type: 'CreateEvent', of } };
  },
  K2Node_ComponentBoundEvent(node, translation) {
    const component = componentOf(node, translation);
    return component && boundForm(node, component.name, component.class, translation);
  },
  K2Node_ActorBoundEvent(node, translation) {
    const { types, surroundings } = translation;
    const path = placedActorOf(node);
    const placed = types.classAt(path?.class) ?? types.classAt(referenceOf(node).owner);
    const name = path && placed?.isA(WELL_KNOWN.actor) ? surroundings.actor(path.name, placed) : undefined;
    return name && placed ? boundForm(node, name, placed, translation) : undefined;
  },
};
