import { expect, test } from 'vitest';
import { defineNode, pin } from '../../src/index.js';
import { customEvent, destroy, fn, node, onBeginPlay, print, sequence } from '../support/graphs.js';
import { play, printedBy, problemsOf } from '../support/play.js';

test('a branching node takes the way that it returns, with its outputs', async () => {
  const Halve = defineNode({
    name: 'Halve',
    inputs: [pin.int('N')],
    outputs: [pin.int('Half')],
    branches: ['Even', 'Odd'],
    run: (n) => ({ branch: n % 2 ? 'Odd' : 'Even', Half: n >> 1 }),
  });
  const halve = (N) => {
    const it = node('Halve', { N });
    return it.on('Even', print(it.pin('Half'))).on('Odd', print('odd'));
  };
  expect(await printedBy({ natives: [Halve] }, onBeginPlay(sequence(halve(8), halve(3))))).toEqual(['4', 'odd']);
});

test('a way that it does not have is an error, and the chain takes the first', async () => {
  const Lost = defineNode({ name: 'Lost', branches: ['Left', 'Right'], run: () => 'Up' });
  const level = await play({ natives: [Lost] }, onBeginPlay(node('Lost').on('Left', print('left'))));
  expect(level.errors).toMatchObject([{ text: expect.stringMatching(/Lost \(native-flow.test.ts:\d+\).*"Up"/) }]);
  expect(level.printed).toEqual(['left']);
});

/** A latent node whose calls the test settles. */
function fetching() {
  const calls = [];
  const Fetch = defineNode({
    name: 'Fetch',
    latent: true,
    inputs: [pin.string('Key')],
    outputs: [pin.int('Score')],
    run: (key, { signal, self }) =>
      new Promise((resolve, reject) => calls.push({ key, signal, self, resolve, reject })),
  });
  const fetch = node('Fetch', { Key: 'best' }).named('fetch');
  fetch.on('Completed', print(fetch.pin('Score')));
  return { calls, parts: [{ natives: [Fetch] }, customEvent('Go').next(fetch), customEvent('Die').next(destroy())] };
}

test('a latent node goes on in the first frame after it settles, and never between frames', async () => {
  const { calls, parts } = fetching();
  const level = await play(...parts);
  level.script.call('Go');
  level.tick({ frames: 2 });
  expect(calls.map(({ key, self }) => [key, self === level.script])).toEqual([['best', true]]);
  calls[0].resolve(7);
  await level.game.pendingWork();
  expect(level.printed).toEqual([]);
  expect(level.timelineAfter({ frames: 2 })).toEqual(['3: 7']);
});

test('those that settle before the same frame go on in the order started', async () => {
  const { calls, parts } = fetching();
  const level = await play(...parts);
  for (const _ of [1, 2]) level.script.call('Go');
  calls[1].resolve(2);
  calls[0].resolve(1);
  await level.game.pendingWork();
  expect(level.printedAfter({ frames: 1 })).toEqual(['1', '2']);
});

test.each([
  ['is destroyed', (level) => level.script.call('Die')],
  ['ends with its level', (level) => level.game.openLevel()],
])('its signal aborts when its actor %s, and its result is dropped', async (_, end) => {
  const { calls, parts } = fetching();
  const level = await play(...parts);
  level.script.call('Go');
  const settled = level.game.pendingWork();
  expect(calls[0].signal.aborted).toBe(false);
  await end(level);
  expect(calls[0].signal.aborted).toBe(true);
  calls[0].reject(new Error('aborted'));
  await settled;
  expect(level.tick({ frames: 1 }).log).toEqual([]);
});

test.each([
  [(call) => call.reject(new Error('offline')), /Fetch threw an error \(native-flow.test.ts:\d+\): offline/],
  [(call) => call.resolve('many'), /Fetch \(native-flow.test.ts:\d+\) returned the wrong thing for Score/],
])('one that fails is an error of its node, and goes on with zeros: %#', async (settle, words) => {
  const { calls, parts } = fetching();
  const level = await play(...parts);
  level.script.call('Go');
  settle(calls[0]);
  await level.game.pendingWork();
  expect(level.printedAfter({ frames: 1 })).toEqual(['0']);
  expect(level.errors).toMatchObject([{ node: 'fetch', text: expect.stringMatching(words) }]);
});

test('a latent node may branch', async () => {
  const Ask = defineNode({ name: 'Ask', latent: true, branches: ['Yes', 'No'], run: async () => 'No' });
  const level = await play({ natives: [Ask] }, onBeginPlay(node('Ask').on('Yes', print('yes')).on('No', print('no'))));
  await level.game.pendingWork();
  expect(level.printedAfter({ frames: 1 })).toEqual(['no']);
});

test('a function cannot hold a latent node', async () => {
  const [natives] = fetching().parts;
  expect(await problemsOf(natives, { graphs: { F: fn({}, () => node('Fetch')) } })).toMatchObject([
    { kind: 'error', text: expect.stringContaining('cannot wait') },
  ]);
});

test('former names of a node and its pins keep an old graph working', async () => {
  const Grow = defineNode({
    name: 'Grow',
    formerNames: ['Enlarge'],
    pure: true,
    inputs: [pin.int('Size', 0, { formerNames: ['N'] })],
    outputs: [pin.array(pin.int('Sizes', 0, { formerNames: ['Out'] }))],
    run: (size) => [size, size * 2],
  });
  const length = node('ArrayGet', { Array: node('Enlarge', { N: 4 }).pin('Out'), Index: 1 });
  expect(await printedBy({ natives: [Grow] }, onBeginPlay(print(length)))).toEqual(['8']);
});
