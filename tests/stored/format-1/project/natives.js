import { defineNode, pin } from 'cyanotype';

export const Twice = defineNode({
  name: 'Twice',
  doc: 'Doubles a number.',
  pure: true,
  inputs: [pin.int('A')],
  outputs: [pin.int('ReturnValue')],
  run: (a) => 2 * a,
});
