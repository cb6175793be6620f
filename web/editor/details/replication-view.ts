// The Replication section of a variable and of a custom event.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowUpRight } from 'lucide';
import type { Declaration, ReplicationCondition, RunOn } from '../../../src/graph/documents/documents.js';
import { overriddenIn } from '../../../src/graph/edits/members/function-families.js';
import {
  type Replicating,
  type Replication,
  replicationFault,
  replicationOf,
  setReplication,
  setRunOn,
} from '../../../src/graph/edits/members/replication.js';
import { RUN_ON_TITLES } from '../../../src/graph/edits/nodes/node-look.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import { WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import { type Member, memberOf } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { changing } from '../fields/declaration-fields.js';
import { actions, note, row, section, textButton } from '../fields/form.js';
import { showMember } from '../items/subjects.js';
import { notify } from '../ui/toasts.js';

export const REPLICATION = 'Replication';

type Options<T> = readonly (readonly [value: T, title: string, doc: string])[];

const KINDS: Options<Replication> = [
  ['none', 'None', 'Each machine has its own value.'],
  ['replicated', 'Replicated', 'Set it on the server, and the clients get the value.'],
  ['notify', 'RepNotify', 'Set it on the server. The clients get the value, and each machine runs a function.'],
];

const CONDITIONS: Options<ReplicationCondition | undefined> = [
  [undefined, 'None', 'Every client that has the actor gets each change.'],
  ['ownerOnly', 'Owner Only', 'Only the player who owns the actor gets it.'],
  ['skipOwner', 'Skip Owner', 'Everyone gets it but the player who owns the actor.'],
  ['initialOnly', 'Initial Only', 'A client gets it once, as the actor arrives.'],
];

const PLACES: Options<RunOn | undefined> = [
  [undefined, 'Not Replicated', 'It runs on the machine that calls it.'],
  ['server', RUN_ON_TITLES.server, 'The player who owns the actor calls it, and it runs on the server.'],
  ['owner', RUN_ON_TITLES.owner, 'The server calls it, and it runs for the player who owns the actor.'],
  ['all', RUN_ON_TITLES.all, 'The server calls it, and it runs there and on every client that has the actor.'],
];

/** What is chosen is explained below it. With no `choose`, it is only shown. */
function optionRow<T>(label: string, options: Options<T>, chosen: T, choose?: (value: T) => void): TemplateResult {
  const index = options.findIndex(([value]) => value === chosen);
  const change = ({ target }: Event): void => {
    const list = target as HTMLSelectElement;
    const [value] = options[list.selectedIndex];
    // If the edit is refused, nothing is drawn again.
    list.selectedIndex = index;
    choose?.(value);
  };
  const list = html`<select class="grow" aria-label=${label} ?disabled=${!choose} @change=${change}>
    ${options.map(([, title, doc], at) => html`<option title=${doc} .selected=${live(at === index)}>${title}</option>`)}
  </select>`;
  return html`${row(label, list)}${note(options[index][2])}`;
}

function edit(editor: Editor, { asset }: Member, work: (transaction: Transaction) => Replicating): void {
  if (editor.edit('Change Replication', work)?.turnedReplicatesOn)
    notify(`Replicates is now on for ${asset}, since nothing of an actor reaches another machine without it.`);
}

/** In a class that cannot replicate, only what was set all the same is shown, so that it can be taken off. */
function replicationSection(editor: Editor, { asset }: Member, isSet: boolean, rows: unknown): unknown {
  const owner = editor.store.survey.classOf(asset);
  const fault = owner && replicationFault(owner);
  if (isSet || (owner && !fault)) return section(REPLICATION, rows);
  return owner?.isA(WELL_KNOWN.gameMode) ? section(REPLICATION, note(fault)) : nothing;
}

export function variableReplication(editor: Editor, item: Member<'variable'>, declaration: Declaration): unknown {
  const { replicated = false, condition, repNotify } = declaration;
  const choose = (how: Replication): void =>
    edit(editor, item, (transaction) => setReplication(transaction, item, how));
  const restrict = (to: ReplicationCondition | undefined): void => changing(editor, item)({ condition: to });
  const heard = replicated && editor.store.survey.classOf(item.asset)?.functions.get(repNotify ?? '');
  return replicationSection(editor, item, replicated, [
    optionRow('Replication', KINDS, replicationOf(declaration), choose),
    heard
      ? actions(textButton(ArrowUpRight, `Open ${heard.name}`, () => showMember(editor, memberOf('function', heard))))
      : nothing,
    replicated ? optionRow('Condition', CONDITIONS, condition, restrict) : nothing,
  ]);
}

export function eventReplication(editor: Editor, item: Member<'function'>): unknown {
  const { survey } = editor.store;
  const runOn = survey.classOf(item.asset)?.functions.get(item.name)?.runOn;
  const choose = (to: RunOn | undefined): void => edit(editor, item, (transaction) => setRunOn(transaction, item, to));
  const rows = optionRow('Replicates', PLACES, runOn, overriddenIn(item, survey) ? undefined : choose);
  return replicationSection(editor, item, runOn !== undefined, rows);
}
