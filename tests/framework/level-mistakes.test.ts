import { expect, test } from 'vitest';
import { buildProject } from '../../src/create-game.js';
import { node, onBeginPlay } from '../support/graphs.js';
import { play, setUp } from '../support/play.js';

async function checked(name, ...parts) {
  const build = buildProject(await setUp(parts).project, {}, { isThorough: true });
  return (await build.buildLevel(name)).problems;
}

test.each(['OpenLevel', 'LoadStreamLevel'])(
  '%s of a misspelt level is a warning of check, and one error in play',
  async (type) => {
    const parts = () => [
      { files: { 'Two.level.json': {} } },
      onBeginPlay(node(type, { LevelName: 'Tow' }).named('go')),
    ];
    const told = { node: 'go', text: 'There is no level "Tow". Did you mean "Two"?' };
    expect(await checked('Main', ...parts())).toMatchObject([{ kind: 'warning', ...told }]);
    const level = await play(...parts());
    for (let frame = 0; frame < 3; frame++) {
      await level.game.pendingWork();
      level.game.tick(0.1);
    }
    expect(level.log).toMatchObject([{ kind: 'error', ...told }]);
  },
);

test('a streaming volume in the level that it lists gets a warning', async () => {
  const actors = { Gate: { class: 'LevelStreamingVolume', values: { Levels: ['cave'] } } };
  const project = { actors, files: { 'Cave.level.json': { actors } } };
  expect(await checked('Main', project)).toEqual([]);
  expect(await checked('Cave', project)).toMatchObject([{ kind: 'warning', actor: 'Gate' }]);
});
