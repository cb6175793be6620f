// Nodes that cast an object or make one.
import { findNamed } from '../../names.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import { pathIn } from '../text/paths.js';
import { dataPins, isPureNode, isWired, originOf, pinNamed, selfPin } from '../text/selection.js';
import type { FormRule } from './form.js';
import { nativeVariable } from './properties.js';

const casting =
  (impure: string, pure: string): FormRule =>
  (node, { types }) => {
    const target = types.classAt(pathIn(node.properties.get('TargetType')));
    return target && { node: { type: isPureNode(node) ? pure : impure, of: target.name } };
  };

/** The pins of Unreal's own that choose between ways of making an object, of which there is one here. */
const FORMALITIES =
  /^(?:TransformScaleMethod|OwningPlayer|Outer|self|TemplateName|ComponentTemplateContext|bDeferredFinish|SpawnEvenIfColliding|bNoCollisionFail)$/;

/** Each pin that is not the node's own stands for a variable that is exposed on spawn. */
const making: FormRule = (node, { nodes, types, members }) => {
  const match = nodes.find(node.kind);
  if (!match) return undefined;
  const { name: type, outline } = match.item;
  const chosen = pinNamed(node, 'Class');
  const result = pinNamed(node, 'ReturnValue')?.type.object;
  const isChosen = !chosen || chosen.links.length > 0 || pathIn(chosen.literal) !== undefined;
  const made = isChosen
    ? (chosen?.links.length === 0 && types.classAt(pathIn(chosen.literal))) || types.classAt(result)
    : undefined;
  const aliases: Record<string, string> = { ...match.pins };
  const inputs = dataPins(node, 'inputs');
  const isOwn = (name: string): boolean =>
    findNamed(outline.inputs ?? [], name.replace(/^b(?=[A-Z])/, '')) !== undefined;
  for (const pin of inputs.filter(({ name }) => !FORMALITIES.test(name) && !isOwn(name))) {
    if (made?.kind !== 'blueprint' || nativeVariable(made, pin.name)?.exposeOnSpawn) continue;
    aliases[pin.name] = members.variable(made, {
      name: pin.name,
      type: types.declarable(pin.type),
      editable: true,
      exposeOnSpawn: true,
    });
  }
  const isTargeted = findNamed(outline.inputs ?? [], 'Target') !== undefined;
  const spent = inputs.filter((pin) => FORMALITIES.test(pin.name) && !(isTargeted && pin === selfPin(node)));
  return { node: { type, of: made?.name }, aliases, spent };
};

/** Each output stands for a variable of the class that is chosen, or whose type is wired in. */
const classDefaults: FormRule = (node, { types, members }) => {
  const chosen = pinNamed(node, 'Class');
  const found = types.classAt(originOf(chosen)?.type.object ?? pathIn(chosen?.literal));
  if (found?.kind !== 'blueprint') return undefined;
  // A property of the engine's is given a name that no pin has.
  const aliases = dataPins(node, 'outputs')
    .filter(isWired)
    .map(({ name, type }) => [
      name,
      nativeVariable(found, name) ? '' : members.variable(found, { name, type: types.declarable(type) }),
    ]);
  return { node: { type: 'GetClassDefaults', of: found.name }, aliases: Object.fromEntries(aliases) };
};

/** What it would be asked for is the player's controller, which takes the calls itself. */
const subsystem: FormRule = (node, { types }) => {
  const [result] = dataPins(node, 'outputs');
  if (!result || !types.classAt(result.type.object)?.isA('PlayerController')) return undefined;
  const isGiven = dataPins(node, 'inputs').some(({ links }) => links.length > 0);
  return { node: isGiven ? { type: 'PureCast', of: 'PlayerController' } : { type: 'GetPlayerController' } };
};

export const OBJECT_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_DynamicCast: casting(CORE_NODES.cast, 'PureCast'),
  K2Node_ClassDynamicCast: casting('ClassCast', 'PureClassCast'),
  K2Node_SpawnActorFromClass: making,
  K2Node_SpawnActor: making,
  K2Node_CreateWidget: making,
  K2Node_GenericCreateObject: making,
  K2Node_AddComponent: making,
  K2Node_AddComponentByClass: making,
  K2Node_GetClassDefaults: classDefaults,
  K2Node_GetSubsystem: subsystem,
  K2Node_GetSubsystemFromPC: subsystem,
};
