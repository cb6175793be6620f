import { sameName } from '../../graph/names.js';
import type { Variable } from '../../graph/signatures/class-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import { defaultOf } from '../../graph/types/type-table.js';
import { packingOf } from '../bytecode/value-layout.js';
import type { Holder, RecordedCall, Witness } from './holders.js';
import { type Preview, previewOf } from './previews.js';
import type { Probe, Stop } from './probes.js';
import type { Reader } from './reader.js';
import type { Recording, Step } from './recording.js';
import type { Port, Sighting, Station } from './stations.js';

export interface NamedValue extends Sighting {
  readonly name: string;
}

/** A call that has not returned, or a macro within one. */
export interface StackEntry {
  readonly title: string;
  /** The node that it has come to. */
  readonly station: Station;
  readonly call: RecordedCall;
  readonly macroLocals: readonly Pin[];
}

/**
 * Spares a run of ever later moments from searching the same records again. It has, for each thing that was looked
 * for, the stretch of the ring that is known not to hold it.
 */
export type Searches = Map<
  unknown,
  { readonly owner: unknown; readonly from: number; readonly to: number; readonly found?: Sighting }
>;

const sightingAt = (reader: Reader): Sighting => ({ value: reader.value, type: (reader.probe as Probe).valueType });

const ownVariables = ({ scriptClass }: Witness): Variable[] =>
  [...scriptClass.signature.variables].filter(({ kind }) => kind === 'variable');

function entriesOf(call: RecordedCall, stop: Stop | undefined): StackEntry[] {
  if (!stop) return [];
  const { uses, station, macroLocals } = stop;
  return [...uses, station]
    .map((each, depth) => ({
      title: depth === 0 ? call.routine.title : `Macro ${each.address.graph}`,
      station: each,
      call,
      macroLocals: depth === uses.length ? macroLocals : [],
    }))
    .reverse();
}

/** How things stood just before a node ran. It is good until more is recorded. */
export class Moment {
  constructor(
    private readonly recording: Recording,
    readonly step: Step,
    private readonly searches: Searches = new Map(),
  ) {}

  get stop(): Stop {
    return this.step.probe.stop as Stop;
  }

  /** Innermost first. */
  get stack(): StackEntry[] {
    const entries = entriesOf(this.step.call, this.stop);
    for (let { call } = this.step; call.caller; call = call.caller)
      entries.push(...entriesOf(call.caller, call.from?.stop));
    return entries;
  }

  variables({ self }: RecordedCall = this.step.call): NamedValue[] {
    return ownVariables(self).map((variable) => this.#variable(self, variable));
  }

  locals({ call, macroLocals }: Pick<StackEntry, 'call' | 'macroLocals'> = this.stack[0]): NamedValue[] {
    const own = [...call.routine.locals.slots].map(([pin, slot]) => this.#held(call, pin, slot));
    return [...macroLocals.map((pin) => this.#macroLocal(call, pin)), ...own];
  }

  /** What is wired into the node's inputs. */
  inputs(): NamedValue[] {
    const { station, inputs } = this.stop;
    return inputs.flatMap((name) => {
      const seen = this.#ahead((probe) => probe.ports.includes(station.port('input', name)));
      return seen ? [{ name, ...seen }] : [];
    });
  }

  /** A pin's last value in the object of a call. The node that is about to run has its inputs already. */
  pin(port: Port, call: RecordedCall = this.step.call): Sighting | undefined {
    const coming = call === this.step.call ? this.#ahead(({ ports }) => ports.includes(port)) : undefined;
    return coming ?? lastSighting(this.recording, port, this.step.at, call.self.instance, call);
  }

  /** What a condition means by a name: an input, a local, a variable, or an output of an earlier node of this call. */
  named(name: string): Sighting | undefined {
    const { call } = this.step;
    const { station, inputs, macroLocals } = this.stop;
    const isIt = (each: Pin): boolean => sameName(each.name, name);
    const isInput = inputs.some((each) => sameName(each, name));
    const coming = this.#ahead(({ kind, ports, outputName }) =>
      kind === 'output' ? sameName(outputName ?? '', name) : isInput && ports.includes(station.port('input', name)),
    );
    if (coming) return coming;
    const macroLocal = macroLocals.find(isIt);
    if (macroLocal) return this.#macroLocal(call, macroLocal);
    for (const [pin, slot] of call.routine.locals.slots) if (isIt(pin)) return this.#held(call, pin, slot);
    const variable = call.self.scriptClass.signature.variables.get(name);
    return variable?.kind === 'variable' ? this.#variable(call.self, variable) : this.#earlierOutput(name);
  }

  /** Where a variable or a local was last set. Undefined if that was before the recording begins. */
  lastChange(name: string, call: RecordedCall, among: 'variables' | 'locals'): number | undefined {
    const reader = this.#reader();
    while (reader.previous()) {
      const { kind, held } = reader.probe as Probe;
      if (!held || !sameName(held.name, name)) continue;
      const holder = kind === 'change' ? reader.holder : reader.call;
      const isVariable = 'kind' in held;
      if (
        among === 'locals'
          ? !isVariable && holder === call
          : isVariable && (holder as Witness).instance === call.self.instance
      )
        return reader.at;
    }
    return undefined;
  }

  #reader(): Reader {
    return this.recording.read(this.step.at, this.step.call);
  }

  /** Among the wires that this step goes on to read, and the outputs that an event starts with. */
  #ahead(accepts: (probe: Probe) => boolean): Sighting | undefined {
    const { call, probe: own } = this.step;
    const isBeginning = own.kind === 'start' || own.kind === 'resume';
    const reader = this.#reader();
    while (reader.next()) {
      const probe = reader.probe as Probe;
      if (reader.call !== call) continue;
      if (probe.isStep || probe.kind === 'leave') break;
      if ((probe.kind === 'read' || (probe.kind === 'output' && isBeginning)) && accepts(probe))
        return sightingAt(reader);
    }
    return undefined;
  }

  #variable(self: Witness, variable: Variable): NamedValue {
    return this.#held(self, variable, self.scriptClass.slotOf(variable));
  }

  /** The next change has the value that it replaced. If there is none, the holder has it still. */
  #held(holder: Holder, pin: Pin, slot: number): NamedValue {
    const { name, type } = pin;
    const { at } = this.step;
    const known = this.searches.get(pin);
    const isKnown = known?.owner === holder && known.from <= at && at < known.to;
    const reader = isKnown ? this.recording.read(known.to) : this.#reader();
    const isChange = (): boolean => reader.probe?.held === pin && reader.holder === holder;
    while (!isChange() && reader.next());
    this.searches.set(pin, { owner: holder, from: at, to: reader.at });
    if (isChange()) return { name, type, value: reader.value };
    const { numbers, previews } = this.recording.latest(holder);
    return { name, type, value: (packingOf(type)?.unpack(numbers, slot) as Preview | undefined) ?? previews[slot] };
  }

  #macroLocal(call: RecordedCall, pin: Pin): NamedValue {
    const isOwn = (other: RecordedCall | undefined): boolean =>
      call.routine.kind === 'function' ? other === call : other?.self === call.self;
    const reader = this.#reader();
    while (reader.previous())
      if (reader.probe?.held === pin && isOwn(reader.call)) return { name: pin.name, ...sightingAt(reader) };
    return { name: pin.name, type: pin.type, value: previewOf(defaultOf(pin)) };
  }

  #earlierOutput(name: string): Sighting | undefined {
    const { call, at } = this.step;
    const last = this.searches.get(name);
    const known = last?.owner === call && last.to <= at ? last : undefined;
    const reader = this.#reader();
    let found = known?.found;
    while (reader.previous() && reader.at >= (known?.to ?? call.bornAt)) {
      const { outputName } = reader.probe as Probe;
      if (reader.call !== call || outputName === undefined || !sameName(outputName, name)) continue;
      found = sightingAt(reader);
      break;
    }
    this.searches.set(name, { owner: call, from: call.bornAt, to: at, found });
    return found;
  }
}

/**
 * A pin's last value before a position, in one instance or in any. Given a call of a function, that function's other
 * calls are passed over.
 */
export function lastSighting(
  recording: Recording,
  port: Port,
  before: number,
  instance?: number,
  within?: RecordedCall,
): Sighting | undefined {
  const isOtherCall = (call: RecordedCall): boolean =>
    within?.routine.kind === 'function' && call !== within && call.routine.station === within.routine.station;
  const reader = recording.read(before);
  while (reader.previous()) {
    const { probe, call } = reader;
    if (!call || !probe?.ports.includes(port) || (instance !== undefined && call.self.instance !== instance)) continue;
    if (!isOtherCall(call)) return sightingAt(reader);
    if (within && reader.at < within.bornAt) return undefined;
  }
  return instance === undefined || port.forgotten?.instance === instance ? port.forgotten : undefined;
}
