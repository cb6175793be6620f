import type { NodeDocument } from '../../documents/documents.js';
import { canBeEvent } from '../../signatures/class-signature.js';
import { typeName } from '../../types/pin-type.js';
import { referenceOf } from '../text/references.js';
import type { UnrealNode } from '../text/selection.js';
import { numberIn } from '../text/syntax.js';
import { nativeMember } from './calls.js';
import { nativeDispatcherOf } from './dispatchers.js';
import { eventInputsOf, type Form, type FormRule, type Translation } from './form.js';

/** The bits of `FunctionFlags` that say where an event runs. */
const RUN_ON: readonly (readonly [number, NodeDocument['runOn']])[] = [
  [0x200000, 'server'],
  [0x1000000, 'owner'],
  [0x4000, 'all'],
];

function customEventForm(node: UnrealNode, of: string | undefined, translation: Translation): Form {
  // One that listens to the engine takes what our dispatcher gives.
  const [heard] = translation.usage
    .readersOf(node)
    .flatMap((reader) => (reader.name === 'Delegate' && nativeDispatcherOf(reader.node, translation)) || []);
  const inputs =
    heard?.item.inputs.map(({ name, type }) => ({ name, type: typeName(type) })) ??
    eventInputsOf(node, translation.types);
  const flags = numberIn(node.properties.get('FunctionFlags'));
  const runOn = RUN_ON.find(([bit]) => flags & bit)?.[1];
  return { node: { type: 'CustomEvent', of, inputs, runOn }, aliases: { ...heard?.pins, OutputDelegate: 'Event' } };
}

export const EVENT_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_CustomEvent: (node, translation) => customEventForm(node, translation.defined.get(node), translation),
  K2Node_Event(node, translation) {
    const { self, types, members } = translation;
    const { name, owner: written } = referenceOf(node);
    const native = nativeMember(self, 'functions', node);
    if (native && (written?.origin ?? 'engine') === 'engine')
      return canBeEvent(native.item)
        ? { node: { type: 'Event', of: native.item.name }, aliases: native.pins }
        : undefined;
    if (written?.origin === 'engine' || name === '') return undefined;
    const owner = types.classAt(written);
    if (!owner || owner === self || !members.isOpen(owner) || !self.isA(owner.name))
      return customEventForm(node, members.define(self, 'function', name), translation);
    return {
      node: { type: 'Event', of: members.function(owner, name, { inputs: eventInputsOf(node, types), outputs: [] }) },
    };
  },
};
