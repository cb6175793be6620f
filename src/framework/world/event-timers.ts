import { withCommas } from '../../graph/limits.js';
import { NameMap } from '../../graph/names.js';
import type { Spot } from '../../graph/problems.js';
import { callEvent } from '../../runtime/machine/events.js';
import { runningNode } from '../../runtime/machine/stacks.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { Timer } from './timers.js';
import type { World } from './world.js';

export interface Timing {
  readonly kind: 'once' | 'looping' | 'nextTick';
  readonly seconds: number;
  /** Until it first fires, if that differs. */
  readonly firstSeconds?: number;
  readonly oncePerFrame?: boolean;
}

export interface EventTimer extends Timing {
  /** Never 0, and never used again in this game. */
  readonly handle: number;
  readonly object: ScriptObject;
  /** The event or function that it calls. */
  readonly name: string;
  /** The node that set it. */
  readonly spot: Spot | undefined;
  /** Absent while it is paused. */
  running?: Timer;
  leftAtPause: number;
}

/** The last timer that was set for an event. It may be over. */
interface Slot {
  readonly name: string;
  readonly handle: number;
}

/** The timers that graphs set. Each event of each object has at most one. */
export class EventTimers {
  readonly #byHandle = new Map<number, EventTimer>();
  readonly #byObject = new Map<ScriptObject, NameMap<Slot>>();
  /** The nodes whose timers have been reported as running away. */
  readonly #reported = new Set<Spot | undefined>();
  #lastHandle = 0;

  constructor(private readonly world: World) {}

  get size(): number {
    return this.#byHandle.size;
  }

  /** Takes the place of the timer that this event had. Gives the handle, or 0 if no timer was set. */
  set(object: ScriptObject, name: string, timing: Timing): number {
    const { kind, seconds, firstSeconds = seconds } = timing;
    if (this.world.construction.isRunning) {
      this.world.services.log.report('error', 'A Construction Script cannot set a timer. Set it from BeginPlay.');
      return 0;
    }
    this.clear(this.ofEvent(object, name));
    if (object.pendingKill || !(seconds > 0 || kind === 'nextTick')) return 0;
    const handle = ++this.#lastHandle;
    const timer: EventTimer = { ...timing, handle, object, name, spot: runningNode()?.spot, leftAtPause: 0 };
    const own = this.#byObject.get(object) ?? new NameMap<Slot>();
    own.add({ name, handle });
    this.#byObject.set(object, own);
    this.#byHandle.set(handle, timer);
    this.#start(timer, firstSeconds);
    return handle;
  }

  /** Goes on counting where an ended world left off, since the GameInstance may still hold a handle from there. */
  takeOver(ended: EventTimers): void {
    this.#lastHandle = ended.#lastHandle;
  }

  ofHandle(handle: number): EventTimer | undefined {
    return this.#byHandle.get(handle);
  }

  ofEvent(object: ScriptObject, name: string): EventTimer | undefined {
    return this.ofHandle(this.#byObject.get(object)?.get(name)?.handle ?? 0);
  }

  clear(timer: EventTimer | undefined): void {
    if (!timer) return;
    this.world.timers.clear(timer.running);
    timer.running = undefined;
    this.#byHandle.delete(timer.handle);
  }

  clearAll(object: ScriptObject): void {
    const own = this.#byObject.get(object);
    if (!own) return;
    for (const { handle } of own) this.clear(this.ofHandle(handle));
    this.#byObject.delete(object);
  }

  pause(timer: EventTimer | undefined): void {
    if (!timer?.running) return;
    timer.leftAtPause = this.remaining(timer);
    this.world.timers.clear(timer.running);
    timer.running = undefined;
  }

  unpause(timer: EventTimer | undefined): void {
    if (timer && !timer.running) this.#start(timer, timer.leftAtPause);
  }

  remaining({ running, leftAtPause }: EventTimer): number {
    return running ? this.world.timers.remaining(running) : leftAtPause;
  }

  /** Since it was set or last came round, not counting pauses. */
  elapsed(timer: EventTimer): number {
    return Math.max(0, timer.seconds - this.remaining(timer) || 0);
  }

  #start(timer: EventTimer, delay: number): void {
    const { seconds, kind, oncePerFrame, object } = timer;
    const limit = object.scriptClass.host.maxLoopPasses;
    const repetition =
      kind === 'looping' ? { seconds, oncePerFrame, limit, ranAway: () => this.#ranAway(timer, limit) } : undefined;
    this.world.timers.clear(timer.running);
    timer.running = this.world.timers.set(delay, () => this.#fire(timer), {
      owner: object,
      repetition,
      skipsFrame: kind === 'nextTick',
    });
  }

  #fire(timer: EventTimer): void {
    const { object, name, kind, seconds } = timer;
    if (kind !== 'looping') this.clear(timer);
    const code = object.scriptClass.functions.get(name);
    const wasAbandoned = code && !callEvent(code, object, []);
    // Catching up would spend a whole loop budget on each firing that is left in this frame.
    if (wasAbandoned && timer.running) this.#start(timer, seconds);
  }

  #ranAway(timer: EventTimer, limit: number): void {
    const { object, name, seconds, spot } = timer;
    this.clear(timer);
    if (this.#reported.has(spot)) return;
    this.#reported.add(spot);
    const why = `a Time of ${seconds} fits into one frame more than ${withCommas(limit)} times`;
    const text = `Infinite loop: the timer for ${name} of ${object.name} was cleared, since ${why}. Give it a longer Time, or use Tick.`;
    this.world.services.log.list([{ kind: 'error', text, actor: object.actorName, ...spot?.place() }]);
  }
}
