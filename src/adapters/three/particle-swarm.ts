import type { ParticleSystemComponent } from '../../framework/scenery/particle-system-component.js';
import { Random } from '../../math/random.js';
import { rotateVector } from '../../math/rotator.js';
import { clamp } from '../../math/scalar.js';
import { add, scale, type Vector, vector } from '../../math/vector.js';

export const MOST_PARTICLES = 2000;

export interface Particle {
  /** The emitter's age then. */
  readonly born: number;
  readonly origin: Vector;
  readonly velocity: Vector;
}

/** The particles of one emitter. Each stays on its course when the emitter moves on. */
export class ParticleSwarm {
  particles: Particle[] = [];
  age = 0;
  #streamed = 0;
  #bursts = 0;
  readonly #random: Random;

  constructor(
    private readonly emitter: ParticleSystemComponent,
    seed: number,
  ) {
    this.#random = new Random(seed);
  }

  advanceTo(age: number, isEmitting: boolean): void {
    const { spawnRate, burstCount, emitterDuration, isLooping, lifetime } = this.emitter;
    const before = this.age;
    // It has been started again.
    if (age < before) {
      this.particles = this.particles.map((each) => ({ ...each, born: each.born - before }));
      this.age = this.#streamed = this.#bursts = 0;
    }
    const until = isLooping ? age : Math.min(age, emitterDuration);
    const streamed = this.#streamed + Math.max(0, until - this.age) * Math.max(0, spawnRate || 0);
    const bursts = 1 + (isLooping && emitterDuration > 0 ? Math.floor(age / emitterDuration) : 0);
    if (isEmitting) {
      this.#emit(Math.floor(streamed) - Math.floor(this.#streamed), this.age, until);
      const start = (bursts - 1) * (emitterDuration || 0);
      if (bursts > this.#bursts) this.#emit(burstCount, start, start);
    }
    [this.age, this.#streamed, this.#bursts] = [age, streamed % 1 || 0, bursts];
    this.particles = this.particles.filter(({ born }) => age - born < lifetime).slice(-MOST_PARTICLES);
  }

  locationOf({ born, origin, velocity }: Particle): Vector {
    const { gravityScale, world } = this.emitter;
    const time = this.age - born;
    return add(
      add(origin, scale(velocity, time)),
      vector(0, 0, (world.physics.gravityZ * gravityScale * time * time) / 2),
    );
  }

  /** Spread evenly between two moments. */
  #emit(wanted: number, from: number, to: number): void {
    const { worldTransform, spreadAngle, startSpeed } = this.emitter;
    const lowest = Math.cos((clamp(spreadAngle, 0, 180) * Math.PI) / 180);
    const count = Math.min(wanted, MOST_PARTICLES);
    for (let index = 1; index <= count; index++) {
      const [up, around] = [1 - this.#random.fraction() * (1 - lowest), this.#random.fraction() * 2 * Math.PI];
      const out = Math.sqrt(1 - up * up);
      const way = rotateVector(worldTransform.rotation, vector(out * Math.cos(around), out * Math.sin(around), up));
      const speed = startSpeed * Math.abs(worldTransform.scale.z) * (0.6 + 0.4 * this.#random.fraction());
      const born = from + ((to - from) * index) / count;
      this.particles.push({ born, origin: worldTransform.location, velocity: scale(way, speed) });
    }
  }
}
