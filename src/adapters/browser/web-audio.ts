import type { Loudspeaker, Mix, Voice } from '../../framework/sound/loudspeaker.js';

/** Where a loudspeaker gets its files. */
export interface SoundFiles {
  /** Undefined for a file whose fault has been reported already. */
  read(sound: string): Promise<Uint8Array | undefined>;
  onBroken(sound: string): void;
}

/** A volume that leaps makes a click, so each change takes about this many seconds. */
const SMOOTHING = 0.01;

/** The gestures that browsers accept as leave to make a sound. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];

function startVoice(context: AudioContext, buffer: AudioBuffer, position: number, first: Mix): Voice {
  const source = new AudioBufferSourceNode(context, { buffer, loop: first.isLooping, playbackRate: first.pitch });
  const volume = new GainNode(context, { gain: first.gain });
  const panner = new StereoPannerNode(context, { pan: first.pan });
  source.connect(volume).connect(panner).connect(context.destination);
  source.addEventListener('ended', () => panner.disconnect(), { once: true });
  source.start(0, position);
  const glide = (parameter: AudioParam, value: number): unknown =>
    parameter.setTargetAtTime(value, context.currentTime, SMOOTHING);
  let last = first;
  return {
    adjust(mix) {
      if (mix.gain !== last.gain) glide(volume.gain, mix.gain);
      if (mix.pan !== last.pan) glide(panner.pan, mix.pan);
      if (mix.pitch !== last.pitch) source.playbackRate.value = mix.pitch;
      source.loop = mix.isLooping;
      last = mix;
    },
    stop() {
      glide(volume.gain, 0);
      source.stop(context.currentTime + 5 * SMOOTHING);
    },
  };
}

/** Plays through Web Audio. It opens no audio device until a sound is asked for, and is silent until the first gesture. */
export class WebAudio implements Loudspeaker {
  #context: AudioContext | undefined;
  /** Undefined while a file is being decoded, and null if it could not be. */
  readonly #buffers = new Map<string, AudioBuffer | null | undefined>();
  readonly #listening = new AbortController();

  constructor(private readonly files: SoundFiles) {}

  lengthOf(sound: string): number | undefined {
    if (!this.#buffers.has(sound)) this.#decode(sound);
    const buffer = this.#buffers.get(sound);
    return buffer === null ? 0 : buffer?.duration;
  }

  start(sound: string, position: number, mix: Mix): Voice | undefined {
    const buffer = this.#buffers.get(sound);
    return buffer && this.#context?.state === 'running' ? startVoice(this.#context, buffer, position, mix) : undefined;
  }

  dispose(): void {
    this.#listening.abort();
    this.#context?.close();
    this.#context = undefined;
    this.#buffers.clear();
  }

  #open(): AudioContext {
    const context = new AudioContext();
    const unlock = (): unknown => context.state !== 'running' && context.resume().catch(() => {});
    for (const gesture of GESTURES)
      addEventListener(gesture, unlock, { capture: true, signal: this.#listening.signal });
    return context;
  }

  async #decode(sound: string): Promise<void> {
    const { signal } = this.#listening;
    this.#buffers.set(sound, undefined);
    try {
      const bytes = await this.files.read(sound);
      if (signal.aborted) return;
      this.#context ??= this.#open();
      // Decoding takes the buffer away from whoever holds it, so it gets a copy.
      this.#buffers.set(sound, bytes ? await this.#context.decodeAudioData(bytes.slice().buffer) : null);
    } catch {
      if (signal.aborted) return;
      this.#buffers.set(sound, null);
      this.files.onBroken(sound);
    }
  }
}
