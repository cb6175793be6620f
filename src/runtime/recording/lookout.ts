import type { Break, Breakpoint } from './breakpoints.js';
import type { RecordedCall } from './holders.js';
import type { Probe } from './probes.js';
import { type Recording, type Step, stepOf } from './recording.js';
import { PAGE_SPAN, PAGES, type Page } from './ring.js';

/** How much of the ring is kept from before a break. The rest is for what follows it. */
const KEPT_BEFORE = (PAGES / 2) * PAGE_SPAN;
/** A node whose calls go on for this long has read its inputs. */
const OVERDUE = (PAGES / 4) * PAGE_SPAN;

/** Is shown each step in turn, and says at which one to stop. It may keep state. */
export type Goal = (step: Step) => boolean;

/** The one instance of a class whose wires glow, and whose breakpoints and errors count. Other classes are left alone. */
export interface Subject {
  readonly instance: number;
  readonly className: string;
}

/** Finds where to stop: in what has been recorded, and then in what is being recorded. */
export class Lookout {
  breaksOnErrors = false;
  subject: Subject | undefined = undefined;
  /** The first place to stop at since `watch`. It is kept from being overwritten. */
  found: Break | undefined = undefined;
  /** It has to be told of every step, and not only of those with a breakpoint. */
  isAlert = false;
  #goal: Goal | undefined;
  /** Steps at a breakpoint whose inputs may still be being read, outermost first. */
  readonly #unsettled: Step[] = [];

  constructor(private readonly recording: Recording) {}

  /** The first place to stop at in the records from a position on. */
  search(from: number, goal?: Goal): Break | undefined {
    const reader = this.recording.read(from);
    do {
      const step = stepOf(reader);
      const found = step
        ? this.#test(step, goal)
        : reader.probe?.kind === 'error'
          ? this.#errorAt(reader.at, reader.text)
          : undefined;
      if (found) return found;
    } while (reader.next());
    return undefined;
  }

  /** Lets go of the last break, and looks out for the next as play goes on. */
  watch(goal?: Goal): void {
    if (this.recording.isFull) this.recording.restart();
    this.found = undefined;
    this.#goal = goal;
    this.#alert();
  }

  heeds({ self }: RecordedCall): boolean {
    const { subject } = this;
    return !subject || self.instance === subject.instance || !self.scriptClass.signature.isA(subject.className);
  }

  pins({ base }: Page): boolean {
    return this.found !== undefined && base >= this.found.step.at - KEPT_BEFORE;
  }

  passing(probe: Probe, call: RecordedCall): void {
    this.settle(call);
    if (this.found) return;
    const step = { at: call.stepAt, probe, call };
    const breakpoint = this.#breakpointAt(step);
    if (this.#goal?.(step)) this.#find({ step, reason: 'step' });
    else if (breakpoint?.isConditional) this.#unsettled.push(step);
    else this.#find(breakpoint?.test(this.recording, step));
    this.#alert();
  }

  failed(call: RecordedCall, message: string): void {
    if (!this.#breaksOnErrorIn(call) || !call.step || this.recording.isFull) return;
    // A node may fail after so much work of the functions that it called that its own step has gone.
    const own = { at: call.stepAt, probe: call.step, call };
    const step = own.at >= this.recording.start ? own : this.recording.stepBefore(this.recording.end);
    if (step && !this.found) this.#find({ step, reason: 'error', message, metAt: this.recording.end - 1 });
  }

  /** A call has come to its next step or its end, so its last step has read its inputs. */
  settle(call: RecordedCall): void {
    if (this.#unsettled.at(-1)?.call === call) this.#settle(this.#unsettled.pop() as Step);
  }

  settleOverdue(): void {
    while (this.#unsettled[0]?.at < this.recording.end - OVERDUE) this.#settle(this.#unsettled.shift() as Step);
  }

  #settle(step: Step): void {
    this.#find(this.#breakpointAt(step)?.test(this.recording, step));
    this.#alert();
  }

  #find(found: Break | undefined): void {
    if (!found || (this.found && this.found.step.at < found.step.at)) return;
    this.found = found;
    this.#goal = undefined;
  }

  #alert(): void {
    this.isAlert = this.#goal !== undefined || this.#unsettled.length > 0;
  }

  #test(step: Step, goal: Goal | undefined): Break | undefined {
    return goal?.(step) ? { step, reason: 'step' } : this.#breakpointAt(step)?.test(this.recording, step);
  }

  #errorAt(metAt: number, message: string): Break | undefined {
    const step = this.breaksOnErrors ? this.recording.stepRunningAt(metAt) : undefined;
    return step && this.#breaksOnErrorIn(step.call) ? { step, reason: 'error', message, metAt } : undefined;
  }

  #breaksOnErrorIn(call: RecordedCall): boolean {
    return this.breaksOnErrors && this.heeds(call);
  }

  /** A breakpoint is hit when a pulse arrives or an event starts, and not each time that a loop or a wait comes back. */
  #breakpointAt({ probe, call }: Step): Breakpoint | undefined {
    const isArrival = probe.kind === 'arrive' || probe.kind === 'start';
    return isArrival && this.heeds(call) ? probe.station?.breakpoint : undefined;
  }
}
