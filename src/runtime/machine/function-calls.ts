import { LIMITS } from '../../graph/limits.js';
import type { ClassSignature } from '../../graph/signatures/class-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import { defaultOf } from '../../graph/types/type-table.js';
import { share } from '../../graph/types/values.js';
import type { FunctionSite } from '../bytecode/bytecode.js';
import { type Bank, bankOf, heldAs, widthOf, writeAt } from '../bytecode/value-layout.js';
import type { Host } from '../objects/host.js';
import type { Call } from '../objects/program.js';
import type { ScriptClass, ScriptFunction } from '../objects/script-class.js';
import type { ScriptObject } from '../objects/script-object.js';
import { execute } from './interpreter.js';
import { tooManyCalls } from './mishaps.js';
import { frames, machine, numberStack, referenceStack } from './stacks.js';

const N = numberStack;
const R = referenceStack;

/** The caller's registers that hold these parameters in one bank, one by one, in the order of the callee's frame. */
function spread(pins: readonly Pin[], registers: readonly number[], bank: Bank): number[] {
  return pins
    .map(heldAs)
    .flatMap((type, index) =>
      bankOf(type) === bank ? Array.from({ length: widthOf(type) }, (_, offset) => registers[index] + offset) : [],
    );
}

/** Makes a call to a Blueprint function. It is virtual, unless the site fixes the class. */
export function bindFunctionCall(
  site: FunctionSite,
  host: Host,
  classOf: (signature: ClassSignature) => ScriptClass,
): Call {
  const mostCalls = Math.max(host.maxLoopPasses, LIMITS.loopPasses) * LIMITS.callsPerPass;
  const { target, asIn, function: signature } = site;
  const numbersIn = spread(signature.inputs, site.inputs, 'number');
  const numbersOut = spread(signature.outputs, site.outputs, 'number');
  const referencesIn = spread(signature.inputs, site.inputs, 'reference');
  const referencesOut = spread(signature.outputs, site.outputs, 'reference');
  // Most sites only ever meet one class, so the last look-up is kept.
  let knownClass: ScriptClass | undefined;
  let known: ScriptFunction | undefined;

  const giveDefaults = (nb: number, rb: number): void => {
    signature.outputs.forEach((pin, index) => {
      writeAt(N, R, site.outputs[index] + (bankOf(pin.type) === 'number' ? nb : rb), pin.type, share(defaultOf(pin)));
    });
  };

  return (nb, rb, self) => {
    const receiver = target === undefined ? self : (R[rb + target] as ScriptObject);
    const receiverClass = asIn ? (knownClass ?? classOf(asIn)) : receiver.scriptClass;
    if (receiverClass !== knownClass) {
      knownClass = receiverClass;
      known = receiverClass.functions.get(signature.name);
    }
    if (!known) return giveDefaults(nb, rb);
    if (++machine.callsMade > mostCalls) tooManyCalls(host, mostCalls);

    let { numberEnd: n, referenceEnd: r } = frames[machine.depth];
    for (let index = 0; index < numbersIn.length; index++) N[n++] = N[nb + numbersIn[index]];
    for (let index = 0; index < referencesIn.length; index++) R[r++] = R[rb + referencesIn[index]];
    execute(known, receiver);
    for (let index = 0; index < numbersOut.length; index++) N[nb + numbersOut[index]] = N[n++];
    for (let index = 0; index < referencesOut.length; index++) R[rb + referencesOut[index]] = R[r++];
  };
}
