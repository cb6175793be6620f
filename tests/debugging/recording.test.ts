import { describe, expect, test } from 'vitest';
import { Fault } from '../../src/graph/problems.js';
import { disassemble } from '../../src/runtime/bytecode/disassemble.js';
import { parseCondition } from '../../src/runtime/recording/conditions.js';
import { Profiler } from '../../src/runtime/recording/profiler.js';
import { PAGE_SPAN, PAGES } from '../../src/runtime/recording/ring.js';
import { debug } from '../support/debugging.js';
import {
  branch,
  call,
  fn,
  forever,
  forLoop,
  get,
  increment,
  node,
  onBeginPlay,
  onTick,
  op,
  print,
  set,
} from '../support/graphs.js';
import { play } from '../support/play.js';

const variables = {
  Sum: 'int',
  Name: { type: 'string', default: 'Bob' },
  At: { type: 'vector', default: [1, 2, 3] },
  Items: { type: 'array<int>', default: [1, 2, 3, 4, 5, 6, 7, 8] },
  Door: 'Actor',
  Mood: { type: 'Mood', default: 'Sad' },
};
const files = { 'Mood.enum.json': { entries: ['Glad', 'Sad'] } };

function counting(last, start = onBeginPlay) {
  const loop = forLoop(1, last).named('loop');
  return [{ variables, files }, start(loop.on('LoopBody', set('Sum', loop.pin('Index')).named('set')))];
}

describe('a condition', () => {
  test.each([
    ['Index == 3', '3'],
    ['value >= 4', '4'],
    ['Sum = 1', '2'],
    ['Sum > 0 and not (Index < 4 or Name != "bob")', '4'],
    ['At.Z <= Sum && Items.Length == 8', '4'],
    ['Door == None and Mood == Sad and !Door and Index > Name.Length', '4'],
    ['Index > 9', undefined],
  ])('%s', async (condition, index) => {
    const at = await debug({ set: condition }, ...counting(5));
    expect(at.run() && at.inputs().Value).toBe(index);
    expect(at.cursor.stopped?.message).toBeUndefined();
  });

  test.each([
    ['Summ == 1', /no pin, local or variable "Summ"/],
    ['At > 1', /numbers only/],
    ['At.W == 1', /no part "W"/],
    ['Name == 3', /different kinds/],
    ['Sum', /neither true nor false/],
  ])('that cannot be tested breaks, and says why: %s', async (condition, words) => {
    const at = await debug({ set: condition }, ...counting(5));
    expect([at.run(), at.cursor.stopped.message]).toEqual(['set', expect.stringMatching(words)]);
  });

  test.each(['Sum ==', '(Sum > 1', 'Sum + 1 > 2', 'alert(1)', 'Sum > 1 Name', '"open', 'a'.repeat(501)])(
    'is refused: %.20s',
    (text) => {
      expect(parseCondition(text)).toBeInstanceOf(Fault);
    },
  );
});

test('a hit is kept with what came before it, however much follows in its frame', async () => {
  const at = await debug({ set: 'Index == 200000' }, ...counting(600_000));
  const { recording } = at.cursor;
  expect(at.run()).toBe('set');
  expect([recording.isFull, at.level.script.get('Sum'), at.variables().Sum]).toEqual([true, 600_000, '199999']);
  expect(recording.end - recording.start).toBeLessThanOrEqual(PAGES * PAGE_SPAN);
  for (let steps = 0; steps < 2000; steps++) at.cursor.stepBack();
  expect(at.variables().Sum).toBe('198999');
  at.cursor.resume();
  expect(at.cursor.stopped.reason).toBe('breakpoint');
  at.cursor.resume();
  expect([at.cursor.stopped, recording.isFull]).toEqual([undefined, false]);
});

test('recording goes on rightly after it was full', async () => {
  const at = await debug({ set: 'Index == 2' }, ...counting(300_000, onTick));
  expect([at.run(), at.variables().Sum, at.cursor.recording.isFull]).toEqual(['set', '1', true]);
  expect(at.go('resume back back')).toBe('set loop set');
  expect([at.level.game.frame, at.variables().Sum]).toEqual([2, '300000']);
});

test("a pin's last value outlasts its record", async () => {
  const greet = print(op('Add', get('Sum'), 41).named('add'));
  const at = await debug({}, ...counting(100_000, onTick), onBeginPlay(greet));
  at.level.tick({ frames: 2 });
  expect([at.cursor.goToFrame(0), at.output('add', 'ReturnValue')]).toEqual([false, '41']);
});

test('containers and long texts are a length and a preview, as they were before a change in place', async () => {
  const grow = node('ArrayAdd', { Array: get('Items'), Item: 9 }).named('grow');
  const at = await debug(
    { grow: '' },
    { variables, files },
    onBeginPlay(set('Name', 'x'.repeat(5000)), grow, print('')),
  );
  at.run();
  expect(at.variables()).toMatchObject({
    Items: '8 items: [1, 2, 3, 4, 5, 6, …]',
    Name: `"${'x'.repeat(200)}…" (5,000 characters)`,
    Door: 'None',
    Mood: 'Sad',
  });
  at.go('over');
  expect(at.variables().Items).toMatch(/^9 items/);
});

test('writes from code and the outputs of a Timeline are recorded', async () => {
  const timeline = node('Timeline', {}, 'T').named('timeline');
  const keys = [
    [0, 0],
    [1, 4],
  ];
  const at = await debug(
    {},
    { variables, files, timelines: { T: { length: 1, tracks: { X: { type: 'float', keys } } } } },
    onBeginPlay(timeline.on('Update', print(''))),
  );
  at.level.tick({ frames: 1 }).script.set('Sum', 5);
  at.level.tick({ frames: 1 }).script.set('Sum', 6);
  const shownIn = (frame) => at.cursor.goToFrame(frame) && [at.variables().Sum, at.output('timeline', 'X')];
  expect([shownIn(1), shownIn(2)]).toEqual([
    ['0', '1.0'],
    ['5', '2.0'],
  ]);
  const { moment } = at.cursor;
  expect(at.cursor.goTo(moment.lastChange('Sum', moment.step.call, 'variables'))).toBe(false);
});

describe('with the setting to break on errors', () => {
  const prepare = ({ lookout }) => Object.assign(lookout, { breaksOnErrors: true });
  const failing = () => [
    { variables, files },
    onTick(increment('Sum'), node('DestroyActor', { Target: get('Door') }).named('fail')),
  ];

  test('it stops at the node each time, though the log lists the error once', async () => {
    const at = await debug({ prepare }, ...failing());
    expect([at.run(), at.cursor.stopped.message]).toEqual(['fail', expect.stringContaining('Accessed None')]);
    expect([at.go('resume'), at.variables().Sum, at.level.errors.length]).toEqual(['fail', '2', 1]);
    expect((await debug({}, ...failing())).run()).toBeUndefined();
  });

  test('an endless loop stops within it, and the calls after it are recorded as their own', async () => {
    const Spin = fn({}, () => forever().named('spin').on('LoopBody', increment('Sum').named('count')));
    const at = await debug(
      { prepare, next: '' },
      { variables, files, graphs: { Spin } },
      onBeginPlay(call('Spin')),
      onTick(print('').named('next')),
    );
    expect([at.run(), at.stack().length, at.cursor.stopped.message]).toEqual([
      expect.stringMatching(/spin|count/),
      2,
      expect.stringContaining('Infinite loop'),
    ]);
    expect([at.go('resume'), at.stack()]).toEqual(['next', ['Main: Tick at next']]);
  });
});

test('the wires that fired are known', async () => {
  const choice = branch(false)
    .named('choice')
    .on('True', print(''))
    .on('False', node('Reroute').named('bend').next(print('')));
  const { cursor } = await debug({}, onBeginPlay(choice).named('begin'));
  const fired = Array.from(cursor.firedSince(0), ({ station, output }) => `${station.address.node}.${output}`);
  expect(fired).toEqual(['begin.Then', 'choice.False', 'bend.Then']);
});

test('the profiler counts runs, and gives each node its own time', async () => {
  let now = 0;
  const profiler = new Profiler(() => now++);
  const Work = fn(
    {},
    (entry) => entry.named('entry') && set('Sum', op('Add', get('Sum').named('get'), 1).named('add')).named('set'),
  );
  const loop = forLoop(1, 3).named('loop').on('LoopBody', call('Work').named('call'));
  await debug(
    { prepare: (recorder) => Object.assign(recorder, { profiler }) },
    { variables, files, graphs: { Work } },
    onBeginPlay(loop).named('begin'),
  );
  const rows = Object.fromEntries(
    profiler.rows.map(({ title, node: id, runs, milliseconds }) => [title ?? id, [runs, milliseconds]]),
  );
  // The clock moves on by one each time that it is read.
  expect(rows).toEqual({
    'Main: BeginPlay': [1, 30],
    'Main: Work': [3, 18],
    begin: [1, 1],
    loop: [1, 4],
    call: [3, 6],
    entry: [3, 3],
    set: [3, 6],
    get: [3, 3],
    add: [3, 3],
  });
});

test('only a build for recording holds instructions that record', async () => {
  const codeOf = ({ script }) => disassemble(script.scriptClass.functions.get('BeginPlay').program);
  expect(codeOf((await debug({}, ...counting(3))).level)).toContain('Record');
  expect(codeOf(await play(...counting(3)))).not.toContain('Record');
  expect(codeOf(await play(...counting(3), { options: { session: {} } }))).not.toContain('Record');
});
