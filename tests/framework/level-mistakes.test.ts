import { expect, test } from 'vitest';
import { node, onBeginPlay } from '../support/graphs.js';
import { compile, play } from '../support/play.js';

test.each(['OpenLevel', 'LoadStreamLevel'])(
  '%s of a misspelt level warns before play, and is one error of its node',
  async (type) => {
    const level = await play(
      { files: { 'Two.level.json': {} } },
      onBeginPlay(node(type, { LevelName: 'Tow' }).named('go')),
    );
    for (let frame = 0; frame < 3; frame++) {
      await level.game.pendingWork();
      level.game.tick(0.1);
    }
    const told = [{ node: 'go', text: 'There is no level "Tow". Did you mean "Two"?' }];
    expect([level.warnings, level.errors]).toMatchObject([told, told]);
  },
);

test('a streaming volume in the level that it lists gets a warning', async () => {
  const actors = { Gate: { class: 'LevelStreamingVolume', values: { Levels: ['cave'] } } };
  const { build, problems } = await compile({ actors, files: { 'Cave.level.json': { actors } } });
  expect(problems).toEqual([]);
  expect((await build.buildLevel('Cave')).problems).toMatchObject([{ kind: 'warning', actor: 'Gate' }]);
});
