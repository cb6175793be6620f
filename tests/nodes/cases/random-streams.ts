import { expect } from 'vitest';
import { call, fn, get, node, onBeginPlay, print, set } from '../../support/graphs.js';
import { gives, scenario } from '../../support/node-cases.js';
import { spreads } from '../../support/random-draws.js';

const seeded = { type: 'RandomStream', default: { InitialSeed: 42 } };
const variables = { S: seeded, Copy: 'RandomStream' };
const draw = (name = 'S') => print(node('RandomIntegerFromStream', { Stream: get(name), Max: 1000000 }));
const fromStream = (type, pins, spread) => spreads(type, { Stream: get('S'), ...pins }, spread, { variables });
const change = (type, pins?) => node(type, { Stream: get('S'), ...pins });

/** Checks which of the printed draws are alike: 'aba' says that only the first and the third are. */
const repeats = (type, title, pattern, steps, parts = {}) =>
  scenario(type, title, [{ variables, ...parts }, onBeginPlay(...steps)], ({ printed, errors }) => {
    const distinct = [...new Set(printed)];
    expect(errors).toEqual([]);
    expect(printed.map((line) => 'abcdef'[distinct.indexOf(line)]).join('')).toBe(pattern);
  });

const Local = fn({ locals: { L: seeded } }, () => [draw('L'), draw('L')]);

export default [
  gives('MakeRandomStream', { InitialSeed: 7 }, { InitialSeed: 7, Seed: 0 }),
  fromStream('RandomIntegerFromStream', { Max: 4 }, { min: 0, max: 3, mean: 1.5 }),
  fromStream('RandomIntegerInRangeFromStream', { Min: 1, Max: 6 }, { min: 1, max: 6, mean: 3.5 }),
  fromStream('RandomFloatFromStream', {}, { min: 0, max: 1, mean: 0.5 }),
  fromStream('RandomFloatInRangeFromStream', { Min: -4, Max: 2 }, { min: -4, max: 2, mean: -1 }),
  fromStream('RandomBoolFromStream', {}, { min: 0, max: 1, mean: 0.5 }),
  fromStream('RandomBoolWithWeightFromStream', { Weight: 0.8 }, { min: 0, max: 1, mean: 0.8 }),
  repeats('MakeRandomStream', 'matches a variable with that initial seed', 'aa', [
    set('Copy', node('MakeRandomStream', { InitialSeed: 42 })),
    draw(),
    draw('Copy'),
  ]),
  repeats('RandomIntegerFromStream', 'leaves a copy where it was', 'abcb', [
    draw(),
    set('Copy', get('S')),
    draw(),
    draw(),
    draw('Copy'),
  ]),
  repeats('RandomIntegerFromStream', 'advances a local for one call', 'aabab', [draw(), call('Local'), call('Local')], {
    graphs: { Local },
  }),
  repeats('ResetRandomStream', 'replays the stream', 'abab', [
    draw(),
    draw(),
    change('ResetRandomStream'),
    draw(),
    draw(),
  ]),
  repeats('SetRandomStreamSeed', 'starts from that seed', 'aba', [
    draw(),
    change('SetRandomStreamSeed', { NewSeed: 1 }),
    draw(),
    change('SetRandomStreamSeed', { NewSeed: 42 }),
    draw(),
  ]),
  repeats('SeedRandomStream', 'picks a new start each time', 'abbc', [
    draw(),
    change('SeedRandomStream'),
    draw(),
    change('ResetRandomStream'),
    draw(),
    change('SeedRandomStream'),
    draw(),
  ]),
  gives('GetInitialSeed', { InRandomStream: { InitialSeed: 7, Seed: 3 } }, 7),
];
