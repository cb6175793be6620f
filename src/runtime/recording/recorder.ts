import type { Variable } from '../../graph/signatures/class-signature.js';
import type { Value } from '../../graph/types/values.js';
import type { Numbers } from '../bytecode/value-layout.js';
import type { Instrumentation } from '../compiler/instrumenter.js';
import type { ScriptObject } from '../objects/script-object.js';
import { type Banks, type Holder, RecordedCall, Witness } from './holders.js';
import { Lookout } from './lookout.js';
import { type Preview, previewOf, weightOf } from './previews.js';
import type { Probe, Routine } from './probes.js';
import { Probing } from './probing.js';
import type { Profiler } from './profiler.js';
import { changeOf } from './record-writes.js';
import { Recording } from './recording.js';
import { HOLDERS, IDS, Ring } from './ring.js';
import { type Station, Stations } from './stations.js';

/** Eight slots take about as much memory as a cell with what it refers to. */
const SLOTS_PER_CELL_LOG2 = 3;

const weightOfHolder = ({ numbers, previews }: Banks): number =>
  (numbers.length + previews.length) >> SLOTS_PER_CELL_LOG2;

/** Writes down what the instructions that record tell it. It never changes what a game does. */
export class Recorder {
  readonly stations = new Stations();
  readonly ring: Ring = new Ring({
    beforeTurn: () => this.lookout.settleOverdue(),
    mayDrop: (page) => {
      if (this.lookout.pins(page)) return false;
      this.recording.drop(page);
      return true;
    },
  });
  readonly recording: Recording = new Recording(this.ring);
  readonly lookout: Lookout = new Lookout(this.recording);
  /** Set it before the build is made, since pure nodes only report to one that was there then. */
  profiler: Profiler | undefined = undefined;
  readonly #changes = new WeakMap<Variable, Probe>();
  #instances = 0;

  /** For the builds whose code it is to record. */
  readonly instrument: Instrumentation = (graph) => new Probing(graph, this.stations, this.profiler !== undefined);

  /** Takes note of all that an object's slots hold, when they have just been filled. */
  witness(object: ScriptObject): void {
    const { name, scriptClass, numberSlots, referenceSlots } = object;
    const instance = object.witness?.instance ?? ++this.#instances;
    const previews = referenceSlots.map((value) => previewOf(value));
    object.witness = new Witness(instance, name, scriptClass, this.ring.end, numberSlots.slice(), previews);
    this.ring.weigh(weightOfHolder(object.witness));
  }

  enter(probes: readonly Probe[], id: number, self: ScriptObject, depth: number): void {
    const { ring } = this;
    const routine = probes[id].routine as Routine;
    if (routine.probes !== probes) routine.probes = probes;
    const cell = ring.add(IDS.enter, 1);
    if (probes[id].recordedIn !== ring.page.base) ring.noteRun(probes[id]);
    const call = new RecordedCall(routine, self.witness as Witness, ring.call, depth, ring.page.base + cell);
    ring.refer(cell, call);
    ring.call = call;
    ring.weigh(weightOfHolder(call));
    this.profiler?.enter(routine);
  }

  leave(): void {
    const { ring } = this;
    const call = ring.call as RecordedCall;
    if (this.lookout.isAlert) this.lookout.settle(call);
    const cell = ring.add(IDS.leave, 1);
    ring.refer(cell, call);
    call.endedAt = ring.page.base + cell;
    ring.call = call.caller;
    this.profiler?.leave();
  }

  /** The calls beneath this depth of the interpreter have been abandoned. */
  unwind(depth: number): void {
    while (this.ring.call && this.ring.call.depth > depth) this.leave();
  }

  step(about: Probe, id: number): void {
    const { ring } = this;
    const call = ring.call as RecordedCall;
    const cell = ring.add(id, 1);
    if (about.recordedIn !== ring.page.base) ring.noteRun(about);
    call.stepId = id;
    call.stepAt = ring.page.base + cell;
    if ((about.station as Station).breakpoint !== undefined || this.lookout.isAlert) this.lookout.passing(about, call);
    this.profiler?.step(about);
  }

  pulse(id: number): void {
    this.ring.add(id, 1);
  }

  reference(id: number, value: Value): void {
    this.ring.refer(this.ring.add(id, 1), this.#preview(value));
  }

  localNumbers({ width, slot }: Probe, id: number, from: Numbers, at: number): void {
    const call = this.ring.call as RecordedCall;
    this.#replaceNumbers(this.#beginChange(id, width, call, HOLDERS.call), width, call, slot, from, at);
  }

  localReference({ slot }: Probe, id: number, value: Value): void {
    const call = this.ring.call as RecordedCall;
    this.#replacePreview(this.#beginChange(id, 1, call, HOLDERS.call), call, slot, value);
  }

  /** Gives the record's first cell, for an object that is not self to be put in. */
  change({ width }: Probe, id: number, object: ScriptObject, slot: number): number {
    const witness = object.witness as Witness;
    const cell = this.#beginChange(id, width || 1, witness, HOLDERS.self);
    if (width > 0) this.#replaceNumbers(cell, width, witness, slot, object.numberSlots, slot);
    else this.#replacePreview(cell, witness, slot, object.referenceSlots[slot]);
    return cell;
  }

  changeOf(about: Probe, id: number, object: ScriptObject, slot: number): void {
    this.ring.refer(this.change(about, id, object, slot), object.witness);
  }

  changeFromCode(object: ScriptObject, variable: Variable): void {
    const about = this.#changes.get(variable) ?? changeOf(variable);
    this.#changes.set(variable, about);
    this.changeOf(about, IDS.outside, object, object.scriptClass.slotOf(variable));
    this.ring.page.things.push(about);
  }

  error(text: string): void {
    const { ring } = this;
    ring.refer(ring.add(IDS.error, 1), text);
    ring.weigh(weightOf(text));
    if (ring.call) this.lookout.failed(ring.call, text);
  }

  #beginChange(id: number, cells: number, holder: Holder, which: number): number {
    const { ring } = this;
    const cell = ring.add(id, 1 + cells);
    ring.numbers[cell] = which;
    if (ring.isFull) this.recording.freeze(holder);
    return cell;
  }

  #replaceNumbers(
    cell: number,
    width: number,
    { numbers: held }: Holder,
    slot: number,
    from: Numbers,
    at: number,
  ): void {
    const { numbers } = this.ring;
    for (let offset = 0; offset < width; offset++) {
      numbers[cell + 1 + offset] = held[slot + offset];
      held[slot + offset] = from[at + offset];
    }
  }

  #replacePreview(cell: number, { previews }: Holder, slot: number, value: Value): void {
    this.ring.refer(cell + 1, previews[slot]);
    this.ring.weigh(weightOf(previews[slot]));
    previews[slot] = previewOf(value);
  }

  #preview(value: Value): Preview {
    const preview = previewOf(value);
    this.ring.weigh(weightOf(preview));
    return preview;
  }
}
