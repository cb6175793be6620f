import { IDENTITY, lerpTransforms, type Transform } from '../../../math/transform.js';
import { distance, type Vector, ZERO_VECTOR } from '../../../math/vector.js';
import { KEEP_WORLD } from '../../components/attachment.js';
import type { SceneComponent } from '../../components/scene-component.js';
import type { Pawn } from '../../players/pawn.js';

/** Where the server has a component. The transform is relative to the parent. */
export interface Placement extends Transform {
  readonly parent: SceneComponent | null;
  readonly socket: string;
  readonly velocity: Vector;
}

export const NOWHERE: Placement = { ...IDENTITY, parent: null, socket: '', velocity: ZERO_VECTOR };

interface Glide {
  readonly from: Transform;
  readonly seconds: number;
  passed: number;
}

/** A glide lasts this many of the times between updates, so that one which is a little late causes no halt. */
const SLACK = 1.5;
const LONGEST_INTERVAL = 1;
/** What has gone further than this, and faster, was teleported. In centimetres, and in those a second. */
const LEAP = 300;
const TOP_SPEED = 9000;

/** Takes copies smoothly to where the server last said that they were. */
export class Gliding {
  readonly #targets = new WeakMap<SceneComponent, Placement>();
  /** Those that the present update has named, with where they were going before. */
  readonly #aimed = new Map<SceneComponent, Placement | undefined>();
  readonly #glides = new Map<SceneComponent, Glide>();

  /** The client moves such a component itself. */
  constructor(private readonly isPredicted: (component: SceneComponent) => boolean) {}

  velocityOf(component: SceneComponent): Vector | undefined {
    return this.#targets.get(component)?.velocity;
  }

  aim<Key extends keyof Placement>(component: SceneComponent | null, key: Key, value: Placement[Key]): void {
    if (!component) return;
    const target = this.#targets.get(component);
    if (!this.#aimed.has(component)) this.#aimed.set(component, target);
    const { attachParent: parent, attachSocket: socket, relativeTransform } = component;
    this.#targets.set(component, { ...(target ?? { ...NOWHERE, ...relativeTransform, parent, socket }), [key]: value });
  }

  /** It stays where it has got to, and is put straight in its place when it is next told of. */
  freeze(component: SceneComponent): void {
    this.#targets.delete(component);
    this.#aimed.delete(component);
    this.#glides.delete(component);
  }

  /** The client no longer moves it itself, so it goes back to following the server. */
  resume(component: SceneComponent): void {
    if (this.#targets.has(component)) this.#aimed.set(component, this.#targets.get(component));
  }

  /** Call it once all of an update's values are in. */
  settle(frameSeconds: number): void {
    const aimed = [...this.#aimed.keys()].filter(({ isValid }) => isValid);
    // Components may change places in one update, so all let go before any takes hold.
    const rehung = new Set(aimed.filter((each) => !hangsAs(each, this.#targets.get(each) as Placement)));
    for (const component of rehung) component.detach(KEEP_WORLD);
    for (const component of aimed) this.#start(component, rehung.has(component), frameSeconds);
    this.#aimed.clear();
  }

  advance(seconds: number): void {
    for (const [component, glide] of this.#glides) {
      const target = component.isValid && !this.isPredicted(component) ? this.#targets.get(component) : undefined;
      glide.passed += seconds;
      const isThere = glide.passed >= glide.seconds;
      if (!target || isThere) this.#glides.delete(component);
      if (target) place(component, isThere ? target : lerpTransforms(glide.from, target, glide.passed / glide.seconds));
    }
  }

  #start(component: SceneComponent, isRehung: boolean, frameSeconds: number): void {
    const target = this.#targets.get(component) as Placement;
    const { owner } = component;
    const [before, parent] = [this.#aimed.get(component), parentOf(target)];
    if (isRehung && parent) hang(component, parent, target.socket);
    const isRoot = component === owner.rootComponent;
    // With no movement sent, the last transform may be one from long ago.
    if (before && isRoot && !parent && !owner.replicatesMovement) return;
    if (before && !isRehung && this.isPredicted(component)) return;
    const mover = isRoot ? (owner as Partial<Pawn>).movementComponent : undefined;
    if (mover) mover.velocity = target.velocity;
    const interval = Math.max(frameSeconds, Math.min(LONGEST_INTERVAL, 1 / owner.netUpdateFrequency));
    if (!before || isRehung || distance(before.location, target.location) > Math.max(LEAP, TOP_SPEED * interval)) {
      this.#glides.delete(component);
      component.world.physics.bodies.noteTeleport(component);
      place(component, target);
    } else {
      this.#glides.set(component, { from: component.relativeTransform, seconds: SLACK * interval, passed: 0 });
    }
  }
}

function place(component: SceneComponent, { location, rotation, scale }: Transform): void {
  component.relativeTransform = { location, rotation, scale };
}

const parentOf = ({ parent }: Placement): SceneComponent | null => (parent?.isValid ? parent : null);

const hangsAs = ({ attachParent, attachSocket }: SceneComponent, target: Placement): boolean =>
  attachParent === parentOf(target) && (attachParent === null || attachSocket === target.socket);

/** What the client has attached by itself must not close a cycle. */
function hang(component: SceneComponent, parent: SceneComponent, socket: string): void {
  for (let above: SceneComponent | null = parent; above; above = above.attachParent)
    if (above.attachParent === component) above.detach(KEEP_WORLD);
  component.link(parent, socket);
}
