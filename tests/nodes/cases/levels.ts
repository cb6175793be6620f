import { expect } from 'vitest';
import { node, onBeginPlay, print, sequence } from '../../support/graphs.js';
import { BP_Teller, heard, loading, room } from '../../support/levels.js';
import { gives, givesAll, scenario } from '../../support/node-cases.js';

const project = { blueprints: { BP_Teller }, files: { 'Cave.level.json': room('Cave') } };
const BEGUN = ['begin CaveThing', 'begin Cave'];
const cave = () => node('GetStreamingLevel', { PackageName: 'Cave' });

const leadsTo = (type, step, lines) =>
  scenario(type, `leads to ${lines.at(-1)}`, [project, onBeginPlay(step)], async (level) =>
    expect(heard(await level.advance(10))).toEqual(lines),
  );
const asks = (type, lines) =>
  leadsTo(type, loading('Cave', false).on('Completed', print(node(type, { Target: cave() }))), lines);

export default [
  ...['OpenLevel', 'SeamlessTravel', 'LoadLevelInstance'].map((type) =>
    leadsTo(type, node(type, { LevelName: 'Cave' }), BEGUN),
  ),
  leadsTo('LoadStreamLevel', loading('Cave').on('Completed', print('loaded')), [...BEGUN, 'loaded']),
  leadsTo(
    'UnloadStreamLevel',
    loading('Cave').on('Completed', node('UnloadStreamLevel', { LevelName: 'Cave' }).on('Completed', print('gone'))),
    [...BEGUN, 'end CaveThing RemovedFromWorld', 'end Cave RemovedFromWorld', 'gone'],
  ),
  leadsTo('GetStreamingLevel', print(node('Get', { Target: cave() }, 'LevelStreaming.State')), ['Unloaded']),
  asks('IsLevelLoaded', ['true']),
  asks('IsLevelVisible', ['false']),
  gives('RemoteEvent', { EventName: 'Nobody' }, false),
  gives('GetCurrentLevelName', {}, 'Main'),
  givesAll('GetLoadingProgress', {}, { IsLoading: true, LevelName: 'Main' }),
  asks('IsStreamingStatePending', ['false']),
  asks('GetStreamingLevelName', ['Cave']),
  leadsTo(
    'IsStreamingStatePending',
    sequence(loading('Cave', false), print(node('IsStreamingStatePending', { Target: cave() }))),
    ['true'],
  ),
  leadsTo(
    'SetIsRequestingUnloadAndRemoval',
    loading('Cave').on(
      'Completed',
      node('SetIsRequestingUnloadAndRemoval', { Target: cave(), InIsRequestingUnloadAndRemoval: true }),
    ),
    [...BEGUN, 'end CaveThing RemovedFromWorld', 'end Cave RemovedFromWorld'],
  ),
];
