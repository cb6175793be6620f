import type { ClassSignature, FunctionSignature } from '../../signatures/class-signature.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import { counterpartsIn, type Match } from '../matching/counterparts.js';
import { referenceOf } from '../text/references.js';
import { pinNamed, selfPin, shownPins, type UnrealNode } from '../text/selection.js';
import { declarationsOf, type Form, type FormRule, parametersOf, type Translation } from './form.js';
import { functionForm, libraryForm } from './library.js';
import { isOnSelf, projectOwnerOf, qualified } from './owners.js';
import { accessorForm } from './properties.js';
import { timelineControlForm } from './timelines.js';

/** An event or a dispatcher that a native class declares. */
export function nativeMember(
  holder: ClassSignature | undefined,
  list: 'functions' | 'dispatchers',
  node: UnrealNode,
): Match<FunctionSignature> | undefined {
  if (holder?.kind !== 'native') return holder && nativeMember(holder.parent, list, node);
  const { name, owner } = referenceOf(node);
  return counterpartsIn(holder[list]).find(name, owner?.name);
}

/** A timer may name a function that nothing else in the text does. */
function withNamedFunction(node: UnrealNode, form: Form, { self, members, types }: Translation): Form {
  const ours = types.catalog.findNode(form.node.type)?.outline.inputs?.find(({ names }) => names === 'function');
  const [named, object] = [pinNamed(node, 'FunctionName'), pinNamed(node, 'Object')];
  const isOwn = !object?.links.some(({ type }) => !type.isSelf) && self.kind === 'blueprint';
  if (!ours || !named?.literal || named.links.length > 0 || !isOwn || types.catalog.nativeFunction(self, named.literal))
    return form;
  const value = members.function(self, named.literal, { inputs: [], outputs: [] });
  return {
    ...form,
    node: { ...form.node, values: [...(form.node.values ?? []), { name: ours.name, value }] },
    spent: [named],
  };
}

function engineCall(node: UnrealNode, translation: Translation): Form | undefined {
  const { name, owner } = referenceOf(node);
  if (owner?.name === 'TimelineComponent') return timelineControlForm(node, translation);
  const form =
    functionForm(node, [name], 'sure', translation) ??
    accessorForm(node, translation) ??
    functionForm(node, [name], 'possible', translation);
  return form && withNamedFunction(node, form, translation);
}

/** A function of C++ is never assumed, since an empty one would only hide that its work is not done. */
const canAssume = (node: UnrealNode, owner: ClassSignature): boolean =>
  owner.kind === 'interface' || referenceOf(node).owner?.origin !== 'code';

export const callForm: FormRule = (node, translation) => {
  const { self, members, types } = translation;
  const { name, owner: written, hasId } = referenceOf(node);
  const own = isOnSelf(node) ? members.settled(self, 'function', name) : undefined;
  if (own && written?.origin !== 'engine') return { node: { type: CORE_NODES.call, of: own } };
  const owner = projectOwnerOf(node, translation);
  if (!owner) return written?.origin === 'engine' ? engineCall(node, translation) : undefined;
  const mayBeEngines = !written && !hasId && !selfPin(node)?.type.isSelf && !self.functions.has(name);
  const engines = mayBeEngines ? engineCall(node, translation) : undefined;
  if (engines || name === '' || (mayBeEngines && name.startsWith('K2_')) || !canAssume(node, owner)) return engines;
  return {
    node: {
      type: CORE_NODES.call,
      of: qualified(owner, members.function(owner, name, parametersOf(node, types)), translation),
    },
  };
};

export const CALL_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_Message(node, translation) {
    const owner = projectOwnerOf(node, translation);
    if (owner?.kind !== 'interface') return undefined;
    const name = translation.members.function(owner, referenceOf(node).name, parametersOf(node, translation.types));
    return { node: { type: 'Message', of: `${owner.name}.${name}` } };
  },
  K2Node_CallParentFunction(node, { self, types, members }) {
    const { name, owner: written } = referenceOf(node);
    const native = nativeMember(self.parent, 'functions', node);
    if (native) return { node: { type: 'CallParent', of: native.item.name }, aliases: native.pins };
    const owner = types.classAt(written);
    if (written?.origin !== 'asset' || !owner || !self.parent?.isA(owner.name)) return undefined;
    return { node: { type: 'CallParent', of: members.function(owner, name, parametersOf(node, types)) } };
  },
  K2Node_MacroInstance(node, translation) {
    const { self, types, members, nodes } = translation;
    const { name, owner: written } = referenceOf(node);
    if (written?.origin !== 'asset') {
      const match = written && nodes.find(name, written.name);
      return match && libraryForm(node, match, translation);
    }
    const found = types.classAt(written);
    const owner = found && members.isOpen(found) && (found.kind === 'library' || self.isA(found.name)) ? found : self;
    const side = (isOutput: boolean): ReturnType<typeof declarationsOf> =>
      declarationsOf(
        shownPins(node).filter((pin) => pin.isOutput === isOutput),
        types,
      );
    const macro = members.macro(owner, name, { inputs: side(false), outputs: side(true) });
    return { node: { type: CORE_NODES.macro, of: qualified(owner, macro, translation) } };
  },
};
