import type { Variable } from '../../graph/signatures/class-signature.js';
import { type Pin, type PinType, types } from '../../graph/types/pin-type.js';
import { packingOf } from '../bytecode/value-layout.js';
import type { Layout } from './holders.js';
import type { Port, Station } from './stations.js';

export type ProbeKind =
  | 'enter'
  | 'leave'
  // The four kinds of step: a function or event starts, a wait ends, a pulse arrives, a Sequence or loop goes on.
  | 'start'
  | 'resume'
  | 'arrive'
  | 'again'
  // A pulse passes a reroute, or leaves a macro.
  | 'pulse'
  // For the profiler: a pure node runs, or the node that it feeds goes on.
  | 'compute'
  | 'go on'
  // Values: a wire is read, an output is written, a variable or a local is set.
  | 'read'
  | 'output'
  | 'change'
  | 'error';

const STEPS: ReadonlySet<ProbeKind> = new Set(['start', 'resume', 'arrive', 'again']);

/** A function or an event, or the rest of a chain after a wait. */
export interface Routine {
  /** Such as `Door: BeginPlay`. */
  readonly title: string;
  /** The node that it starts at. */
  readonly station: Station;
  readonly kind: 'function' | 'event' | 'resumption';
  readonly locals: Layout;
  /** All those of its class's code. They are only known once that has been encoded, and are filled in as it runs. */
  probes: readonly Probe[];
}

/** An exec wire, by the output that it leaves. */
export interface FiredWire {
  readonly station: Station;
  readonly output: string;
}

/** The node that a step is at. */
export interface Stop {
  readonly station: Station;
  /** Tells the copies of a macro's node apart, and is the same after a recompile. */
  readonly id: string;
  /** The uses of macros that lead to it, outermost first. */
  readonly uses: readonly Station[];
  readonly macroLocals: readonly Pin[];
  /** The names of its data inputs. */
  readonly inputs: readonly string[];
  readonly waits: boolean;
}

/**
 * What an instruction that records is about, and so what a record in the ring means. It is one class with some fields
 * to spare, since the recorder's loads are only fast if every probe has the same shape.
 */
export class Probe {
  readonly isStep: boolean;
  /** How many numbers a value takes. 0 for one in the reference bank. */
  readonly width: number;
  station: Station | undefined = undefined;
  stop: Stop | undefined = undefined;
  wire: FiredWire | undefined = undefined;
  routine: Routine | undefined = undefined;
  /** All the pins that carry the value. */
  ports: readonly Port[] = [];
  /** What an output is called, for conditions. */
  outputName: string | undefined = undefined;
  /** The variable or local that is set. */
  held: Variable | Pin | undefined = undefined;
  /** Where a local lies in its call. */
  slot = 0;
  /** For a step or an entry, the last page that it was recorded in. */
  recordedIn = -1;
  /** The last page that its value was rescued from. */
  rescuedFrom = -1;

  constructor(
    readonly kind: ProbeKind,
    readonly valueType: PinType = types.bool,
  ) {
    this.isStep = STEPS.has(kind);
    this.width = packingOf(valueType)?.width ?? 0;
  }
}

export const probe = (kind: ProbeKind, fields: Partial<Probe> = {}): Probe =>
  Object.assign(new Probe(kind, fields.valueType), fields);
