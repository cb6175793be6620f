import { LevelStreaming } from '../../../framework/levels/level-streaming.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { Refusal } from '../../../graph/problems.js';
import { EXEC } from '../../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../../graph/types/pin-type.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineIntrinsic, type NodeDefinition } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { lowerWait } from '../../core/waiting.js';
import { membersOf } from '../members.js';

const category = 'Levels';
const keywords = ['sublevel', 'streaming', 'map', 'area'];
const LEVEL = pin.level('LevelName');
const RESULT = 'ReturnValue';
const entry = membersOf(LevelStreaming, category);

/** Undefined, with an error, if no such level can be streamed. */
function entryNamed(name: string, { world }: NodeContext): LevelStreaming | undefined {
  try {
    return world.streaming.get(name);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    world.services.log.report('error', thrown.message);
    return undefined;
  }
}

/** It completes once the level has settled, whatever has been asked of that since. */
const request = (
  name: string,
  doc: string,
  more: readonly Pin[],
  ask: (level: LevelStreaming, isShown: boolean) => void,
): NodeDefinition =>
  defineIntrinsic({
    ...{ name, category, doc, keywords },
    unreal: [{ name: `${name}BySoftObjectPtr`, pins: { Level: LEVEL.name } }],
    outline: {
      execInputs: [EXEC],
      execOutputs: ['Completed'],
      inputs: [{ name: LEVEL.name, type: LEVEL.type }, ...more],
      latent: true,
    },
    lower: (emit) =>
      lowerWait(emit, (resumption) => (levelName: string, ...rest: unknown[]) => {
        const context = rest.pop() as NodeContext;
        const { self, world } = context;
        if (world.latentActions.progressOf(self, resumption) || !world.construction.allowsWaiting()) return;
        const level = entryNamed(levelName, context);
        if (level) ask(level, rest[0] === true);
        world.latentActions.start(self, resumption, () =>
          !level?.isValid || level.isSettled ? resumption : undefined,
        );
      }),
  });

export const LoadStreamLevel = request(
  'LoadStreamLevel',
  'Loads a level into this world, and goes on when it is there or has failed. While it waits, further pulses are ignored.',
  [{ name: 'MakeVisibleAfterLoad', type: types.bool }],
  (level, isShown) => {
    level.world.services.levels.expect(level.levelName);
    level.shouldBeVisible = isShown || (level.shouldBeLoaded && level.shouldBeVisible);
    level.shouldBeLoaded = true;
  },
);

export const UnloadStreamLevel = request(
  'UnloadStreamLevel',
  "Ends a streamed level's actors and frees it, and goes on when that is done. While it waits, further pulses are ignored.",
  [],
  (level) => {
    const { levels, log } = level.world.services;
    if (!levels.has(level.levelName)) log.report('error', levels.missing(level.levelName));
    if (level.isAlwaysLoaded)
      log.report('warning', `${level.name} is always loaded, so it stays. Change that in the Levels panel.`);
    level.shouldBeLoaded = false;
  },
);

export const GetStreamingLevel = defineNode({
  name: 'GetStreamingLevel',
  ...{ category, keywords },
  doc: "A level's entry in this world, with which to show it, hide it and hear of it.",
  pure: true,
  inputs: [pin.level('PackageName')],
  outputs: [pin.object(RESULT, LevelStreaming)],
  run(name, context) {
    const { levels } = context.world.services;
    if (!levels.has(name)) context.warn(levels.missing(name));
    return (levels.has(name) && entryNamed(name, context)) || null;
  },
});

export const LoadLevelInstance = defineNode({
  name: 'LoadLevelInstance',
  unreal: [
    'LevelStreamingDynamic.LoadLevelInstance',
    'LevelStreamingKismet.LoadLevelInstance',
    { name: 'LevelStreamingDynamic.LoadLevelInstanceBySoftObjectPtr', pins: { Level: 'LevelName' } },
  ],
  ...{ category, keywords },
  doc: 'Starts to load and show a new copy of a level, at a place of its own. Set its Should Be Loaded to false to remove it.',
  inputs: [LEVEL, pin.vector('Location'), pin.rotator('Rotation')],
  outputs: [pin.bool('OutSuccess'), pin.object(RESULT, LevelStreaming)],
  run(name, location, rotation, { world }) {
    const { levels, log } = world.services;
    if (!levels.has(name)) log.report('error', levels.missing(name));
    const instance = levels.has(name) ? world.streaming.loadInstance(name, { location, rotation }) : null;
    return { OutSuccess: instance !== null, ReturnValue: instance };
  },
});

export const IsLevelLoaded = entry.getter(
  'Is Level Loaded',
  "Whether a streaming level's actors are in memory, shown or not.",
  keywords,
  pin.bool(RESULT),
  ({ level }) => level !== null,
);

export const IsLevelVisible = entry.getter(
  'Is Level Visible',
  'Whether all of a streaming level is in play.',
  keywords,
  pin.bool(RESULT),
  ({ state }) => state === 'LoadedVisible',
);

export const IsStreamingStatePending = entry.getter(
  'Is Streaming State Pending',
  'Whether a streaming level is still on its way to what has been asked of it.',
  keywords,
  pin.bool(RESULT),
  ({ isSettled }) => !isSettled,
);

export const GetStreamingLevelName = entry.getter(
  ['Get Streaming Level Name', 'GetWorldAssetPackageFName'],
  'The name of the level that a streaming level is loaded from.',
  keywords,
  pin.name(RESULT),
  ({ levelName }) => levelName,
);

export const SetIsRequestingUnloadAndRemoval = entry.action(
  'Set Is Requesting Unload and Removal',
  'With true, unloads a streaming level, as clearing its Should Be Loaded does.',
  keywords,
  [pin.bool('InIsRequestingUnloadAndRemoval')],
  (level, isRequesting) => {
    if (isRequesting) level.shouldBeLoaded = false;
  },
);

export const RemoteEvent = defineNode({
  name: 'RemoteEvent',
  unreal: ['LevelScriptActor.RemoteEvent'],
  ...{ category, keywords },
  doc: 'Calls a custom event with no inputs in the other level blueprints that are in play, and says whether any has it.',
  inputs: [pin.name('EventName')],
  outputs: [pin.bool(RESULT)],
  run: (name, { world, self }) => world.remoteEvent(name, self),
});
