import { expect, test } from 'vitest';
import {
  Actor,
  ActorComponent,
  defineClass,
  defineEnum,
  defineNode,
  defineStruct,
  LevelScriptActor,
  pin,
} from '../../src/index.js';
import { blueprint, call, event, fn, get, node, onBeginPlay, op, print, returns } from '../support/graphs.js';
import { play, printedBy, problemsOf } from '../support/play.js';

class Tower extends Actor {
  static definition = defineClass({
    name: 'Tower',
    doc: '',
    events: [
      { name: 'Fired', inputs: [pin.int('Shot')] },
      { name: 'Damage', inputs: [pin.int('Shot')], outputs: [pin.float('Amount', 1)] },
    ],
  });

  fire(Shot) {
    this.raise('Fired', { Shot });
    return this.raise('Damage', { Shot }).Amount;
  }
}

test('code raises events that a Blueprint implements, and gets defaults where it does not', async () => {
  const fired = event('Fired');
  const Damage = fn({}, (entry) => returns({ Amount: op('Multiply', entry.pin('Shot'), 10) }));
  const Big = blueprint({ parent: 'Tower', graphs: { Damage } }, fired.next(print(fired.pin('Shot'))));
  const level = await play({ natives: [Tower], blueprints: { Big } });
  expect(['Big', Tower].map((each) => level.world.spawnActor(each).fire(3))).toEqual([30, 1]);
  expect(level.printed).toEqual(['3']);
});

test("a native component's dispatcher reaches a bound event, and its function is a node", async () => {
  class Health extends ActorComponent {
    static definition = defineClass({
      name: 'Health',
      doc: '',
      properties: [{ pin: pin.int('Points'), field: 'points', doc: '', editable: true }],
      dispatchers: [{ name: 'OnHurt', inputs: [pin.int('Left')] }],
    });
    points = 1;
  }
  const Hurt = defineNode({
    name: 'Hurt',
    inputs: [pin.target(Health)],
    run: (health) => void health.call('OnHurt', { Left: --health.points }),
  });
  const hurt = node('BoundEvent', {}, 'Life.OnHurt');
  const Hero = blueprint(
    { components: { Life: { class: 'Health', values: { Points: 5 } } } },
    hurt.next(print(hurt.pin('Left'))),
    onBeginPlay(node('Hurt', { Target: get('Life') }), call('Health.Hurt', { Target: get('Life') })),
  );
  expect(await printedBy({ natives: [Health, Hurt], blueprints: { Hero }, actors: { H: { class: 'Hero' } } })).toEqual([
    '4',
    '3',
  ]);
});

test("a native LevelScriptActor class is a level blueprint's parent", async () => {
  class Arena extends LevelScriptActor {
    static definition = defineClass({ name: 'Arena', doc: '', events: [{ name: 'WaveBegan' }] });
    beginPlay() {
      this.raise('WaveBegan');
    }
  }
  const printed = await printedBy({ natives: [Arena], parent: 'Arena' }, event('WaveBegan').next(print('wave')));
  expect(printed).toEqual(['wave']);
});

test('native enums and structs are types for graphs, and plain values for code', async () => {
  const Mood = defineEnum('Mood', ['Calm', 'Angry']);
  const Foe = defineStruct('Foe', [pin.enum('Mood', Mood), pin.int('Level', 3)]);
  const Provoke = defineNode({
    name: 'Provoke',
    pure: true,
    inputs: [pin.struct('Foe', Foe)],
    outputs: [pin.struct('ReturnValue', Foe)],
    run: (foe) => ({ Mood: 'Angry', Level: foe.Level + 1 }),
  });
  const parts = { natives: [Provoke], variables: { Boss: 'Foe' } };
  expect(await printedBy(parts, onBeginPlay(print(node('Provoke', { Foe: get('Boss') }))))).toEqual([
    '(Mood=Angry, Level=4)',
  ]);
});

test('a bad definition is one error with its source line, and the nodes that use it are not blamed', async () => {
  const Odd = defineNode({ name: 'Odd', pure: true, branches: ['A'], run: () => 'A' });
  expect(await problemsOf({ natives: [Odd] }, onBeginPlay(node('Odd')))).toMatchObject([
    {
      kind: 'error',
      text: expect.stringMatching(/"Odd" \(native-classes.test.ts:\d+\): A pure node has no exec pins/),
    },
  ]);
});

const classWith = (options, fields) =>
  class extends Actor {
    static definition = defineClass({ name: 'Hero', doc: '', ...options });
    constructor() {
      super();
      for (const [key, value] of Object.entries(fields))
        Object.defineProperty(this, key, { value, writable: true, enumerable: true });
    }
  };
const property = (field, given = pin.int('Rank')) => ({
  properties: [{ pin: given, field, doc: '', editable: true, exposeOnSpawn: true }],
});

test.each([
  [classWith(property('level'), { level: 1 }), /field "level" belongs to the engine/],
  [classWith({}, { level: 1 }), /field "level" belongs to the engine/],
  [classWith({}, { world: 'Mars' }), /field "world" belongs to the engine/],
  [classWith({}, { name: 'Bob' }), /field "name" belongs to the engine/],
  [classWith({}, { tickInterval: 1 }), /assign it in the constructor/],
  [classWith(property('rnak'), { rank: 1 }), /field "rnak" has to start with/],
  [classWith({ propertys: [] }, {}), /Did you mean "properties"/],
  [defineNode({ name: 'N', input: [], run() {} }), /Did you mean "inputs"/],
  [defineNode({ name: 'N', inputs: [pin.int('Exec')], run() {} }), /exec pin named "Exec"/],
  [defineNode({ name: 'N', inputs: [pin.array('X', 'int')], run() {} }), /pin.array\(pin.int/],
  [defineEnum('E', { A: 0 }), /needs a list/],
])('a slip in a definition is refused, with its line: %#', async (native, words) => {
  const problems = await problemsOf({ natives: [native] });
  expect(problems).toMatchObject([{ kind: 'error', text: expect.stringMatching(words) }]);
  expect(problems[0].text).toMatch(/native-classes.test.ts:\d+/);
});

test("a property's and a field's former names keep levels and graphs working", async () => {
  const renamed = pin.int('Rank', 0, { formerNames: ['Grade'] });
  const natives = [classWith(property('rank', renamed), { rank: 0 }), defineStruct('Badge', [renamed])];
  const spawned = node('SpawnActor', { Grade: 2 }, 'Hero');
  const printed = await printedBy(
    {
      natives,
      actors: { A: { class: 'Hero', values: { Grade: 1 } } },
      variables: { B: { type: 'Badge', default: { Grade: 3 } } },
    },
    onBeginPlay(
      print(get('Hero.Grade', node('PlacedActor', {}, 'A'))),
      spawned,
      print(get('Hero.Rank', spawned)),
      print(get('B').pin('Value.Grade')),
    ),
  );
  expect(printed).toEqual(['1', '2', '3']);
});

test('a lifecycle method or a listener that is async and throws is logged', async () => {
  const fail = async () => {
    throw new Error('late');
  };
  const level = await play({ natives: [classWith({}, { beginPlay: fail })] });
  const hero = level.world.spawnActor('Hero');
  hero.on('OnDestroyed', fail);
  hero.destroy();
  await expect.poll(() => level.errors.map(({ text }) => text.endsWith('late'))).toEqual([true, true]);
});

test("a class may give the engine's plain settings other defaults, and no two actors share their tags", async () => {
  const natives = [classWith({}, { tags: ['Brave'], replicatesMovement: true, canBeDamaged: false })];
  const { world } = await play({ natives });
  expect(Actor.prototype.tags).toEqual([]);
  const [hero, one, other] = ['Hero', 'Actor', 'Actor'].map((name) => world.spawnActor(name));
  one.tags.push('Odd');
  one.rootComponent.componentTags.push('Root');
  expect([hero.hasTag('brave'), hero.replicatesMovement, hero.canBeDamaged]).toEqual([true, true, false]);
  expect([one.tags, other.tags, other.rootComponent.componentTags]).toEqual([['Odd'], [], []]);
});

test.each([
  (actor) => actor.setReplicates(true),
  (actor) => Object.assign(actor, { lifeSpan: 3 }),
  (actor) => Object.assign(actor, { location: [1, 2, 3] }),
])('a constructor that needs a world is refused, with its line and what to do: %#', async (work) => {
  class Eager extends Actor {
    static definition = defineClass({ name: 'Eager', doc: '' });
    done = work(this);
  }
  const words = /Its constructor threw an error \(native-classes.test.ts:\d+\): .* move the rest to beginPlay\.$/;
  expect(await problemsOf({ natives: [Eager] })).toMatchObject([{ kind: 'error', text: expect.stringMatching(words) }]);
});
