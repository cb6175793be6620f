import type { ReplicationCondition } from '../../graph/documents/documents.js';
import type { Variable } from '../../graph/signatures/class-signature.js';
import type { UnrealName } from '../../graph/signatures/unreal-names.js';
import type { Native } from '../bytecode/bytecode.js';
import type { ScriptObject } from '../objects/script-object.js';
import type { NativePin } from './pin.js';

/** Shows a field of a native class to graphs and files. Its default is what the field starts as. */
export interface PropertyOptions<T = never> {
  readonly pin: NativePin;
  readonly field: [T] extends [never] ? string : keyof T & string;
  readonly doc: string;
  readonly editable?: boolean;
  readonly exposeOnSpawn?: boolean;
  readonly readOnly?: boolean;
  /** In a game with a server, the clients are sent its value. */
  readonly replicated?: boolean;
  /** Which clients get it, and when. By default all, whenever it changes. */
  readonly condition?: ReplicationCondition;
  /** @internal */
  readonly unreal?: readonly UnrealName[];
}

/** A component that each actor of a native class is built with. Blueprints and levels edit it as an inherited one. */
export interface NativeComponentOptions<T = never> {
  readonly name: string;
  /** Leave it out, with `field`, to edit the values of an inherited component. */
  readonly class?: NativeClass;
  /** Holds the component from construction on. Declare it as `readonly mesh!: StaticMeshComponent`. */
  readonly field?: PropertyOptions<T>['field'];
  readonly doc?: string;
  /** The name of an earlier scene component. By default the first, which is the root. */
  readonly attachTo?: string;
  readonly socket?: string;
  /** @internal */
  readonly unreal?: readonly UnrealName[];
  /** Values for its properties, by the names that graphs use. */
  readonly values?: Readonly<Record<string, unknown>>;
}

/** An event or a dispatcher of a native class. */
export interface EventOptions {
  readonly name: string;
  readonly inputs?: readonly NativePin[];
  /** @internal No Blueprint may take its name. */
  readonly isFirm?: boolean;
  /** @internal */
  readonly unreal?: readonly UnrealName[];
}

export interface ClassOptions<T = never> {
  readonly name: string;
  readonly doc: string;
  /** It can be a parent, but cannot be made itself. */
  readonly abstract?: boolean;
  /** @internal */
  readonly onePerLevel?: boolean;
  /** @internal */
  readonly chosenBy?: string;
  /** @internal */
  readonly blueprintable?: boolean;
  /** @internal */
  readonly unreal?: readonly UnrealName[];
  /** It traces or sweeps, so a project that has it loads physics. A class with a shape component need not say so. */
  readonly usesPhysics?: boolean;
  readonly properties?: readonly PropertyOptions<T>[];
  readonly components?: readonly NativeComponentOptions<T>[];
  /** What code can `raise`, and a Blueprint answer: with an Event node, or with a function if there are outputs. */
  readonly events?: readonly (EventOptions & { readonly outputs?: readonly NativePin[] })[];
  /** What code can `call`, and anything can listen to. */
  readonly dispatchers?: readonly EventOptions[];
}

export interface ClassDefinition extends ClassOptions {
  /** @internal */
  readonly origin: Error;
}

/** A TypeScript class that graphs can use. Its constructor takes nothing and has no side effects. */
export type NativeClass<T extends ScriptObject = ScriptObject> = (abstract new () => T) & {
  readonly definition: ClassDefinition;
};

export const construct = (nativeClass: NativeClass): ScriptObject =>
  new (nativeClass as unknown as new () => ScriptObject)();

/** Describes a class to graphs. Put the result in the class's static `definition`. */
export function defineClass<T>(options: ClassOptions<T>): ClassDefinition {
  return { ...(options as ClassOptions), origin: new Error() };
}

/** A property or a component that lives in a TypeScript field instead of a slot. */
export interface NativeProperty extends Variable {
  readonly field: string;
  readonly getter: Native;
  readonly setter: Native;
}

export const isNativeProperty = (variable: Variable): variable is NativeProperty => 'field' in variable;
