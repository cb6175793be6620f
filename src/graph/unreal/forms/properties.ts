// Unreal has functions for much that is a property here, and the other way round.
import type { ClassSignature, Variable } from '../../signatures/class-signature.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import { counterpartsIn } from '../matching/counterparts.js';
import { referenceOf } from '../text/references.js';
import { dataPins, type UnrealNode, type UnrealPin } from '../text/selection.js';
import { canAdapt } from '../wiring/adapters.js';
import { argumentsOf, type Form, type Translation } from './form.js';
import { holdersOf, qualified } from './owners.js';

export const VALUE = 'Value';

/** Reads a variable into a pin, or sets it from one. */
export const accessForm = (of: string, pin: UnrealPin): Form => ({
  node: { type: pin.isOutput ? CORE_NODES.get : CORE_NODES.set, of },
  aliases: { [pin.name]: VALUE, Output_Get: VALUE },
});

/** A property or a component that a native class declares. */
export function nativeVariable(holder: ClassSignature, name: string, owner?: string): Variable | undefined {
  if (holder.kind !== 'native') return holder.parent && nativeVariable(holder.parent, name, owner);
  return counterpartsIn(holder.variables).find(name, owner)?.item;
}

/** The Get or the Set of a property that goes by one of these names, and suits the pin that carries its value. */
export function propertyForm(
  node: UnrealNode,
  names: readonly string[],
  pin: UnrealPin,
  translation: Translation,
): Form | undefined {
  const { types } = translation;
  const type = types.of(pin.type);
  const found = holdersOf(node, translation)
    .flatMap((holder) => names.flatMap((name) => nativeVariable(holder, name, referenceOf(node).owner?.name) ?? []))
    .find((each) => (pin.isOutput ? canAdapt(each.type, type) : !each.readOnly && canAdapt(type, each.type)));
  const owner = found && types.catalog.classes.get(found.owner);
  return owner && accessForm(qualified(owner, found.name, translation), pin);
}

/** For a call such as `SetPercent` or `IsChecked`. */
export function accessorForm(node: UnrealNode, translation: Translation): Form | undefined {
  const { name } = referenceOf(node);
  const [, verb, subject] = /^(?:K2_|BP_)?(Set|Get|Is)?(.*)$/s.exec(name) as string[];
  const [[input], [output, ...others]] = [argumentsOf(node), dataPins(node, 'outputs')];
  const pin = verb === 'Set' ? input : !input && others.length === 0 ? output : undefined;
  return pin && propertyForm(node, [name, subject, `Is${subject}`], pin, translation);
}
