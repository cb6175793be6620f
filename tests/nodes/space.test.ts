import { expect, test } from 'vitest';
import { STANDARD_LIBRARY } from '../../src/nodes/standard-library.js';
import { disassemble } from '../../src/runtime/bytecode/disassemble.js';
import { blueprint, call, fn, get, node, onBeginPlay, print, set } from '../support/graphs.js';
import { compile, play, printedBy, problemsOf } from '../support/play.js';
import { even, pose, rgb, rot, v, v2 } from '../support/spatial-values.js';

/** The natives that a level calls in order to store one output of a node. */
async function nativesBehind(type) {
  const [output] = (await compile()).build.catalog.nodes.get(type).outline.outputs;
  const store = set('Result', node(type).pin(output.name));
  const { script, problems } = await compile({ variables: { Result: output.type.kind } }, onBeginPlay(store));
  expect(problems).toEqual([]);
  return disassemble(script.bytecode).match(/CallNative.*/g) ?? [];
}

test.each([
  ...['Vector', 'Vector2D', 'Rotator', 'Transform', 'Color'].flatMap((type) => [`Make${type}`, `Break${type}`]),
  ...['VectorUp', 'DotProduct', 'CrossProduct', 'NegateVector', 'LerpVector', 'DistanceSquaredVector'],
])('%s works on registers alone', async (type) => {
  expect(await nativesBehind(type)).toEqual([]);
});

test.each(['VectorLength', 'VectorLengthXY', 'DistanceVector', 'Vector2DLength'])(
  '%s hands a native one number, and no vector',
  async (type) => {
    expect(await nativesBehind(type)).toEqual([expect.stringContaining('SquareRoot')]);
  },
);

test('a local vector can be rebuilt from its own parts', async () => {
  const parts = node('BreakVector', { InVec: get('V') });
  const Shuffle = fn({ locals: { V: { type: 'vector', default: [1, 2, 3] } } }, () => [
    set('V', node('MakeVector', { X: parts.pin('Z'), Y: parts.pin('X'), Z: parts.pin('Y') })),
    print(get('V')),
    set('V', node('CrossProduct', { A: get('V'), B: [1, 1, 1] })),
    print(get('V')),
  ]);
  expect(await printedBy({ graphs: { Shuffle } }, onBeginPlay(call('Shuffle')))).toEqual([
    'X=3.000 Y=1.000 Z=2.000',
    'X=-1.000 Y=-1.000 Z=2.000',
  ]);
});

test('a random direction that two nodes read earns a warning', async () => {
  const direction = node('RandomUnitVector').named('direction');
  expect(await problemsOf(onBeginPlay(print(direction), print(direction)))).toMatchObject([{ node: 'direction' }]);
});

test('a move of an unfinished actor holds once it is finished', async () => {
  const Nudge = fn({}, () => [node('AddActorLocalOffset', { DeltaLocation: [5, 0, 0] })]);
  const { world } = await play({ blueprints: { Shot: blueprint({ graphs: { Nudge } }) } });
  const shot = world.spawnActorDeferred('Shot', { transform: { location: [1, 0, 0], rotation: { yaw: 90 } } });
  shot.call('Nudge');
  world.finishSpawningActor(shot);
  expect(shot.location).toEqual(v(1, 5, 0));
});

test.each([0, -1, 1e-300, 1e308])('no spatial node fails when every number it gets is %d', async (part) => {
  const literals = {
    float: part,
    vector: even(part),
    vector2: v2(part, part),
    rotator: rot(part, part, part),
    color: rgb(part, part, part, part),
    transform: pose(even(part), rot(part, part, part), even(part)),
  };
  const { nodes } = (await compile()).build.catalog;
  const steps = STANDARD_LIBRARY.nodes
    .filter(({ kind }) => kind === 'node')
    .map(({ name }) => nodes.get(name))
    .filter(({ category }) => /^(Vector|Rotator|Transform|Color)/.test(category))
    .map(({ name, outline }) => {
      const pins = Object.fromEntries(outline.inputs.map((pin) => [pin.name, literals[pin.type.kind]]));
      if (outline.changes) {
        const { kind } = outline.inputs[0].type;
        return [set(kind, literals[kind]), node(name, { ...pins, [outline.changes]: get(kind) }), print(get(kind))];
      }
      const [{ name: output, type }] = outline.outputs;
      return [print(node(name, pins).pin(type.kind === 'struct' ? `${output}.X` : output))];
    });
  const level = await play({ variables: { vector: 'vector', vector2: 'vector2' } }, onBeginPlay(...steps.flat()));
  expect(level.errors).toEqual([]);
  expect(level.printed).toHaveLength(steps.length);
  // Only numbers that overflow may come to NaN.
  if (part < 1e308) expect(level.printed.filter((line) => /NaN|Infinity/.test(line))).toEqual([]);
});
