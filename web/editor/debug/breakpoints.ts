import type { NodeDocument } from '../../../src/graph/documents/documents.js';
import type { ProjectState } from '../../../src/graph/edits/project-state.js';
import { Fault, Refusal } from '../../../src/graph/problems.js';
import { Breakpoint } from '../../../src/runtime/recording/breakpoints.js';
import { parseCondition } from '../../../src/runtime/recording/conditions.js';
import type { Recorder } from '../../../src/runtime/recording/recorder.js';
import type { Station } from '../../../src/runtime/recording/stations.js';
import type { Editor } from '../editor.js';
import { follow } from '../store/addresses.js';
import { addressOf, type NodePlace, nodeAt, samePlace } from '../store/node-places.js';

export interface SetBreakpoint extends NodePlace {
  /** Empty if it always stops. */
  readonly condition: string;
  readonly isEnabled: boolean;
}

const [LIST, ON_ERRORS] = ['breakpoints', 'break on errors'];

/** The user's breakpoints. They are a preference, and no part of the project. */
export class Breakpoints {
  #all: readonly SetBreakpoint[];
  /** Those of deleted nodes, which come back with an undo, but not with a new node that gets the same id. */
  readonly #lost = new Map<SetBreakpoint, NodeDocument | undefined>();
  #project: ProjectState;
  #recorders: readonly Recorder[] = [];
  #armed: Station[] = [];

  constructor(private readonly editor: Editor) {
    const { store, preferences, player } = editor;
    this.#project = store.project;
    this.#all = (preferences.get<SetBreakpoint[]>(LIST) ?? []).filter((each) => nodeAt(store.project, each));
    store.subscribe(() => {
      if (player.state === 'stopped') [this.#recorders, this.#armed] = [[], []];
      if (store.project !== this.#project) this.#follow(store.project);
    });
  }

  get all(): readonly SetBreakpoint[] {
    return this.#all;
  }

  get breaksOnErrors(): boolean {
    return this.editor.preferences.get<boolean>(ON_ERRORS) ?? false;
  }

  set breaksOnErrors(isOn: boolean) {
    this.editor.preferences.set(ON_ERRORS, isOn);
    this.#become(this.#all);
  }

  at(place: NodePlace): SetBreakpoint | undefined {
    return this.#all.find((each) => samePlace(each, place));
  }

  /** Adds one if there is none. Refuses a condition that cannot be read. */
  set(place: NodePlace, changes: Partial<Pick<SetBreakpoint, 'condition' | 'isEnabled'>> = {}): void {
    const parsed = changes.condition ? parseCondition(changes.condition) : undefined;
    if (parsed instanceof Fault) throw new Refusal(parsed.text);
    const old = this.at(place);
    const next = { condition: '', isEnabled: true, ...place, ...old, ...changes };
    this.#become(old ? this.#all.map((each) => (each === old ? next : each)) : [...this.#all, next]);
  }

  remove(places: readonly NodePlace[]): void {
    this.#become(this.#all.filter((each) => !places.some((place) => samePlace(each, place))));
  }

  /** Sets them on each machine of a play, and keeps them up to date there until it stops. */
  arm(recorders: readonly Recorder[]): void {
    this.#recorders = recorders;
    for (const { lookout } of recorders) lookout.breaksOnErrors = this.breaksOnErrors;
    for (const station of this.#armed) station.breakpoint = undefined;
    this.#armed = this.#all
      .filter(({ isEnabled }) => isEnabled)
      .flatMap((each) =>
        recorders.map(({ stations }) => {
          const station = stations.at(addressOf(this.#project, each));
          station.breakpoint = new Breakpoint(each.condition);
          return station;
        }),
      );
  }

  #become(all: readonly SetBreakpoint[]): void {
    this.#all = all;
    this.editor.preferences.set(LIST, all);
    this.arm(this.#recorders);
    this.editor.store.announce();
  }

  #follow(project: ProjectState): void {
    const before = this.#project;
    this.#project = project;
    const found = [...this.#lost].flatMap(([each, node]) => (nodeAt(project, each) === node ? each : []));
    for (const each of found) this.#lost.delete(each);
    const kept = this.#all.flatMap((each) => {
      const { asset = '', name: graph = '' } =
        follow({ kind: 'graph', asset: each.asset, name: each.graph }, before, project) ?? {};
      const moved = { ...each, asset, graph };
      if (nodeAt(project, moved)) return asset === each.asset && graph === each.graph ? each : moved;
      this.#lost.set(each, nodeAt(before, each));
      return [];
    });
    const all = [...kept, ...found];
    if (all.length !== this.#all.length || all.some((each, index) => each !== this.#all[index])) this.#become(all);
  }
}
