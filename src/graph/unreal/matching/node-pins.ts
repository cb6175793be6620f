import { EXEC, type NodeShape } from '../../signatures/node-signature.js';
import type { Pin } from '../../types/pin-type.js';
import type { TypeMap } from '../assuming/type-map.js';
import { dataPins, isExec, selfPin, shownPins, type UnrealNode, type UnrealPin } from '../text/selection.js';
import { type Aliases, agree, pair } from './pairing.js';

/** Our pin for each of a node's that has one. */
export interface PinPairs {
  readonly data: ReadonlyMap<UnrealPin, Pin>;
  readonly exec: ReadonlyMap<UnrealPin, string>;
}

/** The input of ours that takes the object which Unreal's node works on. */
export const targetOf = ({ inputs = [] }: NodeShape): Pin | undefined =>
  inputs.find(({ unwired }) => unwired === 'self') ?? inputs.find(({ type }) => type.kind === 'object');

function pairExec(
  theirs: readonly UnrealPin[],
  names: readonly string[] = [],
  aliases: Aliases,
): [UnrealPin, string][] {
  const ours = names.map((name) => ({ name }));
  const main: Aliases = names.includes(EXEC) ? { execute: EXEC } : {};
  const pairs = pair(theirs, ours, { aliases: { ...main, ...aliases }, agrees: () => true, isTelling: () => true });
  return Array.from(pairs, ([their, { name }]) => [their, name]);
}

export function pairPins(
  node: UnrealNode,
  shape: NodeShape,
  types: TypeMap,
  given: Aliases = {},
  spent: readonly unknown[] = [],
): PinPairs {
  const exec = shownPins(node).filter(isExec);
  const inputs = dataPins(node, 'inputs').filter((pin) => !spent.includes(pin));
  const [self, target] = [selfPin(node), targetOf(shape)];
  const isTargeted = self && target && inputs.includes(self) && !Object.values(given).includes(target.name);
  const aliases = isTargeted ? { self: target.name, ...given } : given;
  // A node on self has a hidden Target, for which no other pin should be taken.
  const ourInputs = (shape.inputs ?? []).filter(
    (pin) => isTargeted || pin.unwired !== 'self' || !self || self.literal !== '',
  );
  const agrees = (their: UnrealPin, our: Pin): boolean => agree(types.of(their.type), our.type);
  const isTelling = ({ type }: UnrealPin): boolean => type.category !== 'bool';
  const { self: _, ...forOutputs } = aliases as Aliases;
  return {
    data: new Map([
      ...pair(inputs, ourInputs, { aliases, agrees, isTelling }),
      ...pair(dataPins(node, 'outputs'), shape.outputs ?? [], { aliases: forOutputs, agrees, isTelling: () => true }),
    ]),
    exec: new Map([
      ...pairExec(
        exec.filter(({ isOutput }) => !isOutput),
        shape.execInputs,
        given,
      ),
      ...pairExec(
        exec.filter(({ isOutput }) => isOutput),
        shape.execOutputs,
        given,
      ),
    ]),
  };
}
