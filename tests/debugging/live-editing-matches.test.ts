import { expect, test } from 'vitest';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import { blueprint, get, print } from '../support/graphs.js';
import { playMatch, remote, replicated, replicating } from '../support/match.js';
import { play, setUp } from '../support/play.js';

const recorded = () => ({ recorder: new Recorder() });
const placing = (Thing) => ({ blueprints: { Thing }, actors: { A: { class: 'Thing' } } });
const holding = (variables, ...events) => placing(replicating({ variables }, ...events));

async function matchOf(...parts) {
  const match = await playMatch(...parts, { match: { clients: 0, delay: 0.1 } }, { options: { session: recorded() } });
  const client = await match.join('', match.project, recorded());
  const become = async (...next) => {
    const project = await setUp(next).project;
    return [await match.server.session.revise(project), await client.session.revise(project)];
  };
  return { match, client, become };
}

test('values and calls go on arriving after an edit that moves the variables, also those that were on their way', async () => {
  const Health = replicated('int');
  const { match, client, become } = await matchOf(holding({ Health }, remote('Cheer', 'all').next(print('old'))));
  const thing = match.server.actor('A');
  thing.set('Health', 5);
  thing.call('Cheer');
  await match.run();
  const next = holding({ Before: 'vector', Health }, remote('Cheer', 'all').next(print(get('Health'))));
  expect(await become(next)).toEqual([{ outcome: 'applied' }, { outcome: 'applied' }]);
  await match.wait(0.3);
  thing.set('Health', 7);
  await match.wait(0.3);
  thing.call('Cheer');
  await match.wait(0.3);
  expect([client.printed, match.problems]).toEqual([['5', '7'], []]);
});

const [A, B] = [replicated('int'), replicated('bool')];
const colours = (...entries) => ({ files: { 'Colour.enum.json': { entries } } });

test.each([
  ['replicated variables of Thing', [holding({ A: 'int' })], [holding({ A })]],
  ['replicated variables of Thing', [holding({ A })], [holding({ A: B })]],
  ['replicated variables of Thing', [holding({ A, B })], [holding({ B, A })]],
  ['replicated variables of Thing', [holding({ A })], [holding({ A: { ...A, condition: 'ownerOnly' } })]],
  ['remote events of Thing', [holding({}, remote('Go', 'all'))], [holding({}, remote('Go', 'server'))]],
  ['remote events of Thing', [holding({}, remote('Go', 'all'))], [holding({}, remote('Go', 'all', { Far: 'int' }))]],
  ['replicated variables of Main', [{ variables: { A: 'int' } }], [{ variables: { A } }]],
  ['remote events of Main', [remote('Go', undefined)], [remote('Go', 'all')]],
  ['Replicates was changed in Thing', [placing(blueprint())], [holding({})]],
  ['entries of Colour', [colours('Red', 'Blue')], [colours('Blue', 'Red')]],
  ['Thing was added', [], [{ blueprints: { Thing: {} } }]],
])('a server and its client ask for a restart, and a game alone does not: %s', async (words, old, next) => {
  const { become } = await matchOf(...old);
  const restart = { outcome: 'restart', reason: expect.stringContaining(words) };
  expect(await become(...next)).toEqual([restart, restart]);
  const alone = await play(...old, { options: { session: recorded() } });
  expect(await alone.session.revise(await setUp(next).project)).toEqual({ outcome: 'applied' });
});
