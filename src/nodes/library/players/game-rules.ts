import { Actor } from '../../../framework/actors/actor.js';
import { Controller } from '../../../framework/players/controller.js';
import { GameInstance } from '../../../framework/players/game-instance.js';
import { GameMode } from '../../../framework/players/game-mode.js';
import { GameState } from '../../../framework/players/game-state.js';
import { findOption } from '../../../graph/project/level-address.js';
import { clamp } from '../../../math/scalar.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { membersOf } from '../members.js';

const category = 'Game';
const RESULT = 'ReturnValue';
const { action } = membersOf(GameMode, category);

export const GetGameInstance = defineNode({
  name: 'GetGameInstance',
  category,
  doc: 'The one object that lasts from level to level. Cast it to your own to reach its variables.',
  keywords: ['persistent', 'global'],
  pure: true,
  outputs: [pin.object(RESULT, GameInstance)],
  run: ({ world }) => world.gameInstance,
});

export const GetGameMode = defineNode({
  name: 'GetGameMode',
  category,
  doc: "The actor that holds this level's rules. Cast it to your own to reach its variables.",
  keywords: ['rules'],
  pure: true,
  outputs: [pin.object(RESULT, GameMode)],
  run: ({ world }) => world.gameMode,
});

export const GetGameState = defineNode({
  name: 'GetGameState',
  category,
  doc: 'The actor that holds what everyone may know about the game in this level.',
  keywords: ['match', 'players'],
  pure: true,
  outputs: [pin.object(RESULT, GameState)],
  run: ({ world }) => world.gameState,
});

const OPTION = [pin.string('Options'), pin.string('Key')] as const;
const OPTION_WORDS = ['url', 'level', 'parameter'];

export const ParseOption = defineNode({
  name: 'ParseOption',
  category,
  doc: 'The value of one option in a text such as ?Rounds=3?Hard. It is empty if the option is not there.',
  keywords: OPTION_WORDS,
  pure: true,
  inputs: OPTION,
  outputs: [pin.string(RESULT)],
  run: (options, key) => findOption(options, key) ?? '',
});

export const HasOption = defineNode({
  name: 'HasOption',
  category,
  doc: 'Whether a text such as ?Rounds=3?Hard has an option, with or without a value.',
  keywords: OPTION_WORDS,
  pure: true,
  inputs: OPTION,
  outputs: [pin.bool(RESULT)],
  run: (options, key) => findOption(options, key) !== undefined,
});

export const GetIntOption = defineNode({
  name: 'GetIntOption',
  category,
  doc: 'The whole number that an option gives, or the default if it gives none.',
  keywords: OPTION_WORDS,
  pure: true,
  inputs: [...OPTION, pin.int('DefaultValue')],
  outputs: [pin.int(RESULT)],
  run(options, key, otherwise) {
    const number = Number.parseInt(findOption(options, key) ?? '', 10);
    return Number.isNaN(number) ? otherwise : clamp(number, -0x80000000, 0x7fffffff);
  },
});

function isGiven(player: Controller | null, { warn }: NodeContext): player is Controller {
  if (!player?.isValid) warn('The player is None or has been destroyed. Wire in Get Player Controller.');
  return player?.isValid ?? false;
}

const NEW_PLAYER = pin.object('NewPlayer', Controller);
const RESTART_WORDS = ['respawn', 'spawn', 'checkpoint'];

export const RestartPlayer = action(
  'Restart Player',
  'Spawns the default pawn at a PlayerStart for a player who has no pawn, and possesses it.',
  RESTART_WORDS,
  [NEW_PLAYER],
  (mode, player, context) => isGiven(player, context) && mode.restartPlayer(player),
);
export const RestartPlayerAtPlayerStart = action(
  'Restart Player At Player Start',
  'As Restart Player, but where an actor of your choice is.',
  RESTART_WORDS,
  [NEW_PLAYER, pin.object('StartSpot', Actor)],
  (mode, player, spot, context) => isGiven(player, context) && mode.restartPlayer(player, spot),
);
export const RestartPlayerAtTransform = action(
  'Restart Player At Transform',
  'As Restart Player, but at a location and rotation of your choice.',
  RESTART_WORDS,
  [NEW_PLAYER, pin.transform('SpawnTransform')],
  (mode, player, transform, context) => isGiven(player, context) && mode.restartPlayer(player, transform),
);

export const FindPlayerStart = defineNode({
  name: 'FindPlayerStart',
  category,
  doc: 'The PlayerStart that has a tag, or else the one that the GameMode would choose.',
  keywords: RESTART_WORDS,
  inputs: [pin.target(GameMode), pin.object('Player', Controller), pin.string('IncomingName')],
  outputs: [pin.object(RESULT, Actor)],
  pure: true,
  run: (mode, player, tag) => mode.findPlayerStart(player, tag),
});
