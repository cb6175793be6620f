import { TIMELINE_OUTPUTS } from '../../graph/checks/declare-timelines.js';
import type { CurveTrack, TimelineSignature } from '../../graph/signatures/class-signature.js';
import { zeroOf } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import { sampleCurve } from '../../math/curve.js';
import { readAt } from '../../runtime/bytecode/value-layout.js';
import { defineEnum } from '../../runtime/definitions/pin.js';
import { callBeneath, callEvent } from '../../runtime/machine/events.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { MICROSECOND } from './timers.js';
import type { World } from './world.js';

export const TimelineDirection = defineEnum('TimelineDirection', ['Forward', 'Backward']);

export const TIMELINE_COMMANDS = ['Play', 'PlayFromStart', 'Stop', 'Reverse', 'ReverseFromEnd', 'SetNewTime'] as const;

export type TimelineCommand = (typeof TIMELINE_COMMANDS)[number];

/** The event behind an exec output of a timeline's node. With none, the event that stores the node's data outputs. */
export const timelineEvent = ({ owner, name }: TimelineSignature, output = ''): string => `${owner}..${name}.${output}`;

export interface Playback {
  readonly object: ScriptObject;
  timeline: TimelineSignature;
  time: number;
  rate: number;
  loop: boolean;
  isReversed: boolean;
  /** It has not moved since it was put at an end, so an event key right there is still to be crossed. */
  isFresh: boolean;
}

type Enter = typeof callEvent;

const valueAt = ({ type, keys }: CurveTrack, time: number): Value =>
  keys.length > 0 ? readAt(sampleCurve(keys, time) as number[], [], 0, type) : zeroOf(type);

/** Plays timelines. Each has one playback for each object. */
export class Timelines {
  readonly #byObject = new Map<ScriptObject, Map<TimelineSignature, Playback>>();
  /** In the order in which they were started. */
  readonly #playing = new Set<Playback>();

  constructor(private readonly world: World) {}

  playbackOf(object: ScriptObject, timeline: TimelineSignature): Playback {
    const own = this.#byObject.get(object) ?? new Map<TimelineSignature, Playback>();
    const playback = own.get(timeline) ?? {
      object,
      timeline,
      time: 0,
      rate: 1,
      loop: timeline.loop,
      isReversed: false,
      isFresh: true,
    };
    if (!object.pendingKill) this.#byObject.set(object, own.set(timeline, playback));
    return playback;
  }

  isPlaying(playback: Playback): boolean {
    return this.#playing.has(playback);
  }

  autoplay(object: ScriptObject): void {
    const { timelines } = object.scriptClass.signature;
    if (timelines.size > 0)
      for (const each of timelines) if (each.autoplay) this.pulse(this.playbackOf(object, each), 'Play');
  }

  pulse(playback: Playback, command: TimelineCommand, newTime = 0): void {
    if (!this.world.construction.allowsWaiting() || playback.object.pendingKill) return;
    if (command === 'Stop') {
      this.#playing.delete(playback);
      return;
    }
    if (command !== 'SetNewTime') {
      playback.isReversed = command.startsWith('Reverse');
      this.#playing.add(playback);
    }
    if (command === 'Play' || command === 'Reverse') return;

    const { length } = playback.timeline;
    playback.time =
      command === 'SetNewTime' ? Math.min(length, Math.max(0, newTime || 0)) : playback.isReversed ? length : 0;
    playback.isFresh = command !== 'SetNewTime' || playback.time === 0;
    this.#store(playback, callBeneath);
    this.#fire(playback, TIMELINE_OUTPUTS.update, callBeneath);
  }

  /** Call it when an object's class has been replaced. Each playback goes on in the timeline that now has its name. */
  revise(object: ScriptObject): void {
    const own = this.#byObject.get(object);
    const playbacks = [...(own?.values() ?? [])];
    own?.clear();
    for (const playback of playbacks) {
      const timeline = object.scriptClass.signature.timelines.get(playback.timeline.name);
      if (!timeline) {
        this.#playing.delete(playback);
        continue;
      }
      const loop = timeline.loop === playback.timeline.loop ? playback.loop : timeline.loop;
      own?.set(timeline, Object.assign(playback, { timeline, loop, time: Math.min(playback.time, timeline.length) }));
    }
  }

  cancelAll(object: ScriptObject): void {
    for (const playback of this.#byObject.get(object)?.values() ?? []) this.#playing.delete(playback);
    this.#byObject.delete(object);
  }

  run(): void {
    if (this.#playing.size === 0) return;
    const { clock } = this.world;
    // One that is started during this pass first moves in the next.
    for (const playback of [...this.#playing])
      if (this.#playing.has(playback) && clock.runsFor(playback.object))
        this.#advance(playback, clock.deltaFor(playback.object));
  }

  #advance(playback: Playback, delta: number): void {
    const { length, events } = playback.timeline;
    const { loop, isReversed, isFresh } = playback;
    // Times are measured along the way that it is going, so that both directions are one case.
    const along = (time: number): number => (isReversed ? length - time : time);
    const from = along(playback.time);
    const reached = from + delta * playback.rate;
    const isAtEnd = reached >= length - MICROSECOND;
    const wraps = isAtEnd && loop && length > 0;
    const to = wraps ? Math.max(0, reached - length) % length : isAtEnd ? length : reached;

    const keys = events
      .flatMap(({ name, times }) => times.filter((time) => time <= length).map((time) => ({ name, at: along(time) })))
      .sort((a, b) => a.at - b.at);
    const isAhead = (at: number): boolean => at > from + MICROSECOND || (isFresh && from === 0);
    const crossed = keys.filter(({ at }) => isAhead(at) && at <= reached + MICROSECOND);
    if (wraps) crossed.push(...keys.filter(({ at }) => at <= to + MICROSECOND));

    const finishes = isAtEnd && !loop;
    playback.time = along(to);
    playback.isFresh = false;
    if (finishes) this.#playing.delete(playback);
    this.#store(playback, callEvent);
    for (const { name } of crossed) this.#fire(playback, name, callEvent);
    this.#fire(playback, TIMELINE_OUTPUTS.update, callEvent);
    if (finishes) this.#fire(playback, TIMELINE_OUTPUTS.finished, callEvent);
  }

  #store({ object, timeline, time, isReversed }: Playback, enter: Enter): void {
    const values = timeline.curves.map((curve) => valueAt(curve, time));
    const store = object.scriptClass.functions.get(timelineEvent(timeline));
    if (store) enter(store, object, [TimelineDirection.entries[Number(isReversed)], ...values]);
  }

  #fire({ object, timeline }: Playback, output: string, enter: Enter): void {
    const chain = object.scriptClass.functions.get(timelineEvent(timeline, output));
    if (chain && !object.pendingKill) enter(chain, object, []);
  }
}
