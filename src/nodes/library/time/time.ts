import { Actor } from '../../../framework/actors/actor.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

export const GetGameTimeInSeconds = defineNode({
  name: 'GetGameTimeInSeconds',
  label: 'Get Game Time in Seconds',
  category: 'Time',
  doc: 'The game time since the level began.',
  keywords: ['clock', 'now'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.timeSeconds,
});

export const GetWorldDeltaSeconds = defineNode({
  name: 'GetWorldDeltaSeconds',
  category: 'Time',
  doc: 'The game time that this frame covers.',
  keywords: ['dt'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.deltaSeconds,
});

export const GetTimeSeconds = defineNode({
  name: 'GetTimeSeconds',
  category: 'Time',
  doc: 'The game time since the level began, as Get Game Time in Seconds gives it.',
  keywords: ['clock', 'now', 'elapsed'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.timeSeconds,
});

export const GetRealTimeSeconds = defineNode({
  name: 'GetRealTimeSeconds',
  category: 'Time',
  doc: 'The seconds of play since the level began, which slow motion does not slow.',
  keywords: ['clock', 'now', 'unscaled'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.realTimeSeconds,
});

export const GetUnpausedTimeSeconds = defineNode({
  name: 'GetUnpausedTimeSeconds',
  category: 'Time',
  doc: 'The game time since the level began, which goes on during a pause.',
  keywords: ['clock', 'now'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.clock.unpausedTime,
});

export const GetAudioTimeSeconds = defineNode({
  name: 'GetAudioTimeSeconds',
  category: 'Time',
  doc: 'The seconds of play since the level began, which a pause stops but slow motion does not slow.',
  keywords: ['clock', 'now', 'unscaled'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.clock.audioTime,
});

export const GetGameTimeSinceCreation = defineNode({
  name: 'GetGameTimeSinceCreation',
  category: 'Time',
  doc: 'The game time since an actor was spawned or loaded.',
  keywords: ['age', 'alive'],
  pure: true,
  inputs: [pin.target(Actor)],
  outputs: [pin.float('ReturnValue')],
  run: (actor) => actor.world.timeSeconds - actor.creationTime,
});

export const GetFrameCount = defineNode({
  name: 'GetFrameCount',
  category: 'Time',
  doc: 'The number of this frame. It is 0 while the game starts.',
  keywords: ['ticks', 'counter'],
  pure: true,
  outputs: [pin.int64('ReturnValue')],
  run: ({ world }) => BigInt(world.services.log.frame),
});
