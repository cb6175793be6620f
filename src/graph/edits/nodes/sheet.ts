import { castDraft } from 'immer';
import type { Entry, GraphDocument, NodeDocument } from '../../documents/documents.js';
import { LIMITS, withCommas } from '../../limits.js';
import { type Named, NameMap, quote, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import type { GraphAddress } from '../project-state.js';
import { newNode } from '../starters.js';
import type { GraphSurvey } from '../survey.js';
import type { Transaction } from '../transaction.js';
import type { Point } from './geometry.js';
import { pinAt, type ShownPin } from './node-pins.js';
import { positionsOf } from './positions.js';
import { respell, shapeOf, spell } from './shown-shape.js';
import { type GraphWire, inputOf, type PinEnd, sameEnd, wiringOf, writeEnd } from './wiring.js';

/** A node that has no id yet. */
export type NewNode = Pick<NodeDocument, 'type'> & Partial<Omit<NodeDocument, 'name'>>;

/** Sets an entry where it stands, or else at the end. */
export function withEntry<T>(entries: readonly Entry<T>[], name: string, value: T): Entry<T>[] {
  const index = entries.findIndex((entry) => sameName(entry.name, name));
  return index < 0 ? [...entries, { name, value }] : entries.with(index, { name, value });
}

export function surveyOf(transaction: Transaction, address: GraphAddress): GraphSurvey {
  const { name } = transaction.graph(address);
  const survey = transaction.survey.graphAt(address);
  if (!survey) throw new Refusal(`${name} cannot be edited until the problems of ${address.asset} are mended.`);
  return survey;
}

/** A working copy of one graph's nodes and their places. `graph` and `survey` stay as they were before the changes. */
export class Sheet {
  readonly nodes: NameMap<NodeDocument>;
  readonly layout: NameMap<Entry<readonly [number, number]>>;
  /** So that pasting thousands of nodes does not count from 2 for each. */
  readonly #lastNumbers = new Map<string, number>();

  constructor(
    readonly graph: GraphDocument,
    readonly survey: GraphSurvey,
  ) {
    this.nodes = new NameMap(graph.nodes);
    this.layout = new NameMap(graph.layout);
  }

  node(id: string): NodeDocument {
    const node = this.nodes.get(id);
    if (!node) throw new Refusal(`${this.graph.name} has no node ${quote(id)}.`);
    return node;
  }

  pin(end: PinEnd): ShownPin {
    const pin = pinAt(this.graph, this.survey, end);
    if (!pin) throw new Refusal(`The node ${quote(end.node)} has no pin ${quote(end.pin)}.`);
    return pin;
  }

  /** The wires at a pin, as the document spells them. */
  wiresAt(end: PinEnd): GraphWire[] {
    const near = end.side === 'input' ? 'to' : 'from';
    const wires = wiringOf(this.graph).at(end.node, end.side);
    return wires.filter((wire) => sameEnd(respell(this.graph, this.survey, wire)[near], end));
  }

  update(id: string, change: (node: NodeDocument) => Partial<NodeDocument>): void {
    const node = this.node(id);
    this.nodes.add({ ...node, ...change(node) });
  }

  /** Gives the node's id, which is made from what it is unless `wanted` says otherwise. */
  add(node: NewNode, at: Point, wanted?: string): string {
    if (this.nodes.size >= LIMITS.nodes)
      throw new Refusal(`A graph cannot have more than ${withCommas(LIMITS.nodes)} nodes. Move some into functions.`);
    const words = (node.type + (node.of?.split('.').at(-1) ?? '')).replace(/[^\p{L}\p{N}]/gu, '') || 'node';
    const name = this.#freeId(wanted ?? words[0].toLowerCase() + words.slice(1));
    this.nodes.add({ ...newNode(name, node.type, node), name });
    this.place(name, at);
    return name;
  }

  #freeId(wanted: string): string {
    // A wire that has lost its node must not find a new one.
    const wiring = wiringOf(this.graph);
    const isTaken = (id: string): boolean =>
      this.nodes.has(id) || wiring.at(id, 'input').length + wiring.at(id, 'output').length > 0;
    if (!isTaken(wanted)) return wanted;
    const stem = wanted.replace(/\d+$/, '');
    let number = this.#lastNumbers.get(stem) ?? 2;
    while (isTaken(stem + number)) number++;
    this.#lastNumbers.set(stem, number);
    return stem + number;
  }

  /** With its place, and with the wires that other nodes had to it. */
  remove(id: string): void {
    const wiring = wiringOf(this.graph);
    this.nodes.delete(id);
    this.layout.delete(id);
    for (const wire of [...wiring.at(id, 'input'), ...wiring.at(id, 'output')]) this.unlink(wire);
  }

  positionOf(id: string): Point {
    const [x, y] = this.layout.get(id)?.value ?? [0, 0];
    return { x, y };
  }

  place(id: string, { x, y }: Point): void {
    if (!Number.isFinite(x + y)) throw new Refusal('A node cannot be moved that far.');
    const value = [Math.round(x) + 0, Math.round(y) + 0] as const;
    const before = this.layout.get(id);
    if (before?.value[0] !== value[0] || before.value[1] !== value[1])
      this.layout.add({ name: before?.name ?? this.node(id).name, value });
  }

  /** Takes the place of the wire that was stored at the same pin. */
  link({ kind, from, to }: GraphWire): void {
    if (kind === 'exec') this.update(from.node, ({ next }) => ({ next: withEntry(next, from.pin, writeEnd(to)) }));
    else this.update(to.node, (node) => ({ from: withEntry(node.from, to.pin, writeEnd(from)) }));
  }

  unlink({ kind, from, to }: GraphWire): void {
    const [key, { node, pin }] = kind === 'exec' ? (['next', from] as const) : (['from', to] as const);
    if (this.nodes.has(node))
      this.update(node, (each) => ({ [key]: each[key].filter(({ name }) => !sameName(name, pin)) }));
  }

  /** Drops the literals whose pins pass a test, which is given each pin as its node spells it. */
  dropLiterals(id: string, isDropped: (pin: string) => boolean): void {
    const node = this.node(id);
    const shape = shapeOf(this.graph, this.survey, node);
    const values = node.values.filter(({ name }) => !isDropped(spell(shape, 'data', inputOf(id, name)) ?? name));
    if (values.length < node.values.length) this.update(id, () => ({ values }));
  }
}

/** For looking at a graph as it is now. */
export const sheetOf = (transaction: Transaction, address: GraphAddress): Sheet =>
  new Sheet(transaction.graph(address), surveyOf(transaction, address));

function changed<T extends Named>(before: readonly T[], after: NameMap<T>): T[] | undefined {
  const items = [...after];
  return items.length === before.length && items.every((item, index) => item === before[index]) ? undefined : items;
}

/** Makes changes to the nodes of some graphs, on the strength of one survey. Those that had no place keep the one that they were shown at. */
export function editSheets<T>(
  transaction: Transaction,
  addresses: readonly GraphAddress[],
  work: (sheets: Sheet[]) => T,
): T {
  const sheets = addresses.map((address) => sheetOf(transaction, address));
  const shown = sheets.map((sheet) => {
    const { graph } = sheet;
    if (graph.nodes.some(({ name }) => !sheet.layout.has(name)))
      for (const [id, at] of positionsOf(graph, sheet.survey)) if (!sheet.layout.has(id)) sheet.place(id, at);
    return [...sheet.layout];
  });
  const result = work(sheets);
  for (const [index, sheet] of sheets.entries()) {
    const { graph } = sheet;
    const nodes = changed(graph.nodes, sheet.nodes);
    if (!nodes && !changed(shown[index], sheet.layout)) continue;
    transaction.changeGraph(addresses[index], (draft) => {
      draft.nodes = castDraft(nodes ?? graph.nodes);
      draft.layout = castDraft(changed(graph.layout, sheet.layout) ?? graph.layout);
    });
  }
  return result;
}

export const editSheet = <T>(transaction: Transaction, address: GraphAddress, work: (sheet: Sheet) => T): T =>
  editSheets(transaction, [address], ([sheet]) => work(sheet));
