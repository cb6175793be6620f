import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileSaves } from '../../src/cli/file-saves.js';
import { memoryStore } from '../../src/framework/saves/save-store.js';
import { folderWith } from '../support/disk.js';
import { blueprint, customEvent, get, node, set } from '../support/graphs.js';
import { play } from '../support/play.js';

const VARIABLES = {
  Best: 'float',
  Big: 'int64',
  Names: 'array<string>',
  Spot: 'Spot',
  Scores: 'map<name,int>',
  Hero: 'Actor',
};

async function open(
  saves,
  { variables = VARIABLES, fields = { At: 'vector', Who: 'Actor' }, name = 'BP_Save', slot = 'Save' } = {},
) {
  const [made, loaded] = [
    node('CreateSaveGameObject', { SaveGameClass: name }),
    node('LoadGameFromSlot', { SaveGameClass: name, SlotName: slot }),
  ];
  const saved = node('SaveGameToSlot', { SaveGameObject: get('Held'), SlotName: slot });
  const { game, log } = await play(
    {
      options: { saves },
      blueprints: { [name]: blueprint({ parent: 'SaveGame', variables }) },
      files: { 'Spot.struct.json': { fields } },
    },
    { variables: { Held: name, Worked: 'bool' } },
    customEvent('Make').next(made, set('Held', made)),
    customEvent('Load').next(loaded, set('Held', loaded)),
    customEvent('Save').next(saved, set('Worked', saved)),
  );
  const script = game.world.persistentLevel.scriptActor;
  const after = (event, variable) => script.call(event) && script.get(variable);
  return {
    script,
    said: () => log.map(({ text }) => text),
    load: () => after('Load', 'Held'),
    save(values) {
      const save = after('Make', 'Held');
      for (const [each, value] of Object.entries(values)) save.set(each, value);
      return after('Save', 'Worked');
    },
  };
}

test('what is saved in one game loads in the next, but for references', async () => {
  const saves = memoryStore();
  const first = await open(saves);
  expect([first.load(), first.said()]).toEqual([null, []]);
  const values = { Best: 0.1 + 0.2, Big: 2n ** 62n + 1n, Names: ['"\n<'], Scores: new Map([['One', 1]]) };
  expect(first.save({ ...values, Hero: first.script, Spot: { At: [1, 2, 3], Who: first.script } })).toBe(true);
  const loaded = (await open(saves)).load();
  for (const [name, value] of Object.entries(values)) expect(loaded.get(name)).toEqual(value);
  expect([loaded.get('Hero'), loaded.get('Spot')]).toEqual([null, { At: { x: 1, y: 2, z: 3 }, Who: null }]);
});

test('a save of the first format loads after its class is renamed, and variables and fields come and go', async () => {
  const saves = memoryStore();
  saves.write(
    'save',
    '{ "format": 1, "class": "BP_Save", "values": { "Best": 7.5, "Gone": 1, "Spot": { "At": [1, 2, 3], "Old": 4 } } }',
  );
  const later = await open(saves, {
    name: 'BP_Progress',
    variables: { Best: 'float', Spot: 'Spot', Lives: { type: 'int', default: 3 } },
    fields: { At: 'vector', New: 'int' },
  });
  const loaded = later.load();
  expect([loaded.get('Best'), loaded.get('Lives'), loaded.get('Spot'), later.said()]).toEqual([
    7.5,
    3,
    { At: { x: 1, y: 2, z: 3 }, New: 0 },
    [],
  ]);
});

test.each([
  ['{ "format": 1, "class": "BP_Sa', 'It is damaged'],
  ['[]', 'It is damaged'],
  ['{ "format": 2 }', 'newer version'],
  ['{ "format": 1, "class": "Actor", "values": {} }', 'not a BP_Save'],
  ['{ "format": 1, "class": "BP_Save", "values": { "Best": 1, "Names": 5 } }', 'Its Names no longer fits'],
])('%s is reported, loads as None, and is left as it is', async (text, words) => {
  const saves = memoryStore();
  saves.write('save', text);
  const game = await open(saves);
  expect([game.load(), game.said(), saves.read('save')]).toEqual([null, [expect.stringContaining(words)], text]);
});

test('a save that is refused, or could never be read back, says so and leaves the last one', async () => {
  const saves = memoryStore();
  const game = await open(saves);
  game.save({ Best: 1 });
  expect(game.save({ Best: Number.POSITIVE_INFINITY })).toBe(false);
  saves.write = () => {
    throw new Error('The quota has been exceeded.');
  };
  expect([game.save({ Best: 2 }), game.load().get('Best')]).toEqual([false, 1]);
  expect(game.said()).toEqual([expect.stringContaining('endless'), expect.stringContaining('quota')]);
});

test("a slot's name is only ever a name in the folder of saves", async () => {
  const folder = folderWith({});
  const game = await open(fileSaves(`${folder}/saves`), { slot: '../Up/é' });
  game.save({ Best: 4 });
  expect([game.load().get('Best'), readdirSync(folder), readdirSync(`${folder}/saves`).length]).toEqual([
    4,
    ['saves'],
    1,
  ]);
});
