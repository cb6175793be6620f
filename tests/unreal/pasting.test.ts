import { describe, expect, test } from 'vitest';
import { pasteUnreal } from '../../src/graph/unreal/paste.js';
import { editing, MAIN } from '../support/editing.js';
import * as ours from '../support/graphs.js';
import { importing } from '../support/importing.js';
import {
  beginPlay,
  call,
  customEvent,
  event,
  get,
  k2,
  print,
  set,
  textOf,
  UnrealNode,
} from '../support/unreal-text.js';

const LAMP = { asset: 'Lamp', graph: 'EventGraph' };
const withLamp = (...parts) =>
  editing({ blueprints: { Lamp: ours.blueprint(...parts) }, actors: { Lamp: { class: 'Lamp' } } });

function paste(project, address, roots, at?) {
  const { report } = project.edit(pasteUnreal, address, textOf(roots), at);
  expect(project.problems.filter(({ kind }) => kind === 'error')).toEqual([]);
  const [unsupported, assumed, notes] = ['unsupported', 'assumed', 'notes'].map((list) =>
    report[list].map(({ text }) => text),
  );
  return { ...report, unsupported, assumed, notes };
}

const lampOf = (project) => JSON.parse(project.files['Lamp.blueprint.json']);

describe('pasted Unreal text', () => {
  test('keeps its layout and its comments, from the point where it is put', async () => {
    const project = await withLamp();
    const box = new UnrealNode(
      'EdGraphNode_Comment',
      {
        NodePosX: 960,
        NodePosY: 480,
        NodeWidth: 700,
        NodeHeight: 300,
        NodeComment: '"Greets <b>"',
        CommentColor: '(R=1.0,G=0.0,B=0.0,A=1.0)',
      },
      '()',
    );
    const say = print('hi').set({ NodePosX: 1328, NodePosY: 592, NodeComment: '"Loud"' });
    const report = paste(project, LAMP, [box, customEvent('Greet').set({ NodePosX: 1008, NodePosY: 576 }).runs(say)], {
      x: 16,
      y: 32,
    });
    const { layout, comments } = lampOf(project).graphs.EventGraph;
    expect([report.nodes, layout.customEventGreet, layout.printString]).toEqual([2, [64, 128], [384, 144]]);
    expect(Object.values(comments)).toMatchObject([
      { text: 'Greets <b>', position: [16, 32], size: [700, 300], color: '#ff0000' },
      { text: 'Loud' },
    ]);
  });

  test('runs after the chain that an event had already, and twice if it is pasted twice', async () => {
    const project = await editing(ours.onBeginPlay(ours.print('ours')));
    const roots = [beginPlay(call('Greet')), customEvent('Greet').runs(print('theirs'))];
    paste(project, MAIN, roots);
    expect(paste(project, MAIN, roots).notes).toEqual([
      'The name Greet was taken, so that function is Greet2.',
      expect.stringContaining('a Sequence runs its chain'),
    ]);
    expect((await project.play()).printed).toEqual(['ours', 'theirs', 'theirs']);
  });

  test('uses a variable that fits, and leaves one of another type alone', async () => {
    const project = await withLamp({ variables: { Watts: { type: 'int', default: 60 }, Lit: 'vector' } });
    const { assumed } = paste(
      project,
      LAMP,
      beginPlay(set('Lit: bool', true), print(get('Watts: int')), print(get('Lit: bool'))),
    );
    expect([assumed, (await project.play()).printed]).toEqual([['Variable Lamp.Lit2 (bool)'], ['60', 'true']]);
  });

  test('narrows the parent of its Blueprint, unless that would break it', async () => {
    const jump = beginPlay(call('Character.Jump'));
    const [plain, meshed] = [await withLamp(), await withLamp({ variables: { Mesh: 'int' } })];
    expect(paste(plain, LAMP, jump).assumed).toEqual(['Lamp is now based on Character']);
    expect(paste(meshed, LAMP, jump).assumed).toEqual(['Variable Lamp.TargetCharacter (Character)']);
  });

  test('makes no asset for a type that only a pin which we lack has', async () => {
    const project = await withLamp();
    const destroy = call('Actor.K2_DestroyActor (Manner: EManner = Gently, Witness: BP_Witness)').with({
      Manner: 'Roughly',
    });
    const { assumed, notes } = paste(project, LAMP, beginPlay(destroy));
    expect([assumed, Object.keys(project.files).sort()]).toEqual([[], ['Lamp.blueprint.json', 'Main.level.json']]);
    expect(notes).toEqual([
      'Actor.K2_DestroyActor: There is no pin for Manner here, so its value Roughly was left out.',
    ]);
  });

  test('says what a missing file, an orphaned pin and a wire from outside have become', async () => {
    const outside = Object.assign(get('Other: Actor'), { isLeftBehind: true });
    const old = print('hi');
    old.pins.push({ name: 'Volume', type: 'float', literal: '3', links: [], parts: [], node: old, isOrphan: true });
    const sound = call('GameplayStatics.PlaySound2D (Sound: SoundBase = /Game/Sounds/Ding.Ding)');
    const { notes, assumed } = paste(
      await withLamp(),
      LAMP,
      beginPlay(sound, old, call('Actor.K2_DestroyActor', { self: outside })),
    );
    expect(notes.sort()).toEqual([
      'Actor.K2_DestroyActor: The wire into self came from a node that was not copied.',
      'GameplayStatics.PlaySound2D: Sound was left as it is by default, since the project has no sound "Ding".',
      'KismetSystemLibrary.PrintString: There is no pin for Volume here, so its value 3 was left out.',
    ]);
    expect(assumed).toEqual(['Variable Lamp.TargetActor (Actor)']);
  });

  test("takes out a function that was assumed, once it turns out to be an interface's", async () => {
    const project = await withLamp();
    paste(project, LAMP, beginPlay(call('Use')));
    expect(Object.keys(lampOf(project).graphs)).toEqual(['EventGraph', 'Use']);
    const { unsupported } = paste(project, LAMP, event('BPI_Usable.Use').runs(print('used')));
    expect([unsupported, Object.keys(lampOf(project).graphs)]).toEqual([[], ['EventGraph']]);
  });

  test('turns a component into a variable to set it, unless it has values or holds others', async () => {
    const components = {
      Hum: { class: 'AudioComponent' },
      Buzz: { class: 'AudioComponent', values: { VolumeMultiplier: 2 } },
    };
    const project = await withLamp({ components: { Root: { class: 'SceneComponent' }, ...components } });
    const { unsupported, assumed } = paste(
      project,
      LAMP,
      beginPlay(...['Hum', 'Buzz'].map((name) => set(`${name}: AudioComponent`, []))),
    );
    expect([unsupported, assumed]).toEqual([
      ['BP_Self.Buzz'],
      [expect.stringMatching(/^Variable Lamp.Hum.*in place of a component/)],
    ]);
    paste(project, LAMP, customEvent('Uproot').runs(set('Root: SceneComponent', [])));
    expect(Object.keys(lampOf(project).components)).toEqual(['Root', 'Buzz']);
  });

  test('goes to the event graph if it has events and a function is open', async () => {
    const project = await withLamp({ graphs: { Work: ours.fn({}, () => []) } });
    paste(project, { asset: 'Lamp', graph: 'Work' }, beginPlay(print('begun')));
    const { unsupported, notes } = paste(
      project,
      { asset: 'Lamp', graph: 'Work' },
      call('KismetSystemLibrary.Delay (Duration: float)'),
    );
    expect([(await project.play()).printed, unsupported]).toEqual([['begun'], ['KismetSystemLibrary.Delay']]);
    expect(notes).toEqual([expect.stringContaining('A function cannot wait.')]);
  });

  test("keeps names that are special to files or to JavaScript as the user's text", async () => {
    const made = k2(
      'SpawnActorFromClass',
      {},
      `(execute: exec, Class: class<Actor> = /Game/../../CON.CON_C, __proto__: int = 4) -> (then: exec, ReturnValue: Actor)`,
    );
    const imported = await importing(
      textOf(
        beginPlay(
          made,
          set('constructor: string', '<b>'),
          print(get('constructor: string')),
          print(get('Max. Speed: int')),
        ),
      ),
    );
    expect(Object.keys(imported.files).filter((path) => /[/\\]|^CON\./i.test(path))).toEqual([]);
    expect((await imported.play()).printed).toEqual(['<b>', '0']);
  });
});

describe('a node that we lack', () => {
  test('keeps its title, pins and wires, warns, passes execution on and gives zeros', async () => {
    const bake = call(
      'KismetSystemLibrary.BakeCake (Eggs: int = 3, Tin: FCakeTin, Cook: Actor) -> (Burnt: exec, Slices: int)',
      { Cook: get('Cook: Actor') },
    );
    const imported = await importing(textOf(beginPlay(bake.on('Burnt', print('burnt')), print(bake))));
    expect(imported).toMatchObject({ nodes: 5, supported: 4, unsupported: ['KismetSystemLibrary.BakeCake'] });
    expect(imported.blueprint().graphs.EventGraph.nodes.placeholderBakeCake).toMatchObject({
      of: 'KismetSystemLibrary.BakeCake',
      pins: {
        inputs: { Exec: 'exec', Eggs: 'int', Tin: 'CakeTin', Cook: 'Actor' },
        outputs: { Then: 'exec', Burnt: 'exec', Slices: 'int' },
      },
      values: { Eggs: 3 },
      from: { Cook: 'getCook.Value' },
    });
    const level = await imported.play();
    expect([level.printed, level.warnings]).toMatchObject([
      ['0'],
      [{ node: 'placeholderBakeCake', text: expect.stringContaining('does nothing') }],
    ]);
  });

  test.each([
    ['a function of the engine on self', () => beginPlay(call('Actor.DoTheTwist')), 'Actor.DoTheTwist'],
    [
      'a function of a plug-in, though we have one of that name',
      () => beginPlay(call('/Script/Steam.SteamLibrary.PrintString')),
      'SteamLibrary.PrintString',
    ],
    ['a property of the engine', () => beginPlay(set('Actor.bLevitates: bool', true)), 'Actor.bLevitates'],
    ['an event of the engine', () => event('Actor.ReceiveOmen').runs(print('never')), 'Actor.ReceiveOmen'],
    [
      'a kind of node',
      () => beginPlay(k2('GetDataTableRow', {}, '(execute: exec) -> (then: exec)')),
      'GetDataTableRow',
    ],
    [
      'a wired pin',
      () => beginPlay(print(call('Actor.GetLifeSpan pure () -> (ReturnValue: float, Remark: string)'))),
      'Actor.GetLifeSpan',
    ],
    [
      'a node that is switched off',
      () => beginPlay(print('never').set({ EnabledState: 'Disabled' })),
      'KismetSystemLibrary.PrintString',
    ],
  ])('is counted and not assumed: %s', async (_, root, title) => {
    const imported = await importing(textOf(root()));
    expect([imported.unsupported, imported.assumed.filter((text) => /^(Function|Variable)/.test(text))]).toEqual([
      [title],
      [],
    ]);
    expect((await imported.play()).printed).not.toContain('never');
  });
});

test('an imported component, and the asset that a literal names, are put into play', async () => {
  const effect = call(
    'GameplayStatics.SpawnEmitterAtLocation (EmitterTemplate: ParticleSystem = /Game/FX/P_Boom.P_Boom, Location: FVector) -> (ReturnValue: ParticleSystemComponent)',
  );
  const imported = await importing(
    textOf(
      event('ActorComponent.ReceiveBeginPlay').runs(
        effect,
        print(call('ActorComponent.GetOwner pure () -> (ReturnValue: Actor)')),
      ),
    ),
  );
  expect([imported.blueprint().parent, imported.blueprint('P_Boom').parent]).toEqual([
    'ActorComponent',
    'ParticleEmitter',
  ]);
  expect((await imported.play()).printed).toEqual(['BP_Self_Holder']);
});

test('a key that we lack is named in the report', async () => {
  const { unsupported, notes } = await importing(
    textOf(k2('InputKey', { InputKey: 'Android_Back' }, '() -> (Pressed: exec)')),
  );
  expect([unsupported, notes]).toEqual([['InputKey'], [expect.stringContaining('no key Android_Back')]]);
});
