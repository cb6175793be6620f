// Nodes whose pins follow from a struct, an enum, a list of cases or a format.
import { sameName } from '../../names.js';
import { type EnumType, typeName } from '../../types/pin-type.js';
import { fieldsOf } from '../../types/type-table.js';
import { entryPins } from '../assuming/value-types.js';
import { partNamesOf } from '../matching/counterparts.js';
import type { Aliases } from '../matching/pairing.js';
import { pathIn } from '../text/paths.js';
import { isExec, pinNamed, shownPins, type UnrealNode } from '../text/selection.js';
import { argumentsOf, type Form, type FormRule, type Translation } from './form.js';
import { functionForm, libraryForm } from './library.js';

function usualForm(node: UnrealNode, translation: Translation): Form | undefined {
  const match = translation.nodes.find(node.kind);
  return match && libraryForm(node, match, translation);
}

/** `verb` begins the name of a node that may be there for this very struct. */
const onStruct =
  (verb?: string): FormRule =>
  (node, translation) => {
    const path = pathIn(node.properties.get('StructType'));
    const type = translation.types.of({ category: 'struct', object: path });
    // The channels of these are not those of our colours.
    if (path?.origin === 'engine' && ['Color', 'SlateColor'].includes(path.name))
      return verb && path.name === 'SlateColor'
        ? functionForm(node, [verb + path.name], 'sure', translation)
        : undefined;
    const form = type.kind === 'struct' || fieldsOf(type).length > 0 ? usualForm(node, translation) : undefined;
    const whole =
      node.kind === 'K2Node_SetFieldsInStruct'
        ? undefined
        : node.pins.find((pin) => pin.isOutput === (verb === 'Make'));
    const aliases = { ...form?.aliases, ...(type.kind === 'struct' && partNamesOf(type)) };
    if (whole && verb === 'Break') aliases[whole.name] = 'Struct';
    return form && { node: { ...form.node, of: typeName(type) }, aliases };
  };

function enumOf(node: UnrealNode, { types }: Translation): EnumType | undefined {
  const object =
    pathIn(node.properties.get('Enum')) ?? (pinNamed(node, 'Index') ?? pinNamed(node, 'Selection'))?.type.object;
  const type = types.of({ category: 'enum', object });
  return type.kind === 'enum' ? type : undefined;
}

/** An entry that we lack is given a name that no pin has. */
const entryAliases = (node: UnrealNode, type: EnumType, { types }: Translation): Aliases =>
  Object.fromEntries(entryPins(node).map(({ name }) => [name, types.entryOf(type, name) ?? '']));

const casesOf = (node: UnrealNode): string[] =>
  shownPins(node).flatMap((pin) => (isExec(pin) && pin.isOutput && !sameName(pin.name, 'Default') ? pin.name : []));

const switchOnText: FormRule = (node, translation) => {
  const [form, cases] = [usualForm(node, translation), casesOf(node)];
  const aliases = Object.fromEntries(cases.map((name) => [name, name]));
  return form && { node: { type: form.node.type, values: [{ name: 'Cases', value: cases }] }, aliases };
};

export const VALUE_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_MakeStruct: onStruct('Make'),
  K2Node_BreakStruct: onStruct('Break'),
  K2Node_SetFieldsInStruct: onStruct(),
  K2Node_SwitchString: switchOnText,
  K2Node_SwitchName: switchOnText,
  GameplayTagsK2Node_SwitchGameplayTag: switchOnText,
  K2Node_SwitchInteger(node) {
    const cases = casesOf(node);
    const isFromZero = cases.every((name, index) => name === String(index));
    const next = isFromZero ? [] : cases.map((name) => ({ name, value: '' }));
    return { node: { type: 'SwitchOnInt', count: isFromZero ? cases.length : undefined, next } };
  },
  K2Node_SwitchEnum(node, translation) {
    const type = enumOf(node, translation);
    return type && { node: { type: 'SwitchOnEnum', of: type.name }, aliases: entryAliases(node, type, translation) };
  },
  K2Node_Select(node, translation) {
    const [form, type] = [usualForm(node, translation), enumOf(node, translation)];
    const [first, second] = entryPins(node);
    if (form && type)
      return { node: { ...form.node, count: undefined }, aliases: entryAliases(node, type, translation) };
    const isByTruth = pinNamed(node, 'Index')?.type.category === 'bool' && second;
    return form && isByTruth ? { ...form, aliases: { [first.name]: 'False', [second.name]: 'True' } } : form;
  },
  K2Node_FormatText(node, translation) {
    const form = usualForm(node, translation);
    // With a wire into Format, only the pins that the node names are known.
    const named = pinNamed(node, 'Format')?.links.length
      ? argumentsOf(node).filter(({ name }) => name !== 'Format')
      : [];
    return form && { ...form, node: { ...form.node, values: named.map(({ name }) => ({ name, value: '' })) } };
  },
};
