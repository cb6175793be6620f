// What can be added to a graph, in all or at the end of a wire that was dropped on nothing.
import type { NodeDocument } from '../../documents/documents.js';
import { Fault } from '../../problems.js';
import type { NodeKind, Offering } from '../../signatures/node-editing.js';
import { type GraphScope, isPure, type NodeShape, type NodeSignature } from '../../signatures/node-signature.js';
import { conversionOf } from '../../types/conversions.js';
import { isTextual, type Pin, type PinType, sameType } from '../../types/pin-type.js';
import { freeName } from '../members/item-names.js';
import { addTimeline } from '../members/timelines.js';
import { findGraph, type GraphAddress, type ProjectState } from '../project-state.js';
import { newNode } from '../starters.js';
import type { GraphSurvey, Survey } from '../survey.js';
import type { Transaction } from '../transaction.js';
import type { Point } from './geometry.js';
import { addNode } from './node-edits.js';
import { kindOf, titleFor } from './node-look.js';
import { pinAt, type ShownPin } from './node-pins.js';
import { barTo, type NodeAddress, uniqueNodes, uniqueSubject, unwiredShape } from './placement.js';
import { estimateSize } from './positions.js';
import { editSheet, type Sheet, sheetOf } from './sheet.js';
import { shapeOf } from './shown-shape.js';
import { connect } from './wire-edits.js';
import { inputVerdict, isOpenType, ofGiving, type Party, partyAt } from './wire-verdict.js';
import { inputOf, outputOf, type PinEnd } from './wiring.js';

export interface Offer {
  readonly type: string;
  readonly of?: string;
  readonly title: string;
  readonly category: string;
  readonly doc: string;
  readonly keywords: readonly string[];
  readonly kind: NodeKind;
  /** The type of its first output. */
  readonly gives?: PinType;
  /** How likely it is to be wanted, from -1 to 1. */
  readonly boost: number;
  /** It makes a new custom event or timeline, which wants a name. */
  readonly isNew?: boolean;
  /** There can be only one such node, and this is it. */
  readonly existing?: NodeAddress;
  /** Its pin that takes the dropped wire. */
  readonly pin?: string;
  /** For a function or a variable of the object that the wire comes from: whether its very class declares that. */
  readonly isOwnMember?: boolean;
}

type Fit = Pick<Offer, 'pin' | 'boost' | 'isOwnMember'>;

const BOOSTS = {
  member: 1,
  inherited: 0.8,
  sameType: 0.6,
  generic: 0.4,
  widened: 0,
  asText: -0.6,
  project: 0.3,
  needsTarget: -0.4,
};

function typeBoost(given: PinType, wanted: PinType, { catalog }: GraphScope): number {
  if (isOpenType(given) || isOpenType(wanted)) return BOOSTS.generic;
  if (sameType(given, wanted) || (isTextual(given) && isTextual(wanted))) return BOOSTS.sameType;
  return conversionOf(given, wanted, catalog) === 'toString' ? BOOSTS.asText : BOOSTS.widened;
}

const best = (fits: readonly Fit[]): Fit | undefined =>
  fits.reduce<Fit | undefined>((top, fit) => (!top || fit.boost > top.boost ? fit : top), undefined);

function inputFit(
  survey: GraphSurvey,
  party: Omit<Party, 'pin'>,
  signature: NodeSignature,
  given: PinType,
): Fit | undefined {
  const { typedBy = [] } = signature;
  // A generic node's types are only a guess until it is wired.
  const guessed = party.node.of === undefined ? signature.outline.inputs : undefined;
  const fit = ({ name, type: shown, unwired }: Pin): Fit | never[] => {
    const type = guessed?.find((each) => each.name === name)?.type ?? shown;
    const decides = typedBy === 'all' || typedBy.includes(name);
    if (signature.advanced?.includes(name) || (isOpenType(type) && !decides)) return [];
    if (inputVerdict(survey, { ...party, pin: name }, given).kind !== 'fits') return [];
    if (unwired !== 'self') return { pin: name, boost: typeBoost(given, type, survey.scope) };
    const isOwnMember = sameType(given.kind === 'array' ? given.item : given, type);
    return { pin: name, boost: isOwnMember ? BOOSTS.member : BOOSTS.inherited, isOwnMember };
  };
  return best((party.shape.inputs ?? []).flatMap(fit));
}

function outputFit(survey: GraphSurvey, party: Omit<Party, 'pin'>, taker: Party, wanted: PinType): Fit | undefined {
  const fit = ({ name, type }: Pin): Fit | never[] => {
    if (ofGiving(survey, { ...party, pin: name }, wanted) !== undefined) return { pin: name, boost: BOOSTS.generic };
    if (type.kind === 'wildcard' || inputVerdict(survey, taker, type).kind !== 'fits') return [];
    // A value is most often wanted from a node that needs no pulse.
    return { pin: name, boost: typeBoost(type, wanted, survey.scope) - (isPure(party.shape) ? 0 : 0.3) };
  };
  return best((party.shape.outputs ?? []).flatMap(fit));
}

function fitOf(
  survey: GraphSurvey,
  signature: NodeSignature,
  node: NodeDocument,
  shape: NodeShape,
  held: Party & { readonly shown: ShownPin },
): Fit | undefined {
  const { type, side } = held.shown;
  const own = side === 'output' ? 'inputs' : 'outputs';
  if (signature.look === 'reroute')
    return type && side === 'input' ? undefined : { pin: signature.outline[own]?.[0].name, boost: -1 };
  if (type)
    return side === 'output'
      ? inputFit(survey, { node, shape }, signature, type)
      : outputFit(survey, { node, shape }, held, type);
  const [pin] = (side === 'output' ? shape.execInputs : shape.execOutputs) ?? [];
  return pin === undefined ? undefined : { pin, boost: 0 };
}

function offeringsOf(signature: NodeSignature, scope: GraphScope, held: PinType | undefined): Offering[] {
  const offerings = [...(signature.offers?.(scope, held) ?? [])];
  const needsOf = signature.of && !signature.of.optional;
  const isUseless =
    signature.of && !signature.typedBy && unwiredShape(signature, newNode('', signature.name), scope) instanceof Fault;
  return needsOf || isUseless ? offerings : [{}, ...offerings];
}

/** Undefined if the node could not stand in the graph. */
function shapeToOffer(
  signature: NodeSignature,
  node: NodeDocument,
  { isNew }: Offering,
  scope: GraphScope,
): NodeShape | undefined {
  if (signature.edge === 'entry' || (signature.edge && !scope.function)) return undefined;
  const shape = isNew ? signature.outline : unwiredShape(signature, node, scope);
  // A generic node has a fault until it is wired.
  const shown = shape instanceof Fault && node.of === undefined && signature.typedBy ? signature.outline : shape;
  return shown instanceof Fault || barTo(scope, shown) ? undefined : shown;
}

function plainBoost({ self }: GraphScope, { inputs = [], ownVariable, local, runsGraphs }: NodeShape): number {
  const target = inputs.find(({ unwired }) => unwired === 'self')?.type;
  if (target?.kind === 'object' && !self.isA(target.className)) return BOOSTS.needsTarget;
  return local || runsGraphs || (ownVariable && ownVariable.kind !== 'property') ? BOOSTS.project : 0;
}

/** The nodes that a graph cannot hold, each with the reason, for whoever searches for one of them. */
export function barredFrom({ scope }: GraphSurvey): { title: string; keywords: readonly string[]; why: string }[] {
  return [...scope.catalog.nodes].flatMap((signature) => {
    const why = signature.edge ? undefined : barTo(scope, signature.outline);
    if (why === undefined) return [];
    return offeringsOf(signature, scope, undefined).map(({ of, title = titleFor(signature, of), keywords }) => ({
      title,
      keywords: keywords ?? (of === undefined ? (signature.keywords ?? []) : []),
      why,
    }));
  });
}

/** In the order of the catalog. With `from`, only what that pin can be wired to. */
export function offersIn(project: ProjectState, survey: Survey, address: GraphAddress, from?: PinEnd): Offer[] {
  const [graph, surveyed] = [findGraph(project, address), survey.graphAt(address)];
  if (!graph || !surveyed) return [];
  const { scope } = surveyed;
  const shown = from && pinAt(graph, surveyed, from);
  const held = shown && { ...partyAt(graph, surveyed, shown), shown };
  const heldType = shown?.side === 'output' ? shown.type : undefined;
  const unique = uniqueNodes(project, survey, address.asset);
  return [...scope.catalog.nodes].flatMap((signature) =>
    offeringsOf(signature, scope, heldType).flatMap((offering) => {
      const { of } = offering;
      const node = newNode('', signature.name, { of });
      const shape = shapeToOffer(signature, node, offering, scope);
      const fit = shape && held && fitOf(surveyed, signature, node, shape, held);
      const existing = shape && unique.get(uniqueSubject(shape));
      if (!shape || (held && (!fit || (existing && existing.graph !== graph.name)))) return [];
      const { doc, category, keywords = [] } = signature;
      const boost =
        fit?.isOwnMember !== undefined ? fit.boost : ((fit?.boost ?? 0) + plainBoost(scope, shape)) / (fit ? 1.2 : 1);
      return {
        ...{ type: signature.name, title: titleFor(signature, of), doc, category, kind: kindOf(signature, shape) },
        // The words for a node in general would find every one of its entries.
        keywords: of === undefined ? keywords : [],
        gives: shape.outputs?.[0]?.type,
        ...offering,
        ...fit,
        boost,
        existing,
      };
    }),
  );
}

function nameFor(transaction: Transaction, { asset }: GraphAddress, { type, of, isNew }: Offer): string | undefined {
  if (!isNew || of === undefined) return of;
  if (transaction.survey.catalog.findNode(type)?.member === 'timeline') return addTimeline(transaction, asset);
  return freeName(transaction, { kind: 'function', asset, name: of });
}

/** Adds what was chosen, and wires it to `from`. In a chain, it goes before whatever ran next. Gives its id. */
export function addOffered(
  transaction: Transaction,
  address: GraphAddress,
  offer: Offer,
  at: Point,
  from?: PinEnd,
): string {
  const id =
    offer.existing?.node ??
    addNode(transaction, address, { type: offer.type, of: nameFor(transaction, address, offer) }, at);
  if (!from || offer.pin === undefined) return id;
  const held = sheetOf(transaction, address).pin(from);
  connect(transaction, address, held, (from.side === 'output' ? inputOf : outputOf)(id, offer.pin));
  if (offer.existing) return id;
  editSheet(transaction, address, (sheet) => {
    const [{ graph, survey }, node] = [sheet, sheet.node(id)];
    if (from.side === 'input') return sheet.place(id, { x: at.x - estimateSize(graph, survey, node).width, y: at.y });
    if (held.type) return continueChain(sheet, from.node, id);
    const { execOutputs = [], loopBody } = shapeOf(graph, survey, node);
    const exit = execOutputs.find((pin) => pin !== loopBody);
    if (exit === undefined) return;
    for (const to of held.wires) sheet.link({ kind: 'exec', from: outputOf(id, exit), to });
  });
  return id;
}

/** A step that takes what the last step of a chain gave is nearly always meant to come next. */
function continueChain(sheet: Sheet, giver: string, taker: string): void {
  const [given, taking] = [giver, taker].map((id) => shapeOf(sheet.graph, sheet.survey, sheet.node(id)));
  const [[exit, otherExit] = [], [entry] = []] = [given.execOutputs, taking.execInputs];
  if (exit === undefined || otherExit !== undefined || entry === undefined) return;
  const from = outputOf(giver, exit);
  if (sheet.pin(from).wires.length === 0) sheet.link({ kind: 'exec', from, to: inputOf(taker, entry) });
}
