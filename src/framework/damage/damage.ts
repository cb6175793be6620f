import { Refusal } from '../../graph/problems.js';
import { type Bounds, centerOf } from '../../math/collision/bounds.js';
import { pow } from '../../math/elementary.js';
import { clamp, fractionOfRange, lerp } from '../../math/scalar.js';
import { distance, normalize, subtract, type Vector, vector } from '../../math/vector.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { Actor } from '../actors/actor.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import { makeLooseObject } from '../data-objects.js';
import { findClass } from '../finding.js';
import { readVector, type VectorInput } from '../given.js';
import type { CollisionChannel } from '../physics/channels.js';
import { type HitResult, hitValue, NO_HIT } from '../physics/hit-result.js';
import type { Controller } from '../players/controller.js';
import type { World } from '../world/world.js';
import type { DamageType } from './damage-type.js';

export interface DamageOptions {
  /** The controller that is to blame. */
  readonly instigator?: Controller | null;
  /** What did the damage, such as a bullet. */
  readonly causer?: Actor | null;
  /** The name of a class that is based on DamageType. */
  readonly type?: string | null;
}

export interface PointDamageOptions extends DamageOptions {
  /** With it, the damage is point damage. */
  readonly point?: { readonly direction: VectorInput; readonly hit: HitResult };
}

export interface RadialDamageOptions extends DamageOptions {
  readonly origin: VectorInput;
  readonly radius: number;
  /** Within it the damage is whole. 0 by default. */
  readonly innerRadius?: number;
  /** What is left of the damage at `radius`. 0 by default. */
  readonly minimum?: number;
  /** How the damage drops between the two: 1, the default, is evenly, 2 sooner, and 0 not at all. */
  readonly falloff?: number;
  readonly ignore?: readonly (Actor | null)[];
  /** Whatever blocks this channel gives cover. `Visibility` by default. */
  readonly channel?: CollisionChannel;
}

/** Damage as an actor takes it. */
export interface TakenDamage {
  readonly amount: number;
  readonly type: DamageType;
  readonly instigator: Controller | null;
  readonly causer: Actor | null;
}

const nearestIn = ({ min, max }: Bounds, { x, y, z }: Vector): Vector =>
  vector(clamp(x, min.x, max.x), clamp(y, min.y, max.y), clamp(z, min.z, max.z));

/** Tells actors of damage. What it does to them is up to their events. */
export class Damage {
  readonly #types = new Map<ScriptClass, DamageType>();

  constructor(private readonly world: World) {}

  /** Gives the amount that the actor was told of. */
  apply(actor: Actor, amount: number, options: PointDamageOptions): number {
    const { lifecycle } = this.world;
    const point = options.point && { ...options.point, direction: readVector(options.point.direction, 'direction') };
    return this.#deal(actor, amount, options, ({ type, instigator, causer }) => {
      if (!point) return;
      const { direction, hit } = point;
      const { ImpactPoint: at, ImpactNormal: normal, HitComponent: part } = hit;
      lifecycle.raise(
        actor,
        'PointDamage',
        amount,
        type,
        at,
        normal,
        part,
        direction,
        instigator,
        causer,
        hitValue(hit),
      );
      lifecycle.broadcast(actor, 'OnTakePointDamage', actor, amount, instigator, at, part, direction, type, causer);
    });
  }

  /** Gives the actors that were told, in the order in which they began play. */
  applyRadial(whole: number, options: RadialDamageOptions): Actor[] {
    const { lifecycle } = this.world;
    const origin = readVector(options.origin, 'origin');
    const { radius, innerRadius = 0, minimum = 0, falloff = 1 } = options;
    const told: Actor[] = [];
    for (const [actor, hit] of this.#exposed(origin, options)) {
      const near = 1 - clamp(fractionOfRange(hit.Distance, Math.min(innerRadius, radius), radius), 0, 1);
      const amount = falloff > 0 && hit.Distance > innerRadius ? lerp(minimum, whole, pow(near, falloff)) : whole;
      const tell = ({ type, instigator, causer }: TakenDamage): void => {
        lifecycle.raise(actor, 'RadialDamage', amount, type, origin, hitValue(hit), instigator, causer);
        lifecycle.broadcast(
          actor,
          'OnTakeRadialDamage',
          actor,
          amount,
          type,
          origin,
          hitValue(hit),
          instigator,
          causer,
        );
      };
      if (this.#deal(actor, amount, options, tell) !== 0) told.push(actor);
    }
    return told;
  }

  end(): void {
    for (const type of this.#types.values()) this.world.destruction.dropWaits(type);
  }

  #deal(actor: Actor, amount: number, options: DamageOptions, tellKind: (taken: TakenDamage) => void): number {
    const { lifecycle } = this.world;
    const { instigator = null, causer = null } = options;
    const type = this.#typeNamed(options.type ?? 'DamageType');
    if (!amount || !actor.canBeDamaged || actor.isDoomed || actor.pendingKill || actor.followsServer) return 0;
    const taken = { amount, type, instigator, causer };
    if (actor.takeDamage) lifecycle.guard(actor, 'takeDamage', () => actor.takeDamage?.(taken));
    tellKind(taken);
    lifecycle.raise(actor, 'AnyDamage', amount, type, instigator, causer);
    lifecycle.broadcast(actor, 'OnTakeAnyDamage', actor, amount, type, instigator, causer);
    return amount;
  }

  #typeNamed(name: string): DamageType {
    const { world } = this;
    const signature = findClass(name, world.services);
    if (!signature.isA('DamageType'))
      throw new Refusal(`${signature.name} is not a DamageType. Choose a class that is.`);
    const scriptClass = world.services.classes.get(signature);
    const type = this.#types.get(scriptClass) ?? makeLooseObject(world.services, signature);
    this.#types.set(scriptClass, type);
    return type;
  }

  /** All are found before any is told, so that one which is destroyed still gives cover from the same blast. */
  #exposed(origin: Vector, { radius, ignore = [], causer = null, channel }: RadialDamageOptions): [Actor, HitResult][] {
    const { physics } = this.world;
    const spared = [...ignore, causer];
    const reached = radius > 0 ? physics.overlap(origin, { shape: { kind: 'sphere', radius }, ignore: spared }) : [];
    const nearest = new Map<Actor, HitResult>();
    for (const part of reached) {
      const cover = physics.trace(origin, centerOf(part.bounds), { channel, ignore: spared });
      if (cover && cover.HitActor !== part.owner) continue;
      const hit = blastOn(part, origin);
      if (!(hit.Distance >= (nearest.get(part.owner)?.Distance ?? Number.NaN))) nearest.set(part.owner, hit);
    }
    return [...nearest].sort(([a], [b]) => a.beginOrder - b.beginOrder);
  }
}

function blastOn(part: PrimitiveComponent, origin: Vector): HitResult {
  const at = nearestIn(part.bounds, origin);
  const normal = normalize(subtract(origin, centerOf(part.bounds)));
  const place = {
    Location: at,
    ImpactPoint: at,
    Normal: normal,
    ImpactNormal: normal,
    TraceStart: origin,
    TraceEnd: at,
  };
  return {
    ...NO_HIT,
    ...place,
    BlockingHit: true,
    Distance: distance(origin, at),
    HitActor: part.owner,
    HitComponent: part,
  };
}
