import { quote } from '../../graph/names.js';
import { clamp, lerp } from '../../math/scalar.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import { MICROSECOND } from '../world/timers.js';
import { atLeastZero, startPlaying, stopPlaying } from './playing.js';

export const [INNER_RADIUS, FALLOFF_DISTANCE] = [400, 3600];
const [LOWEST_PITCH, HIGHEST_PITCH] = [0.125, 4];

export const playablePitch = (pitch: number): number => clamp(atLeastZero(pitch), LOWEST_PITCH, HIGHEST_PITCH);

interface Fade {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly thenStops: boolean;
  elapsed: number;
}

/** One playing of a sound, from its start until it ends or is stopped. */
interface Playback {
  position: number;
  /** Where the fades have left the volume. */
  level: number;
  fade?: Fade;
}

/** Plays a sound while it is active. Play keeps the time, so it goes the same way with or without a loudspeaker. */
export class AudioComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<AudioComponent>({
    name: 'AudioComponent',
    doc: 'Plays a sound. With Auto Activate, it starts by itself.',
    properties: [
      { pin: pin.asset('Sound', 'sound'), field: 'sound', doc: 'The sound file.', editable: true },
      {
        pin: pin.float('VolumeMultiplier'),
        field: 'volumeMultiplier',
        doc: 'How loud it is: 1 is as recorded.',
        editable: true,
      },
      {
        pin: pin.float('PitchMultiplier'),
        field: 'pitchMultiplier',
        doc: 'How high and fast it is: 2 is an octave up, in half the time.',
        editable: true,
      },
      {
        pin: pin.bool('Looping'),
        field: 'isLooping',
        doc: 'It starts over each time that it reaches its end.',
        editable: true,
      },
      {
        pin: pin.bool('AllowSpatialization'),
        field: 'isSpatial',
        doc: 'It is heard from where it is. Turn this off for music.',
        editable: true,
      },
      {
        pin: pin.float('InnerRadius'),
        field: 'innerRadius',
        doc: 'How far away it is still at its loudest.',
        editable: true,
      },
      {
        pin: pin.float('FalloffDistance'),
        field: 'falloffDistance',
        doc: 'How much further it takes to fall silent.',
        editable: true,
      },
      {
        pin: pin.bool('AutoDestroy'),
        field: 'destroysWhenFinished',
        doc: 'The component is destroyed once the sound has ended or been stopped.',
        editable: true,
      },
    ],
    dispatchers: [{ name: 'OnAudioFinished' }],
  });

  volumeMultiplier = 1;
  pitchMultiplier = 1;
  isLooping = false;
  isSpatial = true;
  innerRadius = INNER_RADIUS;
  falloffDistance = FALLOFF_DISTANCE;
  destroysWhenFinished = false;
  /** Holds the sound and its fade where they are. Playing it afresh ends the pause. */
  isPaused = false;
  #sound: string | null = null;
  #playback: Playback | undefined;
  /** How `play` or `fadeIn` wants the next playback to start. It waits here until BeginPlay. */
  #requested: Playback | undefined;

  /** A sound file's name. Setting it while a sound plays starts the new one. */
  get sound(): string | null {
    return this.#sound;
  }

  set sound(sound: string | null) {
    this.#sound = sound;
    if (this.isPlaying) this.activate(true);
  }

  /** A paused sound still counts. */
  get isPlaying(): boolean {
    return this.#playback !== undefined && this.lifeStage === 'playing';
  }

  /** How many seconds into the sound it is. */
  get position(): number {
    return this.#playback?.position ?? 0;
  }

  /** How loud it is now, with its fades. 0 unless it plays. */
  get volume(): number {
    return this.isPlaying ? atLeastZero(this.volumeMultiplier * (this.#playback?.level ?? 0)) : 0;
  }

  /** The pitch multiplier, within what can be played. */
  get pitch(): number {
    return playablePitch(this.pitchMultiplier);
  }

  /** @internal Another object each time that the sound starts over. */
  get playback(): object | undefined {
    return this.#playback;
  }

  /** Starts the sound, so many seconds in. One that is playing starts over. */
  play(startTime = 0): void {
    this.fadeIn(0, 1, startTime);
  }

  /** Calls OnAudioFinished, if it was playing. */
  stop(): void {
    this.deactivate();
  }

  /** Starts the sound in silence, and takes it to a level. */
  fadeIn(seconds: number, level = 1, startTime = 0): void {
    if (this.#sound === null) {
      this.#warn(`${this.name} of ${this.owner.name} has no Sound to play. Choose one.`);
      return;
    }
    this.#requested = { position: Number.isFinite(startTime) ? atLeastZero(startTime) : 0, level: 0 };
    fadeTo(this.#requested, level, seconds, false);
    this.activate(true);
  }

  /** Takes the sound to a level, and then stops it. */
  fadeOut(seconds: number, level = 0): void {
    if (this.#playback && seconds > 0) fadeTo(this.#playback, level, seconds, true);
    else this.stop();
  }

  /** Takes a playing sound to a level, where it goes on. */
  adjustVolume(seconds: number, level: number): void {
    if (this.#playback) fadeTo(this.#playback, level, seconds, false);
  }

  override beginPlay(): void {
    if (this.isActive) this.#start();
  }

  override endPlay(): void {
    this.world.services.sounds.playing.delete(this);
  }

  override onActiveChanged(): void {
    if (!this.isActive) this.#finish();
    else if (this.lifeStage === 'playing') this.#start();
  }

  #start(): void {
    const sound = this.#sound;
    if (sound === null) {
      this.stop();
      return;
    }
    const { clock, services } = this.world;
    const playback = this.#requested ?? { position: 0, level: 1 };
    const length = services.media.soundLength(sound, services.log);
    this.#playback = playback;
    this.#requested = undefined;
    this.isPaused = false;
    services.sounds.playing.add(this);
    services.sounds.note({
      sound,
      frame: services.log.frame,
      volume: atLeastZero(this.volumeMultiplier),
      pitch: this.pitch,
      startTime: playback.position,
      location: this.isSpatial ? { ...this.worldLocation } : null,
    });
    if (length === Number.POSITIVE_INFINITY && !this.isLooping && (this.destroysWhenFinished || this.#isAwaited)) {
      const why = `${this.name} of ${this.owner.name} will not finish until it is stopped`;
      this.#warn(`${why}, since the length of ${quote(sound)} is not known. Use a .wav file.`);
    }
    startPlaying(this, () => {
      if (!this.isPaused && !this.#advance(playback, length, clock.realDelta)) this.stop();
    });
  }

  get #isAwaited(): boolean {
    return [...(this.boundListeners?.keys() ?? [])].some(({ name }) => name === 'OnAudioFinished');
  }

  /** False once it is over. */
  #advance(playback: Playback, length: number, seconds: number): boolean {
    const { fade } = playback;
    playback.position += seconds * this.pitch;
    if (fade) {
      fade.elapsed += seconds;
      const isOver = fade.elapsed + MICROSECOND >= fade.seconds;
      playback.level = isOver ? fade.to : lerp(fade.from, fade.to, fade.elapsed / fade.seconds);
      if (isOver) playback.fade = undefined;
      if (isOver && fade.thenStops) return false;
    }
    if (!this.isLooping) return playback.position + MICROSECOND < length;
    playback.position = length > 0 ? playback.position % length : 0;
    return true;
  }

  #finish(): void {
    this.#requested = undefined;
    if (!this.isPlaying) return;
    this.#playback = undefined;
    this.world.services.sounds.playing.delete(this);
    stopPlaying(this);
    this.world.lifecycle.broadcast(this, 'OnAudioFinished');
    // A listener may have started it again.
    if (this.destroysWhenFinished && !this.isActive) this.destroy();
  }

  #warn(text: string): void {
    this.world.services.log.report('warning', text, `${this.owner.className} ${this.name} ${this.#sound}`, {
      actor: this.owner.name,
    });
  }
}

function fadeTo(playback: Playback, level: number, seconds: number, thenStops: boolean): void {
  const to = Number.isFinite(level) ? atLeastZero(level) : 0;
  playback.fade = seconds > 0 ? { from: playback.level, to, seconds, thenStops, elapsed: 0 } : undefined;
  if (!playback.fade) playback.level = to;
}
