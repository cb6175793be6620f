import TinyQueue from 'tinyqueue';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { World } from './world.js';

/** Times that are closer than this count as equal, so that ten frames of 0.1 s make a second. */
export const MICROSECOND = 1e-6;

export interface Repetition {
  readonly seconds: number;
  /** It skips the firings that it is late for, where it would otherwise catch up. */
  readonly oncePerFrame?: boolean;
  /** How many times in one frame is too many. */
  readonly limit: number;
  /** Called in place of a firing that would pass the limit. The timer has been cleared by then. */
  ranAway(): void;
}

export interface TimerOptions {
  /** Whose it is, which decides whether it goes on during a pause. */
  readonly owner: ScriptObject;
  readonly repetition?: Repetition;
  /** It lets the current frame go by, even if that frame's timers have yet to fire. */
  readonly skipsFrame?: boolean;
}

export interface Timer {
  due: number;
  readonly owner: ScriptObject;
  readonly order: number;
  readonly setInFrame: number;
  firstFrame: number;
  readonly repetition: Repetition | undefined;
  /** Absent once it has fired for the last time, or been cleared. */
  fire?: () => void;
}

const earlierFirst = (a: Timer, b: Timer): number =>
  Math.round(a.due / MICROSECOND) - Math.round(b.due / MICROSECOND) || a.order - b.order;

/** Calls back at a game time: the earliest first, and ties in the order in which they were set. */
export class Timers {
  #queue = new TinyQueue<Timer>([], earlierFirst);
  #made = 0;
  #live = 0;
  /** This frame's firings of timers that are too fast to keep up with. They share a limit, however many they are. */
  #hurried = 0;

  constructor(private readonly world: World) {}

  get size(): number {
    return this.#live;
  }

  set(seconds: number, fire: () => void, { owner, repetition, skipsFrame }: TimerOptions): Timer {
    const { timeSeconds, services } = this.world;
    const firstFrame = skipsFrame ? services.log.frame + 1 : 0;
    const timer = {
      due: timeSeconds + seconds,
      owner,
      order: this.#made++,
      setInFrame: services.log.frame,
      firstFrame,
      repetition,
      fire,
    };
    this.#queue.push(timer);
    this.#live++;
    return timer;
  }

  clear(timer: Timer | undefined): void {
    if (!timer?.fire) return;
    timer.fire = undefined;
    // A cleared timer waits in the queue until it is due, unless they come to outnumber the live ones.
    if (--this.#live * 2 < this.#queue.length)
      this.#queue = new TinyQueue(
        this.#queue.data.filter(({ fire }) => fire),
        earlierFirst,
      );
  }

  remaining({ due }: Timer): number {
    return Math.max(0, due - this.world.timeSeconds);
  }

  run(): void {
    const { clock } = this.world;
    if (clock.isHeld) this.#bringForward();
    const now = this.world.timeSeconds + MICROSECOND;
    const { frame } = this.world.services.log;
    // One that is set during this pass waits for the next, however short it is.
    const made = this.#made;
    let waiting: Timer[] | undefined;
    this.#hurried = 0;
    for (let timer = this.#queue.peek(); timer && timer.due <= now; timer = this.#queue.peek()) {
      this.#queue.pop();
      if (timer.order < made && timer.firstFrame <= frame && clock.runsFor(timer.owner)) {
        this.#fire(timer);
      } else {
        waiting ??= [];
        waiting.push(timer);
      }
    }
    if (waiting) for (const timer of waiting) if (timer.fire) this.#queue.push(timer);
  }

  /** While game time stands still, the timers that ignore a pause come nearer instead. */
  #bringForward(): void {
    const { clock, services } = this.world;
    const { data } = this.#queue;
    const running = data.filter((timer) => clock.runsFor(timer.owner) && timer.setInFrame < services.log.frame);
    for (const timer of running) timer.due -= clock.delta;
    if (running.length > 0) this.#queue = new TinyQueue(data, earlierFirst);
  }

  /** Moves a timer to its first beat that lies beyond this frame. */
  #putOff(timer: Timer, seconds: number): void {
    const late = this.world.timeSeconds + MICROSECOND - timer.due;
    if (late >= 0) timer.due += late - (late % seconds) + seconds;
    timer.firstFrame = this.world.services.log.frame + 1;
  }

  #fire(timer: Timer): void {
    const { fire, repetition, due } = timer;
    if (!fire) return;
    if (!repetition) {
      this.clear(timer);
      fire();
      return;
    }
    const { seconds, limit, oncePerFrame } = repetition;
    timer.due += seconds;
    if (oncePerFrame) this.#putOff(timer, seconds);
    const isTooFast = !oncePerFrame && (seconds * limit < this.world.deltaSeconds + MICROSECOND || timer.due === due);
    if (isTooFast && ++this.#hurried > limit) {
      this.clear(timer);
      repetition.ranAway();
      return;
    }
    this.#queue.push(timer);
    fire();
  }
}
