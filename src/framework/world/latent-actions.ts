import { runEvent } from '../../runtime/machine/events.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { Widget } from '../widgets/widget.js';
import { MICROSECOND } from './timers.js';
import type { World } from './world.js';

export type IfWaiting = 'ignore' | 'restart';

/** Moves a wait on by a frame. Once it is over, gives the name of the event that holds the rest of the chain. */
export type Progress = (delta: number) => string | undefined;

interface Wait {
  readonly object: ScriptObject;
  /** Tells one node's wait from another's. */
  readonly key: string;
  readonly order: number;
  /** Absent for a plain delay, which counts `remaining` down, and resumes by its key. */
  readonly progress: Progress | undefined;
  remaining: number;
  readonly goesByRealTime: boolean;
}

/** The chains that are waiting. Each node has at most one wait for each object. */
export class LatentActions {
  /** In the order in which they were started. */
  readonly #waits = new Set<Wait>();
  readonly #byObject = new Map<ScriptObject, Map<string, Wait>>();
  #started = 0;

  constructor(private readonly world: World) {}

  get size(): number {
    return this.#waits.size;
  }

  delay(object: ScriptObject, resumption: string, seconds: number, ifWaiting: IfWaiting): void {
    if (ifWaiting === 'restart' || !this.#byObject.get(object)?.has(resumption))
      this.#add(object, resumption, undefined, seconds);
  }

  /** Unlike a delay of no time, which ends in the same frame if it begins in Tick. */
  untilNextFrame(object: ScriptObject, resumption: string): void {
    if (this.progressOf(object, resumption)) return;
    const { log } = this.world.services;
    const { frame } = log;
    this.start(object, resumption, () => (log.frame > frame ? resumption : undefined));
  }

  /** Takes the place of the wait that had this key. */
  start(object: ScriptObject, key: string, progress: Progress): void {
    this.#add(object, key, progress, 0);
  }

  progressOf(object: ScriptObject, key: string): Progress | undefined {
    return this.#byObject.get(object)?.get(key)?.progress;
  }

  cancel(object: ScriptObject, key: string): void {
    const own = this.#byObject.get(object);
    const wait = own?.get(key);
    if (wait) this.#waits.delete(wait);
    own?.delete(key);
  }

  cancelAll(object: ScriptObject): void {
    for (const wait of this.#byObject.get(object)?.values() ?? []) this.#waits.delete(wait);
    this.#byObject.delete(object);
  }

  run(): void {
    if (this.#waits.size === 0) return;
    const { clock } = this.world;
    // A wait that starts during the pass begins to count in the next.
    const started = this.#started;
    for (const wait of this.#waits) {
      if (wait.order >= started) return;
      const { object, key, progress } = wait;
      if (clock.isHeld && !clock.runsFor(object)) continue;
      const delta = wait.goesByRealTime ? clock.realDelta : clock.delta;
      wait.remaining -= delta;
      if (!progress && wait.remaining > MICROSECOND) continue;
      const resumption = progress ? progress(delta) : key;
      if (resumption === undefined || !this.#waits.has(wait)) continue;
      this.cancel(object, key);
      const rest = object.scriptClass.functions.get(resumption);
      if (rest) runEvent(rest, object);
    }
  }

  #add(object: ScriptObject, key: string, progress: Progress | undefined, remaining: number): void {
    if (!this.world.construction.allowsWaiting() || object.pendingKill) return;
    this.cancel(object, key);
    const wait = { object, key, order: this.#started++, progress, remaining, goesByRealTime: object instanceof Widget };
    this.#byObject.set(object, (this.#byObject.get(object) ?? new Map<string, Wait>()).set(key, wait));
    this.#waits.add(wait);
  }
}
