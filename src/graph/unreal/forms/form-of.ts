import { CORE_NODES } from '../../signatures/node-editing.js';
import { referenceOf } from '../text/references.js';
import { isExec, type UnrealNode } from '../text/selection.js';
import { isTrue } from '../text/syntax.js';
import { CALL_RULES, callForm, nativeMember } from './calls.js';
import { DISPATCHER_RULES } from './dispatchers.js';
import { EVENT_RULES } from './events.js';
import type { FormRule } from './form.js';
import { assumeInputSets, INPUT_RULES } from './input-events.js';
import { libraryForm } from './library.js';
import { OBJECT_RULES } from './objects.js';
import { VALUE_RULES } from './values.js';
import { VARIABLE_RULES } from './variables.js';

const naming =
  (type: string): FormRule =>
  (node, { defined }) =>
    defined.has(node) ? { node: { type, of: defined.get(node) } } : undefined;

export const isEntryTunnel = ({ properties, pins }: UnrealNode): boolean =>
  isTrue(properties.get('bCanHaveOutputs')) || pins.some(({ isOutput }) => isOutput);

const RULES = new Map<string, FormRule>(
  Object.entries<FormRule>({
    ...CALL_RULES,
    ...DISPATCHER_RULES,
    ...EVENT_RULES,
    ...INPUT_RULES,
    ...OBJECT_RULES,
    ...VALUE_RULES,
    ...VARIABLE_RULES,
    K2Node_Timeline: (node, translation) => {
      const form = naming('Timeline')(node, translation);
      return form && { ...form, aliases: translation.nodes.find(node.kind)?.pins };
    },
    K2Node_Composite: naming(CORE_NODES.macro),
    K2Node_MathExpression: naming(CORE_NODES.macro),
    K2Node_Tunnel: (node) => ({ node: { type: isEntryTunnel(node) ? CORE_NODES.entry : CORE_NODES.return } }),
    K2Node_FunctionResult: () => ({ node: { type: CORE_NODES.return } }),
    K2Node_FunctionEntry(node, { self }) {
      const native = nativeMember(self, 'functions', node);
      // Our engine would never call it.
      const isUnsupported = referenceOf(node).owner?.origin === 'engine' && !native;
      return { node: { type: CORE_NODES.entry }, aliases: native?.pins, isUnsupported };
    },
  }),
);

const isSwitchedOff = ({ properties }: UnrealNode): boolean =>
  properties.get('EnabledState') === 'Disabled' || properties.get('bIsNodeEnabled') === 'False';

/** A new Blueprint's events are switched off until they are wired, which is the same as leaving them on. */
export function isDisabled(node: UnrealNode): boolean {
  if (!isSwitchedOff(node) || node.kind === 'K2Node_CallParentFunction') return false;
  const followers = node.pins.filter(isExec).flatMap(({ links }) => links);
  return node.kind !== 'K2Node_Event' || followers.some((pin) => !isSwitchedOff(pin.node));
}

export const formOf: FormRule = (node, translation) => {
  assumeInputSets(node, translation);
  const rule = RULES.get(node.kind);
  if (rule) return rule(node, translation);
  const match = node.kind.includes('K2Node_') ? translation.nodes.find(node.kind) : undefined;
  if (match) return libraryForm(node, match, translation);
  return referenceOf(node).name === '' ? undefined : callForm(node, translation);
};
