import type { Variable } from '../../graph/signatures/class-signature.js';
import type { Value } from '../../graph/types/values.js';
import type { Numbers } from '../bytecode/value-layout.js';
import type { Instrumentation } from '../compiler/instrumenter.js';
import type { ScriptObject } from '../objects/script-object.js';
import { type Banks, type Holder, RecordedCall, Witness } from './holders.js';
import { Lookout } from './lookout.js';
import { type Preview, previewOf, weightOf } from './previews.js';
import { type Probe, probe, type Routine } from './probes.js';
import { Probing } from './probing.js';
import type { Profiler } from './profiler.js';
import { changeOf } from './record-writes.js';
import { Recording } from './recording.js';
import { Ring } from './ring.js';
import { type Station, Stations } from './stations.js';

const LEAVE = probe('leave');
const ERROR = probe('error');
/** Eight slots take about as much memory as a cell with what it refers to. */
const SLOTS_PER_CELL_LOG2 = 3;

const weightOfHolder = ({ numbers, previews }: Banks): number =>
  (numbers.length + previews.length) >> SLOTS_PER_CELL_LOG2;

/** Writes down what the instructions that record tell it. It never changes what a game does. */
export class Recorder {
  readonly stations = new Stations();
  readonly #ring: Ring = new Ring({
    beforeTurn: () => this.lookout.settleOverdue(),
    mayDrop: (page) => {
      if (this.lookout.pins(page)) return false;
      this.recording.rescue(page);
      return true;
    },
  });
  readonly recording: Recording = new Recording(this.#ring);
  readonly lookout: Lookout = new Lookout(this.recording);
  profiler: Profiler | undefined = undefined;
  readonly #changes = new WeakMap<Variable, Probe>();
  #instances = 0;

  /** For the builds whose code it is to record. */
  readonly instrument: Instrumentation = (graph) => new Probing(graph, this.stations);

  /** Takes note of all that an object's slots hold, when they have just been filled. */
  witness(object: ScriptObject): void {
    const { name, scriptClass, numberSlots, referenceSlots } = object;
    const instance = object.witness?.instance ?? ++this.#instances;
    const previews = referenceSlots.map((value) => previewOf(value));
    object.witness = new Witness(instance, name, scriptClass, this.#ring.end, numberSlots.slice(), previews);
    this.#ring.weigh(weightOfHolder(object.witness));
  }

  enter(about: Probe, self: ScriptObject, depth: number): void {
    const ring = this.#ring;
    const cell = ring.add(about, 1);
    const call = new RecordedCall(
      about.routine as Routine,
      self.witness as Witness,
      ring.call,
      depth,
      ring.page.base + cell,
    );
    ring.page.things[cell] = ring.call = call;
    ring.weigh(weightOfHolder(call));
    this.profiler?.enter(call.routine);
  }

  leave(): void {
    const ring = this.#ring;
    const call = ring.call as RecordedCall;
    if (this.lookout.isAlert) this.lookout.settle(call);
    const cell = ring.add(LEAVE, 1);
    ring.page.things[cell] = call;
    call.endedAt = ring.page.base + cell;
    ring.call = call.caller;
    this.profiler?.leave();
  }

  /** The calls beneath this depth of the interpreter have been abandoned. */
  unwind(depth: number): void {
    while (this.#ring.call && this.#ring.call.depth > depth) this.leave();
  }

  step(about: Probe): void {
    const ring = this.#ring;
    const call = ring.call as RecordedCall;
    const station = about.station as Station;
    const cell = ring.add(about, 1);
    call.step = about;
    call.stepAt = ring.page.base + cell;
    if (station.breakpoint !== undefined || this.lookout.isAlert) this.lookout.passing(about, call);
    this.profiler?.step(about);
  }

  pulse(about: Probe): void {
    this.#ring.add(about, 1);
  }

  work(about: Probe): void {
    this.profiler?.step(about);
  }

  numbers(about: Probe, from: Numbers, at: number): void {
    const { width } = about;
    const cell = this.#ring.add(about, width);
    const { numbers } = this.#ring.page;
    numbers[cell] = from[at];
    for (let offset = 1; offset < width; offset++) numbers[cell + offset] = from[at + offset];
  }

  reference(about: Probe, value: Value): void {
    const cell = this.#ring.add(about, 1);
    this.#ring.page.things[cell] = this.#preview(value);
  }

  localNumbers(about: Probe, from: Numbers, at: number): void {
    this.#changeNumbers(about, this.#ring.call as RecordedCall, about.slot, from, at);
  }

  localReference(about: Probe, value: Value): void {
    this.#changePreview(about, this.#ring.call as RecordedCall, about.slot, value);
  }

  change(about: Probe, object: ScriptObject, slot: number): void {
    const witness = object.witness as Witness;
    if (about.width > 0) this.#changeNumbers(about, witness, slot, object.numberSlots, slot);
    else this.#changePreview(about, witness, slot, object.referenceSlots[slot]);
  }

  changeFromCode(object: ScriptObject, variable: Variable): void {
    const about = this.#changes.get(variable) ?? changeOf(variable);
    this.#changes.set(variable, about);
    this.change(about, object, object.scriptClass.slotOf(variable));
  }

  error(text: string): void {
    const ring = this.#ring;
    const cell = ring.add(ERROR, 1);
    ring.page.things[cell] = text;
    ring.weigh(weightOf(text));
    if (ring.call) this.lookout.failed(ring.call, text);
  }

  #changeNumbers(about: Probe, holder: Holder, slot: number, from: Numbers, at: number): void {
    const { width } = about;
    const cell = this.#beginChange(about, holder, width);
    const { numbers } = this.#ring.page;
    const held = holder.numbers;
    for (let offset = 0; offset < width; offset++) {
      numbers[cell + offset] = held[slot + offset];
      held[slot + offset] = from[at + offset];
    }
  }

  #changePreview(about: Probe, holder: Holder, slot: number, value: Value): void {
    const cell = this.#beginChange(about, holder, 2);
    this.#ring.page.things[cell + 1] = holder.previews[slot];
    holder.previews[slot] = this.#preview(value);
  }

  #beginChange(about: Probe, holder: Holder, cells: number): number {
    const ring = this.#ring;
    const cell = ring.add(about, cells);
    if (ring.isFull) this.recording.freeze(holder);
    ring.page.things[cell] = holder;
    return cell;
  }

  #preview(value: Value): Preview {
    const preview = previewOf(value);
    this.#ring.weigh(weightOf(preview));
    return preview;
  }
}
