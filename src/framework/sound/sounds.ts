import type { Vector } from '../../math/vector.js';
import type { AudioComponent } from '../scenery/audio-component.js';

/** A sound as it started. */
export interface PlayedSound {
  /** The file's name. */
  readonly sound: string;
  readonly frame: number;
  readonly volume: number;
  readonly pitch: number;
  /** How many seconds into the file it started. */
  readonly startTime: number;
  /** Null for a sound that is as loud everywhere. */
  readonly location: Vector | null;
}

/** A sound that nothing can change once it has started, so play need not keep it. */
export interface Cue extends PlayedSound {
  readonly innerRadius: number;
  readonly falloffDistance: number;
  readonly playsWhenPaused: boolean;
}

const MOST_REMEMBERED = 256;

function remember<T>(list: T[], item: T): void {
  if (list.push(item) > MOST_REMEMBERED) list.shift();
}

/** What a game gives to be heard. It is the same whether or not anything listens. */
export class Sounds {
  /** Multiplies the volume of every sound. It lasts from level to level. */
  masterVolume = 1;
  /** @internal */
  readonly playing = new Set<AudioComponent>();
  readonly #played: PlayedSound[] = [];
  readonly #cues: Cue[] = [];

  /** The last 256 sounds that started, oldest first. */
  get played(): PlayedSound[] {
    return [...this.#played];
  }

  /** @internal */
  note(played: PlayedSound): void {
    remember(this.#played, played);
  }

  /** @internal */
  cue(cue: Cue): void {
    const { innerRadius, falloffDistance, playsWhenPaused, ...played } = cue;
    this.note(played);
    remember(this.#cues, cue);
  }

  /** @internal Those that no mixer has taken yet. */
  takeCues(): Cue[] {
    return this.#cues.splice(0);
  }
}
