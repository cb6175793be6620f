// The size of a node and the places of its pins, worked out from the model. node.css draws to the same measures.

import type { GraphDocument, NodeDocument } from '../../../../src/graph/documents/documents.js';
import {
  lookOf,
  type NodeLook,
  type PinEnd,
  pinsOf,
  type ShownPin,
} from '../../../../src/graph/edits/nodes/node-pins.js';
import { canAddPin } from '../../../../src/graph/edits/nodes/pin-edits.js';
import type { GraphSurvey } from '../../../../src/graph/edits/survey.js';
import { typeName } from '../../../../src/graph/types/pin-type.js';
import { compactWidth } from '../../fields/value-field.js';
import { type Point, type Size, snapUp } from './geometry.js';
import { textWidth } from './text-width.js';

const HEADER = 32;
const PADDING = 4;
export const ROW = 24;
const FOOTER = 16;
/** From a node's edge to where a pin's label starts. */
const SOCKET = 26;
const GAP = 6;
export const WIDEST_NODE = 800;
const WIDEST_TEXT = 240;
export const REROUTE: Size = { width: 48, height: 32 };

/** A `pill` reads a variable, and an `operator` shows a sign in place of a header. */
export type Form = 'full' | 'pill' | 'operator' | 'reroute';

export interface PinFigure {
  readonly pin: ShownPin;
  readonly label: string;
  /** Of its editor. Zero if it has none. */
  readonly fieldWidth: number;
}

export interface Figure extends Size {
  readonly node: NodeDocument;
  readonly look: NodeLook;
  readonly form: Form;
  readonly inputs: readonly PinFigure[];
  readonly outputs: readonly PinFigure[];
  /** Absent if no pin folds away. */
  readonly fold?: 'folded' | 'unfolded';
  /** It has an Add Pin button, below its outputs. */
  readonly grows: boolean;
  /** With `node`, all that tells it from another figure. */
  readonly key: string;
}

/** Of the word `self`. */
const SELF_WIDTH = 28;
/** Of a literal that cannot be edited on a pin, and is only shown. */
const SUMMARY_WIDTH = 104;

function fieldWidthOf({ type, side, wires, literal, isStale, isSelf }: ShownPin): number {
  if (!type || side === 'output' || wires.length > 0 || isStale) return 0;
  return isSelf ? SELF_WIDTH : compactWidth(type) || (literal === undefined ? 0 : SUMMARY_WIDTH);
}

const widthOf = ({ label, fieldWidth }: PinFigure): number =>
  SOCKET + (label ? Math.min(textWidth(label, 'pin'), WIDEST_TEXT) + GAP : 0) + fieldWidth;

const widest = (pins: readonly PinFigure[]): number => pins.reduce((most, pin) => Math.max(most, widthOf(pin)), 0);

function formOf({ kind, symbol }: NodeLook, pins: readonly ShownPin[]): Form {
  if (pins.some(({ isStale }) => isStale)) return 'full';
  if (kind === 'reroute') return pins.length === 2 ? 'reroute' : 'full';
  if (pins.some(({ type, partOf }) => !type || partOf !== undefined)) return 'full';
  return kind === 'variable' ? 'pill' : symbol ? 'operator' : 'full';
}

const pinKey = ({ pin: { pin, type, wires, isStale }, label }: PinFigure): string =>
  [pin, label, type && typeName(type), wires.length, isStale].join();

export function figureOf(graph: GraphDocument, survey: GraphSurvey, node: NodeDocument, isUnfolded: boolean): Figure {
  const look = lookOf(survey, node);
  const pins = pinsOf(graph, survey, node);
  const all = [...pins.inputs, ...pins.outputs];
  const form = formOf(look, all);
  // A Blueprint's own variable needs no Target.
  const goesWithoutSaying = ({ isSelf, wires }: ShownPin): boolean =>
    look.kind === 'variable' && isSelf === true && wires.length === 0 && !node.of?.includes('.');
  const labelOf = ({ side, label }: ShownPin): string =>
    form === 'operator' ? '' : form === 'pill' && side === 'output' ? look.title.replace(/^Get /, '') : label;
  const [inputs, outputs] = [pins.inputs, pins.outputs].map((side) =>
    side
      .filter((pin) => !goesWithoutSaying(pin) && (isUnfolded || !pin.folds))
      .map((pin) => ({ pin, label: labelOf(pin), fieldWidth: form === 'reroute' ? 0 : fieldWidthOf(pin) })),
  );
  const canFold = all.some((pin) => pin.folds && !goesWithoutSaying(pin));
  const fold = canFold ? (isUnfolded ? 'unfolded' : 'folded') : undefined;
  const grows = canAddPin(graph, survey, node);
  const key = [
    look.title,
    look.subtitle,
    look.kind,
    look.isLatent,
    look.network,
    fold,
    grows,
    ...[...inputs, ...outputs].map(pinKey),
  ];
  const parts = { node, look, form, inputs, outputs, fold, grows, key: key.join('\n') } as const;
  return { ...parts, ...sizeOf(parts) };
}

function sizeOf({ look, form, inputs, outputs, fold, grows }: Omit<Figure, keyof Size>): Size {
  if (form === 'reroute') return REROUTE;
  const addPin = grows && form === 'full' ? textWidth('Add pin', 'pin') + SOCKET + GAP : 0;
  const middle = form === 'operator' ? textWidth(look.symbol ?? '', 'sign') + 2 * GAP : 2 * GAP;
  const body = widest(inputs) + middle + Math.max(widest(outputs), addPin);
  const heading = Math.max(textWidth(look.title, 'title'), textWidth(look.subtitle ?? '', 'subtitle'));
  const header = form === 'full' ? Math.max(112, Math.min(heading, 2 * WIDEST_TEXT) + (look.isLatent ? 64 : 44)) : 0;
  const rows = Math.max(inputs.length, outputs.length + (grows ? 1 : 0));
  return {
    width: Math.min(snapUp(Math.max(body, header)), WIDEST_NODE),
    height: (form === 'full' ? HEADER : 0) + 2 * PADDING + rows * ROW + (fold ? FOOTER : 0),
  };
}

export const pinsOn = ({ inputs, outputs }: Figure, side: PinEnd['side']): readonly PinFigure[] =>
  side === 'input' ? inputs : outputs;

/** Where a wire meets a pin, from the node's top left corner. Undefined for a pin that is not shown. */
export function offsetOf(figure: Figure, { pin, side }: PinEnd): Point | undefined {
  const row = pinsOn(figure, side).findIndex((each) => each.pin.pin === pin);
  if (row < 0) return undefined;
  if (figure.form === 'reroute') return { x: REROUTE.width / 2, y: REROUTE.height / 2 };
  return {
    x: side === 'input' ? 0 : figure.width,
    y: (figure.form === 'full' ? HEADER : 0) + PADDING + (row + 0.5) * ROW,
  };
}
