import { describe, expect, test } from 'vitest';
import { debug } from '../support/debugging.js';
import {
  blueprint,
  call,
  customEvent,
  delay,
  fn,
  forLoop,
  get,
  increment,
  macro,
  node,
  onBeginPlay,
  onTick,
  op,
  placed,
  print,
  returns,
  sequence,
  set,
  spawn,
  use,
} from '../support/graphs.js';

const say = (id) => print(id).named(id);

function summing(last = 3) {
  const loop = forLoop(1, last).named('loop');
  const add = op('Add', get('Sum'), loop.pin('Index')).named('add');
  loop.on('LoopBody', set('Sum', add).named('set')).on('Completed', say('done'));
  return [{ variables: { Sum: 'int' } }, onBeginPlay(loop).named('begin')];
}

test('a break shows things as they were, though the frame has run to its end', async () => {
  const at = await debug({ set: '' }, ...summing());
  expect(at.level.printed).toEqual(['done']);
  const pass = () => [
    at.variables().Sum,
    at.output('loop', 'Index'),
    at.output('add', 'ReturnValue'),
    at.inputs().Value,
  ];
  expect(at.run()).toBe('set');
  expect(pass()).toEqual(['0', '1', '1', '1']);
  expect(at.go('resume resume')).toBe('set set');
  expect(pass()).toEqual(['3', '3', '6', '6']);
  expect(at.go('back back')).toBe('loop set');
  expect(pass()).toEqual(['1', '2', '3', '3']);
  expect(at.go('back back back back back')).toBe('loop set loop begin ');
  expect(at.output('loop', 'Index')).toBeUndefined();
});

describe('through a function', () => {
  const Double = fn({ inputs: { N: 'int' }, outputs: { Out: 'int' }, locals: { Twice: 'int' } }, (entry) => {
    entry.named('entry');
    return [
      set('Twice', op('Multiply', entry.pin('N'), 2)).named('double'),
      returns({ Out: get('Twice') }).named('return'),
    ];
  });
  const parts = () => [{ graphs: { Double } }, onBeginPlay(say('a'), call('Double', { N: 4 }).named('call'), say('b'))];

  test.each([
    ['over over', 'call b'],
    ['into into into into into', 'call entry double return b'],
    ['over into out', 'call entry b'],
    ['over into over over over back', 'call entry double return b return'],
  ])('%s', async (moves, nodes) => {
    const at = await debug({ a: '' }, ...parts());
    at.run();
    expect(at.go(moves)).toBe(nodes);
  });

  test('stepping back from a breakpoint passes over a call, and leaves one by its Entry', async () => {
    const after = await debug({ b: '' }, ...parts());
    after.run();
    expect(after.output('call', 'Out')).toBe('8');
    expect(after.go('back back')).toBe('call a');
    const within = await debug({ 'Double/return': '' }, ...parts());
    within.run();
    expect(within.stack()).toEqual(['Main: Double at return', 'Main: BeginPlay at call']);
    expect(within.locals()).toEqual({ N: '4', Twice: '8' });
    expect(within.go('back')).toBe('double');
    expect(within.locals()).toEqual({ N: '4', Twice: '0' });
    expect(within.go('back back')).toBe('entry call');
  });
});

test('each call of a recursive function has its own locals and pins', async () => {
  const Down = fn({ inputs: { N: 'int' } }, (entry) => {
    const less = op('Subtract', entry.pin('N'), 1).named('less');
    return node('Branch', { Condition: op('Greater', entry.pin('N'), 0) }).on(
      'True',
      call('Down', { N: less }),
      say('up'),
    );
  });
  const at = await debug({ 'Down/up': '' }, { graphs: { Down } }, onBeginPlay(call('Down', { N: 2 })));
  at.run();
  expect([at.locals(0), at.locals(1), at.output('Down/less', 'ReturnValue')]).toEqual([{ N: '1' }, { N: '2' }, '0']);
  at.go('resume');
  expect(at.output('Down/less', 'ReturnValue')).toBe('1');
});

describe('through a macro', () => {
  const Slow = macro({ inputs: { Exec: 'exec', By: 'int' }, locals: { N: 'int' } }, (entry, exit) =>
    entry
      .named('entry')
      .on(
        'Exec',
        set('N', op('Add', get('N'), entry.pin('By'))).named('count'),
        delay(0.5).named('wait'),
        exit.named('exit'),
      ),
  );
  const parts = () => [
    { graphs: { Slow }, variables: { Step: { type: 'int', default: 5 } } },
    onBeginPlay(use('Slow', { By: get('Step') }).named('use'), say('after')),
  ];

  test.each([
    ['over', 'after'],
    ['into over over over over over', 'entry count wait wait exit after'],
    ['into into out', 'entry count after'],
  ])('%s', async (moves, nodes) => {
    const at = await debug({ use: '' }, ...parts());
    at.run();
    expect(at.go(moves)).toBe(nodes);
  });

  test('it is on the stack, with its locals and the values that cross its edge', async () => {
    const at = await debug({ 'Slow/exit': '' }, ...parts());
    expect(at.run()).toBe('exit');
    expect(at.stack()).toEqual(['Macro Slow at exit', 'Main: after Delay at use']);
    expect([at.locals(), at.input('use', 'By'), at.output('Slow/entry', 'By')]).toEqual([{ N: '5' }, '5', '5']);
    expect(at.go('back back back')).toBe('wait wait count');
    expect(at.locals()).toEqual({ N: '0' });
  });
});

test('stepping over a wait plays on to its end, past the Tick events between', async () => {
  const at = await debug(
    { wait: '' },
    { variables: { N: 'int' } },
    onBeginPlay(delay(1).named('wait'), say('after')),
    onTick(increment('N')),
  );
  at.run();
  expect(at.go('over over')).toBe('wait after');
  expect([at.level.game.frame, at.variables().N]).toEqual([4, '4']);
});

test('in a Sequence, a step from a wait goes to the next output, which ran first', async () => {
  const parts = () => onBeginPlay(sequence([delay(1).named('wait'), say('late')], say('soon')).named('both'));
  for (const [moves, nodes] of [
    ['over over', 'both soon'],
    ['into into', 'both soon'],
  ]) {
    const at = await debug({ wait: '' }, parts());
    at.run();
    expect(at.go(moves)).toBe(nodes);
  }
});

test("stepping into Spawn Actor comes to the actor's BeginPlay, and into a dispatcher to each listener", async () => {
  const Bell = blueprint(
    { dispatchers: { Rang: {} }, variables: { Size: { type: 'int', exposeOnSpawn: true } } },
    onBeginPlay(say('born')).named('start'),
  );
  const made = spawn('Bell', { Size: 7 }).named('spawn');
  const binds = ['first', 'second'].map((name) =>
    node('BindEvent', { Target: made, Event: customEvent(name).named(name).pin('Event') }, 'Bell.Rang'),
  );
  const ring = call('Bell.Rang', { Target: made }).named('ring');
  const at = await debug(
    { spawn: '', ring: '' },
    { blueprints: { Bell } },
    onBeginPlay(made, ...binds, ring, say('end')),
  );
  at.run();
  expect(at.go('into')).toBe('start');
  expect([at.stack(), at.variables()]).toEqual([
    ['Bell: BeginPlay at start', 'Main: BeginPlay at spawn'],
    { Size: '7' },
  ]);
  expect(at.go('resume into into into')).toBe('ring first second end');
});

test('stepping past the end of the recording plays on, in the watched instance', async () => {
  const Ticker = blueprint({ variables: { N: 'int' } }, onTick(increment('N').named('count')).named('tick'));
  const at = await debug({}, { blueprints: { Ticker }, actors: { A: { class: 'Ticker' }, B: { class: 'Ticker' } } });
  at.cursor.subject = { instance: at.level.world.findActor('B').witness.instance, className: 'Ticker' };
  expect(at.go('over over over')).toBe('tick count tick');
  expect([at.cursor.moment.step.call.self.name, at.level.game.frame, at.variables()]).toEqual(['B', 2, { N: '1' }]);
});

test('watching one instance leaves the breakpoints of other classes alone', async () => {
  const Ticker = blueprint({ variables: { N: 'int' } }, onTick(increment('N').named('count')));
  const actors = { A: { class: 'Ticker' }, B: { class: 'Ticker' } };
  const at = await debug(
    { 'Ticker/EventGraph/count': '', level: '' },
    { blueprints: { Ticker }, actors },
    onTick(say('level')),
  );
  at.cursor.subject = { instance: at.level.world.findActor('B').witness.instance, className: 'Ticker' };
  const stops = [at.run, () => at.go('resume')].map((move) => `${move()} ${at.cursor.moment.step.call.self.name}`);
  expect([stops.sort(), at.level.game.frame]).toEqual([['count B', 'level Main_LevelScript'], 1]);
});

test('a breakpoint that is set during a break holds for the rest of the frame', async () => {
  const at = await debug({ loop: '' }, ...summing(20_000));
  at.run();
  at.breakAt('set', 'Sum > 199000000');
  expect(at.go('resume')).toBe('set');
  expect(at.output('loop', 'Index')).toBe('19951');
});

test('from a variable it goes to the node that last changed it, also in another actor', async () => {
  const Box = blueprint({ variables: { N: 'int' } }, onTick(say('look')));
  const at = await debug(
    { 'Box/EventGraph/look': '' },
    { blueprints: { Box }, actors: { A: { class: 'Box' } } },
    onBeginPlay(set('Box.N', 3, placed('A')).named('fill')),
  );
  at.run();
  const { moment } = at.cursor;
  expect(at.cursor.goTo(moment.lastChange('N', moment.step.call, 'variables'))).toBe(true);
  expect(at.node()).toBe('fill');
});

test('it goes to the start of a recent frame', async () => {
  const at = await debug({}, { variables: { N: 'int' } }, onTick(increment('N')));
  at.level.tick({ frames: 5 });
  expect([at.cursor.goToFrame(0), at.cursor.goToFrame(3), at.variables()]).toEqual([false, true, { N: '2' }]);
  expect(at.cursor.recording.frameAt(at.cursor.moment.step.at)).toBe(3);
});
