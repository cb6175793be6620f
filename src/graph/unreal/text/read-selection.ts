import { postOrder } from '../../checks/depth-first.js';
import { LIMITS, withCommas } from '../../limits.js';
import { Refusal } from '../../problems.js';
import { headerField, readObjects, type TextObject } from './objects.js';
import { requireBlueprint } from './other-graphs.js';
import { assetPath, type ObjectPath, pathIn } from './paths.js';
import { type LoosePin, readPins } from './read-pins.js';
import { placedActorOf, referenceOf } from './references.js';
import {
  allNodes,
  allPins,
  isExec,
  isPureNode,
  type Selection,
  type UnrealComment,
  type UnrealGraph,
  type UnrealNode,
  type UnrealPin,
} from './selection.js';
import { numberIn, tooDeep, unquote } from './syntax.js';

const FURTHEST = 10_000_000;

const measure = ({ properties }: TextObject, key: string): number =>
  Math.max(-FURTHEST, Math.min(FURTHEST, Math.round(numberIn(properties.get(key)))));

const readComment = (object: TextObject): UnrealComment => ({
  text: unquote(object.properties.get('NodeComment')),
  x: measure(object, 'NodePosX'),
  y: measure(object, 'NodePosY'),
  width: measure(object, 'NodeWidth') || 400,
  height: measure(object, 'NodeHeight') || 100,
  color: object.properties.get('CommentColor'),
});

/** A part comes after the pin that it is split from, so parts cannot form a cycle. */
function arrangeParts(node: UnrealNode, pins: readonly LoosePin[]): void {
  if (pins.length > LIMITS.pins)
    throw new Refusal(`A node in this text has more than the limit of ${withCommas(LIMITS.pins)} pins. Leave it out.`);
  const earlier = new Map<string | undefined, { pin: UnrealPin; depth: number }>();
  for (const { pin, id, parent } of pins) {
    const whole = earlier.get(parent);
    const depth = (whole?.depth ?? 0) + 1;
    if (depth > LIMITS.nesting) throw tooDeep();
    (whole?.pin.parts ?? node.pins).push(pin);
    earlier.set(id, { pin, depth });
  }
}

/** Either end may name a wire. The ids of pins repeat from node to node. */
function joinLinks(pins: readonly LoosePin[]): void {
  const byName = new Map(pins.map(({ pin, id }) => [`${pin.node.name} ${id}`, pin]));
  const joined = new Map(pins.map(({ pin }) => [pin, new Set<UnrealPin>()]));
  for (const { pin, links } of pins) {
    for (const far of links.map((link) => byName.get(link))) {
      if (!far || far.isOutput === pin.isOutput || isExec(far) !== isExec(pin)) pin.leadsOut = true;
      else joined.get(pin)?.add(far) && joined.get(far)?.add(pin);
    }
  }
  for (const [pin, links] of joined) for (const far of links) pin.links.push(far);
}

/** Pure nodes that need each other's results can never run, so the wire that closes such a cycle counts as a loose one. */
function cutPureCycles(nodes: readonly UnrealNode[]): void {
  const inputsOf = (node: UnrealNode): UnrealPin[] => allPins(node).filter(({ isOutput }) => !isOutput);
  const feeders = (node: UnrealNode): UnrealNode[] =>
    inputsOf(node).flatMap(({ links }) => links.map((far) => far.node).filter(isPureNode));
  postOrder(nodes.filter(isPureNode), feeders, (node, feeder) => {
    for (const input of inputsOf(node))
      for (const output of input.links.filter((far) => far.node === feeder)) {
        input.links.splice(input.links.indexOf(output), 1);
        output.links.splice(output.links.indexOf(input), 1);
        input.leadsOut = true;
      }
  });
}

function readGraph(objects: readonly TextObject[], name?: string): UnrealGraph {
  const isComment = ({ className }: TextObject): boolean => className === 'EdGraphNode_Comment';
  const pins: LoosePin[][] = [];
  const nodes = objects
    .filter((object) => !isComment(object))
    .map((object): UnrealNode => {
      const graph = [...object.children.values()].find(({ className }) => className === 'EdGraph');
      const node = {
        name: object.name,
        kind: object.className,
        properties: object.properties,
        x: measure(object, 'NodePosX'),
        y: measure(object, 'NodePosY'),
        pins: [],
        inner: graph && readGraph([...graph.children.values()], graph.name),
      };
      const own = readPins(object, node);
      arrangeParts(node, own);
      pins.push(own);
      return node;
    });
  joinLinks(pins.flat());
  cutPureCycles(nodes);
  return { name, nodes, comments: objects.filter(isComment).map(readComment) };
}

/** An inherited variable names its own class, so the class that most name is taken. */
function likelyOwner(nodes: readonly UnrealNode[]): ObjectPath | undefined {
  const event = nodes.find(({ kind }) => kind === 'K2Node_CustomEvent')?.pins.find((pin) => pin.eventOwner);
  if (event?.eventOwner?.origin === 'asset') return event.eventOwner;
  const votes = new Map<string, number>();
  for (const node of nodes) {
    const { owner, isOnSelf } = referenceOf(node);
    if (isOnSelf && owner?.origin === 'asset' && node.kind.includes('Variable'))
      votes.set(owner.name, (votes.get(owner.name) ?? 0) + 1);
  }
  const [most] = [...votes].sort(([, a], [, b]) => b - a);
  return most && assetPath(most[0]);
}

const countIn = (objects: Iterable<TextObject>): number =>
  [...objects].reduce(
    (sum, { className, children }) => sum + Number(className !== 'EdGraphPin') + countIn(children.values()),
    0,
  );

/** Throws a `Refusal` for text that is cut short, too large, or not a Blueprint's. */
export function readSelection(text: string): Selection {
  const objects = readObjects(text);
  requireBlueprint(objects, text);
  if (countIn(objects) > LIMITS.nodes)
    throw new Refusal(`This text has more than the limit of ${withCommas(LIMITS.nodes)} nodes. Copy fewer at a time.`);
  // Since Unreal 5.1 each node says where it stood.
  const exported = headerField(objects[0].header, 'ExportPath');
  const home = pathIn(exported);
  const graph = readGraph(objects, home && exported?.split(/[.:]/).at(-2));
  const nodes = allNodes(graph);
  return {
    ...graph,
    owner: home?.origin === 'asset' ? assetPath(home.asset) : likelyOwner(nodes),
    isFromLevel:
      home?.isInLevel ||
      nodes.some((node) => placedActorOf(node) || referenceOf(node).owner?.name === 'LevelScriptActor'),
  };
}
