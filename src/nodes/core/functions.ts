import { Fault } from '../../graph/problems.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { DeclaredPins } from '../../graph/signatures/items.js';
import { EXEC, type GraphScope, THEN } from '../../graph/signatures/node-signature.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { pinsOfCall, pinsOfMacro } from './members.js';

const outsideFunction = (type: string): Fault =>
  new Fault(`${type} belongs in a function. Remove it, or move it to one.`);

/** The pins of the function or the macro that a node is in, as they are from outside. */
const outerPins = ({ macro, graph, function: within }: GraphScope): DeclaredPins =>
  macro ? pinsOfMacro(macro.owner.macros.get(graph)) : pinsOfCall('function', within?.signature);

export const Entry = defineIntrinsic<FunctionSignature>({
  name: 'Entry',
  unreal: ['K2Node_FunctionEntry'],
  category: 'Functions',
  doc: "Where a function or a macro starts. Its outputs are the graph's inputs.",
  outline: { execOutputs: [THEN] },
  keywords: ['start', 'inputs'],
  edge: 'entry',
  declaredPins(_node, scope) {
    const { inputs, execInputs } = outerPins(scope);
    return { outputs: inputs, execOutputs: execInputs };
  },
  givesVariable: true,
  shape(_node, scope) {
    const signature = scope.function?.signature;
    return signature
      ? { execOutputs: [THEN], outputs: signature.inputs, subject: signature, starts: signature }
      : outsideFunction('Entry');
  },
  lower(emit) {
    emit.start(emit.subject);
    emit.proceed();
  },
  recall: (emit, pin) => emit.localVariable(pin),
});

export const Return = defineIntrinsic({
  name: 'Return',
  unreal: ['K2Node_FunctionResult'],
  category: 'Functions',
  doc: 'Leaves the function at once, with its inputs as its outputs. In a macro, it holds the pins that lead out.',
  keywords: ['result'],
  edge: 'return',
  declaredPins(_node, scope) {
    const { outputs, execOutputs } = outerPins(scope);
    return { inputs: outputs, execInputs: execOutputs };
  },
  outline: { execInputs: [EXEC] },
  shape: (_node, scope) =>
    scope.function ? { execInputs: [EXEC], inputs: scope.function.signature.outputs } : outsideFunction('Return'),
  lower(emit) {
    for (const [index, value] of emit.read().entries()) emit.move(emit.local(emit.inputs[index]), emit.shared(value));
    emit.return();
  },
});
