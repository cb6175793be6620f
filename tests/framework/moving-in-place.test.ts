// The nodes that set or add to a location keep it as three numbers until something asks for the transform.
import { expect, test } from 'vitest';
import { blueprint, customEvent, node, print } from '../support/graphs.js';
import { play } from '../support/play.js';
import { xyz } from '../support/players.js';

const Mover = blueprint(
  customEvent('Go').next(
    node('SetActorLocation', { NewLocation: [10, 0, 0] }),
    node('AddActorWorldOffset', { DeltaLocation: [0, 5, 0] }),
    print(node('GetActorLocation')),
  ),
  customEvent('Drop').next(node('AddActorWorldOffset', { DeltaLocation: [0, 0, -2e6] })),
);

test.each([{ translate: false }, { hotAfter: 0 }])(
  'a move from a graph is seen by all that look, with %j',
  async (options) => {
    const level = await play({ blueprints: { Mover }, options });
    const spawn = (transform) => level.world.spawnActor('Mover', { transform });
    const [parent, child] = [spawn({ rotation: { yaw: 90 }, scale: [2, 2, 2] }), spawn({ location: [1, 0, 0] })];
    child.attachTo(parent);
    const before = parent.transform;
    parent.call('Go');
    expect([before.location, parent.transform, child.location]).toEqual([
      xyz(0, 0, 0),
      { ...before, location: xyz(10, 5, 0) },
      xyz(10, 7, 0),
    ]);
    child.call('Go');
    expect([child.location, level.printed]).toEqual([xyz(10, 5, 0), Array(2).fill('X=10.000 Y=5.000 Z=0.000')]);

    parent.call('Go');
    parent.location = [0, 0, 7];
    parent.call('Drop');
    expect(parent.location).toEqual(xyz(0, 0, 7 - 2e6));
    level.tick({ frames: 1 });
    expect(parent.isValid).toBe(false);
  },
);
