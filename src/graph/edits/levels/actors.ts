// Actors coming into a level, leaving it, and changing their class.
import type { Transform } from '../../../math/transform.js';
import type { PlacedActorDocument } from '../../documents/documents.js';
import { LIMITS, withCommas } from '../../limits.js';
import { nameKey } from '../../names.js';
import { Refusal } from '../../problems.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { droppingMisfits } from '../members/misfits.js';
import { must } from '../members/values.js';
import { mapEach, patch } from '../sharing.js';
import type { Transaction } from '../transaction.js';
import { type ActorAddress, actorAddress, actorOf, byLevel, changeActors, levelOf, setActors } from './actor-list.js';
import { ActorNames } from './actor-names.js';
import { transformToFile, withParent } from './actor-places.js';

/** Why a level cannot hold an actor of this class, if that is so. */
export const placingFault = (actorClass: ClassSignature): string | undefined =>
  actorClass.isA(WELL_KNOWN.actor)
    ? actorClass.spawnFault()
    : `${actorClass.name} is not an Actor, so it cannot be placed.`;

function placeableClass(transaction: Transaction, name: string): ClassSignature {
  const found = must(transaction.survey.catalog.findClass(name));
  const fault = placingFault(found);
  if (fault) throw new Refusal(fault);
  return found;
}

/** Their names have to be free. */
export function addActors(
  transaction: Transaction,
  level: string,
  added: readonly PlacedActorDocument[],
): ActorAddress[] {
  const actors = [...levelOf(transaction, level).actors, ...added];
  const { maxActors = LIMITS.actors } = transaction.project.settings;
  if (actors.length > maxActors)
    throw new Refusal(`A level can hold ${withCommas(maxActors)} actors. Raise the project setting "maxActors".`);
  setActors(transaction, level, actors);
  return added.map(({ name }) => actorAddress(transaction.asset(level).name, name));
}

export interface Placing extends Partial<Pick<PlacedActorDocument, 'values' | 'components'>> {
  readonly class: string;
  /** It gets a number if it is taken. By default it comes from the class: BP_Door gives Door. */
  readonly name?: string;
  readonly transform?: Partial<Transform>;
}

export function placeActor(transaction: Transaction, level: string, placing: Placing): ActorAddress {
  const { name: className } = placeableClass(transaction, placing.class);
  const { name = className.replace(/^BP_(?=\S)/i, ''), transform = {}, values = [], components = [] } = placing;
  const free = new ActorNames(levelOf(transaction, level).actors).take(name);
  const placed = { name: free, class: className, transform: transformToFile(transform), values, components };
  return addActors(transaction, level, [placed])[0];
}

/** Takes actors off their levels' lists. What was attached to them stays where it is. */
export function removeActors(transaction: Transaction, addresses: readonly ActorAddress[]): void {
  for (const group of byLevel(addresses)) {
    const { actors } = levelOf(transaction, group[0].asset);
    const gone = new Set(group.map((address) => nameKey(actorOf(transaction, address).name)));
    const left = mapEach(actors, (actor) => {
      if (gone.has(nameKey(actor.name))) return undefined;
      return gone.has(nameKey(actor.attachTo ?? '')) ? withParent(actors, actor) : actor;
    });
    setActors(transaction, group[0].asset, left);
  }
}

/** Other actors' references to them become empty. The nodes that name them stay, marked: `findUses` lists them beforehand. */
export function deleteActors(transaction: Transaction, addresses: readonly ActorAddress[]): void {
  droppingMisfits(transaction, () => removeActors(transaction, addresses));
}

/** They keep their names, their places and the values that the new class has too. */
export function setActorClass(transaction: Transaction, addresses: readonly ActorAddress[], className: string): void {
  const { name } = placeableClass(transaction, className);
  droppingMisfits(transaction, () => changeActors(transaction, addresses, (actor) => patch(actor, { class: name })));
}
