import { NameMap } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import type { ClassSignature, FunctionSignature, Values, Variable } from '../../graph/signatures/class-signature.js';
import { readValue, toCode } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import { readAt, writeAt } from '../bytecode/value-layout.js';
import type { CompiledClass } from '../compiler/compiler.js';
import type { SlotFinder } from '../compiler/encode.js';
import { construct, isNativeProperty, type NativeClass } from '../definitions/define-class.js';
import { describeThrow } from '../machine/native-results.js';
import type { Host } from './host.js';
import type { ScriptFunction } from './script-function.js';
import type { ScriptObject } from './script-object.js';

/** What a Blueprint adds to its parent. */
interface Generated {
  readonly parent: ScriptClass;
  readonly compiled: CompiledClass;
  readonly functions: readonly ScriptFunction[];
}

type Fields = Record<string, unknown>;

/** An array that holds unboxed doubles from the start, and whose copies do too, even if its items are all whole. */
function doubles(items: readonly number[]): number[] {
  const array = [0.5];
  array.pop();
  for (const item of items) array.push(item);
  return array;
}

/** A class in one game: native, or generated from a Blueprint. All its instances share its code. */
export class ScriptClass {
  /** Inherited ones included. A function that nothing implements is absent. */
  readonly functions: NameMap<ScriptFunction>;
  /** The events that listen to a dispatcher of a component or a placed actor. */
  readonly boundEvents: readonly FunctionSignature[] = [];
  /** The events that listen to a key, an action or an axis, inherited ones first. */
  readonly inputEvents: readonly ScriptFunction[] = [];
  /** What nodes keep in each object, inherited ones included. */
  readonly kept: CompiledClass['kept'] = new Map();
  /** Null for an event that it does not answer. */
  readonly #answers = new Map<string, ScriptFunction | null>();
  readonly #numbers: number[];
  readonly #references: readonly Value[];
  readonly #changedProperties: Values;

  constructor(
    readonly signature: ClassSignature,
    readonly host: Host,
    /** The nearest native class, which instances are made from. */
    readonly nativeClass: NativeClass,
    readonly slotOf: SlotFinder,
    generated?: Generated,
  ) {
    this.functions = new NameMap(generated?.parent.functions);
    this.#numbers = doubles(generated?.compiled.template.numbers ?? []);
    this.#references = generated?.compiled.template.references ?? [];
    this.#changedProperties = changedProperties(signature);
    if (!generated) return;
    this.kept = new Map([...generated.parent.kept, ...generated.compiled.kept]);
    for (const each of generated.functions) this.functions.add(each);
    this.boundEvents = Array.from(this.functions, (each) => each.signature).filter(({ boundTo }) => boundTo);
    const own = generated.functions.filter((each) => each.signature.hears);
    const inherited = generated.parent.inputEvents.filter((event) => !own.some((each) => replaces(each, event)));
    this.inputEvents = [...inherited, ...own];
  }

  /** A new object with the class's defaults. Nothing of its own has run yet. */
  instantiate(name: string): ScriptObject {
    const object = this.#construct();
    (object as { name: string }).name = name;
    object.scriptClass = this;
    this.resetSlots(object);
    this.host.onCreated?.(object);
    this.assign(object, this.#changedProperties);
    return object;
  }

  /** Gives the Blueprint's variables their defaults, and makes its nodes forget all that they hold. */
  resetSlots(object: ScriptObject): void {
    object.numberSlots = this.#numbers.length > 0 ? this.#numbers.slice() : this.#numbers;
    object.referenceSlots = this.#references.length > 0 ? this.#references.slice() : (this.#references as Value[]);
    this.host.recorder?.witness(object);
  }

  /** Gives the native properties that files and graphs can set their defaults. */
  resetProperties(object: ScriptObject): void {
    for (const variable of this.signature.variables) {
      if (isNativeProperty(variable) && (variable.editable || !variable.readOnly))
        this.write(object, variable, this.signature.defaultOf(variable));
    }
  }

  /** The Blueprint's answer to an event that native code raises. Something else may have taken the event's name. */
  answerTo(event: string): ScriptFunction | undefined {
    const known = this.#answers.get(event);
    if (known !== undefined) return known ?? undefined;
    const code = this.functions.get(event);
    this.#answers.set(event, code?.signature.raisedByEngine ? code : null);
    return this.answerTo(event);
  }

  #construct(): ScriptObject {
    try {
      return construct(this.nativeClass);
    } catch (thrown) {
      throw new Refusal(describeThrow(`The constructor of ${this.nativeClass.definition.name}`, thrown));
    }
  }

  read(object: ScriptObject, variable: Variable): Value {
    const { type } = variable;
    if (isNativeProperty(variable))
      return readValue((object as unknown as Fields)[variable.field] ?? null, type, this.host.catalog);
    return readAt(object.numberSlots, object.referenceSlots, this.slotOf(variable), type);
  }

  write(object: ScriptObject, variable: Variable, value: Value): void {
    this.replace(object, variable, share(value));
  }

  /** As `write`, for a value that stands nowhere else or has been shared already. */
  replace(object: ScriptObject, variable: Variable, value: Value): void {
    const { type } = variable;
    if (isNativeProperty(variable)) {
      (object as unknown as Fields)[variable.field] = toCode(value, type);
      return;
    }
    writeAt(object.numberSlots, object.referenceSlots, this.slotOf(variable), type, value);
    this.host.recorder?.changeFromCode(object, variable);
  }

  assign(object: ScriptObject, values: Values): void {
    for (const [variable, value] of values) this.write(object, variable, value);
  }
}

function replaces({ signature: { hears } }: ScriptFunction, inherited: ScriptFunction): boolean {
  const trigger = inherited.signature.hears?.trigger;
  return hears?.replacesParents === true && hears.trigger.kind === trigger?.kind && hears.trigger.name === trigger.name;
}

/** The native properties to which a Blueprint gives another default than the native constructor does. */
function changedProperties(signature: ClassSignature): Values {
  let native = signature;
  while (native.kind !== 'native' && native.parent) native = native.parent;
  return new Map(
    [...signature.defaults].filter(
      ([variable, value]) => isNativeProperty(variable) && native.defaults.get(variable) !== value,
    ),
  );
}
