// Checks what code defines, and puts it in a catalog. The standard library comes in the same way as a project's own.

import { NameMap, quote } from '../../graph/names.js';
import { Fault, type Problem, Refusal, type Severity } from '../../graph/problems.js';
import type { Catalog } from '../../graph/signatures/catalog.js';
import { ClassSignature, type FunctionSignature } from '../../graph/signatures/class-signature.js';
import { type EnumType, type Pin, type PinType, type StructType, types } from '../../graph/types/pin-type.js';
import { readValue, tryReadValue } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import {
  type ClassDefinition,
  construct,
  isNativeProperty,
  type NativeClass,
  type NativeComponentOptions,
  type NativeProperty,
  type PropertyOptions,
} from './define-class.js';
import type { UncheckedNode } from './define-node.js';
import {
  checkClassOptions,
  checkEntries,
  checkFields,
  checkName,
  checkNodeOptions,
  checkPinList,
  sampleOf,
} from './definition-faults.js';
import { addNativeComponent, editNativeComponent } from './native-components.js';
import { nativeDefinition } from './native-nodes.js';
import type { NativeNode, NodeDefinition } from './node-definition.js';
import type { NativeEnum, NativePin, NativeStruct } from './pin.js';
import { describeSourceLine, sourceLine, thrownMessage } from './source-line.js';

/** What a module listed under `natives` can export. */
export type NativeDefinition = NativeNode | NativeClass | NativeEnum | NativeStruct;

export function isNativeDefinition(value: unknown): value is NativeDefinition {
  if (typeof value === 'function') return Object.hasOwn(value, 'definition');
  const { kind } = (value ?? {}) as { kind?: unknown };
  return (
    (kind === 'node' && ('options' in (value as object) || 'lower' in (value as object))) ||
    kind === 'enum' ||
    kind === 'struct'
  );
}

type Fields = Record<string, unknown>;

/** The engine's nodes are the same for every project, and checking them would be most of the work of building a small one. */
const checkedEngineNodes = new WeakMap<
  UncheckedNode,
  { definition: NodeDefinition; types: (EnumType | StructType)[] }
>();

/** The same for the engine's classes. A signature never changes once it is made, so catalogs can share it. */
const checkedEngineClasses = new WeakMap<NativeClass, CheckedClass>();

interface CheckedClass {
  readonly signature: ClassSignature;
  readonly types: ReadonlySet<EnumType | StructType>;
  /** The names of the built-in files that its defaults name. */
  readonly media: readonly string[];
}

function pinsOf({ variables, functions, dispatchers }: ClassSignature): Pin[] {
  return [...variables, ...[...functions, ...dispatchers].flatMap(({ inputs, outputs }) => [...inputs, ...outputs])];
}

function namedTypesIn(type: PinType): (EnumType | StructType)[] {
  if (type.kind === 'enum' || type.kind === 'struct') return [type];
  return 'item' in type ? [...(type.kind === 'map' ? namedTypesIn(type.key) : []), ...namedTypesIn(type.item)] : [];
}

export class NativeRegistry {
  /** The TypeScript class behind each native class. */
  readonly constructors = new Map<ClassSignature, NativeClass>();
  /** Those of them that are not the engine's. */
  readonly projectClasses: ClassSignature[] = [];
  readonly problems: Problem[] = [];
  readonly #signatures = new Map<NativeClass, ClassSignature | undefined>();
  /** Nodes that no later definition may take the name of. */
  readonly #firm = new NameMap<NativeNode>();
  /** Types can name Blueprints, so they are checked once those are in the catalog too. */
  readonly #pending: (() => void)[] = [];
  readonly #engineClasses = new Set<ClassSignature>();
  #isEngine = true;

  constructor(private readonly catalog: Catalog) {}

  /** Call it once the engine's own definitions are in. */
  addProject(definitions: Iterable<NativeDefinition>): void {
    this.#isEngine = false;
    this.add(definitions);
  }

  /** A node that is `replaceable` gives way to a later one, so that a growing library never breaks a project. */
  add(definitions: Iterable<NativeDefinition>, { replaceable = false } = {}): void {
    for (const definition of new Set(definitions)) {
      if (!isNativeDefinition(definition)) {
        this.problems.push({
          kind: 'error',
          text: 'Something among the natives is not a definition. Make it with defineNode.',
        });
      } else if (typeof definition === 'function') {
        this.#classOf(definition);
      } else if (definition.kind !== 'node') {
        this.#attempt(definition.name, (definition as { origin?: Error }).origin, () =>
          this.#addType(definition as EnumType | StructType),
        );
      } else {
        const { origin } = definition as Partial<UncheckedNode>;
        this.#attempt(definition.name, origin, () => this.#addNode(definition, replaceable, origin));
      }
    }
  }

  /** Call it once every class is in the catalog. */
  finish(): void {
    for (const check of this.#pending.splice(0)) check();
  }

  #report(kind: Severity, name: unknown, origin: Error | undefined, text: string): void {
    const where = describeSourceLine(sourceLine(origin, 1));
    this.problems.push({ kind, text: `The native ${quote(String(name))}${where}: ${text}` });
  }

  #attempt(name: unknown, origin: Error | undefined, work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.catalog.refused.add({ name: String(name) });
      this.#report('error', name, origin, thrownMessage(thrown));
    }
  }

  #addType(type: EnumType | StructType): void {
    const known = this.catalog.typeNamed(String(type.name));
    if (known === type) return;
    checkName(type.name, type.kind);
    if (known) throw new Refusal('Another class or type has this name. Rename one.');
    if (type.kind === 'enum') checkEntries(type.entries);
    if (type.kind === 'struct') {
      for (const [index, field] of this.#pins(type.fields, type).entries()) Object.assign(type.fields[index], field);
    }
    this.catalog.types.add(type);
  }

  #addNode(node: NativeNode, replaceable: boolean, origin: Error | undefined): void {
    checkName(node.name, 'node');
    if (this.#firm.has(node.name)) throw new Refusal('Another node has this name. Rename this one.');
    if (this.catalog.nodes.has(node.name)) {
      this.#report(
        'warning',
        node.name,
        origin,
        'It takes the place of the library node with this name. Rename it to have both.',
      );
    }
    const definition = 'options' in node ? this.#checkNode(node as UncheckedNode) : (node as NodeDefinition);
    this.catalog.nodes.add(definition);
    if (!replaceable) this.#firm.add(definition);
  }

  #checkNode(node: UncheckedNode): NodeDefinition {
    const known = this.#isEngine ? checkedEngineNodes.get(node) : undefined;
    for (const type of known?.types ?? []) this.#addType(type);
    if (known) return known.definition;
    checkNodeOptions(node.options);
    const [inputs, outputs] = [this.#pins(node.options.inputs, node), this.#pins(node.options.outputs, node)];
    const definition = nativeDefinition(node, inputs, outputs);
    if (this.#isEngine)
      checkedEngineNodes.set(node, {
        definition,
        types: [...inputs, ...outputs].flatMap(({ type }) => namedTypesIn(type)),
      });
    return definition;
  }

  #pins(written: readonly NativePin[] = [], owner: { name: string; origin?: Error }): Pin[] {
    checkPinList(written);
    const pins = new NameMap<Pin>();
    for (const { name, type, given, unwired, names, formerNames } of written) {
      checkName(name, 'pin');
      if (pins.has(name)) throw new Refusal(`Two pins are named ${quote(name)}. Rename one.`);
      this.#noteType(type, owner);
      pins.add({
        name,
        type,
        unwired,
        names,
        formerNames,
        default: given === undefined ? undefined : share(readValue(given, type, this.catalog)),
      });
    }
    return [...pins];
  }

  #noteType(type: PinType, owner: { name: string; origin?: Error }): void {
    if (type.kind === 'enum' || type.kind === 'struct') this.#addType(type);
    if (type.kind === 'map') this.#noteType(type.key, owner);
    if ('item' in type) this.#noteType(type.item, owner);
    if (!('className' in type)) return;
    const check = (): void => {
      const declared = this.catalog.classNamed(type.className);
      if (declared !== type.className)
        throw new Refusal(`Spell the class ${quote(type.className)} as ${quote(declared)}.`);
    };
    this.#pending.push(() => this.#attempt(owner.name, owner.origin, check));
  }

  /** Registers a class after its ancestors. One with no definition of its own counts as its parent. */
  #classOf(nativeClass: NativeClass): ClassSignature | undefined {
    if (!nativeClass.definition) return undefined;
    if (!this.#signatures.has(nativeClass)) {
      const parent = this.#classOf(Object.getPrototypeOf(nativeClass));
      const { name, origin } = nativeClass.definition;
      this.#signatures.set(nativeClass, parent);
      if (Object.hasOwn(nativeClass, 'definition'))
        this.#attempt(name, origin, () => this.#addClass(nativeClass, parent));
    }
    return this.#signatures.get(nativeClass);
  }

  #addClass(nativeClass: NativeClass, parent: ClassSignature | undefined): void {
    const signature = this.#isEngine ? this.#engineClass(nativeClass, parent) : this.#checkClass(nativeClass, parent);
    this.catalog.classes.add(signature);
    this.constructors.set(signature, nativeClass);
    if (this.#isEngine) this.#engineClasses.add(signature);
    else this.projectClasses.push(signature);
    this.#signatures.set(nativeClass, signature);
  }

  #engineClass(nativeClass: NativeClass, parent: ClassSignature | undefined): ClassSignature {
    const { catalog } = this;
    let known = checkedEngineClasses.get(nativeClass);
    if (!known) {
      const [signature, media] = catalog.notingMedia(() => this.#checkClass(nativeClass, parent));
      known = {
        signature,
        types: new Set(pinsOf(signature).flatMap(({ type }) => namedTypesIn(type))),
        media: media.map(({ name }) => name),
      };
      checkedEngineClasses.set(nativeClass, known);
    }
    for (const type of known.types) this.#addType(type);
    for (const component of nativeClass.definition.components ?? [])
      if (component.class) this.#classOf(component.class);
    catalog.noteMedia(known.media.flatMap((name) => catalog.media.get(name) ?? []));
    return known.signature;
  }

  #checkClass(nativeClass: NativeClass, parent: ClassSignature | undefined): ClassSignature {
    const { definition } = nativeClass;
    const { name, properties = [], components = [], events = [], dispatchers = [] } = definition;
    checkName(name, 'class');
    checkClassOptions(definition);
    if (this.catalog.typeNamed(name)) throw new Refusal('Another class or type has this name. Rename one.');
    const signature = new ClassSignature(name, 'native', parent, definition);
    signature.inherit();
    for (const property of properties) signature.variables.add(this.#property(property, nativeClass));
    for (const component of components) this.#addComponent(component, signature, nativeClass);
    const signatureOf = (
      event: (typeof events)[number],
      raisedByEngine: true | undefined,
      mayGiveWay: boolean,
    ): FunctionSignature => {
      checkName(event.name, 'event');
      const [inputs, outputs] = [event.inputs, event.outputs].map((pins) => this.#pins(pins, definition));
      return {
        name: event.name,
        owner: name,
        inputs,
        outputs,
        pure: false,
        raisedByEngine,
        unreal: event.unreal,
        givesWay: this.#isEngine && mayGiveWay,
      };
    };
    for (const event of events) signature.functions.add(signatureOf(event, true, !event.isFirm && !event.outputs));
    for (const dispatcher of dispatchers) signature.dispatchers.add(signatureOf(dispatcher, undefined, true));
    const sample = sampleOf(nativeClass) as Fields;
    const engineClass = this.#isEngine ? undefined : this.#engineAncestorOf(parent);
    if (engineClass) checkFields(sample, construct(engineClass), properties);
    for (const variable of signature.variables) {
      if (isNativeProperty(variable) && variable.kind === 'property')
        signature.defaults.set(variable, this.#defaultOf(variable, sample[variable.field], definition));
    }
    return signature;
  }

  #engineAncestorOf(signature: ClassSignature | undefined): NativeClass | undefined {
    if (!signature) return undefined;
    return this.#engineClasses.has(signature)
      ? this.constructors.get(signature)
      : this.#engineAncestorOf(signature.parent);
  }

  /** A class may be a Blueprint, and so is not looked up until those are in the catalog. */
  #defaultOf({ type, field }: NativeProperty, given: unknown, { name, origin }: ClassDefinition): Value {
    const read = (): Value => {
      const value = tryReadValue(given, type, this.catalog);
      if (!(value instanceof Fault)) return share(value);
      throw new Refusal(`The field ${quote(field)} has to start with its property's default. ${value.text}`);
    };
    if (type.kind !== 'class' || typeof given !== 'string') return read();
    this.#pending.push(() => this.#attempt(name, origin, read));
    return given;
  }

  #addComponent(options: NativeComponentOptions, owner: ClassSignature, nativeClass: NativeClass): void {
    const { name, class: given, field, doc = '', unreal } = options;
    checkName(name, 'component');
    if (!given) {
      editNativeComponent(owner, options, this.catalog);
      return;
    }
    const found = this.#classOf(given);
    if (!found || this.constructors.get(found) !== given || !field)
      throw new Refusal(`The component ${quote(name)} needs a "field", and a "class" that has a sound definition.`);
    const pin = { name, type: types.object(found.name) };
    const variable = this.#property({ pin, field, doc, unreal, readOnly: true }, nativeClass);
    addNativeComponent(owner, { ...variable, kind: 'component' }, found, options, this.catalog);
  }

  #property({ pin, field, ...flags }: PropertyOptions, { definition }: NativeClass): NativeProperty {
    const [value] = this.#pins([pin], definition);
    const { name: owner, origin } = definition;
    const target: Pin = { name: 'Target', type: types.object(owner) };
    const get = (object: Fields): unknown => object[field] ?? null;
    const set = (object: Fields, given: unknown): void => {
      object[field] = given;
    };
    return Object.assign(value, flags, {
      kind: 'property' as const,
      owner,
      field,
      getter: { name: `Get${value.name}`, inputs: [target], outputs: [value], pure: true, origin, run: get },
      setter: { name: `Set${value.name}`, inputs: [target, value], outputs: [], pure: false, origin, run: set },
    });
  }
}
