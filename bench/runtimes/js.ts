// The baseline: what a person would write by hand. Variables are fields of an object.
import { type BenchWorld, DT, digest, HOSTS, host, startPos, startVel, sum } from '../workloads.js';

const [h0, h1, h2, h3, h4, h5, h6, h7, h8, h9, h10, h11, h12, h13, h14, h15] = HOSTS;

class Script {
  acc = 0.5;

  loop(n: number): number {
    this.acc = 0;
    for (let i = 0; i < n; i++) {
      if (i % 3 === 0) this.acc += i * 0.5;
      else this.acc -= 1;
    }
    return this.acc;
  }

  calls(n: number): number {
    this.acc = 0;
    for (let i = 0; i < n; i++) this.acc = host(this.acc, i);
    return this.acc;
  }

  natives(n: number): number {
    this.acc = 0;
    for (let i = 0; i < n; i++) {
      const half = h7(h6(h5(h4(h3(h2(h1(h0(this.acc, i), i), i), i), i), i), i), i);
      this.acc = h15(h14(h13(h12(h11(h10(h9(h8(half, i), i), i), i), i), i), i), i);
    }
    return this.acc;
  }

  step(a: number, b: number): number {
    return a + b * 0.25;
  }

  functions(partner: Script, n: number): number {
    this.acc = 0;
    for (let i = 0; i < n; i++) this.acc = partner.step(this.acc, i);
    return this.acc;
  }

  containers(n: number): number {
    const words: string[] = [];
    const places = new Map<string, number>();
    this.acc = 0;
    for (let i = 0; i < n; i++) {
      const word = `item ${i}`;
      words.push(word);
      places.set(word, i);
    }
    for (const word of words) this.acc += word.toUpperCase().length + (places.get(word) ?? 0);
    return this.acc;
  }
}

class Vec {
  x: number;
  y: number;
  z: number;

  constructor([x, y, z]: readonly number[]) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

class Actor {
  t: number;
  readonly pos: Vec;
  readonly vel: Vec;

  constructor(i: number) {
    this.t = 0;
    this.pos = new Vec(startPos(i));
    this.vel = new Vec(startVel(i));
  }

  tick(dt: number): void {
    const { pos, vel } = this;
    this.t += dt;
    pos.x += vel.x * dt;
    pos.y += vel.y * dt;
    pos.z += vel.z * dt;
    if (pos.z < 0) vel.z = -vel.z;
  }
}

const [script, partner] = [new Script(), new Script()];

export const loop = (): ((n: number) => number) => (n) => script.loop(n);
export const calls = (): ((n: number) => number) => (n) => script.calls(n);

export const natives = (): ((n: number) => number) => (n) => script.natives(n);
export const functions = (): ((n: number) => number) => (n) => script.functions(partner, n);
export const containers = (): ((n: number) => number) => (n) => script.containers(n);

export function world(): BenchWorld {
  const actors: Actor[] = [];
  return {
    spawn(count) {
      for (let i = 0; i < count; i++) actors.push(new Actor(i));
    },
    tick() {
      for (let i = 0; i < actors.length; i++) actors[i].tick(DT);
    },
    checksum: () => sum(actors, ({ t, pos, vel }) => digest(t, pos.x, pos.y, pos.z, vel.z)),
  };
}
