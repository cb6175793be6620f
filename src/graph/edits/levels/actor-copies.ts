import { composeTransforms, IDENTITY, relativeTransformOf, type Transform } from '../../../math/transform.js';
// Copies of actors: duplicated in place, taken to another level, or as text in the form that a level's file has.
import { add, type Vector } from '../../../math/vector.js';
import { readDocument, writeDocument } from '../../documents/document-text.js';
import { FORMAT, type LevelDocument, type PlacedActorDocument } from '../../documents/documents.js';
import { assetFormats } from '../../documents/formats.js';
import { LIMITS } from '../../limits.js';
import { nameKey, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import { droppingMisfits } from '../members/misfits.js';
import type { AssetOf, ProjectState } from '../project-state.js';
import { walkProject } from '../references/walk-project.js';
import type { Transaction } from '../transaction.js';
import { type ActorAddress, type ActorList, actorOf, byLevel, findLevel, levelOf } from './actor-list.js';
import { ActorNames } from './actor-names.js';
import { transformOf, transformToFile, withParent } from './actor-places.js';
import { addActors, removeActors } from './actors.js';

const levelWith = (actors: ActorList): LevelDocument => ({ format: FORMAT, worldSettings: [], actors });

/** In level order. One whose parent is not among them is detached, so that it stands in the same place wherever it goes. */
function takenOut(project: ProjectState, addresses: readonly ActorAddress[]): PlacedActorDocument[] {
  return byLevel(addresses).flatMap((group) => {
    const actors = findLevel(project, group[0].asset)?.actors ?? [];
    const picked = new Set(group.map(({ name }) => nameKey(name)));
    return actors
      .filter(({ name }) => picked.has(nameKey(name)))
      .map((actor) => (picked.has(nameKey(actor.attachTo ?? '')) ? actor : withParent(actors, actor)));
  });
}

/** Adds them under free names. Those that referred to each other, or were attached to each other, still are. */
function addCopies(transaction: Transaction, level: string, originals: ActorList): ActorAddress[] {
  const { project, survey } = transaction;
  const free = new ActorNames(levelOf(transaction, level).actors);
  const names = originals.map(({ name }) => free.take(name));
  const renamed = new Map(originals.map(({ name }, index) => [nameKey(name), names[index]]));
  const apart = { ...(transaction.asset(level) as AssetOf<'level'>), document: levelWith(originals) };
  const walked = walkProject({ ...project, assets: [apart] }, survey, ({ item }) =>
    item.kind === 'actor' ? renamed.get(nameKey(item.name)) : undefined,
  );
  const copies = (findLevel(walked, level)?.actors ?? []).map((copy, index) => ({ ...copy, name: names[index] }));
  return addActors(transaction, level, copies);
}

/** Gives the copies, in the order of their originals. */
export function duplicateActors(transaction: Transaction, addresses: readonly ActorAddress[]): ActorAddress[] {
  const copies = new Map<ActorAddress, ActorAddress>();
  for (const group of byLevel(addresses)) {
    const originals = group.map((address) => actorOf(transaction, address));
    for (const [index, copy] of addCopies(transaction, group[0].asset, originals).entries())
      copies.set(group[index], copy);
  }
  return addresses.flatMap((address) => copies.get(address) ?? []);
}

/**
 * They stay where they are in a world whose levels lie at `originOf`. A reference between two actors that end up in different
 * levels becomes empty. Gives the new addresses of those that moved.
 */
export function moveActorsToLevel(
  transaction: Transaction,
  addresses: readonly ActorAddress[],
  level: string,
  originOf: (level: string) => Transform = () => IDENTITY,
): ActorAddress[] {
  let moved: ActorAddress[] = [];
  droppingMisfits(transaction, () => {
    moved = byLevel(addresses.filter(({ asset }) => !sameName(asset, level))).flatMap((group) => {
      const [from, to] = [originOf(group[0].asset), originOf(level)];
      const taken = takenOut(transaction.project, group).map((actor) =>
        actor.attachTo !== undefined || from === to
          ? actor
          : {
              ...actor,
              transform: transformToFile(relativeTransformOf(composeTransforms(transformOf(actor), from), to)),
            },
      );
      removeActors(transaction, group);
      return addCopies(transaction, level, taken);
    });
  });
  return moved;
}

export function copyActors(project: ProjectState, addresses: readonly ActorAddress[]): string {
  // Actors from several levels may share a name, which one text cannot hold twice.
  const free = new ActorNames([]);
  const actors = takenOut(project, addresses).map((actor) => ({ ...actor, name: free.take(actor.name) }));
  return writeDocument(assetFormats.level, levelWith(actors));
}

function readCopies(text: string): ActorList {
  if (text.length > LIMITS.documentBytes)
    throw new Refusal(
      `That text is larger than the limit of ${LIMITS.documentBytes / 1024 / 1024} MB. Copy fewer actors at a time.`,
    );
  const foreign = new Refusal('The clipboard holds no actors. Select some in a level, and copy them first.');
  if (!text.includes('"actors"')) throw foreign;
  const { document, problems } = readDocument(assetFormats.level, '', text);
  const problem = problems.find(({ kind }) => kind === 'error');
  if (problem)
    throw new Refusal(`These actors cannot be pasted, since their text is damaged or too new. ${problem.text}`);
  if (!document?.actors.length) throw foreign;
  return document.actors;
}

function shifted(actor: PlacedActorDocument, offset: Vector | undefined): PlacedActorDocument {
  if (!offset || actor.attachTo !== undefined) return actor;
  const transform = transformOf(actor);
  return { ...actor, transform: transformToFile({ ...transform, location: add(transform.location, offset) }) };
}

/** What does not fit here is left out of their values, such as a reference to an actor that this level lacks. */
export function pasteActors(transaction: Transaction, level: string, text: string, offset?: Vector): ActorAddress[] {
  const copies = readCopies(text).map((actor) => shifted(actor, offset));
  let pasted: ActorAddress[] = [];
  droppingMisfits(transaction, () => {
    pasted = addCopies(transaction, level, copies);
  });
  return pasted;
}
