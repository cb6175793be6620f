import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { onTestFinished, test } from 'vitest';
import { folderWith } from '../support/disk.js';
import { blueprint, event, fn, forLoop, get, increment, node, onBeginPlay, print, set } from '../support/graphs.js';
import { filesOf } from '../support/play.js';
import { expect } from './support/editor.js';
import { hideTab, listenTo, showTab } from './support/senses.js';
import { built, openPage, openSite } from './support/site.js';

test('the built showcase starts, a coin is collected, and its pause menu works from the keyboard', async () => {
  const { page, ask, size } = await openSite(built('examples/showcase'));
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByText(/^0 \/ \d+$/)).toBeVisible();
  await page.keyboard.down('w');
  await expect(page.getByText(/^[1-9] \/ \d+$/)).toBeVisible();
  await page.keyboard.up('w');
  expect(size()).toBeLessThan(2_200_000);

  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'Home']) await page.keyboard.press(key);
  await page.setViewportSize({ width: 480, height: 400 });
  await expect.poll(() => page.locator('canvas').evaluate(({ width }) => width)).toBe(120);
  expect(await ask(({ world }) => world.isPaused)).toBe(true);
  await page.getByRole('button', { name: 'Quit' }).click();
  await page.getByRole('button', { name: 'Play Again' }).click();
  await expect(page.getByText('Sky Isles')).toBeVisible();
});

test('a small game with natives is light, fetches no physics, keeps its save, and shows text as text', async () => {
  const [made, saved, had] = [
    node('CreateWidget', {}, 'WBP_Note'),
    node('CreateSaveGameObject', { SaveGameClass: 'SaveGame' }),
    node('DoesSaveGameExist'),
  ];
  const WBP_Note = blueprint({
    parent: 'UserWidget',
    components: { Words: { class: 'TextBlock', values: { Text: '<img src=x>', Anchor: 'Center' } } },
  });
  const native =
    "import { defineNode, pin } from 'cyanotype'; export const Motto = defineNode({ name: 'Motto', doc: 'Words.', pure: true, outputs: [pin.string('ReturnValue')], run: () => 'From a native' });";
  const script = onBeginPlay(
    made,
    node('AddToViewport', { Target: made }),
    had,
    print(had),
    saved,
    node('SaveGameToSlot', { SaveGameObject: saved }),
    print(node('Motto')),
  );
  const site = built(
    folderWith(
      filesOf([
        { blueprints: { WBP_Note }, settings: { natives: ['./motto.ts'] }, files: { 'motto.ts': native } },
        script,
      ]),
    ),
  );
  const { page, fetched, size, errors } = await openSite(site);
  await expect(page.getByText('<img src=x>')).toBeVisible();
  await expect(page.getByRole('log').locator('div')).toHaveText(['false', 'From a native']);
  expect([size() < 350_000, [...fetched.keys()].filter((name) => name.includes('rapier'))]).toEqual([true, []]);
  const said = [];
  page.on('console', (message) => message.type() === 'log' && said.push(message.text()));
  await page.reload();
  await expect.poll(() => said).toEqual(['true', 'From a native']);

  rmSync(
    join(
      site,
      'assets',
      readdirSync(join(site, 'assets')).find((name) => name.startsWith('Main.level')),
    ),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded (404)');
  errors.length = 0;
});

test('the translator is fetched once a function is hot, and a script policy keeps the game on the interpreter', async () => {
  const Loop = fn({ inputs: { Last: 'int' } }, (entry) =>
    forLoop(1, entry.pin('Last')).on('LoopBody', increment('Count')),
  );
  const site = built(folderWith(filesOf([{ variables: { Count: 'int' }, graphs: { Loop } }])));
  for (const [allowing, isTranslated] of [
    ["'unsafe-eval'", true],
    ["'wasm-unsafe-eval'", false],
  ]) {
    const { page, fetched, ask } = await openSite(site, { allowing });
    await expect.poll(() => ask(({ world }) => world?.persistentLevel?.scriptActor !== undefined)).toBe(true);
    const translators = () => [...fetched.keys()].filter((name) => name.includes('translator'));
    expect(translators()).toEqual([]);
    const outcome = page.evaluate(async () => {
      const script = document.querySelector('cyanotype-game').game.world.persistentLevel.scriptActor;
      const loop = script.scriptClass.functions.get('Loop');
      let isRefused = false;
      addEventListener('securitypolicyviolation', () => (isRefused = true));
      for (const Last of [400_000, 1]) script.call('Loop', { Last });
      while (!loop.isTranslated && !isRefused) await new Promise(requestAnimationFrame);
      script.call('Loop', { Last: 9 });
      return [loop.isTranslated, script.get('Count')];
    });
    expect([await outcome, translators().length]).toEqual([[isTranslated, 400_010], 1]);
  }
});

test("a menu's pages, grid, list and scrolling work in a page, over what a HUD draws", async () => {
  const cell = (Text, GridRow, GridColumn) => ({
    class: 'TextBlock',
    attachTo: 'Grid',
    values: { Text, GridRow, GridColumn },
  });
  const picked = node('BoundEvent', {}, 'Pick.OnSelectionChanged');
  const WBP_Menu = blueprint(
    {
      parent: 'UserWidget',
      components: {
        Pages: { class: 'WidgetSwitcher' },
        Next: { class: 'ButtonWidget', attachTo: 'Pages', values: { Text: 'Next', Anchor: 'Center' } },
        Pick: { class: 'ComboBox', attachTo: 'Pages', values: { Options: ['Low', '<High>'], Anchor: 'Center' } },
        Log: { class: 'ScrollBox', values: { Size: [200, 30], Anchor: 'Bottom' } },
        Grid: { class: 'UniformGridPanel', attachTo: 'Log' },
        Last: cell('Last', 3, 1),
        First: cell('First', 0, 0),
      },
    },
    node('BoundEvent', {}, 'Next.OnReleased').next(set('WidgetSwitcher.ActiveWidgetIndex', 1, get('Pages'))),
    picked.next(
      set('TextBlock.Text', picked.pin('SelectedItem'), get('Last')),
      node('ScrollToEnd', { Target: get('Log') }),
    ),
  );
  const made = node('CreateWidget', {}, 'WBP_Menu');
  const Sight = blueprint(
    { parent: 'HUDActor' },
    onBeginPlay(made, node('AddToViewport', { Target: made }), node('SetInputModeUIOnly')),
    event('DrawHUD').next(node('DrawText', { Text: '<i>Ammo', ScreenX: 40, ScreenY: 50 })),
  );
  const Rules = { parent: 'GameMode', defaults: { HUDClass: 'Sight' } };
  const project = { blueprints: { WBP_Menu, Sight, Rules }, worldSettings: { GameMode: 'Rules' } };
  const { page } = await openSite(built(folderWith(filesOf([project]))));
  expect(await page.getByText('<i>Ammo').boundingBox()).toMatchObject({ x: 40, y: 50 });
  await expect(page.getByText('Last')).not.toBeInViewport();
  await expect(page.getByRole('combobox')).toHaveCount(0);
  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByRole('combobox').selectOption('<High>');
  await expect(page.locator('.text', { hasText: '<High>' })).toBeInViewport();
  await expect(page.getByText('First')).not.toBeInViewport();
});

test('a sound comes from its side, a hidden tab is silent and stands still, and a key fills the screen', async () => {
  const Bell = {
    class: 'AmbientSound',
    transform: { location: [0, 300, 0] },
    components: { AudioComponent: { values: { Sound: 'Chime.wav', Looping: true } } },
  };
  const files = { 'Chime.wav': readFileSync('templates/starters/Chime.wav') };
  const fill = node('InputKey', {}, 'F').on('Pressed', node('SetFullScreen'));
  const { page, ask } = await openSite(built(folderWith(filesOf([{ actors: { Bell }, files }, fill]))));
  const loudness = await listenTo(page);
  await page.keyboard.press('Space');
  await expect.poll(async () => (await loudness()).right).toBeGreaterThan(0.01);
  const { left, right } = await loudness();
  expect(left).toBeLessThan(right / 2);

  await hideTab(page);
  await expect.poll(loudness).toEqual({ left: 0, right: 0 });
  const time = () => ask(({ world }) => world.clock.realTime);
  const before = await time();
  await showTab(page, 3600);
  await expect.poll(async () => (await loudness()).right).toBeGreaterThan(0.01);
  expect((await time()) - before).toBeLessThan(60);

  await page.keyboard.press('f');
  await expect(page.locator(':fullscreen').last()).toHaveAccessibleName('Game');
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => ask(({ world }) => world.services.display.isFullScreen)).toBe(false);
});

test('on a touch screen, a stick walks and a button jumps', async () => {
  const { page, ask } = await openSite(built('templates/first-person'), { hasTouch: true, isMobile: true });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const stick = await page.getByRole('group', { name: 'Move' }).boundingBox();
  await touch('touchStart', { x: stick.x + 64, y: stick.y + 64 });
  await touch('touchMove', { x: stick.x + 64, y: stick.y });
  await expect.poll(() => ask(({ world }) => world.playerController.pawn.location.x)).toBeGreaterThan(-250);
  await touch('touchEnd');
  await ask(({ world }) => {
    const { pawn } = world.playerController;
    pawn.on('MovementModeChanged', () => (globalThis.hasJumped ||= pawn.velocity.z > 0));
  });
  await page.getByRole('button', { name: 'Jump' }).tap();
  await page.waitForFunction(() => globalThis.hasJumped);
});

test("the embedding examples run under Vite, where the page calls a Blueprint's event and hears its dispatcher", async () => {
  const server = await createServer({
    root: 'examples/embedding',
    cacheDir: folderWith({}),
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  const [address] = (await server.listen()).resolvedUrls.local;
  const { page } = await openPage();
  await page.goto(address);
  await page.getByRole('button', { name: 'Bounce' }).click();
  await expect(page.getByRole('status')).toHaveText('Bounces: 1');
  await page.goto(`${address}three.html`);
  await page.waitForFunction(() => document.querySelector('canvas').onclick);
  await page.locator('canvas').click();
  await expect(page.getByRole('status')).toHaveText('Bounces: 1');
});
