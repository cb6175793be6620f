// Binds a native to the registers of one call site. Natives are called with a fixed number of arguments wherever
// possible, since going through an array of them costs four times as much.

import type { PinType } from '../../graph/types/pin-type.js';
import { isOwnCodeForm, toCode, zeroOf } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import type { Native, NativeSite } from '../bytecode/bytecode.js';
import { isPlainNumber, packingOf } from '../bytecode/value-layout.js';
import type { Host, NodeContext } from '../objects/host.js';
import type { Call } from '../objects/program.js';
import type { ScriptObject } from '../objects/script-object.js';
import { ABANDONED } from './mishaps.js';
import { describeThrow, readResult, readResults, refusePromise } from './native-results.js';
import { numberStack, referenceStack } from './stacks.js';

const N = numberStack;
const R = referenceStack;

type Run = (...parameters: unknown[]) => unknown;
type Invoke = (nb: number, rb: number, context: NodeContext) => unknown;
type Reader = (nb: number, rb: number) => unknown;
type Writer = (nb: number, rb: number, value: Value) => void;
type Deliver = (nb: number, rb: number, result: unknown) => void;

export function contextOf(self: ScriptObject): NodeContext {
  self.nodeContext ??= self.scriptClass.host.createContext(self);
  return self.nodeContext;
}

function reader(type: PinType, at: number, raw: boolean): Reader {
  const packing = packingOf(type);
  if (isPlainNumber(type)) return (nb) => N[nb + at];
  if (packing) return (nb) => packing.unpack(N, nb + at);
  return raw || isOwnCodeForm(type) ? (_, rb) => R[rb + at] : (_, rb) => toCode(R[rb + at], type);
}

function writer(type: PinType, at: number): Writer {
  const packing = packingOf(type);
  if (isPlainNumber(type))
    return (nb, _, value) => {
      N[nb + at] = value as number;
    };
  if (packing) return (nb, _, value) => packing.pack(N, nb + at, value);
  return (_, rb, value) => {
    R[rb + at] = value;
  };
}

function invoker({ native, inputs }: NativeSite): Invoke {
  const run = native.run as Run;
  const readers = native.inputs.map(({ type }, index) => reader(type, inputs[index], native.raw ?? false));
  const [a, b, c, d] = readers;
  if (readers.length === 0) return (_nb, _rb, context) => run(context);
  if (readers.length === 1) return (nb, rb, context) => run(a(nb, rb), context);
  if (readers.length === 2) return (nb, rb, context) => run(a(nb, rb), b(nb, rb), context);
  if (readers.length === 3) return (nb, rb, context) => run(a(nb, rb), b(nb, rb), c(nb, rb), context);
  if (readers.length === 4) return (nb, rb, context) => run(a(nb, rb), b(nb, rb), c(nb, rb), d(nb, rb), context);
  return (nb, rb, context) => run(...readers.map((read) => read(nb, rb)), context);
}

/** Checks a native's result against its outputs, and writes it to their registers. */
function deliverer(native: Native, writers: readonly Writer[], host: Host): Deliver {
  const { catalog } = host;
  if (writers.length === 0) return (_nb, _rb, result) => refusePromise(native, result);
  if (writers.length === 1 && native.raw) return writers[0] as Deliver;
  if (writers.length === 1) return (nb, rb, result) => writers[0](nb, rb, readResult(native, result, 0, catalog));
  return (nb, rb, result) => {
    for (const [index, value] of readResults(native, result, catalog).entries()) writers[index](nb, rb, value);
  };
}

const isArithmetic = ({ inputs, outputs }: Native): boolean =>
  inputs.length >= 1 &&
  inputs.length <= 3 &&
  inputs.every(({ type }) => isPlainNumber(type)) &&
  outputs.length === 1 &&
  isPlainNumber(outputs[0].type);

/** The natives that loops call most take a few numbers and give one. They go straight from register to register. */
function bindArithmetic({ native, inputs, outputs: [resultAt] }: NativeSite, deliver: Deliver, fail: Deliver): Call {
  const run = native.run as Run;
  const [a, b, c] = inputs;
  const arity = inputs.length;
  const takesAnyNumber = native.outputs[0].type.kind === 'float';
  return (nb, rb, self) => {
    try {
      const context = self.nodeContext ?? contextOf(self);
      let result: unknown;
      if (arity === 1) result = run(N[nb + a], context);
      else if (arity === 2) result = run(N[nb + a], N[nb + b], context);
      else result = run(N[nb + a], N[nb + b], N[nb + c], context);
      if (takesAnyNumber && typeof result === 'number') N[nb + resultAt] = result;
      else deliver(nb, rb, result);
    } catch (thrown) {
      fail(nb, rb, thrown);
    }
  };
}

/** What puts the outcome of a native in a site's output registers. */
export interface Outcomes {
  /** Throws if it is the wrong thing. */
  readonly deliver: Deliver;
  /** For a native that has thrown, or has returned the wrong thing: logs an error and gives zeros. */
  readonly fail: Deliver;
}

export function outcomesOf({ native, outputs }: NativeSite, host: Host): Outcomes {
  const writers = native.outputs.map(({ type }, index) => writer(type, outputs[index]));
  const fail: Deliver = (nb, rb, thrown) => {
    if (thrown === ABANDONED) throw thrown;
    host.report('error', describeThrow(native.name, thrown, native.origin), 'threw');
    for (const [index, { type }] of native.outputs.entries()) writers[index](nb, rb, share(zeroOf(type)));
  };
  return { deliver: deliverer(native, writers, host), fail };
}

function bindInPlace({ native, inputs, outputs }: NativeSite, otherwise: Call): Call {
  const inPlace = native.inPlace as NonNullable<Native['inPlace']>;
  const [object, at = outputs[0]] = inputs;
  const answerAt = inputs.length > 1 ? outputs[0] : undefined;
  return (nb, rb, self) => {
    if (!inPlace(R[rb + object] as never, N, nb + at)) otherwise(nb, rb, self);
    else if (answerAt !== undefined) N[nb + answerAt] = 1;
  };
}

export function bindNativeCall(site: NativeSite, host: Host): Call {
  const { native } = site;
  const { deliver, fail } = outcomesOf(site, host);
  if (isArithmetic(native)) return bindArithmetic(site, deliver, fail);
  const invoke = invoker(site);
  const call: Call = (nb, rb, self) => {
    try {
      deliver(nb, rb, invoke(nb, rb, contextOf(self)));
    } catch (thrown) {
      fail(nb, rb, thrown);
    }
  };
  return native.inPlace ? bindInPlace(site, call) : call;
}
