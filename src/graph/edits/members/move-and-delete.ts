import type { Named } from '../../names.js';
import { sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import type { Member, Part } from '../../signatures/items.js';
import { EXEC } from '../../signatures/node-signature.js';
import { actorAddress } from '../levels/actor-list.js';
import { removeActors } from '../levels/actors.js';
import { findGraph } from '../project-state.js';
import type { Visitor } from '../references/site.js';
import { testFor } from '../references/uses.js';
import { walkProject } from '../references/walk-project.js';
import type { Transaction } from '../transaction.js';
import { removeComponent } from './components.js';
import { changeListEverywhere } from './declarations.js';
import { findCustomEvent, indexIn } from './item-lists.js';
import { droppingMisfits } from './misfits.js';
import { droppingLostNotifies } from './replication.js';

/** A wire that names no pin goes to a macro's first exec pin, and has to stay with that pin when another comes first. */
function pinDownWires(transaction: Transaction, item: Member | Part): void {
  if (!('of' in item) || item.of.kind !== 'macro' || item.kind === 'local') return;
  const isOfMacro = testFor(item.of, transaction.survey);
  const visit: Visitor = ({ item: pin, declares }) =>
    !declares && pin.kind === item.kind && isOfMacro(pin.of) && !sameName(pin.name, EXEC) ? pin.name : undefined;
  transaction.replace(walkProject(transaction.project, transaction.survey, visit));
}

/** Moves an item to another index in its list. */
export function moveItem(transaction: Transaction, item: Member | Part, index: number): void {
  if (item.kind === 'component') throw new Refusal('Components are arranged by attaching one to another.');
  pinDownWires(transaction, item);
  changeListEverywhere<Named>(transaction, item, (list) => {
    const [from, to] = [indexIn(list, item), Math.max(0, Math.min(list.length - 1, index))];
    if (from !== to) list.splice(to, 0, ...list.splice(from, 1));
  });
}

function remove(transaction: Transaction, item: Member | Part): void {
  if (item.kind === 'component') {
    removeComponent(transaction, item);
    return;
  }
  if (item.kind === 'actor') {
    removeActors(transaction, [actorAddress(item.asset, item.name)]);
    return;
  }
  if (
    item.kind === 'function' &&
    findGraph(transaction.project, { asset: item.asset, graph: item.name })?.kind !== 'function'
  ) {
    const event = findCustomEvent(transaction.asset(item.asset), item.name, transaction.survey.catalog);
    if (event) throw new Refusal(`${item.name} is a custom event. Delete its node in ${event.graph.name}.`);
  }
  changeListEverywhere<Named>(transaction, item, (list) => {
    list.splice(indexIn(list, item), 1);
    if (item.kind === 'entry' && list.length === 0)
      throw new Refusal('An enum needs at least one entry. Add another first.');
  });
}

/** The values that were set for it go too. The nodes that use it stay, marked, with their wires: `findUses` lists them beforehand. */
export function deleteItem(transaction: Transaction, item: Member | Part): void {
  pinDownWires(transaction, item);
  droppingLostNotifies(transaction, () => droppingMisfits(transaction, () => remove(transaction, item)));
}
