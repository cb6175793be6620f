import { type Color, color, WHITE } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import { type ColorInput, readColor } from '../given.js';
import { MICROSECOND } from '../world/timers.js';
import { atLeastZero, startPlaying, stopPlaying } from './playing.js';

/** Sends out particles while it is active. Play knows only when it starts and ends; the particles are a renderer's. */
export class ParticleSystemComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<ParticleSystemComponent>({
    name: 'ParticleSystemComponent',
    doc: 'Sends out sparks, smoke or other particles while it is active.',
    unreal: ['FXSystemComponent', 'NiagaraComponent'],
    properties: [
      {
        pin: pin.float('SpawnRate'),
        field: 'spawnRate',
        doc: 'How many particles it sends out each second.',
        editable: true,
      },
      {
        pin: pin.int('BurstCount'),
        field: 'burstCount',
        doc: 'How many more it sends out at once as each round starts.',
        editable: true,
      },
      {
        pin: pin.float('EmitterDuration'),
        field: 'emitterDuration',
        doc: 'The seconds that one round takes.',
        editable: true,
      },
      {
        pin: pin.bool('Looping'),
        field: 'isLooping',
        doc: 'It starts another round after each, until it is deactivated.',
        editable: true,
      },
      { pin: pin.float('Lifetime'), field: 'lifetime', doc: 'The seconds that each particle lasts.', editable: true },
      { pin: pin.float('StartSpeed'), field: 'startSpeed', doc: 'How fast a particle sets out.', editable: true },
      {
        pin: pin.float('SpreadAngle'),
        field: 'spreadAngle',
        doc: "How many degrees a particle may stray from the component's up. 180 is all round.",
        editable: true,
      },
      {
        pin: pin.float('GravityScale'),
        field: 'gravityScale',
        doc: 'How strongly particles fall. Below 0, they rise.',
        editable: true,
      },
      { pin: pin.float('StartSize'), field: 'startSize', doc: 'How wide a new particle is.', editable: true },
      { pin: pin.float('EndSize'), field: 'endSize', doc: 'How wide a particle is as it ends.', editable: true },
      { pin: pin.color('StartColor'), field: 'startColor', doc: 'The colour of a new particle.', editable: true },
      { pin: pin.color('EndColor'), field: 'endColor', doc: 'The colour of a particle as it ends.', editable: true },
      {
        pin: pin.asset('Sprite', 'image'),
        field: 'sprite',
        doc: "A particle's picture. With none, it is a dot.",
        editable: true,
      },
      {
        pin: pin.bool('AutoDestroy'),
        field: 'destroysWhenFinished',
        doc: 'The component is destroyed once its last particle has ended.',
        editable: true,
      },
    ],
    dispatchers: [{ name: 'OnSystemFinished', inputs: [pin.object('PSystem', 'ParticleSystemComponent')] }],
  });

  spawnRate = 20;
  burstCount = 0;
  emitterDuration = 1;
  isLooping = true;
  lifetime = 1;
  startSpeed = 200;
  spreadAngle = 30;
  gravityScale = 0;
  startSize = 10;
  endSize = 10;
  sprite: string | null = null;
  destroysWhenFinished = false;
  #age = 0;
  /** The age at which it was deactivated. */
  #stoppedAt = Number.POSITIVE_INFINITY;
  /** The age at which the round that is under way began. */
  #roundStart = 0;
  #isRunning = false;
  #startColor: Color = WHITE;
  #endColor: Color = color(1, 1, 1, 0);

  get endColor(): Color {
    return this.#endColor;
  }

  set endColor(given: ColorInput) {
    this.#endColor = readColor(given, 'endColor');
  }

  get startColor(): Color {
    return this.#startColor;
  }

  set startColor(given: ColorInput) {
    this.#startColor = readColor(given, 'startColor');
  }

  /** The seconds since it was last activated. */
  get age(): number {
    return this.#age;
  }

  /** Whether it is sending out particles, or some of them have yet to end. */
  get isRunning(): boolean {
    return this.#isRunning && this.lifeStage === 'playing';
  }

  override beginPlay(): void {
    if (this.isActive) this.#start();
  }

  override onActiveChanged(): void {
    if (this.lifeStage !== 'playing') return;
    if (this.isActive) this.#start();
    else this.#stoppedAt = this.#age;
  }

  #start(): void {
    this.#age = this.#roundStart = 0;
    this.#stoppedAt = Number.POSITIVE_INFINITY;
    this.#isRunning = true;
    startPlaying(this, () => this.#advance(this.world.clock.deltaFor(this)));
  }

  #advance(seconds: number): void {
    const duration = atLeastZero(this.emitterDuration);
    this.#age += seconds;
    if (this.isLooping && this.isActive) {
      this.#roundStart = duration > 0 ? this.#age - (this.#age % duration) : this.#age;
      return;
    }
    const lastBirth = Math.min(this.#stoppedAt, this.#roundStart + (this.spawnRate > 0 ? duration : 0));
    if (this.#age + MICROSECOND >= lastBirth + atLeastZero(this.lifetime)) this.#finish();
  }

  #finish(): void {
    this.#isRunning = false;
    stopPlaying(this);
    this.deactivate();
    if (this.isValid) this.world.lifecycle.broadcast(this, 'OnSystemFinished', this);
    // A listener may have started it again.
    if (this.destroysWhenFinished && !this.isActive) this.destroy();
  }
}
