import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import type { PinType } from '../../types/pin-type.js';
import { memberName } from '../matching/spelling.js';
import { placedActorOf, referenceOf } from '../text/references.js';
import { dataPins, isPureNode, type UnrealNode, type UnrealPin } from '../text/selection.js';
import { ABSORBED, argumentsOf, type Form, type FormRule, type Translation } from './form.js';
import { isMappingContext } from './input-events.js';
import { functionForm } from './library.js';
import { isOnSelf, projectOwnerOf, qualified } from './owners.js';
import { accessForm, propertyForm } from './properties.js';
import { timelineReadBy } from './timelines.js';

const valuePin = (node: UnrealNode): UnrealPin | undefined =>
  node.kind === 'K2Node_VariableSet' ? argumentsOf(node)[0] : dataPins(node, 'outputs')[0];

/** The local variable that a node reads or sets, if it is one. */
export function localOf(node: UnrealNode): { name: string; pin: UnrealPin } | undefined {
  const [{ name, scope }, pin] = [referenceOf(node), valuePin(node)];
  if (pin && node.kind === 'K2Node_TemporaryVariable')
    return { name: memberName(node.name.replace(/^.*Variable/, 'Local')), pin };
  return pin && scope && node.kind.startsWith('K2Node_Variable') ? { name: memberName(name), pin } : undefined;
}

/** A variable that holds a component or a widget, and that nothing sets, is taken to be one. */
function componentClass(name: string, type: PinType, { types, usage }: Translation): ClassSignature | undefined {
  const found = type.kind === 'object' && !usage.isSet(name) ? types.catalog.classes.get(type.className) : undefined;
  return found?.isA(WELL_KNOWN.component) || found?.isA(WELL_KNOWN.widget) ? found : undefined;
}

/** For a variable that nothing sets, and with whose zero the graph could not work. */
function defaultFor(
  node: UnrealNode,
  name: string,
  pin: UnrealPin,
  { members, surroundings, usage, self }: Translation,
): string | undefined {
  if (isMappingContext(pin)) return surroundings.inputSet(name);
  const namesFunction =
    pin.type.category === 'string' && usage.readersOf(node).some((reader) => reader.name === 'FunctionName');
  return namesFunction ? members.function(self, `${name}Function`, { inputs: [], outputs: [] }) : undefined;
}

function ownForm(node: UnrealNode, owner: ClassSignature, pin: UnrealPin, translation: Translation): Form {
  const { types, members, usage } = translation;
  const name = localOf(node)?.name ?? referenceOf(node).name;
  const type = types.declarable(pin.type);
  const variable = members.variable(owner, {
    name,
    type,
    component: componentClass(name, type, translation),
    isSet: usage.isSet(name),
    default: usage.isSet(name) || owner.variables.has(name) ? undefined : defaultFor(node, name, pin, translation),
  });
  return accessForm(qualified(owner, variable, translation), pin);
}

function engineForm(node: UnrealNode, pin: UnrealPin, translation: Translation): Form | undefined {
  const { name } = referenceOf(node);
  const bare = name.replace(/^b(?=[A-Z])/, '');
  const functions = pin.isOutput ? [`Get${bare}`, `Is${bare}`, name] : [`Set${bare}`];
  return propertyForm(node, [name], pin, translation) ?? functionForm(node, functions, 'sure', translation);
}

function variableForm(node: UnrealNode, translation: Translation): Form | undefined {
  const [{ owner: written, hasId }, pin, local] = [referenceOf(node), valuePin(node), localOf(node)];
  if (!pin) return undefined;
  if (local && translation.locals.has(local.name)) return accessForm(local.name, pin);
  if (timelineReadBy(node, translation)) return ABSORBED;
  const owner = projectOwnerOf(node, translation);
  const mayBeEngines = !owner || (!written && !hasId && !local && isOnSelf(node));
  const engines = mayBeEngines
    ? owner
      ? propertyForm(node, [referenceOf(node).name], pin, translation)
      : engineForm(node, pin, translation)
    : undefined;
  return engines ?? (owner?.kind === 'blueprint' ? ownForm(node, owner, pin, translation) : undefined);
}

export const VARIABLE_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_VariableSet: variableForm,
  K2Node_TemporaryVariable: variableForm,
  K2Node_VariableGet(node, translation) {
    const form = variableForm(node, translation);
    if (!form || isPureNode(node)) return form;
    return { ...form, testedBy: valuePin(node)?.type.category === 'bool' ? 'Branch' : 'IsValidBranch' };
  },
  K2Node_Literal(node, { types, members, surroundings, self }) {
    const [path, [pin]] = [placedActorOf(node), dataPins(node, 'outputs')];
    if (!path || !pin) return undefined;
    const of = surroundings.actor(path.name, types.classAt(path.class) ?? types.classAt(pin.type.object));
    if (of || self.onePerLevel || self.kind !== 'blueprint')
      return of ? { node: { type: 'PlacedActor', of } } : undefined;
    // Only a level knows its actors. A Blueprint is given one where it is placed.
    const variable = members.variable(self, { name: path.name, type: types.declarable(pin.type), editable: true });
    return { node: { type: CORE_NODES.get, of: variable } };
  },
};
