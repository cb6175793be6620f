// Nodes whose definitions say what Unreal calls them.
import type { Entry } from '../../documents/documents.js';
import type { Json } from '../../json/json.js';
import type { ClassSignature } from '../../signatures/class-signature.js';
import { isPure, type NodeSignature } from '../../signatures/node-signature.js';
import { widestType } from '../../types/conversions.js';
import { isContainer, type PinType, typeName } from '../../types/pin-type.js';
import type { Match } from '../matching/counterparts.js';
import { type PinPairs, pairPins, targetOf } from '../matching/node-pins.js';
import { pathIn } from '../text/paths.js';
import { referenceOf } from '../text/references.js';
import { isExec, isPureNode, selfPin, shownPins, type UnrealNode } from '../text/selection.js';
import { canAdapt } from '../wiring/adapters.js';
import type { Form, Translation } from './form.js';
import { holdersOf } from './owners.js';

const isSettled = (type: PinType): boolean =>
  type.kind !== 'wildcard' &&
  (!isContainer(type) || (isSettled(type.item) && (type.kind !== 'map' || isSettled(type.key))));

/** What the wildcards of a node's outline stand for, as its `of` writes that. */
function inferredOf({ data }: PinPairs, { types }: Translation): string | undefined {
  const open = [...data]
    .map(([their, our]) => ({ ours: our.type, type: types.of(their.type), isOutput: their.isOutput }))
    .filter(({ ours, type }) => !isSettled(ours) && isSettled(type));
  const held = open.find(({ ours, type }) => isContainer(ours) && ours.kind === type.kind)?.type;
  if (held && isContainer(held))
    return held.kind === 'map' ? `${typeName(held.key)},${typeName(held.item)}` : typeName(held.item);
  const [first, ...others] = open.filter(({ isOutput }) => isOutput || !open.some((each) => each.isOutput));
  const widen = (widest: PinType, { type }: (typeof open)[number]): PinType =>
    widestType(widest, type, types.catalog) ?? widest;
  return first && typeName(others.reduce(widen, first.type));
}

/** The names of the pins of which a node has as many as it needs. */
const IN_A_SERIES = /^(?:[A-Z]{1,2}|\[\d+\]|(?:[Tt]hen|Out|Option|Key)[ _]\d+)$/;

const countOf = (node: UnrealNode): number =>
  shownPins(node).filter((pin) => pin.isOutput === isExec(pin) && IN_A_SERIES.test(pin.name)).length;

export function libraryForm(
  node: UnrealNode,
  { item, pins, values = {} }: Match<NodeSignature>,
  translation: Translation,
): Form {
  const { types } = translation;
  const named = types.of({ category: 'enum', object: pathIn(node.properties.get('Enum')) });
  const of =
    item.of &&
    (inferredOf(pairPins(node, item.outline, types, pins), translation) ??
      (named.kind === 'enum' ? named.name : undefined));
  const literals = Object.entries(values).map(([name, value]): Entry<Json> => ({ name, value }));
  return { node: { type: item.name, of, count: item.growth && countOf(node), values: literals }, aliases: pins };
}

/** How near the class of our node's Target has to be to the one in the text. */
export type Kinship = 'sure' | 'possible';

function suitsTarget(node: UnrealNode, signature: NodeSignature, kinship: Kinship, translation: Translation): boolean {
  const { types, self } = translation;
  const [theirs, ours] = [selfPin(node), targetOf(signature.outline)];
  const wanted = ours?.type.kind === 'object' ? types.catalog.classes.get(ours.type.className) : undefined;
  const isStatic = !referenceOf(node).isOnSelf && (!theirs || (theirs.isHidden && theirs.literal !== ''));
  if (isStatic) {
    const isFed = [...pairPins(node, signature.outline, types).data.values()].some((pin) => pin === ours);
    return ours?.unwired !== 'self' || isFed || self.isA(wanted?.name ?? '');
  }
  const isKin = (holder: ClassSignature): boolean =>
    wanted !== undefined && (holder.isA(wanted.name) || (kinship === 'possible' && wanted.isA(holder.name)));
  return holdersOf(node, translation).some(isKin) || (!referenceOf(node).owner && wanted === undefined);
}

function suitsPins(
  node: UnrealNode,
  { item: { outline }, pins }: Match<NodeSignature>,
  { types }: Translation,
): boolean {
  if (isPureNode(node) && !isPure(outline)) return false;
  return [...pairPins(node, outline, types, pins).data].every(([their, our]) =>
    their.isOutput
      ? canAdapt(our.type, types.of(their.type))
      : their === selfPin(node) || canAdapt(types.of(their.type), our.type),
  );
}

/** The node for a function of the engine's that goes by one of these names. */
export function functionForm(
  node: UnrealNode,
  names: readonly string[],
  kinship: Kinship,
  translation: Translation,
): Form | undefined {
  const owner = referenceOf(node).owner?.name;
  const match = names
    .flatMap((name) => translation.nodes.all(name, owner))
    .find(
      (each) =>
        (each.isExact || suitsTarget(node, each.item, kinship, translation)) && suitsPins(node, each, translation),
    );
  if (!match) return undefined;
  // Where ours has no Target, there is only one object that Unreal's could have meant.
  const spent = match.isExact && !targetOf(match.item.outline) ? [selfPin(node)] : [];
  return { ...libraryForm(node, match, translation), spent };
}
