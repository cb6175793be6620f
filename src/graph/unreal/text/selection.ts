// What was copied in Unreal, in Unreal's own terms.
import type { ObjectPath } from './paths.js';
import type { Fields } from './syntax.js';

export interface UnrealType {
  /** In lower case: `exec`, `bool`, `struct`, `object` and so on. */
  readonly category: string;
  /** The class, struct or enum. */
  readonly object?: ObjectPath;
  /** Its class is that of the Blueprint that it is in. */
  readonly isSelf?: boolean;
  readonly container?: 'array' | 'set' | 'map';
  /** Of a map's values. */
  readonly value?: UnrealType;
  readonly isChangeable?: boolean;
}

export interface UnrealPin {
  readonly node: UnrealNode;
  readonly name: string;
  /** What the editor showed, where that was not the name. */
  readonly label?: string;
  readonly isOutput: boolean;
  readonly type: UnrealType;
  /** Its literal, or the path of an object. Empty for its type's zero. */
  readonly literal: string;
  /** What the literal was when the node was made. */
  readonly initial: string;
  readonly isHidden: boolean;
  /** The node no longer has it, and only showed it because of its wire or literal. */
  readonly isOrphan: boolean;
  /** The class of the event that a delegate pin stands for. */
  readonly eventOwner?: ObjectPath;
  readonly links: UnrealPin[];
  /** It had a wire to a node that was not copied. */
  leadsOut: boolean;
  /** The pins that it is split into. */
  readonly parts: UnrealPin[];
}

export interface UnrealNode {
  readonly name: string;
  /** Such as `K2Node_CallFunction`. */
  readonly kind: string;
  readonly properties: Fields;
  readonly x: number;
  readonly y: number;
  /** Without the parts of split pins. */
  readonly pins: UnrealPin[];
  /** What a collapsed graph holds. */
  readonly inner?: UnrealGraph;
}

export interface UnrealComment {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** As a literal. */
  readonly color?: string;
}

export interface UnrealGraph {
  readonly name?: string;
  readonly nodes: readonly UnrealNode[];
  readonly comments: readonly UnrealComment[];
}

export interface Selection extends UnrealGraph {
  /** The Blueprint that it was copied from, if anything gives that away. */
  readonly owner?: ObjectPath;
  readonly isFromLevel: boolean;
}

export const KNOT = 'K2Node_Knot';

export const isExec = ({ type }: UnrealPin): boolean => type.category === 'exec';

/** A pin and all its parts. */
export const withParts = (pin: UnrealPin): UnrealPin[] => [pin, ...pin.parts.flatMap(withParts)];

export const allPins = ({ pins }: UnrealNode): UnrealPin[] => pins.flatMap(withParts);

/** With those in collapsed graphs. */
export const allNodes = ({ nodes }: UnrealGraph): UnrealNode[] =>
  nodes.flatMap((node) => (node.inner ? [node, ...allNodes(node.inner)] : node));

export const isWired = (pin: UnrealPin): boolean => withParts(pin).some(({ links }) => links.length > 0);

export const pinNamed = ({ pins }: UnrealNode, name: string): UnrealPin | undefined =>
  pins.find((pin) => pin.name === name);

/** The object that a node works on. */
export const selfPin = ({ pins }: UnrealNode): UnrealPin | undefined =>
  pins.find(({ name, isOutput }) => name === 'self' && !isOutput);

const BOOKKEEPING = /^(?:WorldContextObject|__WorldContext|LatentInfo)$/;

/** The pins that carry something which a graph's author could see. */
export const shownPins = ({ pins }: UnrealNode): UnrealPin[] =>
  pins.filter(
    (pin) => !pin.isOrphan && !BOOKKEEPING.test(pin.name) && (!pin.isHidden || pin.parts.length > 0 || isWired(pin)),
  );

export const dataPins = (node: UnrealNode, side: 'inputs' | 'outputs'): UnrealPin[] =>
  shownPins(node).filter((pin) => !isExec(pin) && pin.isOutput === (side === 'outputs'));

export const isPureNode = ({ pins }: UnrealNode): boolean => !pins.some(isExec);

const LONGEST_RUN_OF_KNOTS = 1000;

/** The output that feeds an input, behind any reroutes. */
export function originOf(input: UnrealPin | undefined): UnrealPin | undefined {
  let origin = input?.links[0];
  for (let passed = 0; origin?.node.kind === KNOT && passed < LONGEST_RUN_OF_KNOTS; passed++)
    origin = origin.node.pins.find(({ isOutput }) => !isOutput)?.links[0];
  return origin;
}
