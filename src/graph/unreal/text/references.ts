// Which function, variable, event or macro a node is about.
import { type ObjectPath, pathIn } from './paths.js';
import { selfPin, type UnrealNode } from './selection.js';
import { fieldsIn, isTrue, unquote } from './syntax.js';

export interface Reference {
  readonly name: string;
  /** The class that declares it. Absent for the Blueprint's own, and where the text does not say. */
  readonly owner?: ObjectPath;
  readonly isOnSelf: boolean;
  /** A Blueprint declares it, since only those members have an id. */
  readonly hasId?: boolean;
  /** The function whose local variable it is. */
  readonly scope?: string;
}

const REFERENCES = ['FunctionReference', 'VariableReference', 'DelegateReference'];

/** Properties that name a member, each with the one that names its class. */
const NAMED_APART = [
  ['DelegatePropertyName', 'DelegateOwnerClass'],
  ['ProxyFactoryFunctionName', 'ProxyFactoryClass'],
  ['EventSignatureName', 'EventSignatureClass'],
  ['SignatureName', 'SignatureClass'],
] as const;

function readReference(node: UnrealNode): Reference {
  const { properties } = node;
  const macro = pathIn(
    fieldsIn(properties.get('MacroGraphReference')).get('MacroGraph') ?? properties.get('MacroGraph'),
  );
  if (macro) return { name: macro.name, owner: { ...macro, name: macro.asset }, isOnSelf: false };
  const custom = properties.get('CustomFunctionName');
  if (node.kind === 'K2Node_CustomEvent') return { name: unquote(custom), isOnSelf: true };
  const apart = NAMED_APART.find(([name]) => properties.has(name));
  if (apart)
    return { name: unquote(properties.get(apart[0])), owner: pathIn(properties.get(apart[1])), isOnSelf: false };
  const fields = fieldsIn(properties.get(REFERENCES.find((key) => properties.has(key)) ?? 'EventReference'));
  const isOnSelf = isTrue(fields.get('bSelfContext'));
  const parent = pathIn(fields.get('MemberParent') ?? fields.get('MemberParentClass'));
  // A reference to a member of self leaves its class to the Target pin.
  const target = selfPin(node)?.type;
  return {
    name: unquote(fields.get('MemberName')),
    owner: (isOnSelf || !parent) && target?.object ? target.object : parent,
    isOnSelf,
    hasId: /[1-9A-F]/.test(fields.get('MemberGuid') ?? ''),
    scope: unquote(fields.get('MemberScope')) || undefined,
  };
}

const known = new WeakMap<UnrealNode, Reference>();

/** Its name is empty for a node that is about no member. */
export function referenceOf(node: UnrealNode): Reference {
  const reference = known.get(node) ?? readReference(node);
  known.set(node, reference);
  return reference;
}

export const propertyOf = ({ properties }: UnrealNode, key: string): string => unquote(properties.get(key));

/** As reports and placeholders name a node: `Class.Member`, or else its kind. */
export function titleOf(node: UnrealNode): string {
  const { name, owner } = referenceOf(node);
  if (name === '') return node.kind.replace(/^K2Node_/, '') || 'Node';
  return owner ? `${owner.name}.${name}` : name;
}

/** The actor in a level that a node stands for or listens to. */
export const placedActorOf = ({ properties }: UnrealNode): ObjectPath | undefined =>
  pathIn(properties.get('ObjectRef') ?? properties.get('EventOwner'));
