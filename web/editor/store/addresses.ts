// What can be open in a tab, and what can be selected.
import type { ActorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import { isWidgetAsset } from '../../../src/graph/edits/members/widgets.js';
import { classDocumentOf, findAsset, graphsOf, type ProjectState } from '../../../src/graph/edits/project-state.js';
import { findNamed, type Named, nameKey } from '../../../src/graph/names.js';

/** A graph or a timeline of an asset, the 3D view of a level or a Blueprint, a widget's designer, a whole asset such as an enum, or the project's settings. */
export type DocumentAddress =
  | { readonly kind: 'graph' | 'timeline'; readonly asset: string; readonly name: string }
  | { readonly kind: 'asset' | 'viewport' | 'designer'; readonly asset: string; readonly name?: undefined }
  | { readonly kind: 'settings'; readonly asset?: undefined; readonly name?: undefined };

/** A function's `locals` belong to the graph that is open. */
export type MemberSection = 'variables' | 'components' | 'dispatchers' | 'timelines' | 'graphs' | 'locals';

/** What Details shows, within the asset that is open. With nothing selected, that is the class itself. */
export type Selection =
  | { readonly kind: 'nothing' }
  | { readonly kind: 'nodes'; readonly ids: readonly string[]; readonly comments?: readonly string[] }
  | { readonly kind: 'member'; readonly section: MemberSection; readonly name: string }
  | ActorSelection;

/** The last actor is the one that was picked last. A component is given by the name that it has in each of them. */
export interface ActorSelection {
  readonly kind: 'actors';
  readonly actors: readonly ActorAddress[];
  readonly component?: string;
}

export const VIEWPORT = 'Viewport';

export const NOTHING: Selection = { kind: 'nothing' };

export const selectionOf = (actors: readonly ActorAddress[]): Selection =>
  actors.length > 0 ? { kind: 'actors', actors } : NOTHING;

export const addressKey = ({ kind, asset = '', name = '' }: DocumentAddress): string =>
  nameKey(`${kind}.${asset}.${name}`);

export const sameAddress = (a: DocumentAddress | undefined, b: DocumentAddress | undefined): boolean =>
  a === b || (a !== undefined && b !== undefined && addressKey(a) === addressKey(b));

function partsOf(project: ProjectState, kind: 'graph' | 'timeline', assetName: string): readonly Named[] {
  const asset = findAsset(project, assetName);
  return kind === 'graph' ? graphsOf(asset) : (classDocumentOf(asset)?.timelines ?? []);
}

/** A rename leaves a thing where it was in its list, which is how it is found again, also across an undo. */
export function followName<T extends Named>(
  name: string,
  before: readonly T[],
  after: readonly T[],
): string | undefined {
  const same = findNamed(after, name);
  if (same || before.length !== after.length) return same?.name;
  const heir = after[before.indexOf(findNamed(before, name) as T)];
  return heir && !findNamed(before, heir.name) ? heir.name : undefined;
}

/** Where a document is after a change to the project, as the project spells it. Undefined if it is gone. */
export function follow(
  address: DocumentAddress,
  before: ProjectState,
  after: ProjectState,
): DocumentAddress | undefined {
  if (address.kind === 'settings') return address;
  const asset = followName(address.asset, before.assets, after.assets);
  if (asset === undefined) return undefined;
  if (address.name === undefined) return { ...address, asset };
  const name = followName(
    address.name,
    partsOf(before, address.kind, address.asset),
    partsOf(after, address.kind, asset),
  );
  return name === undefined ? undefined : { ...address, asset, name };
}

/** What opening an asset shows. */
export function frontOf(project: ProjectState, name: string): DocumentAddress | undefined {
  const asset = findAsset(project, name);
  if (asset && isWidgetAsset(project, name)) return { kind: 'designer', asset: asset.name };
  return asset?.kind === 'level' ? { kind: 'viewport', asset: asset.name } : graphFrontOf(project, name);
}

/** What follows the asset's name in a tab's title and in the page's address. A level's own name stands for its viewport. */
export const partNameOf = (project: ProjectState, { kind, asset = '', name }: DocumentAddress): string | undefined =>
  kind === 'viewport' && findAsset(project, asset)?.kind !== 'level' ? VIEWPORT : name;

/** Where an asset's members are shown: its first event graph, else any graph, else the asset itself. */
export function graphFrontOf(project: ProjectState, name: string): DocumentAddress | undefined {
  const asset = findAsset(project, name);
  const graphs = graphsOf(asset);
  const graph = graphs.find(({ kind = 'event' }) => kind === 'event') ?? graphs[0];
  return (
    asset && (graph ? { kind: 'graph', asset: asset.name, name: graph.name } : { kind: 'asset', asset: asset.name })
  );
}
