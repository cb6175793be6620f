// A game comes as many texts, each of which shows only a part of what the others use.
import { describe, expect, test } from 'vitest';
import { importing } from '../support/importing.js';
import {
  beginPlay,
  call,
  customEvent,
  event,
  get,
  k2,
  math,
  memberIn,
  pathOf,
  print,
  self,
  set,
  textOf,
  typeRef,
} from '../support/unreal-text.js';

const from = (owner, ...roots) => textOf(roots, '5.4', owner);
const own = (...roots) => from('BP_Self', ...roots);
const entry = (name, pins = '') =>
  k2('FunctionEntry', { FunctionReference: `(MemberName="${name}")` }, `() -> (then: exec${pins && `, ${pins}`})`);
const giving = (name, Out) =>
  k2('FunctionResult', { FunctionReference: `(MemberName="${name}")` }, '(execute: exec, Out: int)').with({ Out });
const making = (kind, base, made) =>
  k2(kind, {}, `(execute: exec, Class: class<${base}> = ${pathOf(made)}) -> (then: exec, ReturnValue: ${made})`);
const create = (made) => making('CreateWidget', 'UserWidget', made);
const shown = (word) => event('UserWidget.Construct').runs(print(word));

async function played(...texts) {
  const imported = await importing(...texts);
  expect([imported.unsupported, imported.notes]).toEqual([[], []]);
  const level = await imported.play();
  expect(level.warnings).toEqual([]);
  return { ...imported, level, printed: level.printedAfter({ seconds: 2 }) };
}

describe('whichever text comes first,', () => {
  const cases = {
    "a call of an interface's event reaches it": () => [
      own(beginPlay(call('Use'))),
      own(event('BPI_Usable.Use').runs(print('3'))),
    ],
    "a call of a parent's event reaches it": () => [
      own(beginPlay(set('BP_Base.Lives: int', 3), call('Show'))),
      from('BP_Base', customEvent('Show').runs(print(get('BP_Base.Lives: int')))),
    ],
    "a function answers an interface's message": () => {
      const [count, ask] = [
        entry('Count', 'Kind: int'),
        call('BPI_Keys.Count (Kind: int = 3) -> (Out: int)', { self: self() }, 'Message'),
      ];
      return [own(beginPlay(ask, print(ask)), event('BPI_Keys.Add')), own(count.runs(giving('Count', count)))];
    },
    "a library's function is called": () => {
      const [next, ask] = [entry('Next', 'N: int'), call('BPL_Sums.Next (N: int = 2) -> (Out: int)')];
      next.runs(giving('Next', math('Add_IntInt', 'int', next, 1)));
      return [own(beginPlay(ask, print(ask))), from('BPL_Sums', next)];
    },
    "a Set node runs its variable's OnRep function": () => [
      own(beginPlay(set('Lives: int', 3))),
      own(entry('OnRep_Lives').runs(print(get('Lives: int')))),
    ],
    'a timeline is played by its variable': () => [
      own(beginPlay(call('TimelineComponent.PlayFromStart', { self: get('Fade: TimelineComponent') }))),
      own(
        k2('Timeline', { TimelineName: '"Fade"' }, '(Play: exec) -> (Update: exec, Finished: exec, Alpha: float)').on(
          'Finished',
          print('3'),
        ),
      ),
    ],
    'a dispatcher gives its listener what it is called with': () => {
      const DelegateReference = memberIn('OnScored').reference;
      const Delegate = k2('CreateDelegate', { SelectedFunctionName: '"Heard"' }, '() -> (OutputDelegate: delegate)');
      const bind = k2('AddDelegate', { DelegateReference }, '(execute: exec, Delegate: delegate) -> (then: exec)');
      const tell = k2('CallDelegate', { DelegateReference }, '(execute: exec, Points: int = 3) -> (then: exec)');
      const heard = entry('Heard', 'Points: int');
      return [
        own(beginPlay(bind.with({ Delegate }), call('Tell'))),
        own(entry('Tell').runs(tell), heard.runs(print(heard))),
      ];
    },
    'a widget that is set is a variable': () => {
      const options = create('WBP_Options');
      const kept = get('WBP_Menu.Options: WBP_Options');
      return [
        from('WBP_Menu', customEvent('Open').runs(call('UserWidget.AddToViewport', { self: kept }))),
        from(
          'WBP_Menu',
          event('UserWidget.Construct').runs(options, set('WBP_Menu.Options: WBP_Options', options), call('Open')),
        ),
        from('WBP_Options', shown('3')),
      ];
    },
  };

  test.each(Object.keys(cases))('%s, and no stand-in is left in the report', async (name) => {
    const texts = cases[name]();
    for (const order of [texts, texts.toReversed()]) {
      const { printed, assumed } = await played(...order);
      expect([printed, assumed.filter((text) => /does nothing|^Widget/.test(text))]).toEqual([['3'], []]);
    }
  });
});

test("one text may both call and answer an interface's event", async () => {
  const { printed } = await played(own(beginPlay(call('Use')), event('BPI_Usable.Use').runs(print('used'))));
  expect(printed).toEqual(['used']);
});

test('an empty function that was pasted goes on overriding', async () => {
  const { printed } = await played(
    from('BP_Base', beginPlay(call('Show')), entry('Show').runs(print('base'))),
    own(entry('Show'), get('BP_Base.Lives: int')),
    own(customEvent('Other')),
  );
  expect(printed).toEqual(['base']);
});

test("an interface's own text is refused, with the reason", async () => {
  const asking = own(beginPlay(call('BPI_Keys.Count', { self: self() }, 'Message')));
  await expect(importing(asking, from('BPI_Keys', entry('Count')))).rejects.toThrow(/BPI_Keys is an interface's/);
});

describe('an imported game', () => {
  test('starts with only what its graphs do not make', async () => {
    const opening = (word, other) => [shown(word), customEvent('Open').runs(create(other))];
    const { printed } = await played(
      from('BP_Coin', beginPlay(print('coin'))),
      own(beginPlay(making('SpawnActorFromClass', 'Actor', 'BP_Coin')), customEvent('Win').runs(create('WBP_Won'))),
      from('WBP_Won', shown('won')),
      from('WBP_Menu', ...opening('menu', 'WBP_Options')),
      from('WBP_Options', ...opening('options', 'WBP_Menu')),
    );
    expect(printed).toEqual(['coin', 'menu']);
  });

  test('gives the player the pawn that listens to input, and an AI the one that it moves', async () => {
    const chase = k2(
      'AIMoveTo',
      { ProxyFactoryFunctionName: 'CreateMoveToProxyObject', ProxyFactoryClass: typeRef('AIBlueprintHelperLibrary') },
      '(execute: exec, Pawn: Pawn, Destination: FVector = (X=200,Y=0,Z=100)) -> (then: exec, OnSuccess: exec, OnFail: exec)',
    ).with({ Pawn: self() });
    const enemy = from('BP_EnemyCharacter', beginPlay(chase.on('OnSuccess', print('there'))));
    const jump = k2('InputKey', { InputKey: 'SpaceBar' }, '() -> (Pressed: exec)').runs(call('Character.Jump'));
    const respawn = own(customEvent('Respawn').runs(making('SpawnActorFromClass', 'Actor', 'BP_Hero')));
    const { printed, assumed } = await played(
      enemy,
      respawn,
      from('BP_BystanderCharacter', beginPlay()),
      from('BP_Hero', jump),
    );
    expect(printed).toEqual(['there']);
    expect(assumed.filter((text) => text.includes('possesses'))).toEqual([expect.stringContaining('BP_Hero')]);
    expect((await played(enemy)).printed).toEqual(['there']);
  });

  test('has the player and the game mode that its casts expect', async () => {
    const cast = (to, getter, type) =>
      k2('DynamicCast', { TargetType: typeRef(to) }, '(execute: exec, Object: Object) -> (then: exec)').with({
        Object: call(`GameplayStatics.${getter} pure () -> (ReturnValue: ${type})`),
      });
    const casts = [
      cast('BP_Hero', 'GetPlayerCharacter', 'Character'),
      cast('BP_Rules', 'GetGameMode', 'GameModeBase'),
      cast('BP_Keeper', 'GetGameInstance', 'GameInstance'),
      cast('BP_Hands', 'GetPlayerController', 'PlayerController'),
    ];
    expect((await played(own(beginPlay(...casts, print('all'))))).printed).toEqual(['all']);
  });
});

test('an actor with a remote event is taken to replicate', async () => {
  const flags = { CustomFunctionName: '"Fire"', FunctionFlags: 0x200040 };
  const { blueprint, assumed } = await played(own(k2('CustomEvent', flags, '() -> (then: exec)').runs(print('3'))));
  expect([blueprint().defaults, assumed.join()]).toEqual([{ Replicates: true }, expect.stringContaining('replicates')]);
});
