import type { Declaration } from '../documents/documents.js';
import { quote, suggest } from '../names.js';
import type { Spot } from '../problems.js';
import { type ClassSignature, type FunctionSignature, WELL_KNOWN } from '../signatures/class-signature.js';
import { isUnknown, type Pin, type PinType, typeName } from '../types/pin-type.js';
import { fieldsOf, hasNetworkForm } from '../types/type-table.js';
import type { Checking } from './declarations.js';
import type { ClassSource } from './declare-members.js';

const SENT_CLASSES = [WELL_KNOWN.actor, WELL_KNOWN.component];

const canReplicate = (owner: ClassSignature): boolean => SENT_CLASSES.some((name) => owner.isA(name));

/** The first part of a type that cannot mean anything on another machine. */
function unsentPartOf(type: PinType, checking: Checking, passed = new Set<PinType>()): PinType | undefined {
  if (isUnknown(type) || passed.has(type)) return undefined;
  passed.add(type);
  if (!hasNetworkForm(type)) return type;
  if (type.kind === 'object') {
    const { catalog } = checking;
    const named = catalog.classes.get(type.className);
    const mayBeSent = SENT_CLASSES.some((name) => named?.isA(name) || catalog.isSubclass(name, type.className));
    return !named || named.kind === 'interface' || mayBeSent ? undefined : type;
  }
  const parts =
    'item' in type ? [type.item, 'key' in type ? type.key : type.item] : fieldsOf(type).map((each) => each.type);
  return parts.map((part) => unsentPartOf(part, checking, passed)).find(Boolean);
}

function checkSendable({ name, type }: Pin, spot: Spot, checking: Checking): void {
  const part = unsentPartOf(type, checking);
  if (!part) return;
  const text = `${quote(name)} arrives empty on other machines, since a value of type ${typeName(part)} cannot be sent.`;
  checking.problems.warning(spot, `${text} Send plain values, actors or components instead.`);
}

export const canBeNotify = ({ inputs, outputs, raisedByEngine, runOn, pure }: FunctionSignature): boolean =>
  inputs.length + outputs.length === 0 && !raisedByEngine && !runOn && !pure;

function checkNotify(name: string, owner: ClassSignature, spot: Spot, { problems }: Checking): void {
  const found = owner.functions.get(name);
  if (!found) {
    const names = [...owner.functions].filter(canBeNotify).map((each) => each.name);
    problems.error(spot, `There is no function ${quote(name)} to be the RepNotify. ${suggest(name, names, 'Add it.')}`);
  } else if (!canBeNotify(found)) {
    const rule = 'Choose a function of your own that has no inputs or outputs, and is neither pure nor remote.';
    problems.error(spot, `${found.name} cannot be a RepNotify. ${rule}`);
  }
}

function checkVariable(declaration: Declaration, owner: ClassSignature, spot: Spot, checking: Checking): void {
  const { name, replicated, condition, repNotify } = declaration;
  const { problems } = checking;
  const variable = owner.variables.get(name);
  if (!replicated) {
    if (condition || repNotify)
      problems.warning(
        spot,
        `${quote(name)} is not replicated, so its condition and RepNotify do nothing. Replicate it.`,
      );
    return;
  }
  if (!canReplicate(owner))
    problems.warning(spot, `${quote(name)} is never sent, since only actors and components replicate. Move it to one.`);
  else if (owner.isA(WELL_KNOWN.gameMode))
    problems.warning(
      spot,
      `${quote(name)} is never sent, since only the server has the GameMode. Move it to the GameState.`,
    );
  else if (variable) checkSendable(variable, spot, checking);
  if (repNotify !== undefined) checkNotify(repNotify, owner, spot.at('repNotify'), checking);
}

/** Call it once the class's functions are declared. */
export function checkReplicatedVariables({ signature, document, spot }: ClassSource, checking: Checking): void {
  for (const each of document.variables) checkVariable(each, signature, spot.at('variables', each.name), checking);
}

export function checkRemoteEvent(
  event: FunctionSignature,
  owner: ClassSignature,
  spot: Spot,
  checking: Checking,
): void {
  if (!canReplicate(owner) || owner.isA(WELL_KNOWN.gameMode)) {
    const text = `${event.name} only ever runs where it is called, since ${owner.name} does not replicate.`;
    checking.problems.warning(spot, `${text} Move it to an actor that does, such as the PlayerController.`);
  } else for (const input of event.inputs) checkSendable(input, spot, checking);
}
