import { test } from 'vitest';
import { cyanotype } from '../support/disk.js';
import { repositoryIn } from '../support/git.js';
import { blueprint, get, onBeginPlay, print } from '../support/graphs.js';
import { edited } from '../support/merging.js';
import { canvasOf } from './support/canvas.js';
import { debuggerOf, linesOf } from './support/debugger.js';
import { expect, openEditor } from './support/editor.js';
import { takePicture } from './support/pictures.js';

const say = (InString, Then?) => ({ type: 'PrintString', values: { InString }, next: Then && { Then } });
const LEVEL = {
  blueprint: {
    graphs: {
      EventGraph: {
        nodes: {
          begin: { type: 'Event', of: 'BeginPlay', next: { Then: 'one' } },
          one: say('one', 'two'),
          two: say('two'),
        },
        layout: { begin: [0, 0], one: [208, 0], two: [512, 0] },
      },
    },
  },
};
const graphOf = (level) => level.blueprint.graphs.EventGraph;

test('conflicts are settled in Problems, and Changes colours what differs from the last commit', async () => {
  const editor = await openEditor({ files: { 'Main.level.json': LEVEL } });
  const { page } = editor;
  const changes = page.locator('cy-changes');
  const show = (name) => page.getByRole('tab', { name }).click();
  await show('Changes');
  await expect(changes).toContainText('not in a git repository');
  const { merge, commit } = repositoryIn(editor.folder);
  cyanotype('setup-git', editor.folder);
  commit();
  await expect(changes).toContainText('Nothing has changed');

  const having = (nodes) => () =>
    editor.write({
      'Main.level.json': edited(LEVEL, (level) =>
        Object.assign(graphOf(level), { nodes: { ...graphOf(level).nodes, ...nodes } }),
      ),
    });
  expect(
    merge(having({ one: say('ours'), two: undefined }), having({ one: say('theirs', 'two'), two: say('kept') })).status,
  ).toBe(1);
  await show('Problems');
  const problem = (text) => page.locator('.problem', { hasText: text });
  await expect(problem('A merge left a conflict')).toHaveCount(2);
  await expect(editor.node('two')).toHaveAttribute('data-problem', 'error');
  await takePicture(page, 'conflict');
  await problem('Ours has "ours"').getByRole('button', { name: 'Keep Ours' }).click();
  await problem('our side deleted').getByRole('button', { name: 'Keep Theirs' }).click();
  await expect(page.getByText('No problems.')).toBeVisible();
  await editor.save();
  expect(editor.run('--frames', '0')).toEqual({ status: 0, stdout: 'ours\nkept\n', stderr: '' });

  await show('Changes');
  await expect(editor.node('two')).toHaveAttribute('data-change', 'added');
  await expect(canvasOf(editor).element.locator('.wire.added')).toHaveCount(1);
  await canvasOf(editor).click('begin');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('img', { name: 'Event BeginPlay, removed' })).toBeVisible();
  await takePicture(page, 'changes');
  await changes.getByText('Added the wire from "Then"').click();
  await expect(editor.node('one')).toHaveAccessibleName(/selected, changed/);
  await show('Log');
  await expect(page.locator('.graph-canvas [data-change]')).toHaveCount(0);
});

test('markup in names, descriptions and values stays text in every panel', async () => {
  const marked = (what) => `<img src=x onerror=alert(1)><u class=marked>${what}`;
  const [asset, variable, id] = ["It's &amp; B", marked('variable'), marked('id')];
  const script = blueprint(
    {
      doc: marked('doc'),
      variables: { [variable]: { type: 'string', default: marked('value'), editable: true, doc: marked('doc') } },
      components: { [marked('component')]: { class: 'SceneComponent' } },
      [marked('key')]: 1,
    },
    onBeginPlay(print(get(variable)).named(id)),
  );
  script.graphs.EventGraph.comments = { c: { text: marked('comment'), position: [0, -200], size: [300, 100] } };
  script.graphs[marked('graph')] = { kind: 'function', nodes: { entry: { type: 'Entry' } } };
  const editor = await openEditor({
    at: encodeURIComponent(asset),
    blueprints: { [asset]: script },
    actors: { [marked('actor')]: { class: asset } },
  });
  const [debug, { page }] = [debuggerOf(editor), editor];
  const shows = async (panel, what) => {
    await expect(page.locator(panel).first()).toContainText(marked(what));
    await expect(page.locator('.marked, img[src="x"]')).toHaveCount(0);
  };
  repositoryIn(editor.folder);
  for (const [panel, what] of [
    ['.graph-canvas', 'comment'],
    ['.graph-canvas', 'variable'],
    ['cy-my-blueprint', 'graph'],
    ['cy-outliner', 'actor'],
    ['cy-problems', 'key'],
    ['cy-details', 'variable'],
    ['cy-components', 'component'],
  ])
    await shows(panel, what);
  await debug.breakAt(id);
  await debug.show('Profiler');
  await editor.button('Profile').click();
  await editor.button('Play').click();
  await shows('cy-debugger', 'value');
  await debug.show('Profiler');
  await shows('cy-profiler', 'variable');
  await debug.show('Log');
  await editor.button('Play').click();
  await expect(linesOf(editor).last()).toHaveText(marked('value'));
  await shows('cy-game', 'value');
  await editor.button('Stop').click();
  await canvasOf(editor).click(id);
  await page.keyboard.press('Delete');
  await debug.show('Changes');
  await shows('cy-changes', 'id');
});
