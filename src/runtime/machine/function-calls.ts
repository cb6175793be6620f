import { LIMITS } from '../../graph/limits.js';
import type { ClassSignature } from '../../graph/signatures/class-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import { defaultOf } from '../../graph/types/type-table.js';
import { share } from '../../graph/types/values.js';
import type { FunctionSite } from '../bytecode/bytecode.js';
import { type Bank, bankOf, heldAs, widthOf, writeAt } from '../bytecode/value-layout.js';
import type { Host } from '../objects/host.js';
import type { Call } from '../objects/program.js';
import type { ScriptClass } from '../objects/script-class.js';
import type { ScriptFunction } from '../objects/script-function.js';
import type { ScriptObject } from '../objects/script-object.js';
import { tooManyCalls } from './mishaps.js';
import { frames, machine, numberStack, referenceStack } from './stacks.js';

const N = numberStack;
const R = referenceStack;
const calls = frames;
const state = machine;

/** What a call needs of its game's classes. */
export interface Classes {
  readonly host: Host;
  get(signature: ClassSignature): ScriptClass;
}

/** The caller's registers that hold these parameters in one bank, one by one, in the order of the callee's frame. */
export function spread(pins: readonly Pin[], registers: readonly number[], bank: Bank): number[] {
  return pins
    .map(heldAs)
    .flatMap((type, index) =>
      bankOf(type) === bank ? Array.from({ length: widthOf(type) }, (_, offset) => registers[index] + offset) : [],
    );
}

/** Finds the function that a site calls. That is the receiver's own, unless the site fixes the class. */
export class Dispatch {
  /** Most sites only ever meet one class, so the last look-up is kept. */
  #knownClass: ScriptClass | undefined = undefined;
  #known: ScriptFunction | undefined = undefined;
  readonly #mostCalls: number;

  constructor(
    private readonly site: FunctionSite,
    private readonly classes: Classes,
  ) {
    this.#mostCalls = Math.max(classes.host.maxLoopPasses, LIMITS.loopPasses) * LIMITS.callsPerPass;
  }

  /** Counts the call. Undefined if nothing implements the function. */
  find(receiverClass: ScriptClass): ScriptFunction | undefined {
    if (receiverClass !== this.#knownClass) this.#learn(receiverClass);
    const known = this.#known;
    if (known !== undefined && ++state.callsMade > this.#mostCalls) tooManyCalls(this.classes.host, this.#mostCalls);
    return known;
  }

  giveDefaults(nb: number, rb: number): void {
    const { function: signature, outputs } = this.site;
    signature.outputs.forEach((pin, index) => {
      writeAt(N, R, outputs[index] + (bankOf(pin.type) === 'number' ? nb : rb), pin.type, share(defaultOf(pin)));
    });
  }

  #learn(receiverClass: ScriptClass): void {
    const { asIn, function: signature } = this.site;
    if (!(asIn && this.#knownClass))
      this.#known = (asIn ? this.classes.get(asIn) : receiverClass).functions.get(signature.name);
    this.#knownClass = receiverClass;
  }
}

/** Makes a call to a Blueprint function. */
export function bindFunctionCall(site: FunctionSite, classes: Classes): Call {
  const { target, function: signature } = site;
  const dispatch = new Dispatch(site, classes);
  const numbersIn = spread(signature.inputs, site.inputs, 'number');
  const numbersOut = spread(signature.outputs, site.outputs, 'number');
  const referencesIn = spread(signature.inputs, site.inputs, 'reference');
  const referencesOut = spread(signature.outputs, site.outputs, 'reference');

  return (nb, rb, self) => {
    const receiver = target === undefined ? self : (R[rb + target] as ScriptObject);
    const callee = dispatch.find(receiver.scriptClass);
    if (callee === undefined) return dispatch.giveDefaults(nb, rb);
    let { numberEnd: n, referenceEnd: r } = calls[state.depth];
    for (let index = 0; index < numbersIn.length; index++) N[n++] = N[nb + numbersIn[index]];
    for (let index = 0; index < referencesIn.length; index++) R[r++] = R[rb + referencesIn[index]];
    callee.run(receiver, receiver.numberSlots);
    for (let index = 0; index < numbersOut.length; index++) N[nb + numbersOut[index]] = N[n++];
    for (let index = 0; index < referencesOut.length; index++) R[rb + referencesOut[index]] = R[r++];
  };
}
