import { postOrder } from '../../graph/checks/depth-first.js';
import { type Batch, runBatch, runEventWithNumber } from '../../runtime/machine/events.js';
import type { ScriptFunction } from '../../runtime/objects/script-function.js';
import type { Actor } from '../actors/actor.js';
import { ActorComponent } from '../components/actor-component.js';
import { TickGroup, type WorldObject } from '../world-object.js';
import { MICROSECOND } from './timers.js';
import type { World } from './world.js';

/** Something in play that has a Tick event or a native tick. */
export interface Ticker {
  readonly object: WorldObject;
  event: ScriptFunction | undefined;
  readonly native: ((deltaSeconds: number) => void) | undefined;
  isOn: boolean;
  /** It is on, and all that it needs is its event called with the frame's delta. */
  isPlain: boolean;
  isListed: boolean;
  /** The run of tickers that the last schedule put it in. */
  run: Run | undefined;
  /** Game time since it last ticked. */
  elapsed: number;
  /** The index of the group that the last schedule put it in, and which schedule that was. */
  group: number;
  schedule: number;
}

/** Neighbours in a group that are plain and have the same event, as the actors of one class mostly do. */
interface Run extends Batch {
  readonly objects: WorldObject[];
  readonly slots: number[][];
}

function gatherRuns(tickers: readonly Ticker[]): void {
  let run: Run | undefined;
  for (const [index, ticker] of tickers.entries()) {
    const { event, object, isPlain } = ticker;
    const next = tickers[index + 1];
    if (!isPlain || event !== run?.callee) run = undefined;
    if (!run && event && isPlain && next?.isPlain && next.event === event)
      run = { callee: event, objects: [], slots: [], isBroken: false };
    ticker.run = run;
    run?.objects.push(object);
    run?.slots.push(object.numberSlots);
  }
}

const livePrerequisites = ({ tickSettings }: WorldObject): WorldObject[] =>
  tickSettings.prerequisites.filter(({ isValid }) => isValid);

/** Ticks actors and components, group by group. Whatever is idle or turned off is in no list, and so costs nothing. */
export class Ticking {
  #listed: Ticker[] = [];
  #groups: Ticker[][] = TickGroup.entries.map(() => []);
  #isStale = false;
  #schedules = 0;
  #begun = 0;

  constructor(private readonly world: World) {}

  /** Call it as the object begins play. */
  add(object: Actor | ActorComponent): void {
    object.beginOrder = ++this.#begun;
    object.ticker = undefined;
    this.revise(object);
  }

  /** Call it when the class of an object in play has been replaced. It keeps its place in the order. */
  revise(object: Actor | ActorComponent): void {
    const event = object.scriptClass.answerTo('Tick');
    const native = object instanceof ActorComponent ? object.tickComponent : object.tick;
    if (!event && !native) {
      this.remove(object);
      return;
    }
    object.ticker ??= {
      object,
      event,
      native,
      isOn: false,
      isPlain: false,
      isListed: false,
      run: undefined,
      elapsed: 0,
      group: 0,
      schedule: 0,
    };
    object.ticker.event = event;
    this.refresh(object);
  }

  remove(object: WorldObject): void {
    if (!object.ticker) return;
    object.ticker.isOn = object.ticker.isPlain = false;
    if (object.ticker.run) object.ticker.run.isBroken = true;
    object.ticker = undefined;
    this.#isStale = true;
  }

  /** Call it when something has changed that bears on the object's tick. Turning off holds at once, the rest from the next frame. */
  refresh(object: WorldObject): void {
    const { ticker, tickSettings } = object;
    if (!ticker) return;
    if (ticker.run) ticker.run.isBroken = true;
    const isIdle =
      object instanceof ActorComponent &&
      (!(object.isRegistered && object.isActive) || (object.isResting && !ticker.event));
    ticker.isOn = tickSettings.isEnabled && !isIdle && !object.pendingKill;
    const isEachFrame = !(tickSettings.interval > 0) && ticker.elapsed === 0;
    ticker.isPlain = ticker.isOn && !ticker.native && isEachFrame && object.actor.customTimeDilation === 1;
    if (ticker.isOn && !ticker.isListed) {
      ticker.isListed = true;
      this.#listed.push(ticker);
    }
    this.#isStale = true;
  }

  addPrerequisite(waiter: WorldObject, prerequisite: WorldObject): void {
    const prerequisites = livePrerequisites(waiter);
    if (prerequisites.includes(prerequisite)) return;
    const canClose = waiter === prerequisite || waiter.tickSettings.isAwaited;
    if (canClose && postOrder([prerequisite], livePrerequisites).includes(waiter)) {
      const text = `${waiter.name} cannot tick after ${prerequisite.name}, since the prerequisites would form a cycle. This one is left out.`;
      this.world.services.log.report('warning', text, 'cycle');
      return;
    }
    prerequisite.changeTick({ isAwaited: true });
    waiter.changeTick({ prerequisites: [...prerequisites, prerequisite] });
  }

  /** Settles who ticks in this frame, and in which order. So an actor that is spawned during it first ticks in the next. */
  schedule(): void {
    if (this.#isStale) this.#reschedule();
  }

  #reschedule(): void {
    this.#isStale = false;
    for (const ticker of this.#listed) [ticker.isListed, ticker.run] = [ticker.isOn, undefined];
    this.#listed = this.#listed.filter(({ isOn }) => isOn).sort((a, b) => a.object.beginOrder - b.object.beginOrder);
    this.#groups = TickGroup.entries.map(() => []);
    const schedule = ++this.#schedules;
    const awaited = ({ object }: Ticker): Ticker[] =>
      object.tickSettings.prerequisites.flatMap(({ ticker }) => (ticker?.isOn ? ticker : []));
    const unplaced = (ticker: Ticker): Ticker[] => awaited(ticker).filter((each) => each.schedule !== schedule);
    const place = (ticker: Ticker, earliest: number): void => {
      ticker.schedule = schedule;
      ticker.group = Math.max(earliest, TickGroup.entries.indexOf(ticker.object.tickGroup));
      this.#groups[ticker.group].push(ticker);
    };
    for (const ticker of this.#listed) {
      if (ticker.schedule === schedule) continue;
      if (ticker.object.tickSettings.prerequisites.length === 0) place(ticker, 0);
      else
        for (const each of postOrder([ticker], unplaced))
          place(
            each,
            awaited(each).reduce((latest, { group }) => Math.max(latest, group), 0),
          );
    }
    for (const tickers of this.#groups) gatherRuns(tickers);
  }

  run(group: TickGroup): void {
    const { delta, isHeld } = this.world.clock;
    const tickers = this.#groups[TickGroup.entries.indexOf(group)];
    for (let index = 0; index < tickers.length; index++) {
      const ticker = tickers[index];
      const { run } = ticker;
      const done = run?.objects[0] === ticker.object && !isHeld ? runBatch(run, delta) : 0;
      if (done > 0) index += done - 1;
      else if (ticker.isPlain && !isHeld) runEventWithNumber(ticker.event as ScriptFunction, ticker.object, delta);
      else if (ticker.isOn) this.#tick(ticker);
    }
  }

  #tick(ticker: Ticker): void {
    const { clock, lifecycle } = this.world;
    const { object, event, native } = ticker;
    if (!clock.runsFor(object)) return;
    ticker.elapsed += clock.delta;
    if (ticker.elapsed < object.tickInterval - MICROSECOND) return;
    const delta = ticker.elapsed * object.actor.customTimeDilation;
    ticker.elapsed = 0;
    if (native) lifecycle.guard(object, native.name, () => native.call(object, delta));
    if (event && !object.pendingKill) runEventWithNumber(event, object, delta);
  }
}
