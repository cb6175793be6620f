import { gives } from '../../support/node-cases.js';

export default [
  gives('MakeLiteralBool', { Value: true }, true),
  gives('MakeLiteralByte', { Value: 200 }, 200),
  gives('MakeLiteralInt', { Value: -3 }, -3),
  gives('MakeLiteralInt64', { Value: '9000000000' }, 9000000000n),
  gives('MakeLiteralFloat', { Value: 0.5 }, 0.5),
  gives('MakeLiteralString', { Value: 'a b' }, 'a b'),
  gives('MakeLiteralName', { Value: 'Door' }, 'Door'),
  gives('MakeLiteralText', { Value: 'Hi' }, 'Hi'),
  gives('MakeLiteralColor', { Value: [1, 0.5, 0, 1] }, { r: 1, g: 0.5, b: 0, a: 1 }),
];
