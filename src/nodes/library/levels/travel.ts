import { asOptions } from '../../../graph/project/level-address.js';
import type { UnrealName } from '../../../graph/signatures/unreal-names.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Levels';

const travelling = (name: string, doc: string, isSeamless: boolean, ...unreal: UnrealName[]): NativeNode =>
  defineNode({
    name,
    unreal,
    category,
    doc,
    keywords: ['map', 'travel', 'restart', 'change', 'load'],
    inputs: [pin.level('LevelName'), pin.string('Options')],
    run: (level, options, { world }) => world.services.travel.request(level + asOptions(options), isSeamless),
  });

export const OpenLevel = travelling(
  'OpenLevel',
  'Ends this world once the frame is over, and starts a new one with a level. Options go to its GameMode.',
  false,
  { name: 'OpenLevelBySoftObjectPtr', pins: { Level: 'LevelName' } },
);

export const SeamlessTravel = travelling(
  'SeamlessTravel',
  'Goes to another level without stopping, and takes along the players and the actors that the GameMode lists.',
  true,
);

export const GetCurrentLevelName = defineNode({
  name: 'GetCurrentLevelName',
  category,
  doc: 'The name of the persistent level.',
  keywords: ['map', 'restart'],
  pure: true,
  outputs: [pin.name('ReturnValue')],
  run: ({ world }) => world.persistentLevel.name,
});

export const GetLoadingProgress = defineNode({
  name: 'GetLoadingProgress',
  category,
  doc: 'Whether a level is being opened or travelled to, and how far that has come, from 0 to 1.',
  keywords: ['screen', 'bar', 'percent'],
  pure: true,
  outputs: [pin.float('Progress'), pin.bool('IsLoading'), pin.name('LevelName')],
  run({ world }) {
    const { travel, inbox } = world.services;
    const { loading } = travel;
    return {
      Progress: loading ? inbox.consult(() => loading.progress) : 1,
      IsLoading: loading !== undefined,
      LevelName: loading?.level ?? '',
    };
  },
});

export const RestartGame = defineNode({
  name: 'RestartGame',
  unreal: ['PlayerController.RestartLevel', 'GameMode.RestartGame'],
  category,
  doc: 'Opens this level again, with the options that it has now.',
  keywords: ['level', 'retry', 'reload'],
  run: ({ world }) =>
    world.services.travel.request(`${world.persistentLevel.name}${world.gameMode?.options ?? ''}`, false),
});
