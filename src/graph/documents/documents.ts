// Documents are the only truth about a project. They are plain immutable data that mirror the files, with every
// object keyed by users' names held as an ordered list.
import type { Json } from '../json/json.js';
import type { Named } from '../names.js';
import type { Extensible } from './schema.js';

/** The version of the file format that this release writes, and the newest that it reads. */
export const FORMAT = 1;

export interface Entry<T> extends Named {
  readonly value: T;
}

/** Literals, by the name of the pin, variable or property that they are for. */
export type Literals = readonly Entry<Json>[];

export const REPLICATION_CONDITIONS = ['ownerOnly', 'skipOwner', 'initialOnly'] as const;

/** Which clients get a replicated variable, and when. */
export type ReplicationCondition = (typeof REPLICATION_CONDITIONS)[number];

/** Where a remote event runs. */
export type RunOn = 'server' | 'owner' | 'all';

/** A variable, a local, an input or an output. */
export interface Declaration extends Named, Extensible {
  readonly type: string;
  readonly default?: Json;
  readonly editable?: boolean;
  readonly exposeOnSpawn?: boolean;
  readonly replicated?: boolean;
  readonly condition?: ReplicationCondition;
  /** The function that runs when a replicated variable is set, or arrives with another value. */
  readonly repNotify?: string;
  readonly byReference?: boolean;
  readonly doc?: string;
}

export interface PinsDocument extends Extensible {
  readonly inputs: readonly Declaration[];
  readonly outputs: readonly Declaration[];
}

/** A node. Its name is its id within the graph. */
export interface NodeDocument extends Named, Extensible {
  readonly type: string;
  readonly of?: string;
  readonly count?: number;
  readonly inputs: readonly Declaration[];
  /** Of a placeholder. A pin's type may also be `exec`. */
  readonly pins?: PinsDocument;
  readonly runOn?: RunOn;
  readonly values: Literals;
  /** Data inputs, each wired to `node.Pin`. */
  readonly from: readonly Entry<string>[];
  /** Exec outputs, each wired to `node` or `node.Pin`. */
  readonly next: readonly Entry<string>[];
  /** Pins that are shown as their parts, even while no wire or literal names a part. */
  readonly splitInputs?: readonly string[];
  readonly splitOutputs?: readonly string[];
}

export interface GraphDocument extends Named, Extensible {
  /** An event graph if absent. */
  readonly kind?: 'event' | 'function' | 'macro';
  readonly doc?: string;
  readonly pure?: boolean;
  readonly inputs: readonly Declaration[];
  readonly outputs: readonly Declaration[];
  readonly locals: readonly Declaration[];
  readonly nodes: readonly NodeDocument[];
  readonly layout: readonly Entry<readonly [number, number]>[];
  readonly comments?: readonly CommentDocument[];
}

/** A titled box behind some nodes. Its name is its id within the graph. */
export interface CommentDocument extends Named, Extensible {
  readonly text: string;
  readonly position: readonly [number, number];
  readonly size: readonly [number, number];
  /** As `#rrggbb`. */
  readonly color?: string;
}

export interface ComponentDocument extends Named, Extensible {
  /** Absent when the entry edits a component that is declared elsewhere. */
  readonly class?: string;
  readonly attachTo?: string;
  readonly socket?: string;
  readonly values: Literals;
}

export interface DispatcherDocument extends Named, Extensible {
  readonly inputs: readonly Declaration[];
}

export interface TrackDocument extends Named, Extensible {
  readonly type: 'float' | 'vector' | 'color' | 'event';
  readonly keys: readonly Json[];
}

export interface TimelineDocument extends Named, Extensible {
  /** The time of the last key if absent. */
  readonly length?: number;
  readonly loop?: boolean;
  readonly autoplay?: boolean;
  readonly tracks: readonly TrackDocument[];
}

/** What a Blueprint asset and a level blueprint have in common. */
export interface ClassDocument extends Extensible {
  readonly parent?: string;
  readonly abstract?: boolean;
  readonly doc?: string;
  readonly interfaces: readonly string[];
  readonly defaults: Literals;
  readonly components: readonly ComponentDocument[];
  readonly variables: readonly Declaration[];
  readonly dispatchers: readonly DispatcherDocument[];
  readonly timelines: readonly TimelineDocument[];
  readonly graphs: readonly GraphDocument[];
}

/** What else changes if one side of a conflict is kept, such as a wire that comes back with its node. */
export interface ConsequenceDocument extends Named, Extensible {
  readonly side: 'ours' | 'theirs';
  readonly path: readonly string[];
  /** Absent if the place is emptied. */
  readonly value?: Json;
}

/** A place that a merge could not decide. A side that is absent has nothing there. Its name is only an id. */
export interface ConflictDocument extends Named, Extensible {
  readonly path: readonly string[];
  readonly ours?: Json;
  readonly theirs?: Json;
  /** What it was called, if the two sides gave it different new names. */
  readonly was?: string;
  readonly consequences: readonly ConsequenceDocument[];
}

/** The keys at the top of every file. */
export interface FileDocument extends Extensible {
  readonly $schema?: string;
  readonly format: number;
  readonly conflicts?: readonly ConflictDocument[];
}

/** What copying nodes puts on the clipboard. */
export interface CopyDocument extends FileDocument {
  readonly copied?: Omit<GraphDocument, 'name'>;
}

export interface BlueprintDocument extends FileDocument, ClassDocument {}

export interface EnumDocument extends FileDocument {
  readonly doc?: string;
  readonly entries: readonly string[];
}

export interface StructDocument extends FileDocument {
  readonly doc?: string;
  readonly fields: readonly Declaration[];
}

export interface InterfaceFunctionDocument extends Named, Extensible {
  readonly doc?: string;
  readonly inputs: readonly Declaration[];
  readonly outputs: readonly Declaration[];
}

export interface InterfaceDocument extends FileDocument {
  readonly doc?: string;
  readonly functions: readonly InterfaceFunctionDocument[];
}

/** Functions and macros that any graph can use. */
export interface LibraryDocument extends FileDocument {
  readonly doc?: string;
  readonly graphs: readonly GraphDocument[];
}

export interface PlacedActorDocument extends Named, Extensible {
  readonly class: string;
  readonly attachTo?: string;
  readonly socket?: string;
  readonly transform?: Json;
  readonly values: Literals;
  readonly components: readonly ComponentDocument[];
}

/** Another level that comes and goes within this one. Its name is that level's. */
export interface SublevelDocument extends Named, Extensible {
  readonly transform?: Json;
  readonly alwaysLoaded?: boolean;
}

/** Makes a streaming level of each other level in this one's folder. */
export interface CompositionDocument extends Extensible {
  /** How near a player has to be for a tile of no layer to load. */
  readonly distance?: number;
  /** How much further a player has to go before a tile unloads. */
  readonly margin?: number;
  /** Each with its distance. */
  readonly layers: readonly Entry<number>[];
}

export type Corner = readonly [x: number, y: number];

/** What a level says of itself as a part of a composition. */
export interface TileDocument extends Extensible {
  readonly layer?: string;
  /** Two opposite corners, as seen from above. Worked out from the actors if absent. */
  readonly bounds?: readonly [Corner, Corner];
}

export interface LevelDocument extends FileDocument {
  readonly worldSettings: Literals;
  readonly sublevels?: readonly SublevelDocument[];
  readonly composition?: CompositionDocument;
  readonly tile?: TileDocument;
  readonly actors: readonly PlacedActorDocument[];
  readonly blueprint?: ClassDocument;
}

export interface AxisKeyDocument extends Named, Extensible {
  readonly deadZone?: number;
  readonly sensitivity?: number;
}

/** Other keys for some of the project's actions and axes, which they have while it is switched on. */
export interface InputSetDocument extends Named, Pick<InputDocument, 'actions' | 'axes'>, Extensible {}

export interface InputDocument extends Extensible {
  readonly sets?: readonly InputSetDocument[];
  /** Each with its keys. */
  readonly actions: readonly Entry<readonly string[]>[];
  /** Each with its keys and their scales. */
  readonly axes: readonly Entry<readonly Entry<number>[]>[];
  readonly axisKeys: readonly AxisKeyDocument[];
}

/** `cyanotype.json`. */
export interface SettingsDocument extends FileDocument {
  readonly startLevel?: string;
  readonly gameMode?: string;
  readonly gameInstance?: string;
  /** Plays between two levels during seamless travel. */
  readonly transitionLevel?: string;
  /** The class of a widget to show while a level opens, or `false` for no screen. The default screen if absent. */
  readonly loadingScreen?: string | false;
  readonly natives: readonly string[];
  readonly maxLoopPasses?: number;
  readonly maxActors?: number;
  readonly physics?: boolean;
  readonly input?: InputDocument;
}
