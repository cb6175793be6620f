import type { NodeShape } from '../../graph/signatures/node-signature.js';
import { STEP } from '../../graph/signatures/node-signature.js';
import { type PinType, types } from '../../graph/types/pin-type.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';

const dataPins = (type: PinType): NodeShape<undefined> => ({
  inputs: [{ name: 'In', type }],
  outputs: [{ name: 'Out', type }],
  passesOn: true,
});

export const Reroute = defineIntrinsic({
  name: 'Reroute',
  unreal: ['K2Node_Knot'],
  look: 'reroute',
  category: 'Flow',
  doc: 'A bend in a wire, which changes nothing. With no wire into In, it passes on pulses.',
  keywords: ['knot', 'wire'],
  typedBy: ['In'],
  outline: dataPins(types.wildcard),
  shape(_node, _scope, wired) {
    const type = wired('In');
    return type ? dataPins(type) : STEP;
  },
  lower(emit) {
    const [input] = emit.inputs;
    if (input) emit.provide(emit.outputPins[0], emit.placeOf(input) ?? emit.value(input));
    else emit.proceed();
  },
});
