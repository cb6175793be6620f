import { quote, suggest } from '../../graph/names.js';
import { clamp } from '../../math/scalar.js';
import type { Transform } from '../../math/transform.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { MeshComponent } from '../components/mesh-component.js';
import type { Animation, Bone } from '../media/model.js';
import { poseOf } from '../media/poses.js';
import { builtInShape } from '../physics/built-in-shapes.js';
import { type CollisionProfile, PRESETS } from '../physics/channels.js';
import { modelShape } from '../physics/model-shapes.js';
import type { CollisionShape } from '../physics/shapes.js';
import { MICROSECOND } from '../world/timers.js';
import { DEFAULT_TICK, type TickSettings } from '../world-object.js';

/** One playing of an animation in the middle of another. */
export interface Montage {
  readonly name: string;
  /** In seconds, at a rate of 1. */
  readonly length: number;
  /** Absent while it plays. */
  result?: 'Completed' | 'Interrupted';
}

type Playing = Pick<SkeletalMeshComponent, 'animToPlay' | 'time' | 'isRunning' | 'isLooping' | 'playRate'>;

/** A model that plays its own animations, one at a time. What is attached to a bone moves with it. */
export class SkeletalMeshComponent extends MeshComponent {
  static override readonly definition: ClassDefinition = defineClass<SkeletalMeshComponent>({
    name: 'SkeletalMeshComponent',
    doc: 'A model that plays animations.',
    properties: [
      {
        pin: pin.name('AnimToPlay'),
        field: 'animToPlay',
        doc: "The name of one of its model's animations.",
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.bool('Playing'),
        field: 'isRunning',
        doc: 'The animation starts by itself.',
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.float('InitialPosition'),
        field: 'time',
        doc: 'How many seconds into the animation it starts.',
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.bool('Looping'),
        field: 'isLooping',
        doc: 'The animation starts over each time that it reaches its end.',
        editable: true,
      },
      {
        pin: pin.float('PlayRate'),
        field: 'playRate',
        doc: 'How fast it plays: 1 is as made, and -1 is backwards.',
        editable: true,
      },
    ],
    dispatchers: [{ name: 'OnAnimationFinished', inputs: [pin.name('AnimationName')] }],
  });

  /** @internal Before physics, so that what a bone carries overlaps where it is seen. */
  override tickSettings: TickSettings = DEFAULT_TICK;
  /** @internal */
  override profile: CollisionProfile = PRESETS.NoCollision;
  /** @internal */
  animToPlay = '';
  /** @internal */
  isRunning = true;
  /** @internal */
  time = 0;

  isLooping = true;
  /** Below 0, it plays backwards. */
  playRate = 1;
  #cutIn: { readonly montage: Montage; readonly before: Playing } | undefined;

  get animationNames(): string[] {
    return this.model?.animations.names() ?? [];
  }

  /** Empty if it has none, and so is at rest. */
  get animationName(): string {
    return this.#animation?.name ?? '';
  }

  /** In seconds. */
  get animationLength(): number {
    return this.#animation?.length ?? 0;
  }

  get isPlaying(): boolean {
    return this.isRunning && this.#animation !== undefined;
  }

  /** How many seconds into the animation it is. */
  get position(): number {
    return clamp(this.time || 0, 0, this.animationLength);
  }

  set position(seconds: number) {
    this.time = seconds;
    this.socketsMoved();
    this.renderStateChanged();
  }

  /** Plays an animation from its start, or with a rate below 0 from its end. An unknown one warns, and changes nothing. */
  playAnimation(name: string, isLooping = false): void {
    if (!this.setAnimation(name)) return;
    this.isLooping = isLooping;
    this.play();
  }

  /** Shows an animation's first pose without playing it, or with no name the model at rest. False if it is unknown. */
  setAnimation(name: string): boolean {
    if (!this.#knows(name)) return false;
    this.stopMontage();
    this.animToPlay = name;
    this.position = 0;
    this.stop();
    return true;
  }

  /** The one that is playing, if any. */
  get montage(): Montage | undefined {
    return this.#cutIn?.montage;
  }

  /** Plays an animation once, and then goes back to what it was doing. An unknown one warns, and gives undefined. */
  playMontage(name: string, rate = 1): Montage | undefined {
    if (name === '' || !this.#knows(name)) return undefined;
    this.stopMontage();
    const { animToPlay, time, isRunning, isLooping, playRate } = this;
    this.playRate = rate;
    this.playAnimation(name);
    const montage = { name: this.animationName, length: this.animationLength };
    this.#cutIn = { montage, before: { animToPlay, time, isRunning, isLooping, playRate } };
    return montage;
  }

  stopMontage(): void {
    this.#endMontage('Interrupted');
  }

  /** Goes on from where it is. One that has reached its end starts over. */
  play(): void {
    if (this.#isAtEnd(this.position)) this.position = this.playRate < 0 ? this.animationLength : 0;
    this.#setRunning(true);
  }

  /** Holds the pose. OnAnimationFinished is not called. */
  stop(): void {
    this.#setRunning(false);
  }

  override beginPlay(): void {
    this.#knows(this.animToPlay);
  }

  override tickComponent(deltaSeconds: number): void {
    const animation = this.#animation;
    const time = this.position + deltaSeconds * this.playRate;
    if (!animation || !this.isRunning || !Number.isFinite(time)) return;
    const { name, length } = animation;
    if (this.isLooping) this.position = length > 0 ? time - length * Math.floor(time / length) : 0;
    else if (!this.#isAtEnd(time)) this.position = time;
    else {
      this.position = this.playRate < 0 ? 0 : length;
      this.stop();
      this.#endMontage('Completed');
      this.world.lifecycle.broadcast(this, 'OnAnimationFinished', name);
    }
  }

  /** @internal */
  override get isResting(): boolean {
    return !this.isPlaying && this.tickComponent === SkeletalMeshComponent.prototype.tickComponent;
  }

  /** @internal The box around the model at rest. */
  override get collisionShape(): CollisionShape | undefined {
    const { model, worldTransform } = this;
    return model ? modelShape(model, 'Box', worldTransform.scale) : builtInShape(this.mesh ?? '', worldTransform.scale);
  }

  /** @internal */
  protected override bonePose(bone: Bone): Transform {
    return poseOf(bone, this.#animation, this.position);
  }

  /** @internal An animation of the same name goes on, which suits models that share a skeleton. */
  protected override meshChanged(): void {
    super.meshChanged();
    if (this.#cutIn && !this.#animation) this.stopMontage();
    if (this.ticker) this.world.ticking.refresh(this);
  }

  get #animation(): Animation | undefined {
    return this.animToPlay === '' ? undefined : this.model?.animations.get(this.animToPlay);
  }

  #endMontage(result: Montage['result']): void {
    if (!this.#cutIn) return;
    const { montage, before } = this.#cutIn;
    this.#cutIn = undefined;
    montage.result = result;
    Object.assign(this, before, { position: before.time });
    this.#setRunning(before.isRunning);
  }

  #isAtEnd(time: number): boolean {
    return this.playRate < 0 ? time <= MICROSECOND : time + MICROSECOND >= this.animationLength;
  }

  #setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.world.ticking.refresh(this);
  }

  /** Warns if it does not, unless the model is broken, which has been said. */
  #knows(name: string): boolean {
    const { model, owner } = this;
    if (name === '' || model?.animations.has(name)) return true;
    const advice = suggest(name, this.animationNames, 'Check the animations that its Mesh has.');
    const text = `${this.name} of ${owner.name} has no animation ${quote(name)}. ${advice}`;
    if (!this.isStandIn) this.world.services.log.report('warning', text, `animation ${name}`, { actor: owner.name });
    return false;
  }
}
