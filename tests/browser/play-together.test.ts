import { test } from 'vitest';
import { readReplay } from '../../src/framework/debugging/replay.js';
import { append, blueprint, event, node, onBeginPlay, onTick, print } from '../support/graphs.js';
import { onKey } from '../support/input.js';
import { canvasOf } from './support/canvas.js';
import { debuggerOf, linesOf } from './support/debugger.js';
import { expect, openEditor } from './support/editor.js';
import { formOf } from './support/forms.js';
import { takePicture } from './support/pictures.js';
import { loadReplay, saveReplay } from './support/replays.js';
import { panelOf } from './support/trees.js';

const viewOf = ({ page }, name) => page.getByRole('region', { name, exact: true });
const gameOf = (editor, name) => viewOf(editor, name).getByRole('application');
const linesFrom = (editor, name) => linesOf(editor).and(editor.page.locator(`[data-machine="${name}"]`));

async function playWith(editor, players) {
  await editor.page.getByLabel('Players', { exact: true }).selectOption(players);
  await editor.button('Play').click();
}

test('two players duel side by side', async () => {
  const editor = await openEditor({
    copyOf: 'examples/duel',
    at: '',
    viewport: process.env.PICTURES ? { width: 1440, height: 760 } : { width: 1100, height: 420 },
  });
  const { page } = editor;
  await playWith(editor, '2 players');
  for (const name of ['Client 1', 'Client 2']) await expect(gameOf(editor, name)).toContainText('Blue 0 · Red 0');
  await page.getByLabel('Network delay').fill('50');
  await gameOf(editor, 'Client 2').click();
  await expect(viewOf(editor, 'Client 2').getByLabel('Is heard')).toBeVisible();
  await page.keyboard.down('a');
  await expect(gameOf(editor, 'Client 1')).toContainText('Blue 0 · Red 1');
  await page.keyboard.up('a');
  await debuggerOf(editor).show('Debugger');
  await takePicture(page, 'multiplayer', 'png');
  await expect(linesOf(editor)).toHaveCount(0);
});

test('each machine has its own keys, lines and saves, and a breakpoint stops on whichever meets it', async () => {
  const [made, exists] = [node('CreateSaveGameObject', { SaveGameClass: 'Progress' }), node('DoesSaveGameExist')];
  const save = node('SaveGameToSlot', { SaveGameObject: made.pin('ReturnValue') });
  const editor = await openEditor(
    { blueprints: { Progress: { parent: 'SaveGame' } }, viewport: { width: 1100, height: 640 } },
    onBeginPlay(print('began').named('hello')),
    onKey('K', 'K'),
    node('InputKey', {}, 'S').on(
      'Pressed',
      exists.next(print(append('saved ', exists.pin('ReturnValue'))), made, save),
    ),
  );
  const [debug, { page }] = [debuggerOf(editor), editor];
  const shown = page.getByLabel('Machine to show');
  await debug.breakAt('hello');
  await playWith(editor, '2 players');
  const met = [];
  for (let stop = 0; stop < 3; stop++) {
    await expect(linesOf(editor)).toHaveCount(stop);
    await debug.isAt('hello');
    met.push(await shown.inputValue());
    await editor.button('Play').click();
    await expect(linesFrom(editor, met[stop])).toHaveText(['began']);
  }
  expect(met.toSorted()).toEqual(['Client 1', 'Client 2', 'Server']);

  await expect(gameOf(editor, 'Client 1')).toBeFocused();
  await page.keyboard.type('ss');
  await page.keyboard.down('k');
  await expect(linesFrom(editor, 'Client 1').last()).toHaveText('K down');
  await gameOf(editor, 'Client 2').focus();
  await expect(linesFrom(editor, 'Client 1').last()).toHaveText('K up');
  await page.keyboard.up('k');
  await page.keyboard.press('s');
  await expect(linesFrom(editor, 'Client 2')).toHaveText(['began', 'saved false']);
  await expect(linesFrom(editor, 'Client 1').nth(2)).toHaveText('saved true');
  await expect(linesFrom(editor, 'Server')).toHaveText(['began']);
});

test('an edit reaches every machine, one that is refused or quits leaves the rest, and each has a replay', async () => {
  const editor = await openEditor(
    {
      worldSettings: { GameMode: 'Rules' },
      blueprints: { Rules: { parent: 'GameMode', defaults: { MaxPlayers: 2 } } },
      viewport: { width: 1100, height: 640 },
    },
    onTick(print('old').named('say')),
    node('InputKey', {}, 'Q').on('Pressed', node('QuitGame')),
  );
  const { page } = editor;
  const shown = page.getByLabel('Machine to show');
  async function say(words) {
    const level = editor.read();
    level.blueprint.graphs.EventGraph.nodes.say.values.InString = words;
    editor.write({ 'Main.level.json': level });
    await page.getByRole('tab', { name: /Main/ }).first().click();
    await expect(editor.node('say').getByRole('textbox').first()).toHaveValue(words);
  }
  await playWith(editor, '3 players');
  await expect(viewOf(editor, 'Client 3')).toContainText('is not connected');
  await expect(viewOf(editor, 'Server')).toContainText('old');
  await expect(linesFrom(editor, 'Client 2').last()).toHaveText('old');
  await editor.button('Pause').click();
  await say('new');
  await editor.button('Next Frame').click();
  for (const name of ['Server', 'Client 1', 'Client 2']) await expect(linesFrom(editor, name).last()).toHaveText('new');

  await linesFrom(editor, 'Client 1').last().click();
  await expect(shown).toHaveValue('Client 1');
  await expect(editor.button('1 later line')).toBeVisible();
  await editor.button('Play').click();
  await expect(gameOf(editor, 'Client 1')).toBeFocused();
  await page.keyboard.press('q');
  await expect(viewOf(editor, 'Client 1')).toContainText('has quit');
  await editor.button('Pause').click();

  for (const [machine, start] of [
    ['Server', 'server'],
    ['Client 2', 'client'],
  ]) {
    await shown.selectOption(machine);
    await saveReplay(editor, `${start}.replay`);
    expect(readReplay(editor.text(`${start}.replay`)).start).toBe(start);
  }
  await say('old');
  for (const name of ['Server', 'Client']) {
    await debuggerOf(editor).show('Debugger');
    await loadReplay(editor, `${editor.folder}/${name.toLowerCase()}.replay`);
    await expect(linesFrom(editor, name).last()).toHaveText('old');
    await expect(page.getByText('The replay has ended.')).toBeVisible();
    await expect(page.locator('.log-line.error')).toHaveText([]);
  }
});

test('Details makes a variable and an event replicate, the nodes show it, and a match asks to restart', async () => {
  const nodes = {
    fire: { type: 'CustomEvent', of: 'Fire', next: { Then: 'spend' } },
    spend: { type: 'Set', of: 'Ammo' },
  };
  const Gun = { variables: { Ammo: 'int' }, graphs: { EventGraph: { nodes } } };
  const editor = await openEditor({
    blueprints: { Gun },
    actors: { Box: { class: 'StaticMeshActor' } },
    at: 'Gun/EventGraph',
  });
  const [form, canvas, { page }] = [formOf(editor), canvasOf(editor), editor];
  const choose = (name, option) => form.panel.getByRole('combobox', { name }).selectOption(option);
  await canvas.click('spend');
  await choose('Replication', 'RepNotify');
  await expect(page.getByText('Replicates is now on for Gun')).toBeVisible();
  await choose('Condition', 'Owner Only');
  await expect(editor.node('spend')).toContainText('Set w/ Notify');
  await expect(panelOf(page, 'My Blueprint').row('Ammo').getByLabel('RepNotify')).toBeVisible();

  await panelOf(page, 'My Blueprint').row('Gun').click();
  await expect(
    form.panel.getByRole('region', { name: 'Replication' }).getByLabel('Replicates', { exact: true }),
  ).toBeChecked();

  await playWith(editor, '2 players');
  await expect(gameOf(editor, 'Client 1')).toBeFocused();
  await page.getByRole('tab', { name: /Gun/ }).first().click();
  await canvas.click('fire');
  await choose('Replicates', 'Multicast');
  await expect(editor.node('fire').getByLabel('Multicast')).toBeVisible();
  await expect(page.getByText('the remote events of Gun were changed')).toBeVisible();
  await editor.button('Stop').click();
  expect(await editor.saved('Gun.blueprint.json')).toMatchObject({
    defaults: { Replicates: true },
    variables: { Ammo: { replicated: true, condition: 'ownerOnly', repNotify: 'OnRep_Ammo' } },
    graphs: { EventGraph: { nodes: { fire: { runOn: 'all' } } } },
  });
  await canvas.click('spend');
  await editor.button('Open OnRep_Ammo').click();
  await expect(editor.node('entry')).toBeVisible();
  await panelOf(page, 'Outliner').row('Box').click();
  await expect(form.field('Replicates')).toHaveCount(1);
});

test('the delay holds messages back', async () => {
  const Rules = blueprint({ parent: 'GameMode' }, event('OnPostLogin').next(print(node('GetGameTimeInSeconds'))));
  const editor = await openEditor({ settings: { gameMode: 'Rules' }, blueprints: { Rules } });
  const loginTimes = async () => {
    await playWith(editor, '2 players');
    await expect(linesFrom(editor, 'Server')).toHaveCount(2);
    return (await linesFrom(editor, 'Server').allTextContents()).map(Number);
  };
  expect(Math.max(...(await loginTimes()))).toBeLessThan(1.49);
  await editor.page.getByLabel('Network delay').fill('500');
  await editor.button('Stop').click();
  // Logging in takes three messages, one after another.
  expect(Math.min(...(await loginTimes()))).toBeGreaterThan(1.49);
});
