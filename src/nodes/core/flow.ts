import { Fault } from '../../graph/problems.js';
import { EXEC } from '../../graph/signatures/node-signature.js';
import { types } from '../../graph/types/pin-type.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { growing, numbered, pinNames } from './pin-count.js';

export const Branch = defineIntrinsic({
  name: 'Branch',
  unreal: ['K2Node_IfThenElse'],
  category: 'Flow',
  doc: 'Goes one way if the condition is true, and the other way if it is false.',
  keywords: ['if', 'else', 'condition'],
  outline: {
    execInputs: [EXEC],
    execOutputs: ['True', 'False'],
    inputs: [{ name: 'Condition', type: types.bool, default: true }],
  },
  lower(emit) {
    const [condition] = emit.read();
    emit.onlyIf(condition, emit.exit('False'));
    emit.proceed('True');
  },
});

export const IsValidBranch = defineIntrinsic({
  name: 'IsValidBranch',
  unreal: ['StandardMacros.IsValid'],
  label: 'Is Valid',
  category: 'Flow',
  doc: 'Goes one way if there is an object that has not been destroyed, and the other way if not.',
  keywords: ['null', 'none', 'exists'],
  outline: {
    execInputs: [EXEC],
    execOutputs: ['IsValid', 'IsNotValid'],
    inputs: [{ name: 'InputObject', type: types.object('Object') }],
  },
  lower(emit) {
    const isValid = (object: ScriptObject | null): boolean => object?.isValid ?? false;
    const [valid] = emit.callNative(rawNative('IsValid', [emit.inputs[0].type], types.bool, isValid), emit.read());
    emit.onlyIf(valid, emit.exit('IsNotValid'));
    emit.proceed('IsValid');
  },
});

const THENS = numbered('Then');

export const Sequence = defineIntrinsic({
  name: 'Sequence',
  unreal: ['K2Node_ExecutionSequence'],
  growth: growing(THENS),
  category: 'Flow',
  doc: 'Runs each of its outputs in turn. It does not wait for one that waits.',
  keywords: ['then', 'order'],
  outline: { execInputs: [EXEC], execOutputs: ['Then0', 'Then1'] },
  shape(node) {
    const execOutputs = pinNames(node, THENS);
    return execOutputs instanceof Fault ? execOutputs : { execInputs: [EXEC], execOutputs, inTurn: true };
  },
  lower(emit) {
    const { shape, next } = emit.node;
    const wired = shape.execOutputs?.filter((output) => next.has(output)) ?? [];
    const last = wired.pop();
    for (const output of wired) emit.fork(emit.exit(output));
    emit.proceed(last);
  },
});
