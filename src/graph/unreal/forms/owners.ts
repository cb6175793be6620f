// Which class of ours has the member that a node is about.
import type { ClassSignature } from '../../signatures/class-signature.js';
import { pathKey } from '../text/paths.js';
import { referenceOf } from '../text/references.js';
import { originOf, selfPin, type UnrealNode } from '../text/selection.js';
import type { Translation } from './form.js';

/** Whether a node works on its own Blueprint. */
export function isOnSelf(node: UnrealNode): boolean {
  const [target, reference] = [selfPin(node), referenceOf(node)];
  return !target?.links.length && !target?.leadsOut && (reference.isOnSelf || !reference.owner);
}

/** The class of the project's that declares it. Undefined for a member of the engine's. */
export function projectOwnerOf(
  node: UnrealNode,
  { self, types, members, usage }: Translation,
): ClassSignature | undefined {
  const { owner, hasId } = referenceOf(node);
  if (!owner) return self;
  if (owner.origin === 'engine') return hasId && isOnSelf(node) ? self : undefined;
  const found = types.classAt(owner);
  const isOpen = found !== undefined && members.isOpen(found);
  const isSource = usage.owner !== undefined && pathKey(usage.owner) === pathKey(owner);
  if (isOnSelf(node)) return isOpen && self.isA(found.name) ? found : self;
  return isOpen ? found : isSource ? self : undefined;
}

/** The classes to look for a member of the engine's in: that of the object which is wired in, and then Unreal's own choice. */
export function holdersOf(node: UnrealNode, { self, types }: Translation): ClassSignature[] {
  const origin = originOf(selfPin(node))?.type;
  const given = isOnSelf(node) || origin?.isSelf ? self : types.classAt(origin?.object);
  return [given, types.classAt(referenceOf(node).owner)].filter((each) => each !== undefined);
}

/** As an `of` writes it. */
export const qualified = (owner: ClassSignature, name: string, { self }: Translation): string =>
  owner === self ||
  (owner.kind !== 'interface' &&
    self.isA(owner.name) &&
    (self.variables.has(name) || !owner.variables.has(name)) &&
    owner.kind !== 'library')
    ? name
    : `${owner.name}.${name}`;
