import { expect } from 'vitest';
import { blueprint, delay, get, node, onBeginPlay, onTick, placed, print } from '../../support/graphs.js';
import { changes, gives, givesAll, scenario } from '../../support/node-cases.js';
import { at, box, player, pyr, STANDING, twoPawns, withHero, xyz } from '../../support/players.js';

const hero = () => placed('Hero');
const named = (name) => expect.objectContaining({ name });
const movement = () => get('Character.CharacterMovement', hero());
const heroAfter = (frames) => (level) => level.tick({ frames }).world.findActor('Hero');
const crouch = () => node('Crouch', { Target: hero() });
const guarded = withHero({ Guard: at('Character', [1000, 0, STANDING]) });
const guard = () => node('GetAIController', { ControlledActor: placed('Guard') });
const watch = () => node('SetFocus', { Target: guard(), NewFocus: hero() });
const guardYaw = (level) => Math.abs(level.tick({ frames: 1 }).world.findActor('Guard').transform.rotation.yaw);
const heroX = (level) => Math.round(level.tick({ seconds: 3 }).world.findActor('Hero').location.x / 10) * 10;
const walled = withHero({ Guard: guarded.actors.Guard, Wall: box([400, -500, 0], [500, 500, 300]) });
const withHud = {
  blueprints: {
    Screen: blueprint({ parent: 'HUDActor' }),
    Rules: blueprint({ parent: 'GameMode', defaults: { HUDClass: 'Screen' } }),
  },
  worldSettings: { GameMode: 'Rules' },
};

/** What a getter prints on the second frame, after some steps at BeginPlay. */
const later = (type, inputs, text, parts, ...steps) =>
  scenario(type, text, [parts, onBeginPlay(...steps), onTick(print(node(type, inputs)))], (level) =>
    expect([level.printedAfter({ frames: 2 }).at(-1), level.warnings]).toEqual([text, []]),
  );

export default [
  changes('Crouch', { Target: hero() }, (level) => heroAfter(1)(level).location.z, STANDING - 48, withHero()),
  changes('UnCrouch', { Target: hero() }, (level) => heroAfter(1)(level).location.z, STANDING, {
    ...withHero(),
    steps: [crouch],
  }),
  later('IsCrouched', { Target: hero() }, 'true', withHero(), crouch()),
  later('IsCrouching', { Target: movement() }, 'true', withHero(), crouch()),
  later('CanCrouch', { Target: hero() }, 'false', withHero(), crouch()),
  gives('IsCrouched', { Target: hero() }, false, withHero()),
  gives('CanCrouch', { Target: hero() }, true, withHero()),
  changes(
    'AddImpulseCharacter',
    { Target: movement(), Impulse: [1000, 0, 100_000] },
    (level) => heroAfter(1)(level).velocity,
    xyz(10, 0, 755),
    withHero(),
  ),
  changes(
    'AddForceCharacter',
    { Target: movement(), Force: [0, 0, 98_000] },
    (level) => heroAfter(2)(level).velocity.z,
    -245,
    withHero({}, { start: [0, 0, 900], movement: { MovementMode: 'Falling' } }),
  ),
  scenario(
    'GetCurrentAcceleration',
    'follows the input',
    [
      withHero(),
      onTick(
        node('AddMovementInput', { Target: hero(), WorldDirection: [0, 3, 0] }),
        print(node('GetCurrentAcceleration', { Target: movement() })),
      ),
    ],
    (level) =>
      expect(level.printedAfter({ frames: 2 })).toEqual(['X=0.000 Y=0.000 Z=0.000', 'X=0.000 Y=2048.000 Z=0.000']),
  ),
  later('GetMovementBaseActor', { Pawn: hero() }, 'Ground', withHero()),

  changes('SimpleMoveToLocation', { Controller: player(), Goal: [500, 0, 0] }, heroX, 500, withHero()),
  changes('SimpleMoveToActor', { Controller: player(), Goal: placed('Guard') }, heroX, 930, guarded),
  changes('StopMovement', { Target: player() }, heroX, 0, {
    ...withHero(),
    steps: [() => node('SimpleMoveToLocation', { Controller: player(), Goal: [500, 0, 0] })],
  }),
  gives('GetMoveStatus', { Target: guard() }, 'Idle', guarded),
  later(
    'GetMoveStatus',
    { Target: guard() },
    'Moving',
    guarded,
    node('MoveToActor', { Target: guard(), Goal: hero() }),
  ),
  changes('SetFocus', { Target: guard(), NewFocus: hero() }, guardYaw, 180, guarded),
  changes('SetFocalPoint', { Target: guard(), FP: [1000, 50, 0] }, guardYaw, 90, guarded),
  changes('ClearFocus', { Target: guard() }, guardYaw, 0, { ...guarded, steps: [watch] }),
  later('GetFocusActor', { Target: guard() }, 'Hero', guarded, watch()),
  gives('LineOfSightTo', { Target: guard(), Other: hero() }, true, guarded),
  gives('LineOfSightTo', { Target: guard(), Other: hero() }, false, walled),
  gives('LineOfSightTo', { Target: guard(), Other: hero(), ViewPoint: [300, 0, 100] }, true, walled),
  ...[
    [{ Origin: [0, 0, 90], Radius: 0 }, xyz(0, 0, 0), true],
    [{ Origin: [9000, 0, 90] }, xyz(9000, 0, 90), false],
  ].flatMap(([pins, RandomLocation, isFound]) => [
    givesAll('GetRandomReachablePointInRadius', pins, { RandomLocation }, withHero()),
    gives('GetRandomReachablePointInRadius', pins, isFound, withHero()),
  ]),

  givesAll(
    'GetActorEyesViewPoint',
    { Target: hero() },
    { OutLocation: xyz(100, 0, 64), OutRotation: pyr(0, 30, 0) },
    twoPawns,
  ),
  givesAll('GetPlayerViewPoint', { Target: guard() }, { Location: xyz(1000, 0, STANDING + 64) }, guarded),
  later(
    'GetBaseAimRotation',
    { Target: hero() },
    'P=20.000000 Y=30.000000 R=0.000000',
    twoPawns,
    node('AddPitchInput', { Target: player(), Val: 20 }),
  ),
  ...Object.entries({ Yaw: pyr(0, 35, 0), Pitch: pyr(5, 30, 0), Roll: pyr(0, 30, 5) }).map(([angle, result]) =>
    changes(
      `Add${angle}Input`,
      { Target: player(), Val: 5 },
      ({ world }) => world.playerController.controlRotation,
      result,
      twoPawns,
    ),
  ),
  gives('GetInstigatorController', { Target: hero() }, named('PlayerController_0'), twoPawns),
  gives('GetInstigatorController', { Target: placed('Other') }, null, twoPawns),
  gives('IsPawnControlled', { Target: hero() }, true, twoPawns),
  gives('IsPawnControlled', { Target: placed('Other') }, false, twoPawns),
  gives('IsBotControlled', { Target: placed('Guard') }, true, guarded),
  gives('IsBotControlled', { Target: hero() }, false, guarded),
  later(
    'IsMoveInputIgnoredPawn',
    { Target: hero() },
    'true',
    twoPawns,
    node('SetIgnoreMoveInput', { Target: player(), NewMoveInput: true }),
  ),
  changes('DetachFromController', { Target: hero() }, ({ world }) => world.playerController.pawn, null, twoPawns),
  gives('IsLocallyControlled', { Target: hero() }, true, twoPawns),
  gives('IsLocallyControlled', { Target: placed('Other') }, false, twoPawns),
  gives('IsLocalController', { Target: guard() }, true, guarded),
  gives('IsLocalPlayerController', { Target: guard() }, false, guarded),
  gives('IsLocalPlayerController', { Target: player() }, true),
  scenario(
    'RestartGame',
    'begins play again',
    [onBeginPlay(print('begun'), delay(0.5), node('RestartGame'))],
    async (level) => {
      const first = level.game.world;
      await level.advance(4);
      expect([level.game.world === first, level.printed]).toEqual([false, ['begun', 'begun']]);
    },
  ),
  gives('GetNumPlayers', {}, 1),
  gives(
    'GetOwningPlayerController',
    { Target: node('GetHUD', { Target: player() }) },
    named('PlayerController_0'),
    withHud,
  ),
  gives('GetOwningPlayerController', { Target: placed('Guard') }, null, guarded),
  gives('GetOwningPawn', { Target: node('GetPlayerState') }, named('Hero'), twoPawns),
  gives('GetOwningPlayerState', { Target: hero() }, named('PlayerState_0'), twoPawns),
];
