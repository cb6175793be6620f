import type { Break } from './breakpoints.js';
import type { Goal, Subject } from './lookout.js';
import { lastSighting, Moment } from './moment.js';
import type { FiredWire } from './probes.js';
import type { Recorder } from './recorder.js';
import type { Recording, Step } from './recording.js';
import type { Port, Sighting } from './stations.js';
import { back, into, out, over, type Watched } from './stepping.js';

const STEPS = { over, into, out };
export type StepKind = keyof typeof STEPS;

/**
 * A cursor on a recording. A frame always runs to its end, so a break is a place in what has been recorded. Whoever
 * plays the game plays frames only while `stopped` is undefined, and calls `catchUp` after each.
 */
export class Debugger {
  stopped: Break | undefined;
  /** Where the user has stepped from, so that stepping back retraces those steps. */
  #trail: Step[] = [];

  constructor(private readonly recorder: Recorder) {}

  get recording(): Recording {
    return this.recorder.recording;
  }

  get moment(): Moment | undefined {
    return this.stopped && new Moment(this.recording, this.stopped.step);
  }

  get subject(): Subject | undefined {
    return this.recorder.lookout.subject;
  }

  set subject(subject: Subject | undefined) {
    this.recorder.lookout.subject = subject;
  }

  /** What was recorded up to this position has happened, as seen from the cursor. Undefined if there is none. */
  get upTo(): number | undefined {
    const { step, metAt } = this.stopped ?? {};
    return metAt === undefined ? step?.at : metAt + 1;
  }

  readonly #watched: Watched = ({ call }) => !this.subject || call.self.instance === this.subject.instance;

  /** Stops at the break that was met while the game ran, if there was one. */
  catchUp(): Break | undefined {
    this.stopped ??= this.recorder.lookout.found;
    return this.stopped;
  }

  /** Goes on to the next break. If the recording has none, `stopped` is undefined, and play goes on. */
  resume(): void {
    this.#trail = [];
    this.#seek(undefined);
  }

  /** Goes to the end of the recording, past whatever breaks are left in it. */
  leave(): void {
    this.#trail = [];
    this.stopped = undefined;
    this.recorder.lookout.watch();
  }

  /** As `resume`, but it stops after one step at the latest. From a game that was only paused, at the next node. */
  step(kind: StepKind): void {
    const from = this.stopped?.step;
    if (from) this.#trail.push(from);
    this.#seek(from ? STEPS[kind](from, this.#watched) : this.#watched);
  }

  /** False, without moving, if the recording goes no further back. */
  stepBack(): boolean {
    const { recording } = this;
    const from = this.stopped?.step;
    const last = from && this.#trail.pop();
    const isKept = last && last.at >= recording.start && last.at < from.at;
    const step = isKept
      ? last
      : from
        ? back(recording, from, this.#watched)
        : recording.stepBefore(recording.end, this.#watched);
    if (step) this.stopped = { step, reason: 'step' };
    return step !== undefined;
  }

  /** Goes to the node that was running at a position. False if none was, or it is too long ago. */
  goTo(position: number): boolean {
    return this.#jump(this.recording.stepRunningAt(position), position - 1);
  }

  /** Goes to the first node of a recent frame. False if none ran in it. */
  goToFrame(frame: number): boolean {
    const { start = 0, end = 0 } = this.recording.frames.find((each) => each.frame === frame) ?? {};
    const step = this.recording.stepFrom(start, (each) => each.at >= end || this.#watched(each));
    return this.#jump(step && step.at < end ? step : undefined);
  }

  /** At the cursor, or else the latest. */
  valueAt(port: Port, instance?: number): Sighting | undefined {
    const { recording, stopped } = this;
    return lastSighting(recording, port, stopped?.step.at ?? recording.end, instance);
  }

  /** The wires that have fired from a position on. */
  firedSince(position: number): Set<FiredWire> {
    const wires = new Set<FiredWire>();
    const reader = this.recording.read(position);
    do {
      const wire = reader.probe?.wire;
      if (wire && reader.call && this.recorder.lookout.heeds(reader.call)) wires.add(wire);
    } while (reader.next());
    return wires;
  }

  #jump(step: Step | undefined, metAt?: number): boolean {
    if (!step) return false;
    this.#trail = [];
    this.stopped = { step, reason: 'step', metAt };
    return true;
  }

  #seek(goal: Goal | undefined): void {
    const { lookout } = this.recorder;
    const from = this.stopped;
    // An error is shown at its node's step, but was met later. Going on from the step would meet it again.
    const passed = from?.reason === 'error' ? from.metAt : from?.step.at;
    this.stopped = passed === undefined ? undefined : lookout.search(passed + 1, goal);
    if (!this.stopped) lookout.watch(goal);
  }
}
