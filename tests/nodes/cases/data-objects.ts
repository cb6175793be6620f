import { expect } from 'vitest';
import { node, onBeginPlay, print } from '../../support/graphs.js';
import { scenario } from '../../support/node-cases.js';

const item = {
  blueprints: {
    Item: { parent: 'DataObject', variables: { Weight: { type: 'int', default: 2, exposeOnSpawn: true } } },
  },
};
const prints = (level) => level.log.map(({ text }) => text);

const [heavy, plain] = [node('ConstructObject', { Weight: 9 }, 'Item'), node('ConstructObject', {}, 'Item')];
const shared = () => node('GetSharedObject', {}, 'Item');
const weightOf = (Target) => node('Get', { Target }, 'Item.Weight').pin('Value');

export default [
  scenario(
    'ConstructObject',
    'makes a new object each time',
    [item, onBeginPlay(heavy, plain, print(weightOf(heavy)), print(weightOf(plain)))],
    (level) => expect(prints(level)).toEqual(['9', '2']),
  ),
  scenario('ConstructObject', 'refuses None', [onBeginPlay(node('ConstructObject'))], (level) =>
    expect(prints(level)).toEqual([expect.stringContaining('the Class is None')]),
  ),
  scenario(
    'GetSharedObject',
    'gives the same object to all',
    [item, onBeginPlay(node('Set', { Target: shared(), Value: 7 }, 'Item.Weight'), print(weightOf(shared())))],
    (level) => expect(prints(level)).toEqual(['7']),
  ),
  scenario(
    'GetClassDefaults',
    'gives those of the class that it is given',
    [
      { blueprints: { ...item.blueprints, Anvil: { parent: 'Item', defaults: { Weight: 50 } } } },
      onBeginPlay(
        ...[{}, { Class: 'Anvil' }, { Class: null }].map((given) =>
          print(node('GetClassDefaults', given, 'Item').pin('Weight')),
        ),
      ),
    ],
    (level) => expect(prints(level)).toEqual(['2', '50', '0']),
  ),
];
