// Adding nodes: from the search, or by dropping a member of a Blueprint on the graph.
import { Ban, Plus, Variable } from 'lucide';
import {
  type Box,
  GRID,
  overlaps,
  type Point,
  type Size,
  snap,
  snapUp,
} from '../../../../src/graph/edits/nodes/geometry.js';
import type { PinEnd } from '../../../../src/graph/edits/nodes/node-pins.js';
import { addOffered, barredFrom, type Offer, offersIn } from '../../../../src/graph/edits/nodes/offers.js';
import { canPromote } from '../../../../src/graph/edits/nodes/promote.js';
import { sameName } from '../../../../src/graph/names.js';
import { Refusal } from '../../../../src/graph/problems.js';
import { CORE_NODES } from '../../../../src/graph/signatures/node-editing.js';
import type { MemberSection } from '../../store/addresses.js';
import { showMenu } from '../../ui/menu.js';
import { kindColor, NODE_ICONS } from '../../ui/node-icons.js';
import { type Choice, pick } from '../../ui/picker.js';
import type { Anchor } from '../../ui/popup.js';
import { notify } from '../../ui/toasts.js';
import { typeColor, typeLabel } from '../../ui/type-look.js';
import { type FrontGraph, graphCommand } from './front-graph.js';
import { createAndName } from './naming.js';
import { visit } from './trail.js';

interface Spot {
  readonly at: Point;
  readonly anchor: Anchor;
  readonly from?: PinEnd;
}

const MOST_UNFOLDED = 20;
const USUAL_NODE: Size = { width: 12 * GRID, height: 7 * GRID };

type Entry = Choice & { run(): unknown };

/** A node that is dropped at the end of a wire has its first pin about there, and not its corner. */
const cornerFor = ({ at, from }: Spot): Point => ({ x: snap(at.x), y: snap(at.y) - (from ? 3 * GRID : 0) });

function add(front: FrontGraph, offer: Offer, corner: Point, from?: PinEnd): unknown {
  const { existing, isNew, title } = offer;
  if (existing && !from) {
    const { asset, graph: name, node } = existing;
    return visit(
      front.editor,
      () => front.editor.store.open({ kind: 'graph', asset, name }, { kind: 'nodes', ids: [node] }),
      node,
    );
  }
  if (isNew)
    return createAndName(front, title, (transaction) => addOffered(transaction, front.address, offer, corner, from));
  return front.show(front.edit(`Add ${title}`, addOffered, offer, corner, from));
}

function promotions({ editor: { commands } }: FrontGraph, end: PinEnd, at: Point): Entry[] {
  return ['graph.promote', 'graph.promote-local']
    .filter((id) => commands.isEnabled(id, { end }))
    .map((id) => ({
      ...commands.menuItem(id, { end, at }),
      icon: Variable,
      doc: 'Makes a new variable of this type, and wires it to the pin.',
    }));
}

/** Without these, a search for Delay in a function would give whatever else has those letters, and no reason. */
const barred = ({ survey }: FrontGraph): Entry[] =>
  barredFrom(survey).map(({ why, ...named }) => ({
    ...named,
    category: 'Not allowed here',
    doc: why,
    icon: Ban,
    boost: -1,
    run: () => notify(why, 'error'),
  }));

/** A reference to an actor that is selected in this graph's level, or one of its events. */
function isOfSelectedActor({ editor, address }: FrontGraph, { of = '' }: Offer): boolean {
  const { selectedActors } = editor.store;
  return (
    selectedActors.length <= MOST_UNFOLDED &&
    selectedActors.some(({ asset, name }) => sameName(asset, address.asset) && sameName(of.split('.')[0], name))
  );
}

async function search(front: FrontGraph, spot: Spot, corner: Point): Promise<void> {
  const { store } = front.editor;
  const { from, anchor } = spot;
  const held = from && front.pin(from);
  const offers = offersIn(store.project, store.survey, front.address, from).sort(
    (a, b) =>
      Number(b.isOwnMember ?? false) - Number(a.isOwnMember ?? false) ||
      a.category.localeCompare(b.category) ||
      a.title.localeCompare(b.title),
  );
  // What has no category stands above the folded ones.
  const isFew = offers.filter(({ isOwnMember }) => isOwnMember).length <= MOST_UNFOLDED;
  const members = isFew || !held?.type ? undefined : `Members of ${typeLabel(held.type)}`;
  const [chosen, rest] = [
    offers.filter((offer) => isOfSelectedActor(front, offer)),
    offers.filter((offer) => !isOfSelectedActor(front, offer)),
  ];
  const entries = [...chosen.sort((a, b) => Number(a.kind === 'event') - Number(b.kind === 'event')), ...rest].map(
    (offer, index) => ({
      ...offer,
      category: index < chosen.length ? undefined : offer.isOwnMember ? members : offer.category,
      boost: offer.boost + Number(index < chosen.length),
      doc:
        offer.existing && !from ? `${offer.existing.graph} has this node already. Choose it to go there.` : offer.doc,
      icon: NODE_ICONS[offer.kind],
      color: offer.kind === 'variable' && offer.gives ? typeColor(offer.gives) : kindColor(offer.kind),
      run: () => add(front, offer, corner, from),
    }),
  );
  const choices: Entry[] = [
    ...(held && canPromote(held) ? promotions(front, held, corner) : []),
    ...entries,
    ...(held?.type ? [] : barred(front)),
  ];
  const label = !held
    ? 'Add a node'
    : held.type
      ? `Add a node that ${held.side === 'output' ? 'takes' : 'gives'} ${typeLabel(held.type)}`
      : 'Add a node to the chain';
  await (await pick({ label, choices, anchor, isFolded: true }))?.run();
}

/** For the keyboard: level with a pin's node, or below whatever is there. A node for an input ends at the point. */
function roomBeside({ view, graph }: FrontGraph, { node, side }: PinEnd): Point {
  const { x, y, width } = view.boxOf(node) as Box;
  const edge = snap(side === 'output' ? x + width + 4 * GRID : x - 3 * GRID);
  const room = { x: side === 'output' ? edge : edge - USUAL_NODE.width, y, ...USUAL_NODE };
  const others = graph.nodes.flatMap(({ name }) => view.boxOf(name) ?? []).sort((a, b) => a.y - b.y);
  for (const box of others) if (overlaps(room, box)) room.y = snapUp(box.y + box.height + GRID);
  return { x: edge, y: room.y };
}

interface Drop extends Spot {
  readonly member: { readonly asset: string; readonly section: MemberSection | 'actors'; readonly name: string };
  readonly ctrl: boolean;
  readonly alt: boolean;
}

const MEMBER_KINDS: Readonly<Partial<Record<MemberSection, readonly string[]>>> = {
  variables: ['variable'],
  locals: ['variable'],
  components: ['variable'],
  graphs: ['function', 'macro'],
  dispatchers: ['function', 'dispatcher'],
  timelines: ['timeline'],
};

function dropMember(front: FrontGraph, { member, anchor, ctrl, alt, ...spot }: Drop): void {
  const { store } = front.editor;
  const of = sameName(member.asset, front.address.asset) ? member.name : `${member.asset}.${member.name}`;
  const fits = ({ type, of: named = '', isNew }: Offer): boolean =>
    !isNew &&
    sameName(named, of) &&
    (member.section === 'actors' ||
      Boolean(MEMBER_KINDS[member.section]?.includes(store.survey.catalog.findNode(type)?.member ?? '')));
  // A timeline's own node comes before the many that control it.
  const isItself = ({ title }: Offer): number => Number(title === member.name);
  const offers = offersIn(store.project, store.survey, front.address)
    .filter(fits)
    .sort((a, b) => isItself(b) - isItself(a));
  if (offers.length === 0) throw new Refusal(`${front.graph.name} cannot hold a node for ${member.name}.`);
  const corner = cornerFor({ ...spot, anchor });
  const asked = ctrl || alt ? offers.find(({ type }) => type === (alt ? CORE_NODES.set : CORE_NODES.get)) : undefined;
  const only = asked ?? (offers.length === 1 ? offers[0] : undefined);
  if (only) add(front, only, corner);
  else
    showMenu(
      member.name,
      [
        offers.map((offer) => ({
          title: offer.title,
          icon: NODE_ICONS[offer.kind],
          run: () => add(front, offer, corner),
        })),
      ],
      anchor,
    );
}

export default [
  graphCommand<Spot>({
    id: 'graph.search',
    title: 'Add a Node, or One That Fits the Pin',
    icon: Plus,
    keys: ['Tab'],
    run(front, { at, anchor, from }) {
      if (at && anchor) return search(front, { at, anchor, from }, cornerFor({ at, anchor, from }));
      const spot = { ...front.view.insertionPoint(), from: front.view.focusedPin };
      return search(front, spot, spot.from ? roomBeside(front, spot.from) : cornerFor(spot));
    },
  }),
  graphCommand<Drop>({
    id: 'graph.drop-member',
    title: 'Add a Node for a Member',
    needsArgument: true,
    when: (_front, { member }) => member,
    run: (front, drop) => dropMember(front, drop as Drop),
  }),
];
