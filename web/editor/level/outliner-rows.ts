import type { Actor } from '../../../src/framework/actors/actor.js';
import type { World } from '../../../src/framework/world/world.js';
import type { PlacedActorDocument } from '../../../src/graph/documents/documents.js';
import { type ActorAddress, actorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import { attachmentFault, lineOf } from '../../../src/graph/edits/levels/actor-places.js';
import type { AssetOf } from '../../../src/graph/edits/project-state.js';
import { nameKey, sameName } from '../../../src/graph/names.js';
import type { Editor } from '../editor.js';
import { type Row, subjectRow } from '../items/item-rows.js';
import type { Subject } from '../items/subjects.js';
import { frontOf } from '../store/addresses.js';
import { ASSET_KINDS } from '../ui/asset-kinds.js';
import { notify } from '../ui/toasts.js';
import type { SelectMode } from '../viewport/arrangement.js';
import { actorLook } from './actor-look.js';
import { actorMenu } from './actor-menu.js';
import { actorKey, addressOf, selectActors } from './placed-actors.js';

export const isActor = (subject: Subject | undefined): subject is ActorAddress => subject?.kind === 'actor';

/** Selects actors, with their level in front unless its blueprint is, where they can be referred to. */
export function showActors(
  { store, eyedropper, levels }: Editor,
  actors: readonly ActorAddress[],
  mode?: SelectMode,
): void {
  if (eyedropper.offer(actors[0])) return;
  const { open } = levels;
  const locked = actors.find(({ asset }) => !open.has(asset));
  if (locked) notify(`${locked.asset} is locked. Unlock it in Levels.`);
  const isAtHand = levels.all().some(({ name }) => name === store.active?.asset);
  if (!isAtHand || actors.length === 0) store.open(frontOf(store.project, store.level ?? ''));
  selectActors(
    store,
    actors.filter(({ asset }) => open.has(asset)),
    mode,
  );
}

/** Dragging one of several that are selected takes them all. */
function dragged({ store }: Editor, actor: ActorAddress): readonly ActorAddress[] {
  return store.selectedActors.some((each) => actorKey(each) === actorKey(actor)) ? store.selectedActors : [actor];
}

export function levelRow(editor: Editor, { name: level, document: { actors } }: AssetOf<'level'>): Row {
  const { store, commands } = editor;
  const { classes } = store.survey.catalog;
  const isLocked = !editor.levels.open.has(level);
  const selected = new Set(store.selectedActors.map(actorKey));
  // One whose parent is missing, or which is a part of a circle, is listed at the top.
  const parentOf = (actor: PlacedActorDocument): string => {
    const above = actor.attachTo === undefined ? [] : lineOf(actors, actor.attachTo);
    return above.length === 0 || above.includes(actor) ? '' : nameKey(above[0].name);
  };
  const below = Map.groupBy(actors, parentOf);

  const rowOf = ({ name, class: className }: PlacedActorDocument): Row => {
    const address = actorAddress(level, name);
    const { icon, color } = actorLook(classes.get(className));
    return {
      ...subjectRow(editor, address),
      ...{ icon, color, note: className },
      isSelected: selected.has(actorKey(address)),
      children: below.get(nameKey(name))?.map(rowOf),
      drag: { 'application/x-cyanotype-member': JSON.stringify({ asset: level, section: 'actors', name }) },
      select: () => showActors(editor, [address]),
      open: () => commands.run('actors.show'),
      menu: () => actorMenu(editor),
      ...(isLocked && { look: 'muted', subject: undefined, rename: undefined, menu: undefined }),
      accept(subject) {
        const children = isActor(subject) ? dragged(editor, subject) : [];
        const isAllowed =
          !isLocked && children.length > 0 && !children.some((child) => attachmentFault(actors, child, address));
        return isAllowed ? () => commands.run('actors.attach', { children, parent: address }) : undefined;
      },
    };
  };
  return {
    key: nameKey(level),
    title: level,
    icon: ASSET_KINDS.level.icon,
    color: ASSET_KINDS.level.color,
    note: actors.length === 1 ? '1 actor' : `${actors.length} actors`,
    hint: 'Select it for its world settings. Drop actors on it to detach them, or to move them to it.',
    isSelected: false,
    children: below.get('')?.map(rowOf),
    select: () => showActors(editor, []),
    menu: () => [[commands.menuItem('level.open-blueprint', level), commands.menuItem('actors.paste')]],
    accept(subject) {
      if (!isActor(subject)) return undefined;
      const children = dragged(editor, subject);
      return sameName(subject.asset, level)
        ? () => commands.run('actors.detach', children)
        : () => commands.run('actors.move-to-level', { actors: children, level });
    },
  };
}

/** Those that were spawned are marked, since they go when the game stops. */
export function liveRows({ player }: Editor, world: World): Row[] {
  const rowOf = (actor: Actor): Row => {
    const { signature } = actor.scriptClass;
    return {
      key: actorKey(actorAddress(actor.level.name, actor.name)),
      title: actor.name,
      icon: actorLook(signature).icon,
      color: addressOf(actor) ? undefined : 'var(--selection)',
      note: signature.name,
      isSelected: actor === player.inspected,
      children: actor.attachedActors.map(rowOf),
      select: () => player.inspect(actor),
    };
  };
  return world.levels.map(({ name, actors }) => ({
    key: nameKey(name),
    title: name,
    icon: ASSET_KINDS.level.icon,
    color: 'var(--good)',
    note: 'Playing',
    isSelected: false,
    children: actors.filter(({ attachParentActor }) => !attachParentActor).map(rowOf),
  }));
}
