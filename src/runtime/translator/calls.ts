// Calls as JavaScript. Each has a short way for the usual case, and leaves any other to the code that the interpreter
// uses, so that the checks and the messages are the same.
import { LIMITS } from '../../graph/limits.js';
import type { PinType } from '../../graph/types/pin-type.js';
import { fieldsOf, isOwnCodeForm, toCode } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import type { FunctionSite, NativeSite, Site } from '../bytecode/bytecode.js';
import { type Bank, fieldOffset, isPlainNumber, packingOf } from '../bytecode/value-layout.js';
import { type Classes, Dispatch, spread } from '../machine/function-calls.js';
import { outcomesOf } from '../machine/native-calls.js';
import type { Scope } from './scope.js';

const BANKS: readonly Bank[] = ['number', 'reference'];

/** A native gets a vector or its kin as an object whose keys are the engine's own words. */
function packed(type: PinType, at: number, scope: Scope): string {
  if (isPlainNumber(type)) return scope.n(at);
  if (type.kind === 'bool') return `${scope.n(at)} !== 0`;
  const fields = fieldsOf(type).map(
    (each, index) => `${each.name.toLowerCase()}: ${packed(each.type, at + fieldOffset(type, index), scope)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

function argument(type: PinType, at: number, isRaw: boolean, scope: Scope): string {
  if (packingOf(type)) return packed(type, at, scope);
  const held = scope.r(at);
  if (isRaw || isOwnCodeForm(type)) return held;
  if (type.kind === 'object') return `${held} !== null && ${held}.isCollected ? null : ${held}`;
  return `${scope.bind((value: Value) => toCode(value, type))}(${held})`;
}

/** When the result `t` is plainly right for an output, and the statement that then stores it. */
function shortWay(
  type: PinType,
  at: number,
  isRaw: boolean,
  scope: Scope,
): [condition: string, store: string] | undefined {
  if (!packingOf(type)) {
    const store = `${scope.r(at)} = t;`;
    if (isRaw) return ['true', store];
    return type.kind === 'string' ? [`typeof t === 'string' && t.length <= ${LIMITS.items}`, store] : undefined;
  }
  const to = scope.n(at);
  if (type.kind === 'float') return ["typeof t === 'number'", `${to} = t;`];
  if (type.kind === 'int') return ["typeof t === 'number' && (t | 0) === t", `${to} = t | 0;`];
  if (type.kind === 'bool') return ["typeof t === 'boolean'", `${to} = t ? 1 : 0;`];
  const fields = fieldsOf(type);
  if (fields.length === 0 || !fields.every((each) => isPlainNumber(each.type))) return undefined;
  const parts = fields.map(({ name }) => `t.${name.toLowerCase()}`);
  return [
    [
      "typeof t === 'object' && t !== null && !Array.isArray(t)",
      ...parts.map((part) => `typeof ${part} === 'number'`),
    ].join(' && '),
    parts.map((part, index) => `${scope.n(at + index)} = ${part};`).join(' '),
  ];
}

const loadOutputs = ({ outputs }: Site, pins: Parameters<typeof spread>[0], scope: Scope): string =>
  BANKS.map((bank) => scope.load(bank, spread(pins, outputs, bank))).join(' ');

/** The vector goes by way of its registers' homes. */
function inPlaceCall({ native, inputs, outputs }: NativeSite, scope: Scope, otherwise: string): string {
  const [object, at = outputs[0]] = inputs;
  const vector = [at, at + 1, at + 2];
  const attempt = `${scope.bind(native.inPlace)}(${scope.r(object)}, N, nb + ${at})`;
  if (inputs.length === 1) return `if (${attempt}) { ${scope.load('number', vector)} } else { ${otherwise} }`;
  const answer = outputs.map((output) => `${scope.n(output)} = 1;`).join('');
  return `${scope.store('number', vector)} if (${attempt}) { ${answer} } else { ${otherwise} }`;
}

function nativeCall(site: NativeSite, scope: Scope, { host }: Classes): string {
  const { native, inputs, outputs } = site;
  const { raw = false } = native;
  const { deliver, fail } = outcomesOf(site, host);
  const given = native.inputs.map(({ type }, index) => argument(type, inputs[index], raw, scope));
  const loads = loadOutputs(site, native.outputs, scope);
  const longWay = `${scope.bind(deliver)}(nb, rb, t); ${loads}`;
  const only = outputs.length === 1 ? shortWay(native.outputs[0].type, outputs[0], raw, scope) : undefined;
  const [condition, store] = only ?? [outputs.length === 0 ? "typeof t !== 'object'" : 'false', ''];
  const call = `try {
const t = ${scope.bind(native.run)}(${[...given, 'self.nodeContext ?? contextOf(self)'].join(', ')});
if (${condition}) { ${store} } else { ${longWay} }
} catch (thrown) { ${scope.bind(fail)}(nb, rb, thrown); ${loads} }`;
  return native.inPlace ? inPlaceCall(site, scope, call) : call;
}

function functionCall(site: FunctionSite, scope: Scope, classes: Classes): string {
  const { function: signature, target } = site;
  const [dispatch, receiver] = [
    scope.bind(new Dispatch(site, classes)),
    target === undefined ? 'self' : scope.r(target),
  ];
  const [ins, outs]: string[][] = [[], []];
  for (const bank of BANKS) {
    const inCallee = (index: number): string => (bank === 'number' ? `N[ne + ${index}]` : `R[re + ${index}]`);
    const inputs = spread(signature.inputs, site.inputs, bank);
    ins.push(...inputs.map((register, index) => `${inCallee(index)} = ${scope.register(bank, register)};`));
    const outputs = spread(signature.outputs, site.outputs, bank);
    outs.push(
      ...outputs.map((register, index) => `${scope.register(bank, register)} = ${inCallee(inputs.length + index)};`),
    );
  }
  return `{ const callee = ${dispatch}.find(${receiver}.scriptClass);
if (callee === undefined) { ${dispatch}.giveDefaults(nb, rb); ${loadOutputs(site, signature.outputs, scope)} }
else { ${ins.join(' ')} callee.run(${receiver}, ${receiver}.numberSlots); ${outs.join(' ')} } }`;
}

export const callOf = (site: Site, scope: Scope, classes: Classes): string =>
  'native' in site ? nativeCall(site, scope, classes) : functionCall(site, scope, classes);
