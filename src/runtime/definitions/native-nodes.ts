// Turns what `defineNode` was given into a node: one that calls, one that branches, or one that waits.
import { EXEC, type NodeShape, THEN } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import type { Native } from '../bytecode/bytecode.js';
import { constant } from '../compiler/code-builder.js';
import { Block, type Register } from '../compiler/ir.js';
import type { NodeEmitter } from '../compiler/node-emitter.js';
import { selfRegister } from '../compiler/places.js';
import { onTarget } from '../compiler/targets.js';
import { taskStarter } from '../machine/tasks.js';
import type { UncheckedNode } from './define-node.js';
import { narrowedBy } from './narrowed-result.js';
import type { NodeDefinition } from './node-definition.js';
import { rawNative } from './raw-native.js';

/** The key under which a branching native says which way to go. It comes first among the native's outputs. */
export const BRANCH = 'branch';

type Shortcut = NonNullable<UncheckedNode['options']['shortcut']>;

function callWithInputs(emit: NodeEmitter, native: Native, outputs: Register[], pins = emit.inputs): void {
  const [first, ...rest] = pins;
  if (first?.unwired !== 'self') {
    emit.callNative(native, emit.read(pins), outputs);
    return;
  }
  emit.evaluate();
  const values = rest.map((pin) => emit.value(pin));
  onTarget(emit, first, values, outputs, (target, inputs) =>
    emit.callNative(native, [target ?? selfRegister(emit), ...inputs], outputs),
  );
}

/** Goes on at the exec output that `branch` names, or at the only one. */
function leave(emit: NodeEmitter, branch: Register | undefined): void {
  const ways = emit.node.shape.execOutputs ?? [];
  for (const way of branch ? ways.slice(0, -1) : []) {
    const isWay = rawNative('IsBranch', [types.string, types.string], types.bool, (a: string, b: string) => a === b);
    const other = new Block();
    emit.onlyIf(emit.callNative(isWay, [branch as Register, constant(way, types.string)])[0], other);
    emit.proceed(way);
    emit.at(other);
  }
  emit.proceed(ways.at(-1));
}

/** The code of a node whose pins are a native's. */
export function lowerNative(emit: NodeEmitter, native: Native): void {
  const outputs = emit.outputs();
  const branches = native.outputs.length > outputs.length;
  if (!emit.node.shape.latent) {
    const branch = branches ? [emit.temporary(native.outputs[0].type)] : [];
    callWithInputs(emit, native, [...branch, ...outputs]);
    leave(emit, branch[0]);
    return;
  }
  const resumption = emit.resumption('', native.outputs);
  callWithInputs(emit, taskStarter(native, resumption.name), []);
  emit.endChain();
  const results = emit.start(resumption);
  const branch = branches ? results.shift() : undefined;
  for (const [index, output] of outputs.entries()) emit.move(output, results[index]);
  leave(emit, branch);
}

function lowerWithShortcut(emit: NodeEmitter, native: Native, { without, run, inPlace }: Shortcut): void {
  const isKept = ({ name }: Pin): boolean => !without.includes(name);
  const isUsed = (pin: Pin): boolean => emit.node.feeds.has(pin) || emit.isRead(pin);
  if ([...emit.inputs, ...emit.outputPins].some((pin) => !isKept(pin) && isUsed(pin))) {
    lowerNative(emit, native);
    return;
  }
  const [inputs, outputs] = [emit.inputs.filter(isKept), emit.outputPins.filter(isKept)];
  const registers = outputs.map((pin) => emit.output(pin));
  callWithInputs(emit, { ...native, inputs, outputs, run, inPlace }, registers, inputs);
  emit.proceed();
}

export function nativeDefinition(
  { options, origin }: UncheckedNode,
  inputs: readonly Pin[],
  outputs: readonly Pin[],
): NodeDefinition {
  const { run, branches, latent, pure = false, name, shortcut } = options;
  const branch: Pin[] = branches ? [{ name: BRANCH, type: { kind: 'enum', name, entries: branches } }] : [];
  const native: Native = { name, inputs, outputs: [...branch, ...outputs], pure, origin, run: run as Native['run'] };
  // A game makes one for each node of the library as it starts, and a spread in these literals would take most of that time.
  const outline: NodeShape = {
    execInputs: pure ? undefined : [EXEC],
    execOutputs: pure ? undefined : (branches ?? [latent ? 'Completed' : THEN]),
    inputs,
    outputs,
    latent,
    toleratesDestroyed: options.toleratesDestroyed,
    acceptsMany: !pure && !latent && native.outputs.every(({ name }) => shortcut?.without.includes(name)),
  };
  const [first] = inputs;
  const memberOf = first?.unwired === 'self' && first.type.kind === 'object' ? first.type.className : undefined;
  const definition: NodeDefinition = {
    kind: 'node',
    name,
    label: options.label,
    category: options.category ?? 'Project',
    doc: options.doc ?? '',
    keywords: options.keywords,
    formerNames: options.formerNames,
    unreal: options.unreal,
    random: options.random,
    usesPhysics: options.usesPhysics,
    advanced: options.advanced,
    outline,
    memberOf,
    native,
    lower: (emit) => (shortcut ? lowerWithShortcut(emit, native, shortcut) : lowerNative(emit, native)),
  };
  return options.narrowedBy === undefined ? definition : { ...definition, ...narrowedBy(options.narrowedBy, outline) };
}
