import { expect } from 'vitest';
import { node, onBeginPlay, print, sequence } from '../../support/graphs.js';
import { gives, scenario } from '../../support/node-cases.js';

const mood = { files: { 'Mood.enum.json': { entries: ['Calm', 'Wary', 'Angry'] } }, of: 'Mood' };

const comparing = (type) => {
  const compare = (Input) =>
    ['Greater', 'Equal', 'Less'].reduce((it, way) => it.on(way, print(way)), node(type, { Input, CompareWith: 2 }));
  return scenario(type, 'goes each way', [onBeginPlay(sequence(...[1, 2, 3].map(compare)))], ({ printed }) =>
    expect(printed).toEqual(['Less', 'Equal', 'Greater']),
  );
};

const each = node('ForEachEnumEntry', {}, 'Mood');

export default [
  gives('MakeLiteralEnum', { Value: 'wary' }, 'Wary', mood),
  gives('EnumToInt', { Value: node('MakeLiteralEnum', { Value: 'Angry' }, 'Mood') }, 2, { files: mood.files }),
  gives('IntToEnum', { Value: 1 }, 'Wary', mood),
  gives('IntToEnum', { Value: 3 }, 'Calm', { ...mood, warns: true }),
  gives('GetEnumEntries', {}, ['Calm', 'Wary', 'Angry'], mood),
  comparing('CompareInt'),
  comparing('CompareFloat'),
  gives('Add', { A: 1, B: 2, D: 4 }, 7),
  gives('Multiply', { A: 2, B: 3, C: [1, 2, 3] }, { x: 6, y: 12, z: 18 }),
  gives('GetNumberOfEntries', {}, 3, mood),
  scenario(
    'ForEachEnumEntry',
    'goes in order',
    [
      { files: mood.files },
      onBeginPlay(each.on('LoopBody', print(each.pin('EnumValue'))).on('Completed', print('done'))),
    ],
    ({ printed }) => expect(printed).toEqual(['Calm', 'Wary', 'Angry', 'done']),
  ),
];
