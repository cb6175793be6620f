import type { Declaration } from '../../documents/documents.js';
import { EXEC, THEN } from '../../signatures/node-signature.js';
import type { TypeMap } from '../assuming/type-map.js';
import { memberName } from '../matching/spelling.js';
import { titleOf } from '../text/references.js';
import { isExec, shownPins, type UnrealNode, type UnrealPin } from '../text/selection.js';
import { declarationsOf, type Form } from './form.js';

export const PLACEHOLDER = 'Placeholder';

const USUAL_NAMES = new Map([
  ['execute', EXEC],
  ['then', THEN],
  ['self', 'Target'],
]);

const nameOf = (pin: UnrealPin): string =>
  USUAL_NAMES.get(pin.name) ?? memberName(pin.name, isExec(pin) ? EXEC : 'Value');

export const placeholderTitle = (node: UnrealNode): string =>
  titleOf(node)
    .split('.', 2)
    .map((part) => memberName(part))
    .join('.');

/** With some of a node's pins, or all. */
export function placeholderForm(node: UnrealNode, types: TypeMap, pins = shownPins(node)): Form {
  const side = (isOutput: boolean): Declaration[] =>
    declarationsOf(
      pins.filter((pin) => pin.isOutput === isOutput),
      types,
      nameOf,
    );
  return {
    node: { type: PLACEHOLDER, of: placeholderTitle(node), pins: { inputs: side(false), outputs: side(true) } },
    aliases: Object.fromEntries(USUAL_NAMES),
    isUnsupported: true,
  };
}
