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
  // Nothing is a soft reference here, and an interface is its object, so these conversions only pass a value on.
  unreal: [
    'K2Node_Knot',
    'K2Node_ConvertAsset',
    'Conv_InterfaceToObject',
    'Conv_SoftObjectReferenceToObject',
    'Conv_SoftClassReferenceToClass',
    'Conv_ObjectToSoftObjectReference',
    'Conv_ClassToSoftClassReference',
    'LoadAsset_Blocking',
    'LoadClassAsset_Blocking',
  ],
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
