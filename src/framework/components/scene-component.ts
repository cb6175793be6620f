import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { refuse } from '../../graph/types/traits.js';
import { type Move, setWorldLocation, setWorldRotation, setWorldTransform } from '../../math/moves.js';
import { type Rotator, standardRotator } from '../../math/rotator.js';
import { composeTransforms, IDENTITY, type Transform } from '../../math/transform.js';
import type { Vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import {
  type RotatorInput,
  readRotator,
  readTransform,
  readVector,
  type TransformInput,
  type VectorInput,
} from '../given.js';
import { drawnFields } from '../scene/drawn-fields.js';
import { ActorComponent } from './actor-component.js';
import { type AttachOptions, attach, type DetachOptions, detach } from './attachment.js';
import { type GlideOptions, startGlide } from './gliding.js';

/**
 * A component with a place in the world, which follows the component that it is attached to. A subclass has to call
 * `super` in its render hooks.
 */
export class SceneComponent extends ActorComponent {
  static override readonly definition: ClassDefinition = defineClass<SceneComponent>({
    name: WELL_KNOWN.sceneComponent,
    doc: 'A component with a place in the world.',
    properties: [
      {
        pin: pin.vector('RelativeLocation'),
        field: 'relativeLocation',
        doc: 'Where it is, as its parent sees it.',
        editable: true,
      },
      {
        pin: pin.rotator('RelativeRotation'),
        field: 'relativeRotation',
        doc: 'How it is turned, as its parent sees it.',
        editable: true,
      },
      {
        pin: pin.vector('RelativeScale'),
        field: 'relativeScale',
        unreal: ['RelativeScale3D'],
        doc: "Its size, as a multiple of its parent's.",
        editable: true,
      },
      { pin: pin.bool('Visible'), field: 'isVisible', doc: 'Whether it is drawn.', editable: true },
      {
        pin: pin.bool('HiddenInGame'),
        field: 'isHiddenInGame',
        doc: 'It is only drawn while editing.',
        editable: true,
      },
    ],
  });

  static {
    drawnFields(SceneComponent, { isVisible: true, isHiddenInGame: false });
  }

  declare isVisible: boolean;
  declare isHiddenInGame: boolean;
  #pose: Transform = IDENTITY;
  /** A relative location that is changed in place. While `#isSpotAhead`, it is newer than the pose's. */
  #spot: { x: number; y: number; z: number } | undefined;
  #isSpotAhead = false;
  /** Absent when it has to be worked out again. Then so are those of all that hang from this. */
  #world: Transform | undefined;
  #parent: SceneComponent | null = null;
  #socket = '';
  #children: Set<SceneComponent> | undefined;

  /** @internal Whether a player can see it. */
  get isDrawn(): boolean {
    return this.isRegistered && this.isVisible && !this.isHiddenInGame && !this.owner.isHidden;
  }

  get attachParent(): SceneComponent | null {
    return this.#parent;
  }

  /** Empty if it hangs from its parent's origin. */
  get attachSocket(): string {
    return this.#socket;
  }

  get attachChildren(): SceneComponent[] {
    return [...(this.#children ?? [])];
  }

  /** @internal All that hang from it, however far down, each after its parent. */
  get descendants(): SceneComponent[] {
    const found = this.attachChildren;
    for (const each of found) for (const child of each.#children ?? []) found.push(child);
    return found;
  }

  get relativeTransform(): Transform {
    return this.#relative;
  }

  set relativeTransform(transform: TransformInput) {
    this.#place(readTransform(transform, 'relativeTransform'));
  }

  get relativeLocation(): Vector {
    return this.#relative.location;
  }

  set relativeLocation(location: VectorInput) {
    this.#place({ ...this.#relative, location: readVector(location, 'relativeLocation') });
  }

  get relativeRotation(): Rotator {
    return this.#relative.rotation;
  }

  set relativeRotation(rotation: RotatorInput) {
    this.#place({ ...this.#relative, rotation: readRotator(rotation, 'relativeRotation') });
  }

  get relativeScale(): Vector {
    return this.#relative.scale;
  }

  set relativeScale(scale: VectorInput) {
    this.#place({ ...this.#relative, scale: readVector(scale, 'relativeScale') });
  }

  get worldTransform(): Transform {
    if (this.#world) return this.#world;
    if (!this.#parent?.attachParent) return this.#locate();
    // From the top down, and without recursion, since a chain of attachments may be of any length.
    const stale: SceneComponent[] = [];
    for (let above: SceneComponent | null = this.#parent; above && !above.#world; above = above.#parent)
      stale.push(above);
    for (const above of stale.reverse()) above.#locate();
    return this.#locate();
  }

  set worldTransform(transform: TransformInput) {
    this.move(setWorldTransform, readTransform(transform, 'worldTransform'));
  }

  get worldLocation(): Vector {
    return this.worldTransform.location;
  }

  set worldLocation(location: VectorInput) {
    this.move(setWorldLocation, readVector(location, 'worldLocation'));
  }

  get worldRotation(): Rotator {
    return standardRotator(this.worldTransform.rotation);
  }

  set worldRotation(rotation: RotatorInput) {
    this.move(setWorldRotation, readRotator(rotation, 'worldRotation'));
  }

  /** @internal What its relative transform is relative to, in world space. */
  get parentTransform(): Transform {
    return this.#parent?.getSocketTransform(this.#socket) ?? IDENTITY;
  }

  /** @internal Every node that moves, turns or scales a component or an actor does so through here, in one step. */
  move<T>(move: Move<T>, value: T): void {
    this.#place(move(this.#relative, value, this.parentTransform));
  }

  /** @internal Sets its relative location to three numbers, or adds them to it, and allocates nothing. */
  moveInPlace(numbers: Float64Array, at: number, isOffset: boolean): void {
    this.#spot ??= { x: 0.5, y: 0.5, z: 0.5 };
    const spot = this.#spot;
    if (!this.#isSpotAhead) Object.assign(spot, this.#pose.location);
    spot.x = isOffset ? spot.x + numbers[at] : numbers[at];
    spot.y = isOffset ? spot.y + numbers[at + 1] : numbers[at + 1];
    spot.z = isOffset ? spot.z + numbers[at + 2] : numbers[at + 2];
    this.#isSpotAhead = true;
    this.#moved();
    if (this.isRegistered && !this.#parent) this.world.killZ.note(this, spot);
  }

  /** @internal Writes its location in the world as three numbers, if it hangs from nothing. */
  locateInPlace(numbers: Float64Array, at: number): boolean {
    if (this.#parent) return false;
    const location = (this.#isSpotAhead && this.#spot) || this.#pose.location;
    numbers[at] = location.x;
    numbers[at + 1] = location.y;
    numbers[at + 2] = location.z;
    return true;
  }

  /** Glides to a relative location and rotation. Calling it again gives up the last move. */
  moveTo(options: GlideOptions): void {
    startGlide(this, options, this, '.moveTo');
  }

  /** Override it, with `socketPose`, to offer places to attach to. */
  get socketNames(): readonly string[] {
    return [];
  }

  /** @internal It is a simulated body of its own. Whatever else would move it stands down, or the two would fight. */
  get isSimulated(): boolean {
    return false;
  }

  /** @internal Its model could not be loaded. That has been reported, so what it lacks for it is not. */
  get isStandIn(): boolean {
    return false;
  }

  /** A socket as this component sees it. Undefined stands for its origin. Call `socketsMoved` when one changes. */
  protected socketPose(_socket: string): Transform | undefined {
    return undefined;
  }

  /** @internal */
  protected socketsMoved(): void {
    for (const child of this.#children ?? []) child.#moved();
  }

  /** In world space. For a socket that it does not have, its own transform. */
  getSocketTransform(socket: string): Transform {
    const pose = this.socketPose(socket);
    return pose ? composeTransforms(pose, this.worldTransform) : this.worldTransform;
  }

  /** False, with a warning, if that cannot be done. */
  attachTo(parent: SceneComponent, options?: AttachOptions): boolean {
    if (!(parent instanceof SceneComponent)) refuse('a scene component to attach to', parent);
    return attach(this, parent, options);
  }

  detach(options?: DetachOptions): void {
    detach(this, options);
  }

  /** @internal Changes what it hangs from and nothing else, with no checks. */
  link(parent: SceneComponent | null, socket = ''): void {
    if (this.#parent) this.#parent.#children?.delete(this);
    this.#parent = parent;
    this.#socket = socket;
    if (parent) parent.#children = (parent.#children ?? new Set<SceneComponent>()).add(this);
    this.#moved();
  }

  override createRenderState(): void {
    this.world.scene.changed(this);
  }

  override destroyRenderState(): void {
    this.world.scene.removed(this);
  }

  /** @internal Something about its looks has changed, other than its transform. */
  renderStateChanged(): void {
    if (this.isRegistered) this.world.scene.changed(this);
  }

  /** @internal Its world transform has changed. It is not told again until that has been read. */
  onMoved?(): void;

  get #relative(): Transform {
    if (this.#isSpotAhead && this.#spot) {
      const { x, y, z } = this.#spot;
      this.#pose = { location: { x, y, z }, rotation: this.#pose.rotation, scale: this.#pose.scale };
      this.#isSpotAhead = false;
    }
    return this.#pose;
  }

  #place(relative: Transform): void {
    this.#pose = relative;
    this.#isSpotAhead = false;
    this.#moved();
    if (this.isRegistered && !this.#parent) this.world.killZ.note(this, relative.location);
  }

  #locate(): Transform {
    this.#world = this.#parent ? composeTransforms(this.#relative, this.parentTransform) : this.#relative;
    return this.#world;
  }

  #moved(): void {
    if (!this.#world) return;
    const moved: SceneComponent[] = [this];
    for (const each of moved) {
      each.#world = undefined;
      each.onMoved?.();
      if (each.isRegistered) each.world.scene.moved(each);
      if (each.#children) for (const child of each.#children) if (child.#world) moved.push(child);
    }
  }
}
