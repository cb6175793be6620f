// The values in Unreal's clipboard text. A value stays text until someone asks for its parts, one level at a time.
import { LIMITS } from '../../limits.js';
import { Refusal } from '../../problems.js';

export type Fields = ReadonlyMap<string, string>;

export const tooDeep = (): Refusal =>
  new Refusal(`This text is nested more than the limit of ${LIMITS.nesting} levels deep, so it cannot be from Unreal.`);

/** Calls `visit` for each comma between the outermost brackets. Says whether all quotes and brackets are closed. */
function scan(text: string, visit?: (comma: number) => void): boolean {
  let [depth, isQuoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += Number(sign === '\\');
    else if (sign === '(' && ++depth > LIMITS.nesting) throw tooDeep();
    else if (sign === ')') depth--;
    else if (sign === ',' && depth === 1) visit?.(at);
  }
  return depth === 0 && !isQuoted;
}

export const isClosed = (text: string): boolean => scan(text);

/** The items of `(a,b,)`, or the arguments of `NAME(a,b)`. */
export function itemsIn(text = ''): string[] {
  const items: string[] = [];
  let start = text.indexOf('(') + 1;
  if (start === 0) return items;
  const take = (end: number): void => {
    items.push(text.slice(start, end).trim());
    start = end + 1;
  };
  scan(text, take);
  take(text.lastIndexOf(')'));
  return items.filter((item) => item !== '');
}

/** `Key=Value`, whose key may be in quotes. */
export function splitField(text: string): [key: string, value: string] | undefined {
  const at = text.indexOf('=');
  return at < 0 ? undefined : [text.slice(0, at).replaceAll('"', '').trim(), text.slice(at + 1).trim()];
}

/** The fields of `(A=1,B="x")`. */
export const fieldsIn = (text?: string): Fields =>
  new Map(itemsIn(text).flatMap((item) => [splitField(item) ?? []].filter((field) => field.length === 2)));

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '', t: '\t' };

export function unquote(text = ''): string {
  if (!text.startsWith('"')) return text;
  const inner = text.slice(1, text.length > 1 && text.endsWith('"') ? -1 : undefined);
  return inner.replace(/\\(.)/gs, (_, sign: string) => ESCAPES[sign] ?? sign);
}

export const isTrue = (text?: string): boolean => unquote(text).toLowerCase() === 'true';

/** Zero for anything that is not a number. */
export function numberIn(text?: string): number {
  const number = Number.parseFloat(unquote(text));
  return Number.isFinite(number) ? number : 0;
}

/** What a piece of localised text says in its source language. */
export function wordsIn(text = ''): string {
  const [, macro] = /^([A-Z_]{1,40})\(/.exec(text) ?? [];
  if (!macro) return unquote(text);
  const [first, ...rest] = itemsIn(text);
  if (macro.includes('LOCTEXT') || macro === 'LOCTABLE') return unquote(rest.at(-1));
  if (!macro.startsWith('LOCGEN_FORMAT')) return wordsIn(first);
  const values = new Map(
    macro.endsWith('NAMED')
      ? rest.flatMap((key, index) => (index % 2 === 0 ? [[unquote(key), rest[index + 1]] as const] : []))
      : rest.map((value, index) => [String(index), value]),
  );
  // Each is used once, so that a short text cannot stand for a vast one.
  return wordsIn(first).replace(/\{(\w+)\}/g, (gap, key: string) => {
    const value = values.get(key);
    return values.delete(key) ? wordsIn(value) : gap;
  });
}
