import { findNamed } from '../names.js';
import { findLevel } from './levels/actor-list.js';
import { findAsset, graphsOf, type ProjectState } from './project-state.js';

export interface Step {
  readonly label: string;
  readonly before: ProjectState;
  readonly after: ProjectState;
}

const MOST_STEPS = 1000;

/** One undo history for all of a project's files. Each step keeps whole states, which share all that did not change. */
export class History {
  #present: ProjectState;
  readonly #done: Step[] = [];
  #undone: Step[] = [];
  #gesture: unknown;

  constructor(project: ProjectState) {
    this.#present = project;
  }

  get present(): ProjectState {
    return this.#present;
  }

  get nextUndo(): Step | undefined {
    return this.#done.at(-1);
  }

  get nextRedo(): Step | undefined {
    return this.#undone.at(-1);
  }

  /** Changes in a row that give the same `gesture`, such as the moves of one drag, become one step. */
  record(label: string, after: ProjectState, gesture?: unknown): void {
    if (after === this.#present) return;
    const joined = gesture !== undefined && gesture === this.#gesture ? this.#done.pop() : undefined;
    this.#done.push({ label, before: joined?.before ?? this.#present, after });
    if (this.#done.length > MOST_STEPS) this.#done.shift();
    this.#undone = [];
    this.#present = after;
    this.#gesture = gesture;
  }

  /** Forgets what a gesture has done, if nothing has been done since. */
  takeBack(gesture: unknown): void {
    if (gesture === this.#gesture) this.#travel(this.#done, [], 'before');
  }

  undo(): void {
    this.#travel(this.#done, this.#undone, 'before');
  }

  redo(): void {
    this.#travel(this.#undone, this.#done, 'after');
  }

  #travel(from: Step[], to: Step[], side: 'before' | 'after'): void {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.#present = step[side];
    this.#gesture = undefined;
  }
}

/** An asset that differs between two states, with those of its graphs that do. */
export interface Difference {
  readonly asset: string;
  readonly graphs: readonly string[];
  /** Whether it is a level whose actors differ. */
  readonly inActors: boolean;
}

/** In the order of `to`. What only `from` has is left out, since there is nothing of it to show. */
export function differences(from: ProjectState, to: ProjectState): Difference[] {
  const kept = new Set(from.assets.map(({ document }) => document));
  return to.assets
    .filter(({ document }) => !kept.has(document))
    .map((asset) => {
      const earlier = graphsOf(findAsset(from, asset.name));
      const changed = graphsOf(asset).filter((graph) => graph !== findNamed(earlier, graph.name));
      const inActors = findLevel(from, asset.name)?.actors !== findLevel(to, asset.name)?.actors;
      return { asset: asset.name, graphs: changed.map(({ name }) => name), inActors };
    });
}
