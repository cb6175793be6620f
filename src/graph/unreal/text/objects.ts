// The lines of Unreal's clipboard text, as the objects between `Begin Object` and `End Object`.
import { LIMITS } from '../../limits.js';
import { Refusal } from '../../problems.js';
import { isClosed, splitField, tooDeep, unquote } from './syntax.js';

export interface TextObject {
  readonly name: string;
  /** Without its module. */
  readonly className: string;
  /** What its first line says besides, such as `ExportPath`. */
  readonly header: string;
  readonly properties: Map<string, string>;
  /** The text of each `CustomProperties Pin`. */
  readonly pins: string[];
  /** One may be declared first and defined later. */
  readonly children: Map<string, TextObject>;
}

const BEGIN = /^[ \t\ufeff]*Begin (?:Object|Map)\b/m;

/** Whether text is meant as Unreal's, whole or not. */
export const isUnrealText = (text: string): boolean =>
  BEGIN.test(text) || /^[ \t]*(?:End Object\s*$|CustomProperties Pin )/m.test(text);

const cutShort = (where: string): Refusal =>
  new Refusal(`This Unreal text is cut short: ${where}. Copy the nodes again, and paste all of the text.`);

export const headerField = (header: string, key: string): string | undefined =>
  new RegExp(`(?:^| )${key}=((?:"[^"]*"|[^\\s"])+)`).exec(header.slice(0, 4096))?.[1];

function open(header: string, siblings: Map<string, TextObject> | undefined): TextObject {
  const name = unquote(headerField(header, 'Name'));
  const className = unquote(headerField(header, 'Class')).replace(/^.*\./, '').replace(/['"]/g, '');
  const object = siblings?.get(name) ?? {
    name,
    className,
    header,
    properties: new Map(),
    pins: [],
    children: new Map(),
  };
  siblings?.set(name, object);
  return object;
}

/** Lines outside any object are passed over, since text from a web page often has some. */
export function readObjects(text: string): TextObject[] {
  if (text.length > LIMITS.documentBytes)
    throw new Refusal(
      `That text is larger than the limit of ${LIMITS.documentBytes / 1024 / 1024} MB. Copy fewer nodes at a time.`,
    );
  const objects: TextObject[] = [];
  const stack: TextObject[] = [];
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim();
    const top = stack.at(-1);
    if (line.startsWith('Begin Object')) {
      if (stack.length >= LIMITS.nesting) throw tooDeep();
      const object = open(line, top?.children);
      if (top && object.className.startsWith('K2Node') && top.className.startsWith('K2Node'))
        throw cutShort(`${top.name} has no end before line ${index + 1}`);
      if (!top) objects.push(object);
      stack.push(object);
    } else if (line === 'End Object') {
      if (!stack.pop()) throw cutShort(`line ${index + 1} ends a node that never began`);
    } else if (line.startsWith('CustomProperties Pin ')) {
      if (!isClosed(line)) throw cutShort(`the pin on line ${index + 1} has no end`);
      top?.pins.push(line);
    } else if (!line.startsWith('CustomProperties ')) {
      const field = splitField(line);
      if (field) top?.properties.set(...field);
    }
  }
  if (stack.length > 0) throw cutShort(`it stops in the middle of ${stack[0].name.slice(0, 80) || 'a node'}`);
  return objects;
}

/** The values of `Key(0)`, `Key(1)` and so on. */
export const listed = (properties: ReadonlyMap<string, string>, key: string): string[] =>
  [...properties].flatMap(([name, value]) => (name.startsWith(`${key}(`) ? value : []));
