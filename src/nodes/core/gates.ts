// The nodes that remember earlier pulses.
import type { NodeContext } from '../../framework/node-context.js';
import { Fault } from '../../graph/problems.js';
import { EXEC, type NodeShape } from '../../graph/signatures/node-signature.js';
import { types } from '../../graph/types/pin-type.js';
import type { ListValue } from '../../graph/types/values.js';
import { constant, defaultConstant } from '../../runtime/compiler/code-builder.js';
import type { Operand, Register } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { deadEnd, FALSE, leaveByIndex, TRUE, when } from './branching.js';
import { growing, numbered, pinNames } from './pin-count.js';

const category = 'Flow';
const RESET = 'Reset';

const isFresh = (emit: NodeEmitter): Register => emit.state({ name: 'IsFresh', type: types.bool, default: true });
const not = (emit: NodeEmitter, value: Operand): Register => emit.compute('Not', types.bool, value);

function setOpen(emit: NodeEmitter, open: Operand): void {
  emit.move(emit.state({ name: 'IsOpen', type: types.bool }), open);
  emit.move(isFresh(emit), FALSE);
}

/** Whether the node lets a pulse through. StartClosed decides, until something has opened or closed it. */
function isOpen(emit: NodeEmitter): Register {
  when(emit, isFresh(emit), () => setOpen(emit, not(emit, emit.read()[0])));
  return emit.state({ name: 'IsOpen', type: types.bool });
}

/** Adds an exec input that does something and fires nothing. */
function onPulse(emit: NodeEmitter, execInput: string, work: () => void): void {
  emit.enter(execInput);
  work();
  emit.endChain();
}

export const DoOnce = defineIntrinsic({
  name: 'DoOnce',
  category,
  doc: 'Lets one pulse through, and no more until it is reset.',
  keywords: ['once', 'first'],
  outline: {
    execInputs: [EXEC, RESET],
    execOutputs: ['Completed'],
    inputs: [{ name: 'StartClosed', type: types.bool }],
    stateful: true,
  },
  lower(emit) {
    emit.onlyIf(isOpen(emit), deadEnd(emit));
    setOpen(emit, FALSE);
    emit.proceed('Completed');
    onPulse(emit, RESET, () => setOpen(emit, TRUE));
  },
});

export const DoN = defineIntrinsic({
  name: 'DoN',
  pinLabels: { Exec: 'Enter' },
  category,
  doc: 'Lets N pulses through, and no more until it is reset. Counter is 1 for the first.',
  keywords: ['times', 'limit'],
  outline: {
    execInputs: [EXEC, RESET],
    execOutputs: ['Exit'],
    inputs: [{ name: 'N', type: types.int }],
    outputs: [{ name: 'Counter', type: types.int }],
    stateful: true,
  },
  lower(emit) {
    const [counter] = emit.outputs();
    emit.onlyIf(emit.compute('Less', types.bool, counter, ...emit.read()), deadEnd(emit));
    emit.op('Increment', counter);
    emit.proceed('Exit');
    onPulse(emit, RESET, () => emit.move(counter, constant(0, types.int)));
  },
});

export const FlipFlop = defineIntrinsic({
  name: 'FlipFlop',
  category,
  doc: 'Sends pulses to A and B by turns, starting with A.',
  keywords: ['toggle', 'alternate'],
  outline: {
    execInputs: [EXEC],
    execOutputs: ['A', 'B'],
    outputs: [{ name: 'IsA', type: types.bool }],
    stateful: true,
  },
  lower(emit) {
    const [isA] = emit.outputs();
    emit.move(isA, not(emit, isA));
    emit.onlyIf(isA, emit.exit('B'));
    emit.proceed('A');
  },
});

export const Gate = defineIntrinsic({
  name: 'Gate',
  pinLabels: { Exec: 'Enter' },
  category,
  doc: 'Lets pulses through while it is open. Those that come while it is closed are lost.',
  keywords: ['open', 'close', 'block'],
  outline: {
    execInputs: [EXEC, 'Open', 'Close', 'Toggle'],
    execOutputs: ['Exit'],
    inputs: [{ name: 'StartClosed', type: types.bool, default: true }],
    stateful: true,
  },
  lower(emit) {
    emit.onlyIf(isOpen(emit), deadEnd(emit));
    emit.proceed('Exit');
    onPulse(emit, 'Open', () => setOpen(emit, TRUE));
    onPulse(emit, 'Close', () => setOpen(emit, FALSE));
    onPulse(emit, 'Toggle', () => setOpen(emit, not(emit, isOpen(emit))));
  },
});

const OUTS = numbered('Out');
/** The outputs that have not fired in this round, with the next in order last. */
const UNUSED = { name: 'Unused', type: types.array(types.int) };

const multiGatePins = (execOutputs: readonly string[]): NodeShape<undefined> => ({
  execInputs: [EXEC, RESET],
  execOutputs,
  inputs: [
    { name: 'IsRandom', type: types.bool },
    { name: 'Loop', type: types.bool },
    { name: 'StartIndex', type: types.int, default: -1 },
  ],
  stateful: true,
});

/** Takes the index of the output to fire from those that are unused. -1 once there is none. */
const takeOutput =
  (count: number) =>
  (
    { items }: ListValue,
    fresh: boolean,
    isRandom: boolean,
    loops: boolean,
    start: number,
    { world }: NodeContext,
  ): number => {
    const hasStart = start >= 0 && start < count;
    if (items.length === 0) {
      if (!fresh && !loops) return -1;
      for (let step = count - 1; step >= 0; step--) items.push(((hasStart ? start : 0) + step) % count);
    }
    const last = items.length - 1;
    const at = isRandom && !(fresh && hasStart) ? world.services.random.integer(0, last) : last;
    return items.splice(at, 1)[0] as number;
  };

export const MultiGate = defineIntrinsic({
  name: 'MultiGate',
  unreal: ['K2Node_MultiGate'],
  growth: growing(OUTS),
  label: 'MultiGate',
  category,
  doc: 'Sends each pulse to another output, in order or at random, until all have had one. With Loop it then starts again.',
  keywords: ['cycle', 'rotate', 'random'],
  outline: multiGatePins(['Out0', 'Out1']),
  shape(node) {
    const outputs = pinNames(node, OUTS);
    return outputs instanceof Fault ? outputs : multiGatePins(outputs);
  },
  lower(emit) {
    const outputs = emit.node.shape.execOutputs ?? [];
    const [unused, fresh] = [emit.state(UNUSED), isFresh(emit)];
    const settings = emit.read();
    emit.move(unused, emit.compute('Own', unused.type, unused));
    const inputs = [unused, fresh, ...settings];
    const take = rawNative(
      'MultiGate',
      inputs.map(({ type }) => type),
      types.int,
      takeOutput(outputs.length),
    );
    const [index] = emit.callNative(take, inputs);
    emit.move(fresh, FALSE);
    leaveByIndex(emit, index, outputs);
    emit.endChain();
    onPulse(emit, RESET, () => {
      emit.move(unused, defaultConstant(UNUSED));
      emit.move(fresh, TRUE);
    });
  },
});
