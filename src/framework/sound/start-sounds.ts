import { quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { mediaAt } from '../../graph/project/project-files.js';
import { ZERO_VECTOR } from '../../math/vector.js';
import type { SceneComponent } from '../components/scene-component.js';
import { readVector, refuseUnknownOptions, type VectorInput } from '../given.js';
import { AudioComponent, FALLOFF_DISTANCE, INNER_RADIUS, playablePitch } from '../scenery/audio-component.js';
import { atLeastZero } from '../scenery/playing.js';
import type { World } from '../world/world.js';

export interface SoundOptions {
  /** Where it comes from. Without one, it is as loud everywhere. */
  readonly location?: VectorInput;
  /** 1 is as recorded, for both. */
  readonly volume?: number;
  readonly pitch?: number;
  /** How many seconds into the file to start. */
  readonly startTime?: number;
  /** How far away it is still at its loudest: 400 by default. */
  readonly innerRadius?: number;
  /** How much further it takes to fall silent: 3600 by default. */
  readonly falloffDistance?: number;
  /** It goes on while the game is paused, as a menu's sounds should. */
  readonly playsWhenPaused?: boolean;
}

export interface SpawnedSoundOptions extends SoundOptions {
  readonly looping?: boolean;
  /** The component is destroyed once the sound has ended or been stopped. True by default. */
  readonly autoDestroy?: boolean;
  /** With false, it waits for `play` or `fadeIn`. */
  readonly autoPlay?: boolean;
  /** What it follows. `location` is then relative to that. */
  readonly attachTo?: SceneComponent;
  readonly socket?: string;
  /** It ends with the actor that it follows. Otherwise it plays on where that was. */
  readonly stopsWithParent?: boolean;
}

const OPTIONS = ['location', 'volume', 'pitch', 'startTime', 'innerRadius', 'falloffDistance', 'playsWhenPaused'];
const SPAWN_OPTIONS = [...OPTIONS, 'looping', 'autoDestroy', 'autoPlay', 'attachTo', 'socket', 'stopsWithParent'];

/** Whether a sound can start now. */
function admits({ construction, phase, services }: World, sound: string): boolean {
  if (mediaAt(String(sound))?.kind !== 'sound')
    throw new Refusal(
      `There is no sound ${quote(String(sound))}. ${services.catalog.mediaAdvice(String(sound), 'sound')}`,
    );
  if (construction.isRunning)
    services.log.report('warning', 'A Construction Script cannot play a sound. Play it from BeginPlay.');
  return !construction.isRunning && phase !== 'editing';
}

export function playSound(world: World, sound: string, options: SoundOptions): void {
  refuseUnknownOptions(options, OPTIONS, 'sound');
  const { volume = 1, pitch = 1, startTime = 0, playsWhenPaused = false } = options;
  const { innerRadius = INNER_RADIUS, falloffDistance = FALLOFF_DISTANCE } = options;
  const { log, media, sounds } = world.services;
  const location = options.location ? readVector(options.location, 'location') : null;
  if (!admits(world, sound) || media.soundLength(sound, log) === 0) return;
  sounds.cue({
    sound,
    frame: log.frame,
    volume: atLeastZero(volume),
    pitch: playablePitch(pitch),
    startTime: atLeastZero(startTime),
    location,
    innerRadius,
    falloffDistance,
    playsWhenPaused,
  });
}

/** The component belongs to the level's WorldSettings, so that it outlives whoever asked for it. */
export function spawnSound(world: World, sound: string, options: SpawnedSoundOptions): AudioComponent | null {
  refuseUnknownOptions(options, SPAWN_OPTIONS, 'sound');
  const { attachTo, socket, stopsWithParent } = options;
  const location = options.location && readVector(options.location, 'location');
  const owner = attachTo && stopsWithParent ? attachTo.owner : world.persistentLevel.worldSettings;
  if (!admits(world, sound) || !owner.isValid) return null;
  const signature = world.services.catalog.classes.get(AudioComponent.definition.name);
  if (!signature) return null;
  const audio = world.components.add(owner, { signature, values: new Map(), attachTo: null }) as AudioComponent;
  audio.sound = sound;
  audio.volumeMultiplier = options.volume ?? 1;
  audio.pitchMultiplier = options.pitch ?? 1;
  audio.innerRadius = options.innerRadius ?? INNER_RADIUS;
  audio.falloffDistance = options.falloffDistance ?? FALLOFF_DISTANCE;
  audio.isLooping = options.looping ?? false;
  audio.destroysWhenFinished = options.autoDestroy ?? true;
  audio.ticksWhenPaused = options.playsWhenPaused ?? false;
  audio.isSpatial = Boolean(location ?? attachTo);
  audio.relativeLocation = location ?? ZERO_VECTOR;
  if (attachTo) audio.attachTo(attachTo, { socket });
  if (options.autoPlay ?? true) audio.play(options.startTime);
  else audio.stop();
  audio.register();
  return audio;
}
