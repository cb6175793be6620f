// What a class sends between a server and its clients: its replicated variables and its remote events.
import { canBeNotify } from '../../checks/check-replication.js';
import type { Declaration, NodeDocument, RunOn } from '../../documents/documents.js';
import { findNamed, quote, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import type { Member } from '../../signatures/items.js';
import { classDocumentOf } from '../project-state.js';
import type { Transaction } from '../transaction.js';
import { changeDeclaration } from './declarations.js';
import { familyOf, overriddenIn } from './function-families.js';
import { addFunction } from './functions.js';
import { assign, changeItem, findCustomEvent } from './item-lists.js';
import { freeName, LONGEST_NAME } from './item-names.js';
import { classOf, setDefault } from './values.js';

export type Replication = 'none' | 'replicated' | 'notify';

/** What an edit did besides, for the user to be told. */
export interface Replicating {
  readonly turnedReplicatesOn: boolean;
}

const REPLICATES = 'Replicates';

export const replicationOf = ({ replicated, repNotify }: Declaration): Replication =>
  !replicated ? 'none' : repNotify === undefined ? 'replicated' : 'notify';

/** Why nothing of a class can reach another machine, if that is so. */
export function replicationFault(owner: ClassSignature): string | undefined {
  if (owner.isA(WELL_KNOWN.gameMode))
    return 'Only the server has the GameMode, so nothing of it replicates. Use the GameState for what all should know.';
  return owner.isA(WELL_KNOWN.actor) || owner.isA(WELL_KNOWN.component)
    ? undefined
    : 'Only actors and components replicate. Use one of those, such as the PlayerController.';
}

/** A component that has something to send replicates without being told to. */
export function ensureReplicates(transaction: Transaction, asset: string): boolean {
  const owner = classOf(transaction, asset);
  const fault = replicationFault(owner);
  if (fault) throw new Refusal(fault);
  const replicates = owner.isA(WELL_KNOWN.actor) ? owner.variables.get(REPLICATES) : undefined;
  if (!replicates || owner.defaultOf(replicates)) return false;
  setDefault(transaction, asset, REPLICATES, true);
  return true;
}

/** The one that it has, or else the class's `OnRep_` function for it, which is added if there is none that fits. */
function ensureNotify(transaction: Transaction, { asset, name }: Member<'variable'>): string {
  const { functions, variables } = classOf(transaction, asset);
  const variable = variables.get(name);
  const usual = `OnRep_${variable?.name ?? name}`.slice(0, LONGEST_NAME).trimEnd();
  const found = [variable?.repNotify ?? usual, usual].flatMap((each) => functions.get(each) ?? []).find(canBeNotify);
  return (
    found?.name ?? addFunction(transaction, asset, freeName(transaction, { kind: 'function', asset, name: usual }))
  );
}

/** A RepNotify function that is no longer wanted stays, with all that is in it. */
export function setReplication(transaction: Transaction, variable: Member<'variable'>, how: Replication): Replicating {
  const replicated = how !== 'none';
  const turnedReplicatesOn = replicated && ensureReplicates(transaction, variable.asset);
  const repNotify = how === 'notify' ? ensureNotify(transaction, variable) : undefined;
  changeDeclaration(transaction, variable, { replicated, repNotify });
  return { turnedReplicatesOn };
}

/** Undefined makes it an event that runs where it is called. The overrides that repeat where it runs follow. */
export function setRunOn(transaction: Transaction, event: Member<'function'>, runOn: RunOn | undefined): Replicating {
  const { survey, project } = transaction;
  const { asset, name } = event;
  const origin = overriddenIn(event, survey);
  if (origin) throw new Refusal(`Where ${name} runs is up to ${origin}. Change it there.`);
  if (!findCustomEvent(transaction.asset(asset), name, survey.catalog))
    throw new Refusal(`${asset} has no custom event ${quote(name)}, and only those can run on another machine.`);
  const family = familyOf(event, survey);
  for (const each of project.assets.filter((other) => family.has(other.name))) {
    const notified = classDocumentOf(each)?.variables.find(({ repNotify = '' }) => sameName(repNotify, name));
    if (runOn && notified)
      throw new Refusal(`${name} is the RepNotify of ${notified.name}, so it already runs on each machine.`);
    const found = findCustomEvent(each, name, survey.catalog);
    if (!found || !(sameName(each.name, asset) || found.node.runOn)) continue;
    transaction.changeGraph({ asset: each.name, graph: found.graph.name }, ({ nodes }) => {
      const node = findNamed(nodes, found.node.name);
      if (node) assign<NodeDocument>(node, { runOn });
    });
  }
  return { turnedReplicatesOn: runOn !== undefined && ensureReplicates(transaction, asset) };
}

/** Makes a change. A variable whose RepNotify function that takes away is then simply replicated. */
export function droppingLostNotifies(transaction: Transaction, change: () => void): void {
  const hasNotify = (asset: string, { repNotify }: Declaration): boolean =>
    repNotify !== undefined && transaction.survey.classOf(asset)?.functions.has(repNotify) === true;
  const notifying = transaction.project.assets.flatMap((asset) =>
    (classDocumentOf(asset)?.variables ?? []).flatMap((each) =>
      hasNotify(asset.name, each) ? { asset: asset.name, each } : [],
    ),
  );
  change();
  for (const { asset, each } of notifying.filter((one) => !hasNotify(one.asset, one.each)))
    changeItem<Declaration>(transaction, { kind: 'variable', asset, name: each.name }, (draft) =>
      assign<Declaration>(draft, { repNotify: undefined }),
    );
}
