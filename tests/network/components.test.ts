import { describe, expect, test } from 'vitest';
import { append, blueprint, fn, get, node, onBeginPlay, print } from '../support/graphs.js';
import { playMatch, remote, replicated, replicating, withPawns } from '../support/match.js';
import { at, xyz } from '../support/players.js';

const Health = blueprint(
  { parent: 'ActorComponent', variables: { Points: replicated('int') } },
  onBeginPlay(print(append('health ', get('Points')))),
  remote('Heal', 'server').next(print('healed')),
);
const Robot = replicating({
  components: {
    Root: { class: 'SceneComponent' },
    Arm: { class: 'SceneComponent' },
    Lamp: { class: 'PointLightComponent', values: { Replicates: true } },
    Health: { class: 'Health' },
  },
});
const parts = withPawns('Pawn', { blueprints: { Health, Robot }, actors: { Robot: at('Robot', [0, 0, 0]) } });
const robotsOf = ({ server, clients }) => [server, ...clients].map(({ actor }) => actor('Robot'));
const namesIn = ({ components }) => components.map(({ name }) => name);

describe('a component', () => {
  test('replicates its variables and remote events with its actor', async () => {
    const match = await playMatch(parts);
    const [original, copy] = robotsOf(match);
    original.get('Health').set('Points', 5);
    original.owner = match.playerOf(match.clients[0]);
    await match.run();
    copy.get('Health').call('Heal');
    await match.run(2);
    expect([copy.get('Health').get('Points'), match.server.printed.at(-1)]).toEqual([5, 'healed']);
  });

  test('that is set to replicate sends its place and settings, and another does not', async () => {
    const match = await playMatch(parts);
    const [original, copy] = robotsOf(match);
    for (const name of ['Arm', 'Lamp']) original.get(name).relativeLocation = [0, 0, 50];
    original.get('Lamp').set('Intensity', 12);
    original.get('Lamp').deactivate();
    await match.run(3);
    expect([copy.get('Lamp').get('Intensity'), copy.get('Lamp').isActive]).toEqual([12, false]);
    expect(['Arm', 'Lamp'].map((name) => copy.get(name).relativeLocation.z)).toEqual([0, 50]);
  });

  test('that the server adds or destroys comes or goes, also for a late joiner', async () => {
    const match = await playMatch(parts, { match: { clients: 1 } });
    const [original] = robotsOf(match);
    const [kept, passing] = ['Spare', 'Passing'].map((name) =>
      original.addComponent('Health', { name, values: { Points: 9 } }),
    );
    for (const each of [kept, passing]) each.register();
    await match.run();
    expect(match.clients[0].printed).toEqual(['health 0', 'health 9', 'health 9']);
    for (const each of [passing, original.get('Lamp')]) each.destroy();
    await match.join();
    expect(robotsOf(match).map(namesIn)).toEqual(Array(3).fill(['Root', 'Arm', 'Health', 'Spare']));
  });

  test('that a Construction Script adds is the same one on each machine', async () => {
    const Built = replicating({
      graphs: { ConstructionScript: fn({}, () => node('AddComponentByClass', {}, 'Health')) },
    });
    const match = await playMatch({ blueprints: { Health, Built } }, { match: { clients: 0 } });
    match.server.world.spawnActor('Built').destroy();
    match.server.world.spawnActor('Built').getComponentByClass('Health').set('Points', 3);
    const client = await match.join();
    expect(
      client
        .all('Built')[0]
        .getComponentsByClass('Health')
        .map((each) => each.get('Points')),
    ).toEqual([3]);
  });
});

describe('attachment', () => {
  test('is followed, with the relative place, and so is detaching', async () => {
    const match = await playMatch(parts);
    const [original, copy] = robotsOf(match);
    const hat = match.server.world.spawnActor('Robot', { transform: { location: [0, 0, 30] } });
    hat.attachTo(original.get('Arm'));
    original.location = [100, 0, 0];
    await match.run(3);
    const hatCopy = match.clients[0].actor(hat.name);
    expect([hatCopy.rootComponent.attachParent, hatCopy.location]).toEqual([copy.get('Arm'), xyz(100, 0, 30)]);
    hat.detach({ location: 'KeepWorld' });
    original.location = [0, 0, 0];
    await match.run(3);
    expect([hatCopy.attachParentActor, hatCopy.location]).toEqual([null, xyz(100, 0, 30)]);
  });

  test('may turn round within one frame, as may ownership', async () => {
    const match = await playMatch(parts);
    const [a, b] = [0, 1].map(() => match.server.world.spawnActor('Robot'));
    for (const [child, parent] of [
      [b, a],
      [a, b],
    ]) {
      parent.detach();
      parent.owner = null;
      child.attachTo(parent);
      child.owner = parent;
      await match.run();
    }
    const [copyOfA, copyOfB] = [a, b].map(({ name }) => match.clients[0].actor(name));
    expect([copyOfA.attachParentActor, copyOfA.owner, copyOfB.attachParentActor, copyOfB.owner]).toEqual([
      copyOfB,
      copyOfB,
      null,
      null,
    ]);
    expect(match.problems).toEqual([]);
  });

  test('brings a far parent along, and to a parent that only the server has is sent as a place in the world', async () => {
    const match = await playMatch(parts);
    const { world } = match.server;
    const riders = ['Robot', 'Actor'].map((className) => {
      const rider = world.spawnActor('Robot', { transform: { location: [5, 0, 0] } });
      rider.attachTo(world.spawnActor(className, { transform: { location: [1e5, 0, 0] } }), { location: 'KeepWorld' });
      return rider.name;
    });
    await match.run();
    const copies = riders.map(match.clients[0].actor);
    expect(copies.map((each) => [each.location.x, each.attachParentActor?.className])).toEqual([
      [5, 'Robot'],
      [5, undefined],
    ]);
  });

  test('a child actor that replicates is made once, by the server', async () => {
    const Carrier = replicating({
      components: {
        Root: { class: 'SceneComponent' },
        Seat: { class: 'ChildActorComponent', values: { ChildActorClass: 'Robot' } },
      },
    });
    const match = await playMatch({ blueprints: { Health, Robot, Carrier } });
    const carrier = match.server.world.spawnActor('Carrier');
    await match.run();
    const [client] = match.clients;
    expect(client.all('Robot')).toEqual([client.actor(carrier.name).get('Seat').childActor]);
    carrier.destroy();
    await match.run();
    expect(client.all('Robot')).toEqual([]);
  });
});
