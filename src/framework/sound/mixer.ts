import { atLeastZero } from '../scenery/playing.js';
import type { World } from '../world/world.js';
import { hear, type Listener, type Reach } from './hearing.js';
import type { Loudspeaker, Mix, Voice } from './loudspeaker.js';
import type { Cue } from './sounds.js';

/** Beyond this, only the loudest are heard. */
const MOST_VOICES = 64;
const MOST_CUES = 256;
const LOUDEST = 4;

interface Source extends Reach {
  readonly sound: string;
  readonly volume: number;
  readonly pitch: number;
  readonly position: number;
  readonly isLooping: boolean;
}

interface RunningCue extends Cue, Source {
  position: number;
  /** Its time runs from the frame after the one in which its file was ready. */
  hasStarted: boolean;
}

interface Heard {
  /** The same for as long as one playing of a sound lasts. */
  readonly key: object;
  readonly source: Source;
  readonly mix: Mix;
}

/** Makes a loudspeaker follow a world. A sound that is held or out of earshot has no voice, and gets one where it left off. */
export class Mixer {
  /** While it is, sounds run on with no voices. */
  isMuted = false;
  #voices = new Map<object, Voice>();
  #cues: RunningCue[] = [];

  constructor(private readonly loudspeaker: Loudspeaker) {}

  /** Call it after each frame, with the time that the frame covered. */
  update(world: World, listener: Listener, seconds: number): void {
    const { sounds } = world.services;
    const heard: Heard[] = [];
    const add = (key: object, source: Source): void => {
      const { share, pan } = hear(source, listener);
      const gain = Math.min(LOUDEST, atLeastZero(source.volume * share * sounds.masterVolume));
      if (gain > 0 && !this.isMuted)
        heard.push({ key, source, mix: { gain, pan, pitch: source.pitch, isLooping: source.isLooping } });
    };
    for (const audio of sounds.playing) {
      const { playback, sound, volume, pitch, position, isLooping, innerRadius, falloffDistance } = audio;
      const isHeld = audio.isPaused || !audio.isRegistered || (world.isPaused && !audio.ticksWhenPaused);
      if (!playback || sound === null || isHeld) continue;
      const location = audio.isSpatial ? audio.worldLocation : null;
      add(playback, { sound, volume, pitch, position, isLooping, location, innerRadius, falloffDistance });
    }
    const isRunning = (cue: Cue): boolean => cue.playsWhenPaused || !world.isPaused;
    const fresh = sounds
      .takeCues()
      .map((cue) => ({ ...cue, position: cue.startTime, isLooping: false, hasStarted: false }));
    this.#cues = [...this.#cues, ...fresh]
      .slice(-MOST_CUES)
      .filter((cue) => !isRunning(cue) || this.#advance(cue, seconds));
    for (const cue of this.#cues) if (isRunning(cue)) add(cue, cue);
    this.#voice(heard.sort((a, b) => b.mix.gain - a.mix.gain).slice(0, MOST_VOICES));
  }

  /** Silences everything until the next `update`. */
  hold(): void {
    this.#voice([]);
  }

  /** False once it is over. */
  #advance(cue: RunningCue, seconds: number): boolean {
    const length = this.loudspeaker.lengthOf(cue.sound);
    if (length === undefined) return true;
    if (cue.hasStarted) cue.position += seconds * cue.pitch;
    cue.hasStarted = true;
    return cue.position < length;
  }

  #voice(heard: readonly Heard[]): void {
    const before = this.#voices;
    this.#voices = new Map();
    for (const { key, source, mix } of heard) {
      const running = before.get(key);
      before.delete(key);
      running?.adjust(mix);
      const voice = running ?? this.#start(source, mix);
      if (voice) this.#voices.set(key, voice);
    }
    for (const voice of before.values()) voice.stop();
  }

  #start({ sound, position, isLooping }: Source, mix: Mix): Voice | undefined {
    const length = this.loudspeaker.lengthOf(sound);
    // Play does not know the length of every format, so a position may lie beyond the end.
    if (!length || (position >= length && !isLooping)) return undefined;
    return this.loudspeaker.start(sound, position % length, mix);
  }
}
