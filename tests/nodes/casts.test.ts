import { expect, test } from 'vitest';
import { get, node, onBeginPlay, placed, print, set } from '../support/graphs.js';
import { printedBy, problemsOf } from '../support/play.js';

const scene = { blueprints: { Door: {}, Gate: { parent: 'Door' } }, actors: { Front: { class: 'Door' } } };

test('a pure cast gives the object or None, and says which', async () => {
  const casts = ['Door', 'Gate'].map((of) => node('PureCast', { Object: placed('Front') }, of));
  const prints = casts.flatMap((cast) => [print(cast.pin('ReturnValue')), print(cast.pin('Success'))]);
  expect(await printedBy(scene, onBeginPlay(...prints))).toEqual(['Front', 'true', 'None', 'false']);
});

test('a class is cast to itself and to its ancestors, but not to a class below it', async () => {
  const down = node('ClassCast', { Class: 'Door' }, 'Gate').on('CastFailed', print('no gate'));
  const up = node('PureClassCast', { Class: 'Gate' }, 'Door');
  expect(await printedBy(scene, onBeginPlay(print(up.pin('ReturnValue')), down, print('a gate')))).toEqual([
    'Gate',
    'no gate',
  ]);
});

test('a remembered value outlasts a change to its source', async () => {
  const kept = node('RememberValue', { Value: get('List') });
  const grow = node('ArrayAdd', { Array: get('List'), Item: 2 });
  const variables = { List: { type: 'array<int>', default: [1] } };
  expect(
    await printedBy(
      { variables },
      onBeginPlay(kept, grow, set('List', []), print(node('ArrayLength', { Array: kept }))),
    ),
  ).toEqual(['1']);
});

test('a placeholder says which of its pins has an unknown type', async () => {
  const nodes = { odd: { type: 'Placeholder', of: 'Odd', pins: { inputs: { Tin: 'CakeTin' } } } };
  expect(await problemsOf({ graphs: { Spare: { nodes } } })).toMatchObject([
    { node: 'odd', text: expect.stringContaining('"Tin" needs another type') },
  ]);
});
