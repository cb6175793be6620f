// The other levels of a level's world: its sublevels, and the tiles of its composition.
import { IDENTITY, type Transform } from '../../../math/transform.js';
import type { CompositionDocument, LevelDocument, SublevelDocument, TileDocument } from '../../documents/documents.js';
import { findNamed, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import { tilesAround } from '../../project/tiles.js';
import { type AssetOf, findAsset, type ProjectState } from '../project-state.js';
import { patch } from '../sharing.js';
import type { Transaction } from '../transaction.js';
import { levelOf } from './actor-list.js';
import { transformOf } from './actor-places.js';

export interface WorldMember {
  readonly asset: AssetOf<'level'>;
  readonly role: 'persistent' | 'sublevel' | 'tile';
  /** Where its origin is in the world. */
  readonly transform: Transform;
  readonly listed?: SublevelDocument;
}

/** The level itself, its sublevels that exist, and its tiles. Empty if there is no such level. */
export function membersOfWorld(project: ProjectState, name = ''): WorldMember[] {
  const persistent = findAsset(project, name);
  if (persistent?.kind !== 'level') return [];
  const { sublevels = [], composition } = persistent.document;
  const listed = sublevels.flatMap((each): WorldMember[] => {
    const asset = findAsset(project, each.name);
    return asset?.kind === 'level' && asset !== persistent
      ? [{ asset, role: 'sublevel', transform: transformOf(each), listed: each }]
      : [];
  });
  const candidates = composition
    ? project.assets.filter((asset): asset is AssetOf<'level'> => asset.kind === 'level' && !asset.document.composition)
    : [];
  const tiles = tilesAround(persistent, candidates, [
    project.settings.transitionLevel,
    ...sublevels.map((each) => each.name),
  ]);
  return [
    { asset: persistent, role: 'persistent', transform: IDENTITY },
    ...listed,
    ...tiles.map((asset): WorldMember => ({ asset, role: 'tile', transform: IDENTITY })),
  ];
}

function changeLevel(
  transaction: Transaction,
  name: string,
  change: (level: LevelDocument) => Partial<LevelDocument>,
): void {
  const before = levelOf(transaction, name);
  const document = patch(before, change(before));
  const { project } = transaction;
  if (document !== before)
    transaction.replace({
      ...project,
      assets: project.assets.map((each) =>
        each.kind === 'level' && each.document === before && sameName(each.name, name) ? { ...each, document } : each,
      ),
    });
}

export function addSublevel(transaction: Transaction, level: string, sublevel: string): void {
  levelOf(transaction, sublevel);
  const { name } = transaction.asset(sublevel);
  changeLevel(transaction, level, ({ sublevels = [] }) => {
    if (sameName(name, level)) throw new Refusal(`${name} cannot be a sublevel of itself.`);
    if (findNamed(sublevels, name)) throw new Refusal(`${name} is already a sublevel of ${level}.`);
    return { sublevels: [...sublevels, { name }] };
  });
}

/** Its file stays in the project. */
export function removeSublevel(transaction: Transaction, level: string, name: string): void {
  changeLevel(transaction, level, ({ sublevels = [] }) => {
    const left = sublevels.filter((each) => !sameName(each.name, name));
    return { sublevels: left.length > 0 ? left : undefined };
  });
}

export function changeSublevel(
  transaction: Transaction,
  level: string,
  name: string,
  changes: Partial<Omit<SublevelDocument, 'name'>>,
): void {
  changeLevel(transaction, level, ({ sublevels }) => ({
    sublevels: sublevels?.map((each) => (sameName(each.name, name) ? patch<SublevelDocument>(each, changes) : each)),
  }));
}

/** Undefined makes it a level with no tiles. */
export function setComposition(
  transaction: Transaction,
  level: string,
  composition: CompositionDocument | undefined,
): void {
  const lengths = [
    composition?.distance,
    composition?.margin,
    ...(composition?.layers ?? []).map(({ value }) => value),
  ];
  if (lengths.some((length = 0) => !(length >= 0 && Number.isFinite(length))))
    throw new Refusal('A distance cannot be less than 0.');
  changeLevel(transaction, level, () => ({ composition }));
}

export function changeTile(transaction: Transaction, level: string, changes: Partial<TileDocument>): void {
  changeLevel(transaction, level, (document) => {
    const tile = { ...document.tile, ...changes };
    return { tile: Object.values(tile).some((part) => part !== undefined) ? tile : undefined };
  });
}
