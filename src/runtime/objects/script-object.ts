import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { ObjectValue, type Value } from '../../graph/types/values.js';
import { type ClassDefinition, defineClass } from '../definitions/define-class.js';
import type { Witness } from '../recording/holders.js';
import { callMember, getMember, listen, setMember } from './access-from-code.js';
import type { Listener } from './dispatchers.js';
import type { NodeContext } from './host.js';
import type { ScriptClass } from './script-class.js';
import type { HasMembers, MembersOf, Untyped } from './typed.js';

/** Anything that a graph can hold a reference to. In graphs the class is called `Object`. */
export class ScriptObject extends ObjectValue {
  static readonly definition: ClassDefinition = defineClass({
    name: 'Object',
    doc: 'Anything that a graph can hold a reference to.',
    abstract: true,
  });

  /** @internal These are filled in by `ScriptClass.instantiate`, so that no subclass needs a constructor. */
  scriptClass!: ScriptClass;
  /** @internal */
  numberSlots!: number[];
  /** @internal */
  referenceSlots!: Value[];
  /** @internal Made when a native node first runs on this object. */
  nodeContext: NodeContext | undefined = undefined;
  /** @internal Made when something first listens to one of its dispatchers. */
  boundListeners: Map<FunctionSignature, readonly Listener[]> | undefined = undefined;
  /** @internal What a recording knows of it, in a game that is recorded. */
  witness: Witness | undefined = undefined;
  /** @internal */
  pendingKill = false;

  readonly name: string = '';

  /** The name of its Blueprint, or of its native class. */
  get className(): string {
    return this.scriptClass.signature.name;
  }

  /** @internal What the log gives as the actor of a problem in this object's graphs. */
  get actorName(): string {
    return this.name;
  }

  /** False once it has been destroyed, or its level has ended. */
  get isValid(): boolean {
    return !this.pendingKill;
  }

  /** Whether it is of that class, or of one based on it. */
  isA(className: string): boolean {
    const { signature, host } = this.scriptClass;
    return signature.isA(host.catalog.classes.get(className)?.name ?? className);
  }

  /** A copy of a variable or property, or a component. Throws if there is none of that name. */
  get<Self extends HasMembers, Name extends keyof MembersOf<Self, 'variables'>>(
    this: Self,
    name: Name,
  ): MembersOf<Self, 'variables'>[Name];
  get<T = unknown>(this: Untyped, name: string): T;
  get(name: string): unknown {
    return getMember(this, name);
  }

  /** Sets a variable or property. Throws if there is none of that name, or if the value does not fit its type. */
  set<Self extends HasMembers, Name extends keyof MembersOf<Self, 'settable'>>(
    this: Self,
    name: Name,
    value: MembersOf<Self, 'settable'>[Name],
  ): void;
  set(this: Untyped, name: string, value: unknown): void;
  set(name: string, value: unknown): void {
    setMember(this, name, value);
  }

  /** Calls a function, custom event or dispatcher with inputs by name, and returns its outputs by name. */
  call<Self extends HasMembers, Name extends keyof MembersOf<Self, 'functions'>>(
    this: Self,
    name: Name,
    inputs?: Partial<MembersOf<Self, 'functions'>[Name]['inputs']>,
  ): MembersOf<Self, 'functions'>[Name]['outputs'];
  call<Outputs = Record<string, unknown>>(
    this: Untyped,
    name: string,
    inputs?: Readonly<Record<string, unknown>>,
  ): Outputs;
  call(name: string, inputs: Readonly<Record<string, unknown>> = {}): unknown {
    return callMember(this, name, inputs);
  }

  /** Runs the Blueprint's answer to one of this class's `events`. Without one, the outputs have their defaults. */
  protected raise<Outputs = Record<string, unknown>>(
    name: string,
    inputs: Readonly<Record<string, unknown>> = {},
  ): Outputs {
    return callMember(this, name, inputs, { isEngine: true }) as Outputs;
  }

  /** Listens to a dispatcher, and gets its inputs by name. Returns a function that stops listening. */
  on<Self extends HasMembers, Name extends keyof MembersOf<Self, 'dispatchers'>>(
    this: Self,
    dispatcher: Name,
    listener: (inputs: MembersOf<Self, 'dispatchers'>[Name]) => void,
  ): () => void;
  on<Inputs = Record<string, unknown>>(
    this: Untyped,
    dispatcher: string,
    listener: (inputs: Inputs) => void,
  ): () => void;
  on(dispatcher: string, listener: (inputs: never) => void): () => void {
    return listen(this, dispatcher, listener as (inputs: unknown) => void);
  }
}
