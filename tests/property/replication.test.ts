import { expect, test } from 'vitest';
import { Random } from '../../src/math/random.js';
import { append, blueprint, print } from '../support/graphs.js';
import { playMatch, remote, replicated, replicating, withPawns } from '../support/match.js';
import { at } from '../support/players.js';

const [FIRST_SEED, RUNS] = [Number(process.env.CYANOTYPE_SEED ?? 0), Number(process.env.CYANOTYPE_RUNS ?? 12)];

const shout = remote('Shout', 'all', { Turn: 'int' });
const Thing = replicating(
  {
    components: {
      Root: { class: 'SceneComponent' },
      Arm: { class: 'SceneComponent', values: { Replicates: true } },
      Pack: { class: 'Pack' },
    },
    variables: {
      Count: replicated('int'),
      Words: replicated('map<name, array<int>>'),
      Friends: replicated('array<Actor>'),
      Secret: replicated('int', { condition: 'ownerOnly' }),
      Public: replicated('int', { condition: 'skipOwner' }),
    },
  },
  shout.next(print(append(shout.pin('Turn'), ''))),
);
const Pack = blueprint({ parent: 'ActorComponent', variables: { Load: replicated('int') } });
const things = (prefix) =>
  Object.fromEntries([0, 1, 2].map((index) => [`${prefix}${index}`, at('Thing', [index * 100, 0, 0])]));
const parts = withPawns('Pawn', {
  blueprints: { Thing, Pack },
  actors: things('Placed'),
  settings: { gameMode: 'Rules' },
  files: { 'Cave.level.json': { actors: things('Deep') }, 'Other.level.json': { actors: things('Far') } },
});

const ownerOf = (actor) => (!actor || actor.isA('PlayerController') ? actor : ownerOf(actor.owner));
const rounded = (numbers) => Object.values(numbers).map((each) => Math.round(each) + 0);

/** What a client has to know of an actor. It cannot know of what it does not have, which `has` tells. */
function stateOf(actor, isOwner, has) {
  const nameOf = (other) => (other?.isValid && has(other) ? other.name : null);
  const packs = actor.getComponentsByClass('Pack').map((each) => [each.name, each.get('Load')]);
  return {
    name: actor.name,
    values: ['Count', 'Words', isOwner ? 'Secret' : 'Public'].map((name) => actor.get(name)),
    references: [actor.owner, actor.attachParentActor, ...actor.get('Friends')].map(nameOf),
    places: [actor.location, actor.get('Arm').relativeLocation].map(rounded),
    isHidden: actor.isHidden,
    packs: packs.sort(),
  };
}

test.each(Array.from({ length: RUNS }, (_, index) => FIRST_SEED + index))(
  "with delays, late joins and travel, every client ends with the server's state: seed %i",
  async (seed) => {
    const random = new Random(seed);
    const below = (most) => random.integer(0, most - 1);
    const pick = (list) => list[below(list.length)] ?? null;
    const match = await playMatch(parts, { match: { clients: 1 } });
    const { server, clients, network } = match;
    const place = () => [pick([0, 0, 40_000]) + below(3000), below(3000), 0];
    const isAbove = (upper, actor, up) => actor !== null && (actor === upper || isAbove(upper, up(actor), up));
    let turn = 0;
    const onThing = [
      (thing) => thing.set(pick(['Count', 'Secret', 'Public']), below(5)),
      (thing) => thing.set('Words', thing.get('Words').set(pick(['a', 'b', 'c']), [below(3), below(3)])),
      (thing) => thing.set('Friends', [pick(server.all('Thing')), pick(server.all('Pawn'))]),
      (thing) => thing.setLocation(place()),
      (thing) => Object.assign(thing.get('Arm'), { relativeLocation: [below(99), 0, 0] }),
      (thing) => Object.assign(thing, { isHidden: !thing.isHidden, netUpdateFrequency: pick([2, 10, 100]) }),
      (thing, other = pick([...server.all('Thing'), ...server.all('Pawn')])) =>
        isAbove(thing, other, (each) => each.owner) || Object.assign(thing, { owner: other }),
      (thing, other = pick(server.all('Thing'))) =>
        isAbove(thing, other, (each) => each.attachParentActor) || thing.attachTo(other.get('Arm')),
      (thing) => thing.detach({ location: 'KeepWorld' }),
      (thing) => thing.addComponent('Pack').register(),
      (thing) => pick(thing.getComponentsByClass('Pack'))?.set('Load', below(9)),
      (thing) => pick(thing.getComponentsByClass('Pack'))?.destroy(),
      (thing) => thing.call('Shout', { Turn: ++turn }),
      (thing) => below(3) === 0 && thing.destroy(),
    ];
    const onWorld = [
      () => server.world.spawnActor('Thing', { transform: { location: place() } }),
      () => pick(server.all('Pawn'))?.setLocation(place()),
      () => Object.assign(network, { delay: pick([0, 0.05, 0.4]) }),
      () =>
        below(3) === 0 &&
        Object.assign(server.world.streaming.get('Cave'), {
          shouldBeLoaded: below(4) > 0,
          shouldBeVisible: below(4) > 0,
        }),
      () => below(8) === 0 && clients.length < 4 && match.connect(),
      () => below(30) === 0 && clients.length > 1 && clients.splice(below(clients.length), 1)[0].game.quit(),
      () => below(25) === 0 && server.world.services.travel.request(pick(['Main', 'Other']), below(2) === 0),
    ];
    for (let frame = 0; frame < 200; frame++) {
      for (let deeds = below(5); deeds > 0; deeds--) {
        const thing = pick(server.all('Thing').filter(({ lifeStage }) => lifeStage === 'playing'));
        await (thing && below(3) > 0 ? pick(onThing)(thing) : pick(onWorld)());
      }
      await match.run();
    }
    await match.connect();
    await match.wait(5);

    for (const client of clients) {
      const player = match.playerOf(client);
      const isNear = (actor) =>
        ownerOf(actor) === player ||
        Math.hypot(...['x', 'y'].map((axis) => actor.location[axis] - player.pawn.location[axis])) <= 15_000;
      const isSeen = (actor) => actor.level.isVisible && isNear(actor);
      const isRelevant = (actor) => isSeen(actor) || actor.attachedActors.some(isRelevant);
      const isPlaced = ({ level, name }) => level.findActor(name) !== undefined;
      const has = (actor) => actor.level.isVisible && (isPlaced(actor) || isRelevant(actor));
      const namesIn = (actors) => actors.map(({ name }) => name).sort();
      expect(namesIn(client.all('Thing'))).toEqual(namesIn(server.all('Thing').filter(has)));
      for (const actor of server.all('Thing').filter(isRelevant)) {
        const isOwner = ownerOf(actor) === player;
        expect(stateOf(client.actor(actor.name), isOwner, ({ level }) => level.isVisible)).toEqual(
          stateOf(actor, isOwner, has),
        );
      }
      const turns = client.printed.map(Number);
      expect(turns).toEqual([...new Set(turns)].sort((a, b) => a - b));
    }
    expect(match.problems).toEqual([]);
  },
);
