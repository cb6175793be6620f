export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** The calls in an error's stack that have a place outside Node.js itself, the innermost first. */
function callsOf(error: unknown): SourceLine[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return Array.from(
    stack.matchAll(/^(?:\s+at (?:async )?(?:[^(\n]*\()?|[^@\s]*@)(?:file:\/\/)?(.+?):(\d+):\d+\)?$/gm),
    ([, file, line]) => ({ file, line: Number(line) }),
  ).filter(({ file }) => !file.startsWith('node:'));
}

/** Where an error was made, or with `callers` where that function was called from, as far as its stack tells. */
export const sourceLine = (error: unknown, callers = 0): SourceLine | undefined => callsOf(error)[callers];

/** How V8 and Firefox place code that was made from text, as a translated function is. */
const GENERATED = /^eval at |> (?:Function|eval)$/;

/**
 * The line of a native's own code that led to an error, which may have been made deeper, in the engine. Undefined if it
 * has none, as when its `run` is `JSON.parse`. In a bundle, the engine's lines cannot be told from the others.
 */
export function nativeLine(error: unknown): SourceLine | undefined {
  const engine = sourceLine(new Error())?.file.match(/^(.*[\\/])runtime[\\/]definitions[\\/][^\\/]*$/)?.[1];
  for (const call of callsOf(error)) {
    if (GENERATED.test(call.file)) return undefined;
    if (!engine || !call.file.startsWith(engine)) return call;
    // The machine called the native, so what follows is whoever runs the game.
    if (/^runtime[\\/]machine[\\/]/.test(call.file.slice(engine.length))) return undefined;
  }
  return undefined;
}

/** Such as ` (natives.ts:12)`, to follow a name in a message. */
export function describeSourceLine(source: SourceLine | undefined): string {
  return source ? ` (${source.file.split(/[\\/]/).at(-1)}:${source.line})` : '';
}

/** Code can throw anything, even what cannot be turned into text. */
export function thrownMessage(thrown: unknown): string {
  if (typeof thrown !== 'object' || thrown === null) return String(thrown);
  return 'message' in thrown && typeof thrown.message === 'string' ? thrown.message : 'an object with no message';
}
