import { fileURLToPath } from 'node:url';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Actor, defineNode, pin } from '../../src/index.js';
import { HOT_AFTER } from '../../src/runtime/objects/tiers.js';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import {
  append,
  blueprint,
  branch,
  call,
  customEvent,
  destroy,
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
  returns,
  sequence,
  set,
} from '../support/graphs.js';
import { play } from '../support/play.js';

afterEach(() => vi.unstubAllGlobals());

/** The sources that are compiled from here on. With `policy`, that is thrown instead. */
function watchSources(policy?) {
  const [sources, real] = [[], Function];
  vi.stubGlobal(
    'Function',
    new Proxy(real, {
      construct(_, given) {
        sources.push(given.at(-1));
        if (policy) throw policy;
        return new real(...given);
      },
    }),
  );
  return sources;
}

const isTranslated = (object, name) => object.scriptClass.functions.get(name).isTranslated;
const counter = {
  variables: { Count: 'int' },
  graphs: {
    Loop: fn({ inputs: { Last: 'int' } }, (entry) => forLoop(1, entry.pin('Last')).on('LoopBody', increment('Count'))),
  },
};

/** Whether `Loop` is translated after each of these numbers of passes. */
async function tiersAfter(options, ...passes) {
  const { script, log } = await play(counter, { options });
  const tiers = passes.map((Last) => [script.call('Loop', { Last }), isTranslated(script, 'Loop')][1]);
  expect([script.get('Count'), log]).toEqual([passes.reduce((sum, each) => sum + each), []]);
  return tiers;
}

describe('a function is translated', () => {
  test('once its calls and loop passes have made it hot', async () => {
    expect(await tiersAfter({}, HOT_AFTER - 10, 1, 10, 1)).toEqual([false, false, false, true]);
    expect(await tiersAfter({ hotAfter: 2 }, 0, 0, 0)).toEqual([false, false, true]);
  });

  test.each([
    ['with translate: false', { translate: false, hotAfter: 0 }],
    ['while it is being debugged', { hotAfter: 0, session: { recorder: new Recorder() } }],
  ])('never %s', async (_, options) => {
    const sources = watchSources();
    expect([await tiersAfter(options, 5, 5), sources]).toEqual([[false, false], []]);
  });

  test('never under a policy that forbids it, which is asked only once', async () => {
    const sources = watchSources(new EvalError('Refused by the policy'));
    const level = await play(
      counter,
      { options: { hotAfter: 0 } },
      onBeginPlay(call('Loop', { Last: 3 }), print(get('Count'))),
    );
    expect([level.printed, level.errors, sources.length]).toEqual([['3'], [], 1]);
  });

  test('unless it is too large for a JavaScript engine to optimise', async () => {
    const long = customEvent('Long').next(...Array.from({ length: 1000 }, () => increment('Count')));
    const { script } = await play(counter, long, { options: { hotAfter: 1 } });
    for (let calls = 0; calls < 3; calls++) script.call('Long');
    expect([script.get('Count'), isTranslated(script, 'Long')]).toEqual([3000, false]);
  });
});

describe('the source', () => {
  const sourceOf = async (...parts) => {
    const sources = watchSources();
    const level = await play(...parts, { options: { hotAfter: 0 } });
    return { level, source: sources.join('\n') };
  };

  test('has loops and branches, and a switch only for a loop with two ways in', async () => {
    const nested = forLoop(1, 2).on('LoopBody', branch(true).on('True', forLoop(1, 2).on('LoopBody', print('in'))));
    const plain = await sourceOf(onBeginPlay(sequence(nested, print('out'))));
    expect([
      plain.source.match(/for \(;;\)/g).length,
      plain.source.includes('switch'),
      plain.level.printed.length,
    ]).toEqual([2, false, 5]);

    const [ping, pong, again] = [print('ping'), print('pong'), branch(op('Less', get('Count'), 2))];
    ping.next(increment('Count'), pong, again.on('True', ping));
    const tangled = await sourceOf(
      counter,
      onBeginPlay(
        branch(op('Less', get('Count'), 0))
          .on('True', ping)
          .on('False', pong),
      ),
    );
    expect([tangled.source.includes('switch'), tangled.level.printed]).toEqual([
      true,
      ['pong', 'ping', 'pong', 'ping', 'pong'],
    ]);
  });

  test('holds no text of a document or of a native', async () => {
    const [words, name] = ['Evil`\u0024{0}\'"*/\u2028\n', 'Evil"Name'];
    const Evil = defineNode({
      name: 'EvilNode',
      pure: true,
      inputs: [pin.string('EvilIn')],
      outputs: [pin.string('EvilOut')],
      run: (text) => text,
    });
    const { level, source } = await sourceOf(
      { natives: [Evil], variables: { [name]: { type: 'string', default: words }, EvilRef: 'EvilClass' } },
      { blueprints: { EvilClass: { variables: { EvilField: 'int' } } } },
      {
        graphs: {
          EvilFunction: fn({ outputs: { EvilResult: 'string' } }, () =>
            returns({ EvilResult: append(get(name), words) }),
          ),
        },
      },
      ((asked) =>
        onBeginPlay(
          asked,
          print(node('EvilNode', { EvilIn: asked.pin('EvilResult') }).pin('EvilOut')).named('Evil'),
          set('EvilClass.EvilField', 1, get('EvilRef')),
        ))(call('EvilFunction')),
    );
    expect([level.printed, level.errors[0].text]).toEqual([
      [words + words],
      expect.stringContaining('the variable EvilRef is empty'),
    ]);
    expect([
      source.length > 1000,
      /evil/i.test(source),
      source.match(/'[^']*'/g).filter((each) => !/^'(use strict|number|boolean|string|object)'$/.test(each)),
    ]).toEqual([true, false, []]);
  });
});

test('a native that gives an unusual result gets the same values and messages either way', async () => {
  const results = [
    1.5,
    -0,
    2 ** 31,
    7n,
    '3',
    true,
    null,
    undefined,
    [1, 2, 3],
    { x: 1, y: 2 },
    { x: 1, y: 2, z: 3, w: 4 },
    Symbol('s'),
    {
      get x() {
        throw new Error('No x');
      },
    },
  ];
  const types = ['float', 'int', 'byte', 'bool', 'string', 'vector'];
  const natives = types.map((type) =>
    defineNode({
      name: `Odd${type}`,
      pure: true,
      inputs: [pin.int('At')],
      outputs: [pin[type]('ReturnValue')],
      run: (at) => results[at],
    }),
  );
  const parts = { natives, variables: Object.fromEntries(types.map((type) => [type, type])) };
  const ask = (at) => customEvent(`Ask${at}`).next(...types.map((type) => set(type, node(`Odd${type}`, { At: at }))));
  const outcomes = [];
  for (const options of [{ translate: false }, { hotAfter: 0 }]) {
    const { script, log } = await play(parts, { options }, ...results.map((_, at) => ask(at)));
    outcomes.push([results.map((_, at) => [script.call(`Ask${at}`), types.map((type) => script.get(type))]), log]);
  }
  expect(outcomes[1]).toEqual(outcomes[0]);
  expect(outcomes[0][1].length).toBeGreaterThan(50);
});

test.each([
  ['is built into JavaScript', JSON.parse],
  ['is built into Node.js', fileURLToPath],
  ['makes the engine throw', () => new Actor().setReplicates(true)],
])('a native that %s is blamed at a line of its own file either way', async (_, run) => {
  const natives = [defineNode({ name: 'Read', inputs: [pin.string('Text')], run })];
  const texts = [];
  for (const options of [{ translate: false }, { hotAfter: 0 }])
    texts.push((await play({ natives, options }, onBeginPlay(node('Read', { Text: '{' })))).errors[0].text);
  expect(texts).toEqual([expect.stringMatching(/^Read threw an error \(translator.test.ts:\d+\): /), texts[0]]);
});

describe.each([{ translate: false }, { hotAfter: 0 }])(
  'actors of one class that tick together, with %j,',
  (options) => {
    async function ticked(...steps) {
      const Bee = blueprint(
        { variables: { Count: 'int', Odd: { type: 'bool', exposeOnSpawn: true }, Next: 'Actor' } },
        onTick(increment('Count'), branch(get('Odd')).on('True', ...steps)),
      );
      const level = await play({ blueprints: { Bee }, options, settings: { maxLoopPasses: 100 } });
      const bees = [false, true, false, false].map((Odd) => level.world.spawnActor('Bee', { values: { Odd } }));
      bees[1].set('Next', bees[2]);
      level.tick({ frames: 1 });
      return [bees.map((bee) => bee.get('Count')), level.errors.map(({ actor }) => actor)];
    }

    test('leave out one that an earlier one has destroyed or turned off', async () => {
      for (const step of [destroy(get('Next')), node('SetActorTickEnabled', { Target: get('Next'), Enabled: false })])
        expect(await ticked(step)).toEqual([[1, 1, 0, 1], []]);
    });

    test('go on after one that runs away, which alone is blamed', async () => {
      expect(await ticked(forever())).toEqual([[1, 1, 1, 1], ['Bee_1']]);
    });
  },
);
