import { test } from 'vitest';
import { append, blueprint, event, increment, node, onBeginPlay, onTick, print } from '../support/graphs.js';
import { wav } from '../support/media.js';
import { expect, openEditor } from './support/editor.js';
import { formOf } from './support/forms.js';
import { panelOf } from './support/trees.js';
import { cube, FLOOR, gameOf, viewportOf } from './support/viewport.js';

const BP_Clock = blueprint({ variables: { Ticks: 'int' } }, onTick(increment('Ticks')));

test('the mouse is captured and turns the view, and a gamepad walks', async () => {
  const editor = await openEditor({ template: 'first-person', at: '', capturesMouse: true });
  const [{ page }, game] = [editor, gameOf(editor)];
  await editor.button('Play').click();
  await expect(game.screen).toBeFocused();
  await expect.poll(() => game.ask(({ frame }) => frame)).toBeGreaterThan(1);
  await game.screen.click();
  await expect(page.getByText('Shift+F1 frees the mouse')).toBeVisible();
  const { x, y, width, height } = await game.screen.boundingBox();
  await page.mouse.move(x + width / 2 + 100, y + height / 2, { steps: 4 });
  await expect.poll(() => game.ask(({ world }) => world.playerController.controlRotation.yaw)).not.toBe(0);
  await page.keyboard.press('Shift+F1');
  await expect(page.getByText('Click to take control')).toBeVisible();

  await page.evaluate(() => {
    navigator.getGamepads = () => [
      { connected: true, mapping: 'standard', index: 0, axes: [0, -1, 0, 0], buttons: [] },
    ];
  });
  const speed = () => game.ask(({ world }) => Math.hypot(...Object.values(world.playerController.pawn.velocity)));
  await expect.poll(speed).toBeGreaterThan(300);
});

test('prints show on the screen, a paused game steps by one frame, and Details shows it live', async () => {
  const ending = event('EndPlay');
  const editor = await openEditor(
    { blueprints: { BP_Clock }, actors: { Clock: { class: 'BP_Clock' } }, at: 'Main' },
    onBeginPlay(node('PrintString', { InString: '<b>Hello</b>', Duration: 600 })),
    ending.next(print(append('Ended by ', ending.pin('EndPlayReason')))),
  );
  const [{ page }, game] = [editor, gameOf(editor)];
  await editor.button('Play').click();
  await expect(game.screen).toHaveText('<b>Hello</b>');
  await editor.button('Pause').click();
  await panelOf(page, 'Outliner').row('Clock').click();
  const [ticks, frame] = [formOf(editor).field('Ticks'), await game.ask((each) => each.frame)];
  await expect(ticks).toHaveText(String(frame));
  await editor.button('Next Frame').click();
  await expect(ticks).toHaveText(String(frame + 1));
  await editor.button('Stop').click();
  await expect(page.getByRole('log')).toContainText('Ended by EndPlayInEditor');
  await expect(game.screen).toBeHidden();
});

test('Simulate plays in the viewport with no pawn, and Stop leaves the level as it was', async () => {
  const Crate = cube([0, 0, 300], [1, 1, 1], { SimulatePhysics: true, CollisionPreset: 'PhysicsActor' });
  const editor = await openEditor({ actors: { Floor: FLOOR, Crate }, at: 'Main' });
  const viewport = viewportOf(editor);
  await editor.button('Simulate').click();
  // How far it skids as it lands depends on the lengths of the frames.
  await expect.poll(() => viewport.locationOf('Crate')).toEqual([expect.closeTo(0, -1), expect.closeTo(0, -1), 50]);
  expect(await gameOf(editor).ask(({ world }) => world.playerController.pawn)).toBeNull();
  await viewport.click([0, 0, 50]);
  await expect(formOf(editor).panel).toContainText('As it is in the game now');
  await editor.button('Stop').click();
  expect(await viewport.locationOf('Crate')).toEqual([0, 0, 300]);
  await expect(editor.page.getByRole('toolbar', { name: 'Editor' }).getByRole('status').first()).toHaveText('Compiled');
});

test('fifty rounds of Play and Stop leave as many objects, listeners and GPU resources as one', async () => {
  const actors = {
    Floor: cube([0, 0, -50], [30, 30, 1], { BaseTexture: 'Checker' }),
    Clock: { class: 'BP_Clock' },
    Sign: { class: 'TextRenderActor', transform: { location: [300, 0, 0] } },
    Sparks: { class: 'ParticleEmitter', transform: { location: [300, 0, 0] } },
    Sun: { class: 'DirectionalLight', transform: { rotation: { pitch: -50 } } },
  };
  const editor = await openEditor(
    {
      blueprints: { BP_Clock },
      actors,
      files: { 'Beep.wav': wav(1) },
      at: 'Main',
      viewport: { width: 900, height: 400 },
    },
    onBeginPlay(node('PlaySound2D', { Sound: 'Beep.wav' }), print('Go')),
  );
  const { page } = editor;
  await viewportOf(editor).ready();
  const devtools = await page.context().newCDPSession(page);
  const send = (expression) => devtools.send('Runtime.evaluate', { expression, objectGroup: 'counting' });
  const instances = async (example) => {
    const { result } = await send(`Object.getPrototypeOf(${example})`);
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup: 'counting',
    });
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'counting' });
    return objects.description;
  };
  const rounds = (count) =>
    page.locator('cy-toolbar').evaluate(async ({ editor: { commands, player } }, times) => {
      const frame = () => new Promise(requestAnimationFrame);
      for (let round = 0; round < times; round++) {
        await commands.run('play');
        while (player.game.frame < 2) await frame();
        await commands.run('stop');
        await frame().then(frame);
      }
    }, count);
  const counts = async () => {
    const world = "document.querySelector('cy-viewport').world";
    const objects = [];
    for (const each of [world, `${world}.findActor('Floor')`, "document.querySelector('cy-viewport').sight.view"])
      objects.push(await instances(each));
    const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
    const gpu = await page.locator('cy-toolbar').evaluate(({ editor: { studio } }) => {
      const { memory, programs } = studio.renderer.gl.info;
      return { ...memory, programs: programs.length };
    });
    return { objects, jsEventListeners, nodes, gpu };
  };
  await rounds(1);
  await expect.poll(async () => (await counts()).objects).toEqual(['Array(1)', 'Array(1)', 'Array(1)']);
  const once = await counts();
  expect(once.gpu.geometries).toBeGreaterThan(0);
  await rounds(49);
  await expect.poll(counts).toEqual(once);
});
