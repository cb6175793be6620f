import type { Severity } from '../../graph/problems.js';
import type { Catalog } from '../../graph/signatures/catalog.js';
import type { Value } from '../../graph/types/values.js';
import type { Recorder } from '../recording/recorder.js';
import type { ScriptObject } from './script-object.js';

/** What a native node gets after its inputs. */
export interface NodeContext {
  /** The object whose graph is running. */
  readonly self: ScriptObject;
  /** Logs a warning that names the node. Repeats with the same `topic`, which is the text by default, are counted. */
  warn(text: string, topic?: string): void;
}

/** What a latent native node gets after its inputs. */
export interface LatentContext extends NodeContext {
  /** Aborts when the actor's play ends. Whatever `run` gives after that is dropped. */
  readonly signal: AbortSignal;
}

/** How a latent native ended. One that failed has zeros for its outputs. */
export interface TaskOutcome {
  readonly outputs: readonly Value[];
  readonly error?: string;
}

/** Never rejects. */
export type TaskWork = (signal: AbortSignal) => Promise<TaskOutcome>;

/** What running code needs from the game that it is part of. */
export interface Host {
  readonly catalog: Catalog;
  readonly maxLoopPasses: number;
  /** The calls and loop passes after which a function is translated. Absent in a game that stays on the interpreter. */
  readonly hotAfter?: number;
  /** Present if the game's code was built to be recorded. */
  readonly recorder?: Recorder;
  /** Hears of each object as it is made. */
  readonly onCreated?: (object: ScriptObject) => void;
  /** Logs a problem of the node that is running. Repeats of one topic from one node are counted, not listed. */
  report(kind: Severity, text: string, topic?: string): void;
  /** Starts a latent native, and runs the event `resumption` with its outputs in a later frame. */
  startTask(self: ScriptObject, resumption: string, work: TaskWork): void;
  createContext(self: ScriptObject): NodeContext;
}
