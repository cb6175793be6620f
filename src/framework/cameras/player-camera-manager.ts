import type { Color } from '../../math/color.js';
import { Random } from '../../math/random.js';
import { isFiniteRotator, type Rotator, standardRotator } from '../../math/rotator.js';
import type { Transform } from '../../math/transform.js';
import { isFiniteVector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { type Actor, ifValid } from '../actors/actor.js';
import { Info } from '../actors/info.js';
import { Controller } from '../players/controller.js';
import type { Pawn } from '../players/pawn.js';
import { MICROSECOND } from '../world/timers.js';
import { CameraActor } from './camera-actor.js';
import { CameraComponent } from './camera-component.js';
import { CameraFade, type CameraFadeOptions } from './camera-fade.js';
import { CameraShake, type CameraShakeOptions } from './camera-shake.js';
import { blendViews, type CameraView, DEFAULT_VIEW } from './camera-view.js';
import { blendAlpha, type ViewBlendOptions } from './view-blend.js';

/** The last call of `setViewTarget`. */
export interface ViewRequest {
  readonly target: Actor | null;
  readonly options: ViewBlendOptions;
}

interface Blend {
  readonly options: ViewBlendOptions;
  /** Followed while it lives. Null if the view is to leave from a fixed place. */
  readonly outgoing: Actor | null;
  from: CameraView;
  age: number;
}

/** Beyond this, a new shake takes the place of the oldest, so that starting one on each tick stays cheap. */
const MOST_SHAKES = 32;

/** Through its first active camera. Without one, from a pawn's eyes, or from where the actor is. */
function viewOf(actor: Actor): CameraView {
  for (const component of actor.components) {
    if (!(component instanceof CameraComponent && component.isActive && component.isRegistered)) continue;
    component.aim();
    return component.view;
  }
  const { viewLocation = actor.location, viewRotation = actor.transform.rotation } = actor as Partial<Pawn>;
  const rotation = standardRotator(actor instanceof Controller ? actor.controlRotation : viewRotation);
  return { ...DEFAULT_VIEW, location: viewLocation, rotation };
}

/** Decides what a player sees: whose view it is, with blends between them, shakes and fades. */
export class PlayerCameraManager extends Info {
  static override readonly definition: ClassDefinition = defineClass<PlayerCameraManager>({
    name: 'PlayerCameraManager',
    doc: 'Decides what a player sees: whose view it is, with blends between them, shakes and fades.',
    chosenBy: "the PlayerController's PlayerCameraManagerClass",
    properties: [
      {
        pin: pin.float('ViewPitchMin'),
        field: 'viewPitchMin',
        doc: 'How far down the player can look, in degrees.',
        editable: true,
      },
      {
        pin: pin.float('ViewPitchMax'),
        field: 'viewPitchMax',
        doc: 'How far up the player can look, in degrees.',
        editable: true,
      },
    ],
  });

  viewPitchMin = -89.9;
  viewPitchMax = 89.9;
  /** @internal For a server to pass on to the player's client. */
  request: ViewRequest | undefined = undefined;
  #view = DEFAULT_VIEW;
  /** The view before it is shaken. */
  #steady = DEFAULT_VIEW;
  #target: Actor | null = null;
  #blend: Blend | undefined;
  #fade = new CameraFade();
  #shakes: CameraShake[] = [];
  #random: Random | undefined;
  #rest: { readonly transform: Transform; readonly look: Rotator } | undefined;

  /** What the player sees, as of the last frame's camera step. */
  get view(): CameraView {
    return this.#view;
  }

  /** The actor that the player looks through, or is blending to. Unless one is set, the pawn, or else the controller. */
  get viewTarget(): Actor {
    const player = ifValid(this.owner);
    return ifValid(this.#target) ?? (player instanceof Controller ? player.pawn : null) ?? player ?? this;
  }

  /** How much `fadeColor` covers the screen, from 0 to 1. */
  get fadeAmount(): number {
    return this.#fade.amount;
  }

  get fadeColor(): Color {
    return this.#fade.color;
  }

  /** With null, the view goes back to the pawn. */
  setViewTarget(target: Actor | null, options: ViewBlendOptions = {}): void {
    const before = this.viewTarget;
    this.#target = target;
    this.request = { target, options };
    const isCut = !((options.seconds ?? 0) > 0);
    if (isCut) {
      this.#blend = undefined;
    } else if (this.viewTarget !== before) {
      const from = this.#blend ? this.#steady : this.#soundViewOf(before);
      this.#blend = { options, outgoing: this.#blend || options.lockOutgoing ? null : before, from, age: 0 };
    }
  }

  /** Takes the place of the fade that is under way. */
  startFade(options: CameraFadeOptions): void {
    this.#fade = new CameraFade(options);
  }

  stopFade(): void {
    this.#fade = new CameraFade();
  }

  /** Shakes add up. They follow the game's seed, but draw none of its random numbers. */
  startShake(options: CameraShakeOptions): void {
    this.#random ??= new Random(~this.world.services.random.state);
    this.#shakes = [...this.#shakes.slice(1 - MOST_SHAKES), new CameraShake(options, this.#random)];
  }

  stopShakes(kind: string): void {
    this.#shakes = this.#shakes.filter(({ options }) => options.kind !== kind);
  }

  stopAllShakes(): void {
    this.#shakes = [];
  }

  /** @internal The player has a new pawn. A camera that activated itself stays in charge. */
  followPawn(): void {
    const target = ifValid(this.#target);
    if (!(target instanceof CameraActor && target.autoActivateForPlayer !== 'Disabled')) this.setViewTarget(null);
  }

  /** @internal The controller takes over from where the view was, so that losing a pawn does not make it jump. */
  leavePawn(pawn: Pawn): void {
    const player = this.owner;
    if (this.#target === pawn) this.#target = null;
    if (!(player instanceof Controller)) return;
    const { location, rotation } = this.#soundViewOf(pawn);
    player.location = location;
    player.controlRotation = rotation;
  }

  /** @internal */
  update(delta: number): void {
    this.#fade.advance(delta);
    if (this.#isAtRest()) return;
    this.#steady = this.#blended(this.#soundViewOf(this.viewTarget), delta);
    if (this.#shakes.length > 0) this.#shakes = this.#shakes.filter((shake) => shake.advance(delta));
    this.#view = this.#shakes.reduce((view, shake) => shake.applyTo(view), this.#steady);
    const { location, rotation } = this.#view;
    if (this.rootComponent) this.rootComponent.relativeTransform = { ...this.transform, location, rotation };
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.#target = null;
    this.#blend = this.request = undefined;
  }

  /** The view is from a controller that has neither moved nor turned, as it is for a player with no pawn. */
  #isAtRest(): boolean {
    const { viewTarget: target } = this;
    const isPlain =
      target instanceof Controller && target.components.length === 1 && !this.#blend && this.#shakes.length === 0;
    const rest = this.#rest;
    if (isPlain && rest?.transform === target.transform && rest.look === target.controlRotation) return true;
    this.#rest = isPlain ? { transform: target.transform, look: target.controlRotation } : undefined;
    return false;
  }

  #soundViewOf(actor: Actor): CameraView {
    const view = viewOf(actor);
    return isFiniteVector(view.location) && isFiniteRotator(view.rotation) ? view : this.#steady;
  }

  #blended(to: CameraView, delta: number): CameraView {
    const blend = this.#blend;
    if (!blend) return to;
    const { seconds = 0 } = blend.options;
    blend.age += delta;
    if (blend.outgoing?.isValid) blend.from = this.#soundViewOf(blend.outgoing);
    if (blend.age < seconds - MICROSECOND)
      return blendViews(blend.from, to, blendAlpha(blend.age / seconds, blend.options));
    this.#blend = undefined;
    return to;
  }
}
