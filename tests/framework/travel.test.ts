import { expect, test } from 'vitest';
import {
  append,
  blueprint,
  customEvent,
  delay,
  event,
  fn,
  get,
  increment,
  node,
  onBeginPlay,
  onTick,
  print,
  returns,
  set,
  spawn,
} from '../support/graphs.js';
import { BP_Teller, heard, loading, room, teller, telling } from '../support/levels.js';
import { play } from '../support/play.js';

const going = (type, LevelName, Options?) => node(type, { LevelName, Options });
const saying = (name, ...pins) => {
  const start = event(name);
  return start.next(print(append(name, ...pins.flatMap((each) => [' ', start.pin(each)]))));
};
const files = { 'Arena.level.json': room('Arena'), 'Hall.level.json': room('Hall'), 'Torn.level.json': '{' };

test('7.5: Open Level lets the frame finish, takes the last request, and keeps only the GameInstance', async () => {
  const BP_Game = blueprint(
    { parent: 'GameInstance', variables: { Score: { type: 'int', default: 7 } } },
    saying('OnLoadingStarted', 'LevelName'),
    saying('OnLoadingFinished', 'Succeeded'),
  );
  const BP_Rules = blueprint({ parent: 'GameMode' }, saying('InitGame', 'Options'));
  const level = await play(
    {
      blueprints: { BP_Teller, BP_Game, BP_Rules },
      settings: { gameInstance: 'BP_Game', gameMode: 'BP_Rules' },
      actors: { Old: teller() },
      files,
    },
    onBeginPlay(delay(1), print('never')),
    onTick(going('OpenLevel', 'Hall'), going('OpenLevel', 'Arena', 'Rounds=3'), print('frame goes on')),
  );
  const { instance, world } = level.game;
  heard(level);
  await level.advance(8);
  expect(heard(level)).toEqual([
    'frame goes on',
    'OnLoadingStarted Arena',
    'end Old LevelTransition',
    'InitGame ?Rounds=3',
    'begin ArenaThing',
    'begin Arena',
    'OnLoadingFinished true',
  ]);
  expect([level.game.instance === instance, level.game.world === world, level.game.world.timeSeconds < 2]).toEqual([
    true,
    false,
    true,
  ]);
});

test.each(['OpenLevel', 'SeamlessTravel'])(
  '7.5: %s to a level that cannot load is an error, and the old world goes on',
  async (type) => {
    const level = await play(
      { blueprints: { BP_Teller }, settings: { transitionLevel: 'Hall' }, files },
      onBeginPlay(going(type, 'Torn'), delay(1), print('still here')),
    );
    await level.advance(8);
    expect([heard(level), level.game.loading]).toEqual([
      [expect.stringContaining('not valid JSON'), 'still here'],
      undefined,
    ]);
  },
);

test('travelling while a sublevel loads leaves nothing of that behind', async () => {
  const level = await play(
    { blueprints: { BP_Teller }, files },
    onBeginPlay(loading('Hall')),
    onTick(going('OpenLevel', 'Arena')),
  );
  await level.advance(8);
  expect([heard(level), level.game.world.levels.length]).toEqual([['begin ArenaThing', 'begin Arena'], 1]);
});

test("the project's loading screen is up, and ticks, while the world is held", async () => {
  const progress = node('GetLoadingProgress');
  const WBP_Wait = blueprint(
    { parent: 'UserWidget' },
    event('Tick').next(print(append('waiting for ', progress.pin('LevelName')))),
    saying('Destruct'),
  );
  const level = await play(
    { blueprints: { BP_Teller, WBP_Wait }, settings: { loadingScreen: 'WBP_Wait' }, files },
    onBeginPlay(going('OpenLevel', 'Arena')),
    onTick(print('old tick')),
  );
  const steps = [];
  level.game.onLoading((each) => steps.push(each?.progress));
  for (const _ of [1, 2]) level.game.tick(0.1);
  await level.advance(3);
  expect([...new Set(heard(level))]).toEqual(['waiting for Arena', 'Destruct', 'begin ArenaThing', 'begin Arena']);
  expect(steps.slice(-2)).toEqual([1, undefined]);
});

test.each(['OpenLevel', 'SeamlessTravel'])(
  '%s from the transition level to one that cannot load lets the first trip go on',
  async (type) => {
    const Hall = { blueprint: blueprint(onBeginPlay(print('hall'), going(type, 'Torn'))) };
    const level = await play(
      {
        blueprints: { BP_Teller },
        settings: { transitionLevel: 'Hall' },
        files: { ...files, 'Hall.level.json': Hall },
      },
      onBeginPlay(going('SeamlessTravel', 'Arena')),
    );
    await level.advance(15);
    expect([heard(level), level.game.loading]).toEqual([
      ['hall', expect.stringContaining('not valid JSON'), 'begin ArenaThing', 'begin Arena'],
      undefined,
    ]);
  },
);

test('7.6: seamless travel goes through the transition level, and carries the players and the listed actors', async () => {
  const made = spawn('BP_Pet');
  const BP_Pet = blueprint(
    { variables: { Age: 'int' } },
    ...telling(() => 'pet'),
    onTick(increment('Age')),
    customEvent('Nap').next(delay(2), print('woke')),
  );
  const BP_Rules = blueprint(
    {
      parent: 'GameMode',
      variables: { Pet: 'Actor' },
      defaults: { DefaultPawnClass: 'Pawn' },
      graphs: {
        GetSeamlessTravelActorList: fn({}, () => [returns({ ActorList: node('MakeArray', { Item0: get('Pet') }) })]),
      },
    },
    customEvent('Adopt').next(made, set('Pet', made)),
    saying('OnPostLogin'),
    saying('HandleSeamlessTravelPlayer'),
  );
  const level = await play(
    {
      blueprints: { BP_Teller, BP_Pet, BP_Rules },
      settings: { gameMode: 'BP_Rules', transitionLevel: 'Hall' },
      actors: { Old: teller() },
      files,
    },
    onTick(going('SeamlessTravel', 'Arena')),
  );
  const { gameMode, playerController: player } = level.game.world;
  const { playerState, pawn } = player;
  gameMode.call('Adopt');
  const pet = gameMode.get('Pet');
  pet.call('Nap');
  heard(level);
  await level.advance(10);
  expect(heard(level)).toEqual([
    ...[
      'end Old LevelTransition',
      'begin HallThing',
      'begin Hall',
      'end HallThing LevelTransition',
      'end Hall LevelTransition',
    ],
    ...['HandleSeamlessTravelPlayer', 'begin ArenaThing', 'begin Arena', 'woke'],
  ]);
  const { world } = level.game;
  expect([
    world.playerController === player,
    player.playerState === playerState,
    pet.get('Age'),
    pet.level.name,
  ]).toEqual([true, true, 10, 'Arena']);
  expect([gameMode.isValid, world.gameMode.isValid, pawn.isValid, player.pawn.isValid]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});
