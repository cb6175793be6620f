// Nodes for a level's actors, in its blueprint.
import { quote } from '../../names.js';
import { Refusal } from '../../problems.js';
import { ensureEvent, type Start } from '../members/functions.js';
import { must } from '../members/values.js';
import { newBoundEvent, newNode } from '../starters.js';
import type { Transaction } from '../transaction.js';
import { type ActorAddress, actorOf } from './actor-list.js';

/** Finds the node if the blueprint has it already. */
export function addActorEvent(transaction: Transaction, actor: ActorAddress, dispatcher: string): Start {
  const { name, class: className } = actorOf(transaction, actor);
  const found = must(transaction.survey.catalog.findClass(className)).dispatchers.get(dispatcher);
  if (!found) throw new Refusal(`${name} has no event ${quote(dispatcher)}.`);
  return ensureEvent(transaction, actor.asset, newBoundEvent(name, found.name));
}

/** Finds the node if the blueprint has it already. */
export function addActorReference(transaction: Transaction, actor: ActorAddress): Start {
  const { name } = actorOf(transaction, actor);
  return ensureEvent(transaction, actor.asset, newNode('actor', 'PlacedActor', { of: name }));
}
