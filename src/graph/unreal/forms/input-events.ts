import type { Entry } from '../../documents/documents.js';
import { InputKeyType, PAIRED_KEYS } from '../../input/keys.js';
import type { Json } from '../../json/json.js';
import { memberName } from '../matching/spelling.js';
import { pathIn } from '../text/paths.js';
import { propertyOf } from '../text/references.js';
import { pinNamed, type UnrealNode, type UnrealPin } from '../text/selection.js';
import { fieldsIn, isTrue, unquote } from '../text/syntax.js';
import { argumentsOf, type FormRule, type Translation } from './form.js';

const MODIFIERS = { bControl: 'Ctrl', bCommand: 'Cmd', bAlt: 'Alt', bShift: 'Shift' };

const SETTINGS = ['ConsumeInput', 'ExecuteWhenPaused', 'OverrideParentBinding'];

/** What a node listens to, as our `of` writes it. */
type Subject = (node: UnrealNode, translation: Translation) => string | undefined;

const written = (node: UnrealNode, keys: readonly string[]): string =>
  keys.map((key) => propertyOf(node, key) || pinNamed(node, key)?.literal).find(Boolean) ?? '';

const key: Subject = (node, { types, members }) => {
  const text = written(node, ['InputKey', 'AxisKey', 'InputAxisKey']);
  const name = unquote(fieldsIn(text).get('KeyName') ?? text);
  const found = PAIRED_KEYS.get(name)?.name ?? types.entryOf(InputKeyType, name);
  if (!found) members.notes.push({ text: `There is no key ${memberName(name)} here. Choose another for its node.` });
  const held = Object.entries(MODIFIERS).flatMap(([flag, modifier]) =>
    isTrue(node.properties.get(flag)) ? modifier : [],
  );
  return found && [...held, found].join('+');
};

const action: Subject = (node, { surroundings }) => surroundings.action(written(node, ['InputActionName']));

const axis: Subject = (node, { surroundings }) => surroundings.axis(written(node, ['InputAxisName']));

/** The type of its value says whether an Enhanced Input action is a button, an axis or several. */
const enhanced: Subject = (node, { surroundings, types }) => {
  const name = pathIn(node.properties.get('InputAction'))?.name;
  const value = pinNamed(node, 'ActionValue') ?? pinNamed(node, 'ReturnValue');
  const kind = value && types.of(value.type).kind;
  if (name === undefined) return undefined;
  if (kind === 'float') return surroundings.axis(name);
  if (kind !== 'vector2' && kind !== 'vector') return surroundings.action(name);
  const stem = memberName(name).slice(0, 80);
  for (const part of kind === 'vector' ? 'XYZ' : 'XY') surroundings.axis(`${stem}_${part}`);
  return stem;
};

const listening =
  (subject?: Subject): FormRule =>
  (node, translation) => {
    const match = translation.nodes.find(node.kind);
    const of = subject?.(node, translation);
    if (!match || (subject && !of)) return undefined;
    const values = SETTINGS.flatMap((name): Entry<Json>[] => {
      const flag = node.properties.get(`b${name}`);
      return flag && match.item.outline.inputs?.some((pin) => pin.name === name) ? [{ name, value: isTrue(flag) }] : [];
    });
    return { node: { type: match.item.name, of, values }, aliases: match.pins, spent: argumentsOf(node) };
  };

export const INPUT_RULES: Readonly<Record<string, FormRule>> = {
  K2Node_InputKey: listening(key),
  K2Node_InputDebugKey: listening(key),
  K2Node_InputAxisKeyEvent: listening(key),
  K2Node_InputVectorAxisEvent: listening(key),
  K2Node_GetInputAxisKeyValue: listening(key),
  K2Node_GetInputVectorAxisValue: listening(key),
  K2Node_InputAction: listening(action),
  K2Node_InputAxisEvent: listening(axis),
  K2Node_GetInputAxisValue: listening(axis),
  K2Node_EnhancedInputAction: listening(enhanced),
  K2Node_GetInputActionValue: listening(enhanced),
  K2Node_InputTouch: listening(),
};

export const isMappingContext = ({ type }: UnrealPin): boolean =>
  type.object?.name === 'InputMappingContext' && !type.container;

/** Gives the project an input set for each mapping context that a node's literals name. */
export function assumeInputSets({ pins }: UnrealNode, { surroundings }: Translation): void {
  for (const { literal } of pins.filter(isMappingContext)) {
    const path = pathIn(literal);
    if (path) surroundings.inputSet(path.name);
  }
}
