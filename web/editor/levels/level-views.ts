import { membersOfWorld, type WorldMember } from '../../../src/graph/edits/levels/sublevels.js';
import type { ProjectState } from '../../../src/graph/edits/project-state.js';
import { nameKey, sameName } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import { followName, selectionOf } from '../store/addresses.js';

/** A composition with more tiles than this starts with them hidden, since showing one constructs all its actors. */
const MOST_TILES_SHOWN = 25;

interface View {
  readonly name: string;
  readonly isShown?: boolean;
  readonly isLocked?: boolean;
}

interface Views {
  readonly current?: string;
  readonly levels: readonly View[];
}

export interface ViewedLevel extends WorldMember, Required<View> {
  /** New actors go into it. */
  readonly isCurrent: boolean;
}

const NONE: Views = { levels: [] };

/** Which levels of a world one designer has hidden, locked or made current. That is no part of the project. */
export class LevelViews {
  constructor(private readonly editor: Editor) {
    const { store } = editor;
    let seen = store.project;
    store.subscribe(() => {
      const before = seen;
      seen = store.project;
      if (before !== seen) this.#follow(before);
    });
  }

  /** A level that was renamed stays as it was. */
  #follow(before: ProjectState): void {
    const { assets } = this.editor.store.project;
    if (assets.length !== before.assets.length || assets.every(({ name }, index) => name === before.assets[index].name))
      return;
    const now = (name: string): string => followName(name, before.assets, assets) ?? name;
    const { current, levels } = this.state;
    this.#set({ current: current && now(current), levels: levels.map((view) => ({ ...view, name: now(view.name) })) });
  }

  /** Differs after any change, for the world that is being edited. */
  get state(): Views {
    return this.#of(this.editor.store.level);
  }

  /** The persistent level first. By default, of the world that is being edited. */
  all(world = this.editor.store.level): ViewedLevel[] {
    const [members, views] = [membersOfWorld(this.editor.store.project, world), this.#of(world)];
    const known = new Map(views.levels.map((view) => [nameKey(view.name), view]));
    const current = members.find(({ asset }) => sameName(asset.name, views.current ?? '')) ?? members[0];
    return members.map((member) => {
      const { name } = member.asset;
      const { isShown = member.role !== 'tile' || members.length <= MOST_TILES_SHOWN, isLocked = false } =
        known.get(nameKey(name)) ?? {};
      return {
        ...member,
        name,
        isLocked,
        isCurrent: member === current,
        isShown: isShown || member === members[0] || member === current,
      };
    });
  }

  shown(world?: string): ViewedLevel[] {
    return this.all(world).filter(({ isShown }) => isShown);
  }

  /** The names of those whose actors can be selected. */
  get open(): Set<string> {
    return new Set(this.shown().flatMap(({ name, isLocked }) => (isLocked ? [] : name)));
  }

  /** Where new actors go, by default the current level. Throws if that is locked. */
  target(name?: string): ViewedLevel | undefined {
    const level = this.all().find((each) => (name === undefined ? each.isCurrent : sameName(each.name, name)));
    if (level?.isLocked)
      throw new Refusal(`${level.name} is locked. Unlock it in Levels, or make another level current.`);
    return level;
  }

  change(name: string, changes: Omit<View, 'name'>): void {
    const { levels, current } = this.state;
    const [before] = levels.filter((each) => sameName(each.name, name));
    const staysCurrent = changes.isShown !== false || !sameName(current ?? '', name);
    this.#set({
      current: staysCurrent ? current : undefined,
      levels: [...levels.filter((each) => each !== before), { ...before, ...changes, name }],
    });
  }

  makeCurrent(current: string): void {
    this.#set({ ...this.state, current });
    this.change(current, { isShown: true });
  }

  #of(world = ''): Views {
    return this.editor.preferences.get<Views>(nameKey(`levels.${world}`)) ?? NONE;
  }

  #set(views: Views): void {
    const { store, preferences } = this.editor;
    preferences.set(nameKey(`levels.${store.level}`), views);
    const { open } = this;
    const kept = store.selectedActors.filter(({ asset }) => open.has(asset));
    if (kept.length < store.selectedActors.length) store.select(selectionOf(kept));
    else store.announce();
  }
}
