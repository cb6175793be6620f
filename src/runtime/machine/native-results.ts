// Checks what a native gave against its outputs, and words what went wrong.
import { Refusal } from '../../graph/problems.js';
import { describeInput, type ValueScope } from '../../graph/types/traits.js';
import { readValue } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import type { Native } from '../bytecode/bytecode.js';
import { describeSourceLine, nativeLine, sourceLine, thrownMessage } from '../definitions/source-line.js';

const wrong = ({ name, origin }: Native, text: string): Refusal =>
  new Refusal(`${name}${describeSourceLine(sourceLine(origin, 1))} ${text}`);

export function refusePromise(native: Native, result: unknown): void {
  if (!(result instanceof Promise)) return;
  // Nothing will wait for it, and its rejection must not bring the process down on top of this error.
  result.catch(() => undefined);
  throw wrong(native, 'returned a promise. Give it "latent: true", so that the graph waits for it.');
}

/** One output's value. */
export function readResult(native: Native, result: unknown, index: number, scope: ValueScope): Value {
  if (native.raw) return result as Value;
  const { name, type } = native.outputs[index];
  try {
    return readValue(result, type, scope);
  } catch (thrown) {
    // The result's own code has thrown, as a getter may.
    if (!(thrown instanceof Refusal)) throw thrown;
    refusePromise(native, result);
    throw wrong(native, `returned the wrong thing for ${name}. ${thrownMessage(thrown)}`);
  }
}

/** Every output's value. */
export function readResults(native: Native, result: unknown, scope: ValueScope): Value[] {
  const { outputs } = native;
  refusePromise(native, result);
  if (outputs.length <= 1) return outputs.map(() => readResult(native, result, 0, scope));
  if (typeof result !== 'object' || result === null) {
    const names = outputs.map(({ name }) => name).join(', ');
    throw wrong(native, `has to return an object with ${names}, but gave ${describeInput(result)}.`);
  }
  return outputs.map(({ name }, index) => readResult(native, (result as Record<string, unknown>)[name], index, scope));
}

/** What the log says of something that a native threw. `who` is the native's name. */
export function describeThrow(who: string, thrown: unknown, origin?: Error): string {
  if (thrown instanceof Refusal) return thrown.message;
  const line = origin ? (nativeLine(thrown) ?? sourceLine(origin, 1)) : sourceLine(thrown);
  return `${who} threw an error${describeSourceLine(line)}: ${thrownMessage(thrown)}`;
}

/** Runs a programmer's code that nothing waits for. `fail` gets what it throws, also if it is async and throws later. */
export function attempt<T>(work: () => T, fail: (thrown: unknown) => void): T | undefined {
  try {
    const result = work();
    if (result instanceof Promise) result.catch(fail);
    return result;
  } catch (thrown) {
    fail(thrown);
    return undefined;
  }
}
