import type { NodeContext } from '../../framework/node-context.js';
import { PRINT_COLOR, PRINT_SECONDS } from '../../framework/screen-lines.js';
import { defineNode } from '../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../runtime/definitions/pin.js';

const OPTIONS = [
  pin.bool('PrintToScreen', true),
  pin.bool('PrintToLog', true),
  pin.color('TextColor', PRINT_COLOR),
  pin.float('Duration', PRINT_SECONDS),
  pin.name('Key'),
] as const;

const printPlainly = (text: string, seconds: number, { world }: NodeContext): void =>
  world.services.log.print(text, { seconds });

/** A node that prints what comes in on a pin. */
export function printer(name: string, doc: string, keywords: readonly string[], input: NativePin<string>): NativeNode {
  const advanced = OPTIONS.map((option) => option.name);
  return defineNode({
    name,
    category: 'Debugging',
    doc,
    keywords,
    inputs: [input, ...OPTIONS],
    advanced,
    shortcut: { without: advanced.filter((option) => option !== 'Duration'), run: printPlainly as never },
    run: (text, toScreen, toLog, color, seconds, key, { world }) =>
      world.services.log.print(text, { toScreen, toLog, color, seconds, key }),
  });
}
