import type { CurveKey } from '../../math/curve.js';
import type { GraphDocument, ReplicationCondition, RunOn } from '../documents/documents.js';
import type { InputRules } from '../input/input-mappings.js';
import { type Named, NameMap } from '../names.js';
import type { Spot } from '../problems.js';
import type { Pin } from '../types/pin-type.js';
import { defaultOf } from '../types/type-table.js';
import type { Value } from '../types/values.js';
import type { KnownToUnreal, UnrealName } from './unreal-names.js';

/**
 * Something that an object holds: a Blueprint's variable or component, or a native class's property. This one
 * description serves files, Get and Set nodes, Expose on Spawn and access from code.
 */
export interface Variable extends Pin, KnownToUnreal {
  readonly kind: 'variable' | 'component' | 'property';
  /** The class that declares it. */
  readonly owner: string;
  readonly doc?: string;
  readonly editable?: boolean;
  readonly exposeOnSpawn?: boolean;
  /** Graphs cannot set it. Files still can, if it is editable. */
  readonly readOnly?: boolean;
  /** The server sends it to the clients. */
  readonly replicated?: boolean;
  readonly condition?: ReplicationCondition;
  /** The name of the function that hears of its changes. */
  readonly repNotify?: string;
}

/** A function that a Blueprint defines or can implement. An event is one that gives no outputs and may wait. */
export interface FunctionSignature extends Named, KnownToUnreal {
  /** The class that first declares it. An override shares its parent's signature. */
  readonly owner: string;
  readonly inputs: readonly Pin[];
  readonly outputs: readonly Pin[];
  readonly pure: boolean;
  /** The event is remote: a call to it may be sent to another machine. */
  readonly runOn?: RunOn;
  /** Only the engine calls it, as with BeginPlay. */
  readonly raisedByEngine?: boolean;
  /** It is one of the engine's, whose name a Blueprint may take, so that a growing engine never breaks a project. */
  readonly givesWay?: boolean;
  /** The event listens to a dispatcher of a component or a placed actor, from before BeginPlay. */
  readonly boundTo?: { readonly owner: string; readonly isPlaced: boolean; readonly dispatcher: FunctionSignature };
  /** The event listens to a key, an action or an axis, perhaps in place of the inherited events that do. */
  readonly hears?: InputRules & { readonly replacesParents: boolean };
}

/** A graph that is copied in wherever it is used. */
export interface MacroSignature extends Named {
  readonly owner: ClassSignature;
  readonly document: GraphDocument;
  readonly spot: Spot;
  readonly pins: {
    readonly execInputs: readonly string[];
    readonly execOutputs: readonly string[];
    readonly inputs: readonly Pin[];
    readonly outputs: readonly Pin[];
  };
  readonly locals: readonly Pin[];
}

export interface CurveTrack extends Pin {
  readonly keys: readonly CurveKey[];
}

export interface EventTrack extends Named {
  readonly times: readonly number[];
}

export interface TimelineSignature extends Named {
  readonly length: number;
  readonly loop: boolean;
  readonly autoplay: boolean;
  readonly owner: string;
  readonly curves: readonly CurveTrack[];
  readonly events: readonly EventTrack[];
}

/** Values for an object's variables. */
export type Values = ReadonlyMap<Variable, Value>;

/** A component that construction builds for each actor of a class. */
export interface ComponentTemplate extends Named {
  readonly variable: Variable;
  readonly class: ClassSignature;
  /** The component that it hangs from. Absent for the root and for components that are not in the scene. */
  readonly attachTo?: string;
  readonly socket?: string;
  readonly values: Values;
}

/** The names of the classes and the function that the file format itself gives a meaning to. */
export const WELL_KNOWN = {
  object: 'Object',
  actor: 'Actor',
  component: 'ActorComponent',
  sceneComponent: 'SceneComponent',
  levelScript: 'LevelScriptActor',
  worldSettings: 'WorldSettings',
  gameMode: 'GameMode',
  gameInstance: 'GameInstance',
  widget: 'Widget',
  panelWidget: 'PanelWidget',
  userWidget: 'UserWidget',
  constructionScript: 'ConstructionScript',
} as const;

/** Whether an Event node can answer it. Otherwise it takes a graph. */
export const canBeEvent = ({ name, inputs, outputs, pure }: FunctionSignature): boolean =>
  outputs.length === 0 &&
  !pure &&
  !inputs.some(({ byReference }) => byReference) &&
  name !== WELL_KNOWN.constructionScript;

/** What runs a remote event on this machine, without asking where it belongs. No document can name it. */
export const localBodyOf = (event: FunctionSignature): FunctionSignature =>
  event.runOn ? { ...event, name: `${event.name}.here`, runOn: undefined } : event;

interface ClassOptions extends KnownToUnreal {
  readonly abstract?: boolean;
  /** The engine makes one for each level, and nobody else can. */
  readonly onePerLevel?: boolean;
  /** Only the engine spawns one. This says where its class is chosen. */
  readonly chosenBy?: string;
  /** Blueprints can be based on it, and on its subclasses. */
  readonly blueprintable?: boolean;
  /** A project that uses it, or a subclass, loads physics. */
  readonly usesPhysics?: boolean;
  readonly interfaces?: readonly ClassSignature[];
}

/**
 * What graphs can know about a class, inherited members included. A signature is filled in while the catalog is
 * built, parents first, and never changes afterwards.
 */
export class ClassSignature {
  readonly variables = new NameMap<Variable>();
  readonly functions = new NameMap<FunctionSignature>();
  readonly dispatchers = new NameMap<FunctionSignature>();
  readonly macros = new NameMap<MacroSignature>();
  readonly timelines = new NameMap<TimelineSignature>();
  /** Those that this class adds to its parent's. */
  readonly interfaces: readonly ClassSignature[];
  /** For each reference that this class's own graphs use: where they go through it, unless they also test or set it. */
  readonly referenceUses = new Map<Variable, Spot | 'minded'>();
  /** In the order in which they are built: the base class's first, and each after the one that it attaches to. */
  readonly components = new NameMap<ComponentTemplate>();
  /** Where a Blueprint changes the default of something inherited. */
  readonly defaults = new Map<Variable, Value>();
  readonly ancestors: number;
  readonly abstract: boolean;
  readonly onePerLevel: boolean;
  readonly chosenBy: string | undefined;
  readonly blueprintable: boolean;
  readonly usesPhysics: boolean;
  readonly unreal: readonly UnrealName[] | undefined;

  constructor(
    readonly name: string,
    readonly kind: 'native' | 'blueprint' | 'interface' | 'library',
    readonly parent: ClassSignature | undefined,
    {
      abstract = false,
      onePerLevel = false,
      blueprintable = false,
      chosenBy,
      usesPhysics = false,
      interfaces = [],
      unreal,
    }: ClassOptions = {},
  ) {
    this.ancestors = parent ? parent.ancestors + 1 : 0;
    this.abstract = abstract;
    this.unreal = unreal;
    this.interfaces = interfaces;
    this.usesPhysics = usesPhysics || (parent?.usesPhysics ?? false);
    this.onePerLevel = onePerLevel || (parent?.onePerLevel ?? false);
    this.chosenBy = chosenBy ?? parent?.chosenBy;
    this.blueprintable = !this.onePerLevel && (blueprintable || (parent?.blueprintable ?? false));
  }

  /** Takes over the parent's members. Call it before adding the class's own. */
  inherit(): void {
    if (!this.parent) return;
    for (const variable of this.parent.variables) this.variables.add(variable);
    for (const each of this.parent.functions) this.functions.add(each);
    for (const each of this.parent.dispatchers) this.dispatchers.add(each);
    for (const timeline of this.parent.timelines) this.timelines.add(timeline);
    for (const macro of this.parent.macros) this.macros.add(macro);
    for (const component of this.parent.components) this.components.add(component);
    for (const [variable, value] of this.parent.defaults) this.defaults.set(variable, value);
  }

  /** Whether it is that class, is based on it, or has it as an interface. */
  isA(className: string): boolean {
    return (
      this.name === className ||
      this.interfaces.some(({ name }) => name === className) ||
      (this.parent?.isA(className) ?? false)
    );
  }

  defaultOf(variable: Variable): Value {
    const changed = this.defaults.get(variable);
    return changed === undefined ? defaultOf(variable) : changed;
  }

  /** Why a widget of this class cannot be made, if that is so. */
  widgetFault(): string | undefined {
    if (!this.isA(WELL_KNOWN.widget))
      return `${this.name} is not a widget. Choose a Widget Blueprint, or a class such as TextBlock.`;
    return this.abstract
      ? `${this.name} is abstract, so it cannot be made. Choose a class that is based on it.`
      : undefined;
  }

  #holds(other: ClassSignature, passed = new Set<ClassSignature>()): boolean {
    if (passed.has(this)) return false;
    passed.add(this);
    return this.isA(other.name) || [...this.components].some((each) => each.class.#holds(other, passed));
  }

  /** Why the class `owner` cannot have a component of this class, if that is so. Those of a Widget Blueprint are widgets. */
  componentFault(owner: ClassSignature): string | undefined {
    if (owner.isA(WELL_KNOWN.userWidget))
      return (
        this.widgetFault() ??
        (this.#holds(owner) ? `${owner.name} cannot hold ${this.name}, which would put it inside itself.` : undefined)
      );
    if (!this.isA(WELL_KNOWN.component) || this.abstract)
      return `${this.name} cannot be added as a component. Choose a class such as SceneComponent.`;
    if (!owner.isA(WELL_KNOWN.actor)) return `Only an actor can hold components. Move it from ${owner.name} to one.`;
    if (!owner.onePerLevel || !this.isA(WELL_KNOWN.sceneComponent)) return undefined;
    return `${owner.name} has no place in the world, so it cannot hold a ${this.name}. Move it to an actor.`;
  }

  /** Why no actor of this class can be placed or spawned, if that is so. */
  spawnFault(): string | undefined {
    if (!this.isA(WELL_KNOWN.actor)) return `${this.name} is not an Actor class. Choose one that is.`;
    if (this.onePerLevel) return `Each level makes its own ${this.name}. Choose another class.`;
    if (this.chosenBy) return `The engine spawns the ${this.name} itself. Name it as ${this.chosenBy} instead.`;
    return this.abstract ? `${this.name} is abstract. Choose a class that is based on it.` : undefined;
  }
}
