// Copied text says where an event runs, but not which variables replicate, nor that its actor does.
import { canBeNotify } from '../../checks/check-replication.js';
import { ensureReplicates, replicationFault, setReplication } from '../../edits/members/replication.js';
import { classDocumentOf } from '../../edits/project-state.js';
import type { Transaction } from '../../edits/transaction.js';
import type { ClassSignature } from '../../signatures/class-signature.js';
import type { Finding } from '../report.js';

/**
 * Unreal's Set node runs `OnRep_Name` also in a game with one player, so a function of that name becomes its variable's
 * RepNotify. `before` is the class as it was: what it had is left as the user has it.
 */
export function assumeReplication(
  transaction: Transaction,
  asset: string,
  before: ClassSignature | undefined,
): Finding[] {
  const owner = transaction.survey.classOf(asset);
  if (!owner || replicationFault(owner)) return [];
  const findings: Finding[] = [];
  const isRemote = [...owner.functions].some(({ name, runOn }) => runOn && !before?.functions.has(name));
  if (isRemote && ensureReplicates(transaction, asset))
    findings.push({ asset, text: `That ${asset} replicates, since it has a remote event` });
  for (const { name, repNotify } of classDocumentOf(transaction.asset(asset))?.variables ?? []) {
    const notify = owner.functions.get(`OnRep_${name}`);
    const isNew = !before?.variables.has(name) || !before.functions.has(`OnRep_${name}`);
    if (repNotify !== undefined || !notify || !canBeNotify(notify) || !isNew) continue;
    setReplication(transaction, { kind: 'variable', asset, name }, 'notify');
    findings.push({ asset, text: `That ${asset}.${name} is replicated, with ${notify.name} as its RepNotify` });
  }
  return findings;
}
