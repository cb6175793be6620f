import { test } from 'vitest';
import {
  blueprint,
  forLoop,
  get,
  increment,
  node,
  onBeginPlay,
  onEndPlay,
  onTick,
  op,
  print,
  set,
  spawn,
} from '../support/graphs.js';
import { canvasOf } from './support/canvas.js';
import { debuggerOf, linesOf } from './support/debugger.js';
import { expect, openEditor } from './support/editor.js';
import { takePicture } from './support/pictures.js';

test('a break in a loop shows each pass as it was, forwards and back, and the log keeps pace', async () => {
  const loop = forLoop(1, 4).named('loop');
  const add = op('Add', get('Sum'), loop.pin('Index')).named('add');
  loop.on('LoopBody', set('Sum', add).named('set'), print(get('Sum')).named('say'));
  const editor = await openEditor({ variables: { Sum: 'int' } }, onBeginPlay(loop).named('begin'));
  const [debug, canvas, { page }] = [debuggerOf(editor), canvasOf(editor), editor];
  const isAtPass = async (index, sum, lines) => {
    await expect(debug.value('Variables', 'Sum')).toHaveText(`${sum}`);
    await expect(debug.value('Inputs', 'Value')).toHaveText(`${sum + index}`);
    await expect(linesOf(editor)).toHaveText(lines);
    await debug.hover('loop.Index', `${index}`);
  };
  const before = editor.text('Main.level.json');
  await debug.breakAt('set');
  await expect(page).not.toHaveTitle(/^•/);
  await editor.reload();
  await editor.button('Play').click();
  await debug.isAt('set');
  await isAtPass(1, 0, []);
  await expect(canvas.element.locator('.wire.fired')).toHaveAttribute('data-wire', /loop.loopbody/);
  await expect(editor.button('4 later lines')).toBeVisible();
  await expect(page.locator('cy-outliner')).toContainText('Shown from the end of frame 0');
  await debug.press('F10', 'say');
  await debug.press('F10', 'loop');
  await expect(debug.value('Inputs', 'LastIndex')).toHaveText('4');
  await debug.press('F10', 'set');
  await isAtPass(2, 1, ['1']);
  await page.keyboard.press('Alt+p');
  await isAtPass(3, 3, ['1', '3']);
  await takePicture(page, 'debugger');
  for (const id of ['loop', 'say', 'set']) await debug.press('Shift+F10', id);
  await isAtPass(2, 1, ['1']);
  await expect(page.getByRole('menu')).toHaveCount(0);

  await editor.button('Go to the last change of Sum').click();
  await isAtPass(1, 0, []);
  await editor.button('4 later lines').click();
  await linesOf(editor).nth(2).click();
  await debug.isAt('say');
  await expect(debug.value('Variables', 'Sum')).toHaveText('6');
  await expect(linesOf(editor)).toHaveText(['1', '3', '6']);

  await editor.button('Stop').click();
  await debug.show('Debugger');
  await editor.button('Condition of Set Sum').click();
  const condition = page.getByRole('textbox', { name: /Stop only if/ });
  await condition.fill('Index >');
  await condition.press('Enter');
  await expect(condition).toHaveAttribute('aria-invalid', 'true');
  await condition.fill('Index == 4');
  await condition.press('Enter');
  await editor.button('Play').click();
  await isAtPass(4, 6, ['1', '3', '6']);
  await editor.save();
  expect(editor.text('Main.level.json')).toBe(before);
});

test("a break in a spawned actor's BeginPlay shows who spawned it, and EndPlay and errors break too", async () => {
  const BP_Bell = blueprint(
    { variables: { Size: { type: 'int', exposeOnSpawn: true } } },
    onBeginPlay(increment('Size').named('grow'), print(get('Size')).named('ring')).named('start'),
  );
  const loop = forLoop(1, 2).named('loop');
  loop.on('LoopBody', spawn('BP_Bell', { Size: op('Multiply', loop.pin('Index'), 10) }).named('spawn'));
  loop.on('Completed', print(node('GetActorLocation', { Target: get('Nobody') })).named('fail'));
  const editor = await openEditor(
    { at: 'BP_Bell/EventGraph', blueprints: { BP_Bell }, variables: { Nobody: 'Actor' } },
    onBeginPlay(loop),
    onEndPlay(print('bye').named('bye')),
  );
  const debug = debuggerOf(editor);
  await debug.breakAt('grow');
  await debug.show('Debugger');
  await debug.panel.getByRole('checkbox', { name: 'Break on Errors' }).check();
  await editor.button('Play').click();
  await debug.isAt('grow');
  await expect(debug.calls).toHaveText([/BP_Bell: BeginPlay/, /Main: BeginPlay Spawn/]);
  await expect(debug.value('Variables', 'Size')).toHaveText('10');
  await debug.press('F10', 'ring');
  await expect(debug.value('Variables', 'Size')).toHaveText('11');
  await debug.press('Shift+F11', 'loop');
  await debug.press('F10', 'spawn');
  await debug.press('F11', 'start');
  await expect(debug.value('Variables', 'Size')).toHaveText('20');
  await debug.calls.last().click();
  await expect(editor.node('spawn')).toHaveAttribute('data-cursor', 'caller');
  await debug.hover('spawn.Size', '20');
  for (const id of ['spawn', 'loop', 'ring', 'grow']) await debug.press('Shift+F10', id);
  await expect(debug.value('Variables', 'Size')).toHaveText('10');

  await editor.button('Remove the breakpoint at Set Size').click();
  await debug.press('Alt+p', 'fail');
  await expect(debug.panel.getByRole('alert')).toContainText('Nobody');
  await expect(linesOf(editor)).toHaveText(['11', '21', /Nobody/]);
  await debug.breakAt('bye');
  await editor.button('Stop').click();
  await debug.isAt('bye');
  await editor.button('Stop').click();
  await expect(editor.button('Stop')).toBeDisabled();
  await expect(linesOf(editor).last()).toHaveText('bye');
});

test('in play wires glow, one instance can be watched, frames scrubbed, and nodes timed', async () => {
  const BP_Clock = blueprint(
    { variables: { N: 'int', Step: { type: 'int', editable: true } } },
    onTick(set('N', op('Add', get('N'), get('Step').named('step'))).named('count')).named('tick'),
    onEndPlay(print('never yet')),
  );
  const clock = (Step) => ({ class: 'BP_Clock', values: { Step } });
  const editor = await openEditor({
    at: 'BP_Clock/EventGraph',
    blueprints: { BP_Clock },
    actors: { Slow: clock(1), Fast: clock(100) },
  });
  const [debug, canvas, { page }] = [debuggerOf(editor), canvasOf(editor), editor];
  await editor.button('Play').click();
  await expect(page.getByRole('application', { name: 'Game' })).toBeFocused();
  await debug.show(/BP_Clock/);
  await expect(canvas.element.locator('.wire.fired')).toHaveAttribute('data-wire', /^output.tick/);
  await debug.show('Debugger');
  const picker = debug.panel.getByRole('combobox', { name: 'Instance to watch' });
  await picker.selectOption('Fast');
  await debug.hover('step.Value', '100');
  await picker.selectOption('Slow');
  await debug.hover('step.Value', '1');
  await canvas.click('step.Value', { button: 'right' });
  await page.getByRole('menuitem', { name: /Watch/ }).click();
  await expect(editor.node('step').getByLabel('Watched')).toHaveText('1');

  await debug.show('Profiler');
  await editor.button('Profile').click();
  const rows = page.getByRole('table', { name: 'Profile' }).getByRole('row');
  await expect(rows.filter({ hasText: 'BP_Clock: Tick' })).toHaveText(/event\s*\d+/);
  await expect(canvas.element.locator('.node-heat').first()).toBeVisible();

  await editor.button('Pause').click();
  const strip = debug.panel.getByRole('slider', { name: 'Recent frames' });
  const last = Number((await strip.getAttribute('aria-valuetext')).replace(/\D/g, ''));
  for (const frame of [last, last - 1]) {
    await strip.press('ArrowLeft');
    await expect(strip).toHaveAttribute('aria-valuetext', `Frame ${frame.toLocaleString('en')}`);
    await expect(debug.value('Variables', 'N')).toHaveText(`${frame - 1}`);
  }
  await editor.button('Next Frame').click();
  await expect(debug.value('Variables', 'N')).toHaveText(`${last - 1}`);
  await debug.press('F10', 'count');
  await debug.press('F10', 'tick');
  await expect(debug.value('Variables', 'N')).toHaveText(`${last}`);
  await editor.button('Stop').click();
  await expect(rows.filter({ hasText: 'Set N' })).toHaveCount(1);
});

test('a Tick graph is changed in play without losing a variable, and an edit that cannot be taken says so', async () => {
  const BP_Counter = blueprint(
    { variables: { N: 'int' } },
    onTick(set('N', op('Add', get('N'), 1).named('add')).named('count'), print(get('N')).named('say')),
  );
  const editor = await openEditor({
    at: 'BP_Counter/EventGraph',
    blueprints: { BP_Counter },
    actors: { Counter: { class: 'BP_Counter' } },
  });
  const [debug, { page }] = [debuggerOf(editor), editor];
  const numbers = async () => (await linesOf(editor).allTextContents()).map(Number);
  const lastStep = async () => (await numbers()).slice(-2).reduce((a, b) => b - a, 0);
  await editor.button('Play').click();
  await expect(linesOf(editor).nth(2)).toHaveText('3');
  await debug.show(/BP_Counter/);
  const field = editor.pin('add', 'B').getByRole('textbox');
  await field.fill('1000');
  await field.press('Enter');
  await expect.poll(lastStep).toBe(1000);
  const seen = await numbers();
  const first = seen.findIndex((each) => each > 1000);
  expect(seen[first]).toBe(seen[first - 1] + 1000);
  await editor.save();

  const saved = editor.read('BP_Counter.blueprint.json');
  const notice = page.locator('.edit-notice');
  const broken = structuredClone(saved);
  broken.graphs.EventGraph.nodes.say.type = 'PrintStrung';
  editor.write({ 'BP_Counter.blueprint.json': broken });
  await expect(notice).toContainText('goes on with the old graphs');
  const [held] = (await numbers()).slice(-1);
  await expect.poll(async () => (await numbers()).at(-1)).toBeGreaterThan(held);
  editor.write({ 'BP_Counter.blueprint.json': { ...saved, components: { Root: { class: 'SceneComponent' } } } });
  await expect(notice).toContainText('the components of BP_Counter were changed');
  await notice.getByRole('button', { name: 'Restart' }).click();
  await expect(linesOf(editor).first()).toHaveText('1000');
  await expect(notice).toHaveCount(0);
});
