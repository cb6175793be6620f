import { expect, test } from 'vitest';
import { Actor, defineClass } from '../../src/index.js';
import { Random } from '../../src/math/random.js';
import { play } from '../support/play.js';

const [ROOMS, WORLDS] = [
  ['Small', 'Large', 'Torn'],
  ['Main', 'Other', 'Torn'],
];

test.each(Array.from({ length: 24 }, (_, seed) => seed))(
  'random requests end as asked, with every BeginPlay matched: seed %i',
  async (seed) => {
    const [playing, faults] = [new Set(), []];
    class Witness extends Actor {
      static definition = defineClass({ name: 'Witness', doc: 'Checks its own life.' });
      beginPlay() {
        if (playing.has(this)) faults.push(`${this.name} began twice`);
        playing.add(this);
      }
      tick() {
        if (!playing.has(this)) faults.push(`${this.name} ticked out of play`);
      }
      endPlay() {
        if (!playing.delete(this)) faults.push(`${this.name} ended without beginning`);
      }
    }
    const levelOf = (count) => ({
      actors: Object.fromEntries(Array.from({ length: count }, (_, index) => [`W${index}`, { class: 'Witness' }])),
    });
    const files = {
      'Small.level.json': levelOf(3),
      'Large.level.json': levelOf(450),
      'Other.level.json': levelOf(2),
      'Between.level.json': levelOf(1),
      'Torn.level.json': '{',
    };
    const level = await play({
      natives: [Witness],
      ...levelOf(2),
      files,
      settings: seed % 2 ? { transitionLevel: 'Between' } : {},
    });
    const { game } = level;
    const random = new Random(seed);
    const any = (list) => list[Math.floor(random.fraction() * list.length)];
    const entry = () => game.world.streaming.get(any(ROOMS));
    let destination = 'Main';
    const travel = (isSeamless) => {
      const name = any(WORLDS);
      game.world.services.travel.request(name, isSeamless);
      destination = name === 'Torn' ? undefined : name;
    };
    const flags = [
      () => Object.assign(entry(), { shouldBeLoaded: true, shouldBeVisible: true }),
      () => Object.assign(entry(), { shouldBeLoaded: true }),
      () => Object.assign(entry(), { shouldBeVisible: false }),
      () => Object.assign(entry(), { shouldBeLoaded: false }),
      () => any(game.world.levels.flatMap(({ actors }) => actors).filter((each) => each instanceof Witness))?.destroy(),
    ];
    const requests = [...flags, ...flags, ...flags, () => travel(false), () => travel(true)];

    for (let step = 0; step < 60; step++) {
      any(requests)();
      // Some frames come before a load has arrived, as they do in a page.
      if (random.fraction() < 0.3) game.tick(0.1);
      else await level.advance(Math.floor(random.fraction() * 5));
    }
    await level.advance(40);

    const { world } = game;
    for (const { name, state, shouldBeLoaded, shouldBeVisible } of world.streaming.levels) {
      const loaded = name === 'Torn' ? 'FailedToLoad' : shouldBeVisible ? 'LoadedVisible' : 'LoadedNotVisible';
      expect(state, name).toBe(shouldBeLoaded ? loaded : 'Unloaded');
    }
    expect(destination ? [destination] : ['Main', 'Other']).toContain(world.persistentLevel.name);
    expect([game.loading, playing.size]).toEqual([undefined, world.getAllActorsOfClass(Witness).length]);
    game.quit();
    expect([faults, playing.size, level.log.filter(({ text }) => !text.includes('JSON'))]).toEqual([[], 0, []]);
  },
);
