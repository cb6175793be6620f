// Small games, as tutorials build them.
import { describe, expect, test } from 'vitest';
import { importing, textInAnyAge } from '../support/importing.js';
import {
  beginPlay,
  branch,
  call,
  customEvent,
  event,
  get,
  k2,
  macro,
  math,
  pathOf,
  print,
  ref,
  set,
  typeRef,
} from '../support/unreal-text.js';

const OVERLAP =
  'OverlappedComponent: PrimitiveComponent, OtherActor: Actor, OtherComp: PrimitiveComponent, OtherBodyIndex: int, bFromSweep: bool, SweepResult: FHitResult';
const controller = () =>
  call('GameplayStatics.GetPlayerController pure (PlayerIndex: int = 0) -> (ReturnValue: PlayerController)');
const key = (InputKey, more = {}) =>
  k2('InputKey', { InputKey, ...more }, '() -> (Pressed: exec, Released: exec, Key: FKey)');
const bound = (ComponentPropertyName, owner, name, pins = '') =>
  k2(
    'ComponentBoundEvent',
    { DelegatePropertyName: `"${name}"`, DelegateOwnerClass: typeRef(owner), ComponentPropertyName },
    `() -> (OutputDelegate: delegate, then: exec${pins && `, ${pins}`})`,
  );
const castTo = (to, from) =>
  k2(
    'DynamicCast',
    { TargetType: typeRef(to) },
    `(execute: exec, Object: Object) -> (then: exec, CastFailed: exec, As It: ${to})`,
  ).with({ Object: from });
const inLevel = (kind, name) => ref(kind, `/Game/Maps/Yard.Yard:PersistentLevel.${name}`);

describe('from Unreal', () => {
  async function game(blueprints) {
    const imported = await importing(
      ...Object.entries(blueprints).map(([owner, roots]) => {
        // Before 5.1 only a variable gives away which Blueprint the text is from.
        const own = owner === 'level' ? [] : [get(`${owner}.Unused: bool`)];
        return textInAnyAge([...roots, ...own], owner === 'level' ? undefined : owner);
      }),
    );
    expect([imported.unsupported, imported.notes]).toEqual([[], []]);
    const level = await imported.play();
    const press = (name) => {
      level.game.sendInput({ kind: 'press', key: name });
      level.tick({ frames: 1 });
      level.game.sendInput({ kind: 'release', key: name });
      return level.tick({ frames: 1 });
    };
    return { ...imported, level, press, actor: (name) => level.world.findActor(name) };
  }

  test('a door opens along its timeline for a player who has picked up the key', async () => {
    const touched = bound('Box', 'PrimitiveComponent', 'OnComponentBeginOverlap', OVERLAP);
    const player = castTo('BP_Hero', touched.out('OtherActor'));
    const swing = k2(
      'Timeline',
      { TimelineName: '"Swing"' },
      '(Play: exec, PlayFromStart: exec, Stop: exec, Reverse: exec, ReverseFromEnd: exec, SetNewTime: exec, NewTime: float) -> (Update: exec, Finished: exec, Direction: ETimelineDirection, Alpha: float)',
    );
    const angle = call('KismetMathLibrary.Lerp pure (A: float, B: float = 90, Alpha: float) -> (ReturnValue: float)', {
      Alpha: swing,
    });
    const turn = call(
      'SceneComponent.K2_SetRelativeRotation (NewRotation: FRotator, bSweep: bool = false) -> (SweepHitResult: FHitResult)',
      { self: [get('BP_Door.Left: StaticMeshComponent'), get('BP_Door.Right: StaticMeshComponent')] },
    )
      .split('NewRotation', 'Roll: float, Pitch: float, Yaw: float')
      .with({ NewRotation_Yaw: angle });
    const faster = call('TimelineComponent.SetPlayRate (NewRate: float = 2)', {
      self: get('BP_Door.Swing: TimelineComponent'),
    });
    swing.on('Update', turn).on('Finished', print('open'));
    touched.runs(
      player,
      branch(get('BP_Hero.HasKey: bool', player)).on('then', faster, swing).on('else', print('locked')),
    );
    const hero = [key('K').runs(set('BP_Hero.HasKey: bool', true)), key('SpaceBar').runs(call('Character.Jump'))];

    const { level, press, actor, assumed, blueprint } = await game({ BP_Door: [touched], BP_Hero: hero });
    const visit = () => {
      for (const y of [2000, 0]) {
        actor('BP_Hero').setLocation({ x: 0, y, z: 90 });
        level.tick({ frames: 2 });
      }
    };
    visit();
    press('K');
    visit();
    expect(level.printedAfter({ seconds: 0.5 })).toEqual(['locked', 'open']);
    expect(['Left', 'Right'].map((name) => Math.round(actor('BP_Door').get(name).relativeRotation.yaw))).toEqual([
      90, 90,
    ]);
    expect(blueprint('BP_Hero').parent).toBe('Character');
    expect(assumed).toEqual(
      expect.arrayContaining([
        'Component BP_Door.Box (BoxComponent)',
        'Variable BP_Hero.HasKey (bool)',
        expect.stringMatching(/^Timeline BP_Door.Swing.*0 to 1/),
      ]),
    );
  });

  test('a countdown runs on a timer, and clears it', async () => {
    const left = () => get('BP_Clock.Left: int');
    const start = call(
      'KismetSystemLibrary.K2_SetTimer (Object: Object, FunctionName: string = Count, Time: float = 1, bLooping: bool = true) -> (ReturnValue: FTimerHandle)',
    );
    const stop = call('KismetSystemLibrary.K2_ClearAndInvalidateTimerHandle (Handle: FTimerHandle&)', {
      Handle: get('BP_Clock.Timer: FTimerHandle'),
    });
    const less = macro('DecrementInt', '( : exec, Value: int&) -> (  : exec, Result: int)', { Value: left() });
    const count = customEvent('Count').runs(
      less,
      print(less),
      branch(math('LessEqual_IntInt', 'int', left(), 0, 'bool')),
      stop,
      call('KismetSystemLibrary.Delay (Duration: float = 0.5, !LatentInfo: FLatentActionInfo)'),
      print('go'),
    );
    const { level } = await game({
      BP_Clock: [beginPlay(set('BP_Clock.Left: int', 3), start, set('BP_Clock.Timer: FTimerHandle', start)), count],
    });
    expect(level.printedAfter({ seconds: 6 })).toEqual(['2', '1', '0', 'go']);
  });

  test('a character walks by an axis and by Enhanced Input', async () => {
    const move = (WorldDirection, ScaleValue) =>
      call('Pawn.AddMovementInput (WorldDirection: FVector, ScaleValue: float = 1.0, bForce: bool = false)', {
        WorldDirection,
        ScaleValue,
      });
    const forward = k2(
      'InputAxisEvent',
      { InputAxisName: '"MoveForward"' },
      '() -> (OutputDelegate: delegate, then: exec, AxisValue: float)',
    );
    const stick = k2(
      'EnhancedInputAction',
      { InputAction: ref('InputAction', '/Game/Input/IA_Move.IA_Move') },
      '() -> (Triggered: exec, Started: exec, Ongoing: exec, Canceled: exec, Completed: exec, ActionValue: FVector2D, ElapsedSeconds: float, InputAction: InputAction)',
    ).split('ActionValue', 'X: float, Y: float');
    const subsystem = k2(
      'GetSubsystemFromPC',
      {},
      '(PlayerController: PlayerController) -> (ReturnValue: EnhancedInputLocalPlayerSubsystem)',
    ).with({ PlayerController: controller() });
    const mapping = call(
      'EnhancedInputSubsystemInterface.AddMappingContext (MappingContext: InputMappingContext = /Game/Input/IMC_Default.IMC_Default, Priority: int = 0)',
      { self: subsystem },
    );
    const sprint = k2(
      'InputAction',
      { InputActionName: '"Sprint"' },
      '() -> (Pressed: exec, Released: exec, Key: FKey)',
    );
    const roots = [
      forward.runs(move(call('Actor.GetActorForwardVector pure () -> (ReturnValue: FVector)'), forward)),
      stick.runs(move('0, 1, 0', stick.out('ActionValue_X'))),
      sprint.runs(
        set(
          'CharacterMovementComponent.MaxWalkSpeed: float',
          1200,
          get('Character.CharacterMovement: CharacterMovementComponent'),
        ),
      ),
      beginPlay(mapping),
    ];
    const { level, press, actor, assumed } = await game({ BP_Hero: roots });
    const hero = actor('BP_Hero');
    level.tick({ seconds: 1 });
    press('W');
    expect([hero.location.x > 10, hero.location.y]).toEqual([true, 0]);
    press('A');
    press('LeftShift');
    expect([hero.location.y < -10, hero.get('CharacterMovement').get('MaxWalkSpeed'), level.warnings]).toEqual([
      true,
      1200,
      [],
    ]);
    expect(assumed).toContain('Input action Sprint, on LeftShift, Gamepad_LeftThumbstick');
  });

  test("a level's blueprint hears a trigger, and spawns and messages actors", async () => {
    const EventOwner = inLevel('TriggerBox', 'Trigger_1');
    const entered = k2(
      'ActorBoundEvent',
      { DelegatePropertyName: '"OnActorBeginOverlap"', DelegateOwnerClass: typeRef('Actor'), EventOwner },
      '() -> (then: exec, OverlappedActor: Actor, OtherActor: Actor)',
    );
    const trigger = k2('Literal', { ObjectRef: EventOwner }, '() -> (Trigger: TriggerBox)');
    const spawn = k2(
      'SpawnActorFromClass',
      {},
      `(execute: exec, Class: class<Actor> = ${pathOf('BP_Ghost')}, SpawnTransform: FTransform, CollisionHandlingOverride: ESpawnActorCollisionHandlingMethod = Undefined, TransformScaleMethod: ESpawnActorScaleMethod = MultiplyWithRoot, Owner: Actor, Mood: string = grim) -> (then: exec, ReturnValue: BP_Ghost)`,
    );
    spawn.with({ SpawnTransform: call('Actor.GetTransform pure () -> (ReturnValue: FTransform)', { self: trigger }) });
    const greeted = event('BPI_Friend.Greet (Word: string)');
    const touch = bound(
      'Sphere',
      'PrimitiveComponent',
      'OnComponentEndOverlap',
      'OverlappedComponent: PrimitiveComponent, OtherActor: Actor',
    );
    const { level, json } = await game({
      level: [
        key('G', { bControl: 'True' }).runs(spawn),
        entered.runs(call('BPI_Friend.Greet (Word: string = boo)', { self: entered }, 'Message')),
      ],
      BP_Ghost: [greeted.runs(print(greeted), print(get('BP_Ghost.Mood: string'))), touch],
    });
    for (const name of ['LeftControl', 'G']) level.game.sendInput({ kind: 'press', key: name });
    expect(level.printedAfter({ frames: 2 })).toEqual(['boo', 'grim']);
    expect(json('Main.level.json').actors.Trigger_1.class).toBe('TriggerBox');
  });

  test('a menu counts clicks in its text, and goes away', async () => {
    const clicks = macro('IncrementInt', '( : exec, Value: int&) -> (  : exec, Result: int)', {
      Value: get('WBP_Menu.Clicks: int'),
    });
    const words = call('KismetTextLibrary.Conv_IntToText pure (Value: int) -> (ReturnValue: text)', { Value: clicks });
    const label = () => get('WBP_Menu.Label: TextBlock');
    const roots = [
      event('UserWidget.Construct').runs(set('PlayerController.bShowMouseCursor: bool', true, controller())),
      bound('More', 'Button', 'OnClicked').runs(
        clicks,
        call('TextBlock.SetText (InText: text)', { self: label(), InText: words }),
        print(call('TextBlock.GetText pure () -> (ReturnValue: text)', { self: label() })),
      ),
      bound('Close', 'Button', 'OnClicked').runs(
        call('Widget.RemoveFromParent'),
        print(call('UserWidget.IsInViewport pure () -> (ReturnValue: bool)')),
      ),
    ];
    const { level } = await game({ WBP_Menu: roots });
    for (const name of ['More', 'More', 'Close']) {
      level.game.sendInput({ kind: 'click', widget: name });
      level.tick({ frames: 1 });
    }
    expect(level.printed).toEqual(['1', '2', 'false']);
  });

  test('a function that one text calls and another holds is one function, whichever comes first', async () => {
    const mode = castTo('BP_Rules', call('GameplayStatics.GetGameMode pure () -> (ReturnValue: GameModeBase)'));
    const coin = () => [
      beginPlay(
        mode,
        call('BP_Rules.AddScore (Points: int = 5)', { self: mode }),
        call('BP_Rules.Cheer', { self: mode }),
      ),
    ];
    const entry = k2(
      'FunctionEntry',
      { FunctionReference: '(MemberName="AddScore")' },
      '() -> (then: exec, Points: int)',
    );
    const rules = [entry.runs(print(entry)), customEvent('Cheer').runs(print('hooray'))];
    const BP_Coin = coin();
    for (const order of [
      { BP_Coin, BP_Rules: rules },
      { BP_Rules: rules, BP_Coin },
    ]) {
      const { level, json } = await game(order);
      expect([level.printed, json('cyanotype.json').gameMode]).toEqual([['5', 'hooray'], 'BP_Rules']);
    }
  });
});
