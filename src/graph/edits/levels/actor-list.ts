// A level may hold a great many actors, and one of them changes in each frame of a drag. So nothing here makes a draft of
// the list, or looks at the name of an actor that stays as it is.
import type { LevelDocument, PlacedActorDocument } from '../../documents/documents.js';
import { nameKey, quote } from '../../names.js';
import { Refusal } from '../../problems.js';
import type { Member } from '../../signatures/items.js';
import { findAsset, type ProjectState } from '../project-state.js';
import { patch } from '../sharing.js';
import type { Transaction } from '../transaction.js';

/** A placed actor: its level's name, and its own. */
export type ActorAddress = Member<'actor'>;

export type ActorList = readonly PlacedActorDocument[];

export const actorAddress = (level: string, name: string): ActorAddress => ({ kind: 'actor', asset: level, name });

/** Lists that hold the same names in the same order share one. */
const INDEXES = new WeakMap<ActorList, ReadonlyMap<string, number>>();

function indexOf(actors: ActorList): ReadonlyMap<string, number> {
  const index = INDEXES.get(actors) ?? new Map(actors.map(({ name }, at) => [nameKey(name), at]));
  INDEXES.set(actors, index);
  return index;
}

/** -1 if there is no such actor. */
export const positionIn = (actors: ActorList, name: string): number => indexOf(actors).get(nameKey(name)) ?? -1;

export const actorIn = (actors: ActorList, name: string): PlacedActorDocument | undefined =>
  actors[positionIn(actors, name)];

export function findLevel(project: ProjectState, name: string): LevelDocument | undefined {
  const asset = findAsset(project, name);
  return asset?.kind === 'level' ? asset.document : undefined;
}

export const findActor = (project: ProjectState, { asset, name }: ActorAddress): PlacedActorDocument | undefined =>
  actorIn(findLevel(project, asset)?.actors ?? [], name);

export function levelOf(transaction: Transaction, name: string): LevelDocument {
  const asset = transaction.asset(name);
  if (asset.kind !== 'level') throw new Refusal(`${asset.name} is not a level.`);
  return asset.document;
}

export function actorOf(transaction: Transaction, { asset, name }: ActorAddress): PlacedActorDocument {
  const actor = actorIn(levelOf(transaction, asset).actors, name);
  if (!actor) throw new Refusal(`${asset} has no actor ${quote(name)}.`);
  return actor;
}

export function setActors(transaction: Transaction, level: string, actors: ActorList): void {
  const document = patch(levelOf(transaction, level), { actors });
  const { project } = transaction;
  const asset = transaction.asset(level);
  if (document === asset.document) return;
  const assets = project.assets.map((each) => (each === asset && each.kind === 'level' ? { ...each, document } : each));
  transaction.replace({ ...project, assets });
}

export function byLevel<T extends ActorAddress>(actors: readonly T[]): T[][] {
  const levels = new Map<string, T[]>();
  for (const actor of actors) {
    const key = nameKey(actor.asset);
    if (!levels.get(key)?.push(actor)) levels.set(key, [actor]);
  }
  return [...levels.values()];
}

/** Changes anything about some actors but their names. Each level's list is copied once, however many they are. */
export function changeActors<T extends ActorAddress>(
  transaction: Transaction,
  addresses: readonly T[],
  change: (actor: PlacedActorDocument, address: T) => PlacedActorDocument,
): void {
  for (const group of byLevel(addresses)) {
    const before = levelOf(transaction, group[0].asset).actors;
    let after: PlacedActorDocument[] | undefined;
    for (const address of group) {
      const at = positionIn(before, actorOf(transaction, address).name);
      const actor = (after ?? before)[at];
      const changed = change(actor, address);
      if (changed === actor) continue;
      after ??= [...before];
      after[at] = changed;
    }
    if (!after) continue;
    INDEXES.set(after, indexOf(before));
    setActors(transaction, group[0].asset, after);
  }
}

/** Each actor that differs, as it was and as it is. Undefined unless both lists have the same names in the same order. */
export function actorsChangedInPlace(
  before: ActorList,
  after: ActorList,
): (readonly [PlacedActorDocument, PlacedActorDocument])[] | undefined {
  if (before.length !== after.length) return undefined;
  const changed: (readonly [PlacedActorDocument, PlacedActorDocument])[] = [];
  for (let at = before === after ? after.length : 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    if (before[at].name !== after[at].name) return undefined;
    changed.push([before[at], after[at]]);
  }
  return changed;
}
