import { expect, test } from 'vitest';
import { differences } from '../../../src/graph/edits/history.js';
import { newNode } from '../../../src/graph/edits/starters.js';
import { editing, MAIN } from '../../support/editing.js';
import { get, macro, onBeginPlay, print } from '../../support/graphs.js';

const add = (transaction, node, address = MAIN) => transaction.changeGraph(address, ({ nodes }) => nodes.push(node));
const catalogOf = ({ surveyor, project }) => surveyor.survey(project).catalog;

test('undo and redo go through whole states, and a new edit drops what was undone', async () => {
  const session = await editing();
  const { history, files } = session;
  session.edit(add, newNode('a', 'Self'));
  const edited = session.files;
  history.undo();
  expect(session.files).toEqual(files);
  history.redo();
  expect(session.files).toEqual(edited);
  history.undo();
  session.edit(add, newNode('b', 'Self'));
  expect(history.nextRedo).toBeUndefined();
});

test('the changes of one gesture are one step, and a change of nothing is none', async () => {
  const { history, project } = await editing();
  history.record('Nothing', project);
  expect(history.nextUndo).toBeUndefined();
  for (const name of ['a', 'b']) history.record('Drag', { ...project, folders: [name] }, 'drag');
  history.undo();
  expect([history.present, history.nextUndo]).toEqual([project, undefined]);
});

test('a level gets its blueprint on first use, and the difference names the graph', async () => {
  const session = await editing({ files: { 'Cave.level.json': {} } });
  const before = session.project;
  session.edit(add, newNode('me', 'Self'), { asset: 'cave', graph: 'eventgraph' });
  expect(session.files['Cave.level.json']).toMatch(/BeginPlay.*Tick.*EndPlay.*"me"/s);
  expect(differences(before, session.project)).toEqual([{ asset: 'Cave', graphs: ['EventGraph'], inActors: false }]);
});

test('a change to nodes checks that graph alone, while a new custom event checks everything', async () => {
  const session = await editing({ blueprints: { A: { variables: { X: 'itn' } } } });
  const catalog = catalogOf(session);
  session.edit(add, newNode('bad', 'Nothing'));
  expect(session.surveyor.survey(session.project).problems).toMatchObject([
    { file: 'A.blueprint.json' },
    { node: 'bad' },
  ]);
  session.history.undo();
  expect(session.surveyor.survey(session.project).problems).toHaveLength(1);
  expect(catalogOf(session)).toBe(catalog);
  session.edit(add, newNode('go', 'CustomEvent', { of: 'Go' }));
  expect(session.surveyor.survey(session.project).classOf('Main').functions.has('Go')).toBe(true);
});

test('completing a survey finds what shows only across graphs', async () => {
  const session = await editing(onBeginPlay(print('').named('say')), { graphs: { Other: {} } });
  expect(session.problems).toEqual([]);
  const twin = newNode('twin', 'Event', { of: 'BeginPlay', next: [{ name: 'Then', value: 'say' }] });
  for (const each of [newNode('say', 'PrintString'), twin]) session.edit(add, each, { ...MAIN, graph: 'Other' });
  expect(session.problems).toMatchObject([{ node: 'twin', text: expect.stringContaining('already starts') }]);
});

test('a survey has the pins of nodes that nothing reaches, also in a macro that is never used', async () => {
  const Peek = macro({}, (entry) => entry.on('Exec', print(get('N').named('n'))));
  const { surveyor, project } = await editing({ variables: { N: 'int' }, graphs: { Peek } }, get('N').named('n'));
  for (const graph of ['EventGraph', 'Peek'])
    expect(
      surveyor
        .survey(project)
        .graphAt({ ...MAIN, graph })
        .nodeNamed('n').shape.outputs,
    ).toMatchObject([{ type: { kind: 'int' } }]);
});

test('a file that cannot be read whole is reported once, and left out of what is edited', async () => {
  const session = await editing({ blueprints: { Torn: '{ "format": 1, ' }, actors: { A: { class: 'Torn' } } });
  expect(Object.keys(session.files)).toEqual(['Main.level.json']);
  expect(new Set(session.problems.map(({ file }) => file))).toEqual(new Set(['Torn.blueprint.json']));
});
