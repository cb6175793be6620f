import type { Declaration } from '../../documents/documents.js';
import { numbered } from '../../edits/members/item-names.js';
import type { NewNode } from '../../edits/nodes/sheet.js';
import { type Named, NameMap } from '../../names.js';
import type { ClassSignature } from '../../signatures/class-signature.js';
import type { NodeSignature } from '../../signatures/node-signature.js';
import { typeName } from '../../types/pin-type.js';
import type { Parameters } from '../assuming/empty-graphs.js';
import type { Members } from '../assuming/members.js';
import type { Surroundings } from '../assuming/surroundings.js';
import type { TypeMap } from '../assuming/type-map.js';
import type { Counterparts } from '../matching/counterparts.js';
import type { Aliases } from '../matching/pairing.js';
import { memberName } from '../matching/spelling.js';
import { dataPins, isExec, isPureNode, selfPin, type UnrealNode, type UnrealPin } from '../text/selection.js';
import type { Usage } from './usage.js';

/** The node of ours that one of Unreal's becomes, before it has wires and literals. */
export interface Form {
  readonly node: NewNode;
  /** Our names for its pins, where they cannot be worked out. */
  readonly aliases?: Aliases;
  /** The inputs that are of no more use, since the form itself says what they did. */
  readonly spent?: readonly (UnrealPin | undefined)[];
  /** Ours is pure, and this node is to branch on its result in place of Unreal's exec pins. */
  readonly testedBy?: string;
  /** It does not do what it did in Unreal. */
  readonly isUnsupported?: boolean;
}

/** For a node that has become a part of those that it fed. */
export const ABSORBED: Form = { node: { type: '' } };

export interface Translation {
  /** The class that is pasted into. */
  readonly self: ClassSignature;
  readonly types: TypeMap;
  readonly nodes: Counterparts<NodeSignature>;
  readonly members: Members;
  readonly surroundings: Surroundings;
  readonly usage: Usage;
  /** The inputs and the local variables of the graph at hand. */
  readonly locals: NameMap<Named>;
  /** Our name for each function, event, macro and timeline that the text holds. */
  readonly defined: ReadonlyMap<UnrealNode, string>;
}

/** Undefined if we have nothing for the node. */
export type FormRule = (node: UnrealNode, translation: Translation) => Form | undefined;

/** Each with a sound name of its own. */
export function declarationsOf(
  pins: readonly UnrealPin[],
  types: TypeMap,
  nameOf = (pin: UnrealPin): string => memberName(pin.name, isExec(pin) ? (pin.isOutput ? 'Then' : 'Exec') : 'Value'),
): Declaration[] {
  const declared = new NameMap<Declaration>();
  for (const pin of pins) {
    const wanted = nameOf(pin);
    const name = numbered(declared.has(wanted) ? `${wanted}_${declared.size}_` : wanted, (each) => !declared.has(each));
    declared.add({ name, type: isExec(pin) ? 'exec' : typeName(types.declarable(pin.type)) });
  }
  return [...declared];
}

export const argumentsOf = (call: UnrealNode): UnrealPin[] =>
  dataPins(call, 'inputs').filter((pin) => pin !== selfPin(call));

/** Of the function that a node calls. */
export const parametersOf = (call: UnrealNode, types: TypeMap): Parameters => ({
  inputs: declarationsOf(argumentsOf(call), types),
  outputs: declarationsOf(dataPins(call, 'outputs'), types),
  pure: isPureNode(call) || undefined,
});

/** What an event is called with. */
export const eventInputsOf = (event: UnrealNode, types: TypeMap): Declaration[] =>
  declarationsOf(
    dataPins(event, 'outputs').filter(({ name }) => name !== 'OutputDelegate'),
    types,
  );
