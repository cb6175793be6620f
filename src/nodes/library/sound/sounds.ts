import { SceneComponent } from '../../../framework/components/scene-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { AudioComponent, FALLOFF_DISTANCE, INNER_RADIUS } from '../../../framework/scenery/audio-component.js';
import { atLeastZero } from '../../../framework/scenery/playing.js';
import type { SoundOptions, SpawnedSoundOptions } from '../../../framework/sound/start-sounds.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Audio';
const SOUND = pin.asset('Sound', 'sound');
const LOCATION = pin.vector('Location');
const TUNING = [pin.float('VolumeMultiplier', 1), pin.float('PitchMultiplier', 1), pin.float('StartTime')] as const;
const REACH = [pin.float('InnerRadius', INNER_RADIUS), pin.float('FalloffDistance', FALLOFF_DISTANCE)] as const;
const LIFE = [pin.bool('Looping'), pin.bool('AutoDestroy', true)] as const;
const UI_SOUND = pin.bool('IsUISound', true);
const outputs = [pin.object('ReturnValue', AudioComponent)] as const;

const namesOf = (...pins: readonly { readonly name: string }[]): string[] => pins.map(({ name }) => name);
const NO_SOUND = 'Nothing was played, because Sound is None. Choose one.';

function play(sound: string | null, options: SoundOptions, { world, warn }: NodeContext): void {
  if (sound === null) warn(NO_SOUND);
  else world.playSound(sound, options);
}

function spawn(
  sound: string | null,
  options: SpawnedSoundOptions,
  { world, warn }: NodeContext,
): AudioComponent | null {
  if (sound !== null) return world.spawnSound(sound, options);
  warn(NO_SOUND);
  return null;
}

export const PlaySound2D = defineNode({
  name: 'PlaySound2D',
  label: 'Play Sound 2D',
  category,
  doc: 'Plays a sound once, as loud everywhere. A UI sound goes on while the game is paused.',
  keywords: ['audio', 'effect', 'sfx', 'beep'],
  inputs: [SOUND, ...TUNING, UI_SOUND],
  advanced: namesOf(...TUNING, UI_SOUND),
  run: (sound, volume, pitch, startTime, playsWhenPaused, context) =>
    play(sound, { volume, pitch, startTime, playsWhenPaused }, context),
});

export const PlaySoundAtLocation = defineNode({
  name: 'PlaySoundAtLocation',
  label: 'Play Sound at Location',
  category,
  doc: 'Plays a sound once, from a place. It is quieter from further away.',
  keywords: ['audio', 'effect', 'sfx', '3d'],
  inputs: [SOUND, LOCATION, ...TUNING, ...REACH],
  advanced: namesOf(...TUNING, ...REACH),
  run: (sound, location, volume, pitch, startTime, innerRadius, falloffDistance, context) =>
    play(sound, { location, volume, pitch, startTime, innerRadius, falloffDistance }, context),
});

export const SpawnSound2D = defineNode({
  name: 'SpawnSound2D',
  label: 'Spawn Sound 2D',
  category,
  doc: 'Plays a sound that is as loud everywhere, and gives a component with which to fade or stop it.',
  keywords: ['play sound', 'audio', 'music', 'loop'],
  inputs: [SOUND, ...TUNING, ...LIFE, UI_SOUND],
  outputs,
  advanced: namesOf(...TUNING, LIFE[1], UI_SOUND),
  run: (sound, volume, pitch, startTime, looping, autoDestroy, playsWhenPaused, context) =>
    spawn(sound, { volume, pitch, startTime, looping, autoDestroy, playsWhenPaused }, context),
});

export const CreateSound2D = defineNode({
  name: 'CreateSound2D',
  label: 'Create Sound 2D',
  category,
  doc: 'Makes a component for a sound that is as loud everywhere. It waits for Play or Fade In.',
  keywords: ['audio', 'music'],
  inputs: [SOUND, TUNING[0], TUNING[1], ...LIFE, UI_SOUND],
  outputs,
  advanced: namesOf(TUNING[0], TUNING[1], LIFE[1], UI_SOUND),
  run: (sound, volume, pitch, looping, autoDestroy, playsWhenPaused, context) =>
    spawn(sound, { volume, pitch, looping, autoDestroy, playsWhenPaused, autoPlay: false }, context),
});

export const SpawnSoundAtLocation = defineNode({
  name: 'SpawnSoundAtLocation',
  label: 'Spawn Sound at Location',
  category,
  doc: 'Plays a sound from a place, and gives a component with which to move, fade or stop it.',
  keywords: ['play sound', 'audio', 'loop', '3d'],
  inputs: [SOUND, LOCATION, ...TUNING, ...REACH, ...LIFE],
  outputs,
  advanced: namesOf(...TUNING, ...REACH, LIFE[1]),
  run: (sound, location, volume, pitch, startTime, innerRadius, falloffDistance, looping, autoDestroy, context) =>
    spawn(sound, { location, volume, pitch, startTime, innerRadius, falloffDistance, looping, autoDestroy }, context),
});

const PLACE = [pin.name('AttachPointName'), LOCATION, pin.bool('StopWhenAttachedToDestroyed')] as const;

export const SpawnSoundAttached = defineNode({
  name: 'SpawnSoundAttached',
  unreal: ['PlaySoundAttached'],
  category,
  doc: 'Plays a sound that follows a component, and gives a component with which to fade or stop it.',
  keywords: ['play sound', 'audio', 'loop', 'follow'],
  inputs: [SOUND, pin.object('AttachToComponent', SceneComponent), ...PLACE, ...TUNING, ...REACH, ...LIFE],
  outputs,
  advanced: namesOf(...PLACE, ...TUNING, ...REACH, LIFE[1]),
  run(sound, attachTo, socket, location, stopsWithParent, ...rest) {
    const [volume, pitch, startTime, innerRadius, falloffDistance, looping, autoDestroy, context] = rest;
    const tuning = { volume, pitch, startTime, innerRadius, falloffDistance, looping, autoDestroy };
    if (attachTo) return spawn(sound, { attachTo, socket, location, stopsWithParent, ...tuning }, context);
    context.warn('Nothing was played, because Attach To Component is None. Wire one in.');
    return null;
  },
});

export const SetMasterVolume = defineNode({
  name: 'SetMasterVolume',
  category,
  doc: 'Changes how loud the whole game is: 0 is silent, and 1 is as it starts. It lasts from level to level.',
  keywords: ['sound', 'mute', 'loudness', 'settings'],
  inputs: [pin.float('Volume', 1)],
  run(volume, { world }) {
    world.services.sounds.masterVolume = atLeastZero(volume);
  },
});

export const GetMasterVolume = defineNode({
  name: 'GetMasterVolume',
  category,
  doc: 'How loud the whole game is.',
  keywords: ['sound', 'mute', 'loudness', 'settings'],
  pure: true,
  outputs: [pin.float('ReturnValue')],
  run: ({ world }) => world.services.sounds.masterVolume,
});
