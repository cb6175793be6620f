import type { Classes } from '../machine/function-calls.js';
import { interpret } from '../machine/interpreter.js';
import type { Translator } from '../translator/translator.js';
import { NEVER_HOT, type Run, type ScriptFunction, type Tiers } from './script-function.js';

/** In calls and loop passes. New JavaScript starts out slower than the interpreter: docs/benchmark.md has the measurements. */
export const HOT_AFTER = 300_000;

let Fetched: typeof Translator | undefined;

/** Most games never run anything hot, so the translator is a download of its own. If that fails, they play on without it. */
export async function fetchTranslator(): Promise<void> {
  Fetched ??= (await import('../translator/translator.js').catch(() => undefined))?.Translator;
}

/** Starts the functions of one game on the interpreter, and hands the hot ones to the translator. */
export class GameTiers implements Tiers {
  readonly interpret: Run = interpret;
  readonly hotAfter: number;
  readonly #mayTranslate: boolean;
  #translator: Translator | undefined;

  constructor(private readonly classes: Classes) {
    const { hotAfter, recorder } = classes.host;
    this.#mayTranslate = hotAfter !== undefined && !recorder;
    this.hotAfter = hotAfter ?? NEVER_HOT;
  }

  promote(callee: ScriptFunction): void {
    if (!this.#mayTranslate) return;
    if (Fetched) this.#translate(callee);
    else void fetchTranslator().then(() => this.#translate(callee));
  }

  #translate(callee: ScriptFunction): void {
    this.#translator ??= Fetched && new Fetched(this.classes);
    callee.run = this.#translator?.translate(callee) ?? callee.run;
  }
}
