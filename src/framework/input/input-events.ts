import { findAxisKey, type InputMappings } from '../../graph/input/input-mappings.js';
import { ANY_KEY, FINGERS, findKey, type Key } from '../../graph/input/keys.js';
import { quote, suggest } from '../../graph/names.js';
import { Fault, Refusal } from '../../graph/problems.js';
import { entriesOf, refuse } from '../../graph/types/traits.js';
import type { Vector2 } from '../../math/vector.js';

/** In pixels from the top left corner of the viewport. */
export type ScreenPoint = Vector2 | readonly [x: number, y: number];

/**
 * The player clicks a widget, gives it a value, presses Enter in it, or with `true` and `false`, moves the pointer onto it
 * and off it, or holds it down and lets go. A widget is named as `world.findWidget` takes it.
 */
export interface WidgetEvent {
  readonly kind: 'click' | 'change' | 'commit' | 'hover' | 'hold';
  readonly widget: string | number;
  readonly value?: string | number | boolean;
}

/** Something that the player did, as plain data. */
export type PlayerInputEvent<Point = ScreenPoint> =
  /** A button goes down or comes up. One that is so already stays as it is. */
  | { readonly kind: 'press' | 'release'; readonly key: string }
  /** A stick or a trigger is moved to this value and stays there, or the mouse or its wheel moves by this much. */
  | { readonly kind: 'axis'; readonly key: string; readonly value: number }
  /** The cursor moves, or with `null` leaves the viewport. */
  | { readonly kind: 'cursor'; readonly position: Point | null }
  /** A finger, from 1 to 10, comes down or moves, or with `null` lifts. */
  | { readonly kind: 'touch'; readonly finger: number; readonly position: Point | null }
  /** The viewport has this width and height, in pixels. */
  | { readonly kind: 'viewport'; readonly size: Point }
  | WidgetEvent
  /** The page has gone to full screen, or left it. */
  | { readonly kind: 'fullScreen'; readonly value: boolean }
  /** Every button comes up, every finger lifts and every stick centres. Send it when the game loses the focus. */
  | { readonly kind: 'releaseAll' };

/** An event that has been read: its key is spelt as the engine spells it, and it shares nothing with its sender. */
export type CheckedInput = PlayerInputEvent<Vector2>;

type Kind = PlayerInputEvent['kind'];

const FIELDS: Readonly<Record<Kind, readonly string[]>> = {
  press: ['key'],
  release: ['key'],
  axis: ['key', 'value'],
  cursor: ['position'],
  touch: ['finger', 'position'],
  viewport: ['size'],
  click: ['widget'],
  change: ['widget', 'value'],
  commit: ['widget', 'value'],
  hover: ['widget', 'value'],
  hold: ['widget', 'value'],
  fullScreen: ['value'],
  releaseAll: [],
};

/** No position, size or motion is larger, so that no sum of them ever overflows. */
const MOST_PIXELS = 1_000_000;

export const LONGEST_TYPED = 10_000;

const isBetween = (given: unknown, least: number, most: number): given is number =>
  typeof given === 'number' && given >= least && given <= most;

function findButton(name: string): Key | Fault {
  const key = findKey(name);
  if (key instanceof Fault) return key;
  if (key === ANY_KEY) return new Fault('AnyKey cannot be pressed itself. Name a key.');
  if (key.device === 'touch') return new Fault(`${key.name} is down while that finger is. Send a touch instead.`);
  return key.form === 'button' ? key : new Fault(`${key.name} is never pressed. Give it a value, as an axis.`);
}

function readKey(given: unknown, find: (name: string) => Key | Fault, mappings: InputMappings): Key {
  if (typeof given !== 'string') return refuse('the name of a key, such as "SpaceBar"', given);
  const key = find(given);
  if (!(key instanceof Fault)) return key;
  const behind = findKey(given) instanceof Fault ? mappings.keyBehind(given) : undefined;
  throw new Refusal(behind ? `${quote(given)} is not a key. Use one of its keys, such as ${behind.name}.` : key.text);
}

function readValue(given: unknown, { name, form }: Key): number {
  const most = form === 'motion' ? MOST_PIXELS : 1;
  const least = form === 'trigger' ? 0 : -most;
  return isBetween(given, least, most) ? given : refuse(`a value from ${least} to ${most} for ${name}`, given);
}

function readPoint(given: unknown, least: number, expected: string): Vector2 {
  const isPair = Array.isArray(given) && given.length === 2;
  if (!isPair && (typeof given !== 'object' || given === null || !('x' in given))) return refuse(expected, given);
  const { x, y } = isPair ? { x: given[0], y: given[1] } : (given as Vector2);
  for (const each of [x, y])
    if (!isBetween(each, least, MOST_PIXELS)) refuse(`a number of pixels from ${least} to ${MOST_PIXELS}`, each);
  return { x, y };
}

const readPosition = (given: unknown): Vector2 | null =>
  given === null ? null : readPoint(given, -MOST_PIXELS, 'a position such as [640, 360], or null');

export function readFinger(given: unknown): number {
  return isBetween(given, 1, FINGERS) && Number.isInteger(given)
    ? given
    : refuse(`a finger from 1 to ${FINGERS}`, given);
}

function readWidgetEvent(kind: WidgetEvent['kind'], widget: unknown, value: unknown): WidgetEvent {
  if (typeof widget !== 'string' && typeof widget !== 'number') return refuse('the name of a widget', widget);
  if (kind === 'click') return { kind, widget };
  if (typeof value === 'string' && value.length > LONGEST_TYPED)
    throw new Refusal(`A text box takes ${LONGEST_TYPED} characters at the most.`);
  const isPlain = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  return isPlain
    ? { kind, widget, value: value as WidgetEvent['value'] }
    : refuse('a text, a number, true or false', value);
}

function readKind(fields: ReadonlyMap<string, unknown>): Kind {
  const kind = fields.get('kind');
  if (typeof kind !== 'string') return refuse('a "kind", such as "press"', kind);
  if (!Object.hasOwn(FIELDS, kind))
    throw new Refusal(`There is no kind of input event ${quote(kind)}. ${suggest(kind, Object.keys(FIELDS))}`);
  const known = FIELDS[kind as Kind];
  const extra = [...fields.keys()].find((name) => name !== 'kind' && !known.includes(name));
  if (extra === undefined) return kind as Kind;
  throw new Refusal(`The input event ${quote(kind)} has no ${quote(extra)}. ${suggest(extra, known, 'Remove it.')}`);
}

/** Reads an event from a host, a script or a node. Throws a `Refusal` for anything that no device could have sent. */
export function readInputEvent(given: unknown, mappings: InputMappings): CheckedInput {
  const fields = new Map(entriesOf(given) ?? refuse("an input event, such as { kind: 'press', key: 'W' }", given));
  const kind = readKind(fields);
  switch (kind) {
    case 'press':
    case 'release':
      return { kind, key: readKey(fields.get('key'), findButton, mappings).name };
    case 'axis': {
      const key = readKey(fields.get('key'), findAxisKey, mappings);
      return { kind, key: key.name, value: readValue(fields.get('value'), key) };
    }
    case 'cursor':
      return { kind, position: readPosition(fields.get('position')) };
    case 'touch':
      return { kind, finger: readFinger(fields.get('finger')), position: readPosition(fields.get('position')) };
    case 'viewport':
      return { kind, size: readPoint(fields.get('size'), 1, 'a size such as [1280, 720]') };
    case 'click':
    case 'change':
    case 'commit':
    case 'hover':
    case 'hold':
      return readWidgetEvent(kind, fields.get('widget'), fields.get('value'));
    case 'fullScreen':
      return { kind, value: fields.get('value') === true };
    case 'releaseAll':
      return { kind };
  }
}
