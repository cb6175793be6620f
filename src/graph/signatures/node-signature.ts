import type { TypedNode } from '../checks/typed-graph.js';
import type { NodeDocument, RunOn } from '../documents/documents.js';
import type { Named, NameMap } from '../names.js';
import type { Fault, Spot } from '../problems.js';
import type { Pin, PinType } from '../types/pin-type.js';
import type { Catalog } from './catalog.js';
import type {
  ClassSignature,
  FunctionSignature,
  MacroSignature,
  TimelineSignature,
  Variable,
} from './class-signature.js';
import type { DeclaredPins, Item } from './items.js';
import type { NodeEditing } from './node-editing.js';
import type { KnownToUnreal } from './unreal-names.js';

export const EXEC = 'Exec';
export const THEN = 'Then';

/** The exec pins of a node that does one thing and goes on. */
export const STEP = { execInputs: [EXEC], execOutputs: [THEN] } as const;

/** The output of the node that carries a data pin across a macro's edge. Its input has that pin's own name. */
export const TUNNEL = { output: 'Value' } as const;

/** The pins of one node in one graph, and what the checks need to know about it. */
export interface NodeShape<Subject = unknown> {
  readonly execInputs?: readonly string[];
  readonly execOutputs?: readonly string[];
  readonly inputs?: readonly Pin[];
  readonly outputs?: readonly Pin[];
  /** What the node is about, as its behaviour will want it: a variable, a function, a type. */
  readonly subject?: Subject;
  /** The function or event that starts at this node. */
  readonly starts?: FunctionSignature;
  /** Its exec outputs fire for this timeline, whatever has started that. */
  readonly plays?: TimelineSignature;
  /** It is an event that does nothing and overrides nothing until its exec output is wired. */
  readonly idle?: boolean;
  /** It waits, so a function cannot hold it. */
  readonly latent?: boolean;
  /** A Construction Script cannot hold it. */
  readonly needsPlay?: boolean;
  /** It does nothing in an actor that input does not reach. */
  readonly needsInput?: boolean;
  /** How a message names the value that this node gives, such as `the variable Door`. */
  readonly gives?: string;
  /** It reads or sets this variable of its own Blueprint. */
  readonly ownVariable?: Variable;
  /** It reads or sets this replicated variable. */
  readonly replicated?: Variable;
  /** It calls a remote event, which runs there. */
  readonly runOn?: RunOn;
  /** It reads or sets this input or local variable. */
  readonly local?: Pin;
  /** The variable that it gives cannot be changed. */
  readonly readOnly?: boolean;
  /** Its outputs are its first input, or parts of it. If that is a variable, so are they. */
  readonly passesOn?: boolean;
  /** An array on its Target runs it once for each item. */
  readonly acceptsMany?: boolean;
  /** None on its Target is no error. */
  readonly toleratesNone?: boolean;
  /** It remembers something from one pulse to the next. */
  readonly stateful?: boolean;
  /** The exec output that it fires again and again, without waiting. */
  readonly loopBody?: string;
  /** It fires all its exec outputs, one after another. */
  readonly inTurn?: boolean;
  /** It runs a Blueprint's function or event, which may change anything. */
  readonly runsGraphs?: boolean;
  /** What to do about a data input that it lacks, where it knows better than to suggest the nearest name. */
  adviseOn?(input: string, isEdited: boolean): string | undefined;
  /** A destroyed object on its Target is no error, though None is. */
  readonly toleratesDestroyed?: boolean;
  /** Said of it wherever it stands. */
  readonly warning?: string;
  /** The input whose variable it changes in place. */
  readonly changes?: string;
}

export const isPure = ({ execInputs, execOutputs }: NodeShape): boolean => !execInputs?.length && !execOutputs?.length;

/** The function that a graph defines. */
export interface FunctionScope {
  readonly signature: FunctionSignature;
  /** Its inputs and its local variables. */
  readonly locals: NameMap<Pin>;
}

/** An actor that a level blueprint can refer to. */
export interface PlacedActorSignature extends Named {
  readonly class: ClassSignature;
}

/** What the nodes of a graph can see. */
export interface GraphScope {
  readonly catalog: Catalog;
  readonly self: ClassSignature;
  /** The graph's name. */
  readonly graph: string;
  /** Present for the nodes that came from a macro. */
  readonly macro?: {
    readonly owner: ClassSignature;
    readonly locals: NameMap<Pin>;
    /** The uses that lead here, outermost first. Absent while a macro is checked by itself. */
    readonly uses?: readonly Spot[];
  };
  /** Absent in an event graph. */
  readonly function?: FunctionScope;
  /** Present only in a level blueprint. */
  readonly placedActors?: NameMap<PlacedActorSignature>;
}

/** The type that is wired into a data input, if a wire leads there from a node whose types are known. */
export type WiredTypes = (input: string) => PinType | undefined;

/** What people read and search for. */
export interface NodeDescription extends Named, KnownToUnreal {
  /** What Unreal calls it, where that is not just the name with spaces between its words. */
  readonly label?: string;
  readonly category: string;
  /** A sentence on what the node does. */
  readonly doc: string;
  /** More words that should find it. */
  readonly keywords?: readonly string[];
}

/** What the node that uses a macro tells the expansion. */
export interface MacroForm {
  find(of: string, scope: GraphScope): MacroSignature | Fault;
  /** A node that only passes on a data pin, or without one, a pulse. */
  tunnel(pin?: Pin): NodeSignature;
}

/** A type of node, as far as it can be described without running it. */
export interface NodeSignature<Subject = unknown> extends NodeDescription, NodeEditing {
  /** What `of` names, as in `a variable`. Absent for a node that takes none. */
  readonly of?: {
    readonly names: string;
    readonly optional?: boolean;
    /** The item that each of its dotted parts names, so that a rename can follow it. If absent, it is a type or a class. */
    refersTo?(of: string, scope: GraphScope): readonly (Item | undefined)[];
  };
  /** Those of its pins that are named after parameters, variables and the like. A broken node has no shape. */
  declaredPins?(node: NodeDocument, scope: GraphScope, shape: NodeShape<Subject> | undefined): DeclaredPins;
  /** The inputs whose wires decide its types. It is resolved after the nodes that feed them. */
  readonly typedBy?: readonly string[] | 'all';
  /** The node is a function of this native class, which Call nodes and code can reach by the node's name. */
  readonly memberOf?: string;
  /** The pins that a list of nodes shows, before any `of` or wire has shaped them. */
  readonly outline: NodeShape;
  /** The pins of a node in a graph. The outline if absent. */
  shape?(node: NodeDocument, scope: GraphScope, wired: WiredTypes): NodeShape<Subject> | Fault;
  /** The node declares an event of its class, named by `of`, with the parameters in `inputs`. */
  readonly declaresEvent?: boolean;
  /** In a macro, it is where the pins come in or go out. */
  readonly edge?: 'entry' | 'return';
  readonly expands?: MacroForm;
  /** Its output is a variable itself, not a copy. */
  readonly givesVariable?: boolean;
  /** It is pure, but gives another result each time. */
  readonly random?: boolean;
  /** A project that uses it loads physics. */
  readonly usesPhysics?: boolean;
  /** What documents may still call it. */
  readonly formerNames?: readonly string[];
  /** Finds what is wrong once the node's wires are known. */
  check?(node: TypedNode<Subject>): Fault | undefined;
}

/** `NewLocation` as `New Location`. */
export const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');

export const labelOf = ({ name, label }: NodeDescription): string => label ?? spaced(name);
