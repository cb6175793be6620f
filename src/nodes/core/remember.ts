import { Undecided } from '../../graph/problems.js';
import { type NodeShape, STEP } from '../../graph/signatures/node-signature.js';
import { type PinType, types } from '../../graph/types/pin-type.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';

const VALUE = 'Value';

const pinsFor = (type: PinType): NodeShape<undefined> => ({
  ...STEP,
  inputs: [{ name: VALUE, type }],
  outputs: [{ name: 'ReturnValue', type }],
});

export const RememberValue = defineIntrinsic({
  name: 'RememberValue',
  category: 'Flow',
  doc: 'Works out a value now, and gives that same value until it runs again. A pure node by itself is worked out afresh for each reader.',
  keywords: ['cache', 'keep', 'snapshot'],
  typedBy: [VALUE],
  outline: pinsFor(types.wildcard),
  shape(_node, _scope, wired) {
    const type = wired(VALUE);
    return type ? pinsFor(type) : new Undecided('RememberValue has nothing to remember. Wire something into "Value".');
  },
  lower(emit) {
    emit.move(emit.outputs()[0], emit.shared(emit.read()[0]));
    emit.proceed();
  },
});
