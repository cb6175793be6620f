import { describe, expect, test } from 'vitest';
import { changeDeclaration } from '../../../src/graph/edits/members/declarations.js';
import { deleteItem, moveItem } from '../../../src/graph/edits/members/move-and-delete.js';
import { setReplication, setRunOn } from '../../../src/graph/edits/members/replication.js';
import { duplicateNodes } from '../../../src/graph/edits/nodes/clipboard.js';
import { collapseToFunction } from '../../../src/graph/edits/nodes/collapse/collapse-to-function.js';
import { lookOf } from '../../../src/graph/edits/nodes/node-look.js';
import { rename } from '../../../src/graph/edits/references/rename.js';
import { editing } from '../../support/editing.js';
import { graphIn, ORIGIN } from '../../support/node-editing.js';

const AMMO = { kind: 'variable', asset: 'Gun', name: 'Ammo' };
const FIRE = { kind: 'function', asset: 'Gun', name: 'Fire' };
const ON_REP = { kind: 'function', asset: 'Gun', name: 'OnRep_Ammo' };
const emptyFunction = (more = {}) => ({ kind: 'function', nodes: { entry: { type: 'Entry' } }, ...more });
const firing = (more = {}) => ({ EventGraph: { nodes: { fire: { type: 'CustomEvent', of: 'Fire', ...more } } } });

async function withGun(more = {}, others = {}) {
  const Gun = { variables: { Ammo: 'int' }, graphs: firing(), ...more };
  const editor = await editing({ blueprints: { Gun, ...others } });
  return [editor, (name = 'Gun') => JSON.parse(editor.files[`${name}.blueprint.json`])];
}

describe('a variable', () => {
  test('with RepNotify gets a function, and turns Replicates on, all in one step', async () => {
    const [editor, saved] = await withGun();
    const before = editor.project;
    expect(editor.edit(setReplication, AMMO, 'notify')).toEqual({ turnedReplicatesOn: true });
    expect(saved()).toMatchObject({
      defaults: { Replicates: true },
      variables: { Ammo: { replicated: true, repNotify: 'OnRep_Ammo' } },
      graphs: { OnRep_Ammo: { kind: 'function' } },
    });
    expect(editor.problems).toEqual([]);
    editor.history.undo();
    expect(editor.project).toBe(before);
  });

  test('keeps its condition while it is replicated, and its function stays to be used again', async () => {
    const [editor, saved] = await withGun();
    editor.edit(setReplication, AMMO, 'notify');
    editor.edit(changeDeclaration, AMMO, { condition: 'ownerOnly' });
    expect(editor.edit(setReplication, AMMO, 'replicated')).toEqual({ turnedReplicatesOn: false });
    expect(saved().variables.Ammo).toEqual({ type: 'int', replicated: true, condition: 'ownerOnly' });
    editor.edit(setReplication, AMMO, 'none');
    expect(saved().variables.Ammo).toBe('int');
    editor.edit(setReplication, AMMO, 'notify');
    expect(Object.keys(saved().graphs)).toEqual(['EventGraph', 'OnRep_Ammo']);
  });

  test('passes over a function of that name which cannot be a RepNotify', async () => {
    const [editor, saved] = await withGun({ graphs: { OnRep_Ammo: emptyFunction({ inputs: { Old: 'int' } }) } });
    editor.edit(setReplication, AMMO, 'notify');
    expect([saved().variables.Ammo.repNotify, editor.problems]).toEqual(['OnRep_Ammo2', []]);
  });

  test('with the longest name still gets a function', async () => {
    const name = 'A'.repeat(100);
    const [editor] = await withGun({ variables: { [name]: 'int' } });
    editor.edit(setReplication, { ...AMMO, name }, 'notify');
    expect(editor.problems).toEqual([]);
  });

  test.each(['Character', 'GameState', 'ActorComponent'])('of a %s needs nothing turned on', async (parent) => {
    const [editor, saved] = await withGun({ parent });
    expect(editor.edit(setReplication, AMMO, 'replicated')).toEqual({ turnedReplicatesOn: false });
    expect(saved().defaults).toBeUndefined();
  });

  test('of a level blueprint needs nothing turned on', async () => {
    const editor = await editing({ variables: { Ammo: 'int' } });
    expect(editor.edit(setReplication, { ...AMMO, asset: 'Main' }, 'notify')).toEqual({ turnedReplicatesOn: false });
    expect(editor.problems).toEqual([]);
  });

  test.each([
    ['GameMode', 'Use the GameState'],
    ['UserWidget', 'Only actors and components'],
  ])('of a %s is refused, as is a remote event, but either can be taken off', async (parent, words) => {
    const variables = { Ammo: { type: 'int', replicated: true } };
    const [editor] = await withGun({ parent, variables, graphs: firing({ runOn: 'all' }) });
    expect(() => editor.edit(setReplication, AMMO, 'notify')).toThrow(words);
    expect(() => editor.edit(setRunOn, FIRE, 'server')).toThrow(words);
    editor.edit(setReplication, AMMO, 'none');
    editor.edit(setRunOn, FIRE, undefined);
    expect(editor.problems).toEqual([]);
  });

  test('loses nothing when it is renamed, moved or given another type', async () => {
    const Ammo = { type: 'int', replicated: true, condition: 'skipOwner', repNotify: 'OnRep_Ammo' };
    const [editor, saved] = await withGun({ variables: { Ammo, B: 'int' }, graphs: { OnRep_Ammo: emptyFunction() } });
    editor.edit(moveItem, AMMO, 1);
    editor.edit(changeDeclaration, AMMO, { type: 'float' });
    editor.edit(rename, AMMO, 'Shots');
    expect(saved().variables.Shots).toEqual({ ...Ammo, type: 'float' });
  });

  test("is simply replicated once its RepNotify is deleted, also where that was its parent's", async () => {
    const notified = { type: 'int', replicated: true, repNotify: 'OnRep_Ammo' };
    const [editor, saved] = await withGun(
      { variables: { Ammo: notified }, graphs: { OnRep_Ammo: emptyFunction() } },
      { Rifle: { parent: 'Gun', variables: { Spare: notified }, graphs: { OnRep_Ammo: emptyFunction() } } },
    );
    editor.edit(deleteItem, { ...ON_REP, asset: 'Rifle' });
    expect(saved('Rifle').variables.Spare).toEqual(notified);
    editor.edit(deleteItem, ON_REP);
    expect([saved().variables.Ammo, saved('Rifle').variables.Spare]).toEqual(
      Array(2).fill({ type: 'int', replicated: true }),
    );
    expect(editor.problems).toEqual([]);
  });
});

describe('a custom event', () => {
  test('that is made remote turns Replicates on', async () => {
    const [editor, saved] = await withGun();
    expect(editor.edit(setRunOn, FIRE, 'server')).toEqual({ turnedReplicatesOn: true });
    expect(saved()).toMatchObject({ defaults: { Replicates: true }, graphs: firing({ runOn: 'server' }) });
    editor.edit(setRunOn, FIRE, undefined);
    expect(saved().graphs).toEqual(firing());
  });

  test('takes its overrides along, which cannot choose for themselves', async () => {
    const graphs = firing({ runOn: 'server' });
    const [editor, saved] = await withGun({ graphs }, { Rifle: { parent: 'Gun', graphs } });
    expect(() => editor.edit(setRunOn, { ...FIRE, asset: 'Rifle' }, 'all')).toThrow('is up to Gun');
    editor.edit(setRunOn, FIRE, 'all');
    expect([saved('Rifle').graphs, editor.problems]).toEqual([firing({ runOn: 'all' }), []]);
  });

  test('cannot be remote while it is a RepNotify, and nor can a function', async () => {
    const [editor] = await withGun({
      variables: { Ammo: { type: 'int', replicated: true, repNotify: 'Fire' } },
      graphs: { ...firing(), OnRep_Ammo: emptyFunction() },
    });
    expect(() => editor.edit(setRunOn, FIRE, 'all')).toThrow('is the RepNotify of Ammo');
    expect(() => editor.edit(setRunOn, ON_REP, 'all')).toThrow('no custom event "OnRep_Ammo"');
  });
});

describe('nodes', () => {
  async function graphOfGun() {
    const nodes = {
      fire: { type: 'CustomEvent', of: 'Fire', runOn: 'owner', next: { Then: 'spend' } },
      spend: { type: 'Set', of: 'Ammo', from: { Value: 'heat.Value' }, next: { Then: 'warm' } },
      warm: { type: 'Set', of: 'Heat', from: { Value: 'plain.Value' } },
      heat: { type: 'Get', of: 'Heat' },
      plain: { type: 'Get', of: 'Plain' },
      ask: { type: 'Call', of: 'Fire' },
    };
    const [editor] = await withGun({
      variables: {
        Ammo: { type: 'int', replicated: true, repNotify: 'OnRep_Ammo' },
        Heat: { type: 'int', replicated: true },
        Plain: 'int',
      },
      graphs: { EventGraph: { nodes }, OnRep_Ammo: emptyFunction() },
    });
    const gun = graphIn(editor, { asset: 'Gun', graph: 'EventGraph' });
    const marksOf = (id) => {
      const { network, subtitle } = lookOf(gun.survey, gun.node(id));
      return [network, subtitle];
    };
    return [gun, marksOf];
  }

  test('say what is replicated, and where a remote event runs', async () => {
    const [gun, marksOf] = await graphOfGun();
    expect(['fire', 'ask', 'spend', 'warm', 'heat', 'plain'].map(marksOf)).toEqual([
      ['Run on Owning Client', 'Custom Event · Run on Owning Client'],
      ['Run on Owning Client', 'Target is Gun · Run on Owning Client'],
      ['RepNotify', 'Set w/ Notify'],
      ['Replicated', undefined],
      ['Replicated', undefined],
      [undefined, undefined],
    ]);
    gun.session.edit(setRunOn, FIRE, 'all');
    expect(marksOf('ask')[0]).toBe('Multicast');
  });

  test('keep where they run when they are duplicated, collapsed or renamed', async () => {
    const [gun] = await graphOfGun();
    const [copy] = gun.edit(duplicateNodes, { ids: ['fire'] }, ORIGIN).ids;
    gun.edit(collapseToFunction, ['fire', 'spend', 'warm']);
    gun.session.edit(rename, FIRE, 'Shoot');
    expect([gun.node('fire'), gun.node(copy)]).toMatchObject([
      { of: 'Shoot', runOn: 'owner' },
      { of: 'Fire2', runOn: 'owner' },
    ]);
  });
});
