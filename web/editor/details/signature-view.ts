// Functions, custom events, macros, event graphs and dispatchers.
import { nothing } from 'lit';
import { Boxes, Radio, SquareFunction, Workflow, Zap } from 'lucide';
import type { GraphDocument } from '../../../src/graph/documents/documents.js';
import { overriddenIn } from '../../../src/graph/edits/members/function-families.js';
import { describeFunction, setPure } from '../../../src/graph/edits/members/functions.js';
import { findSignature, graphKindOf } from '../../../src/graph/edits/members/item-lists.js';
import { findAsset } from '../../../src/graph/edits/project-state.js';
import type { Member } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { fixedParameterSection, parameterSection } from '../fields/declaration-fields.js';
import { checkRow, note, section } from '../fields/form.js';
import { descriptionRow, nameRow } from '../fields/item-fields.js';
import { eventReplication } from './replication-view.js';
import type { View } from './view.js';

const LOOKS = {
  graph: { icon: Workflow, kind: 'Event Graph' },
  function: { icon: SquareFunction, kind: 'Function' },
  macro: { icon: Boxes, kind: 'Macro' },
};

const PURE = 'It only works something out, so its node needs no white wire and runs whenever its result is read.';

const overrideNote = (origin: string | undefined): unknown =>
  origin ? note(`It overrides one of ${origin}, which decides its name, inputs and outputs.`) : nothing;

function inheritedParameters(editor: Editor, item: Member): unknown {
  const { inputs = [], outputs = [] } = editor.store.survey.classOf(item.asset)?.functions.get(item.name) ?? {};
  return [fixedParameterSection(editor, item, 'input', inputs), fixedParameterSection(editor, item, 'output', outputs)];
}

export function graphView(editor: Editor, asset: string, graph: GraphDocument): View {
  const { survey } = editor.store;
  const { name, inputs, outputs } = graph;
  const item = { kind: graphKindOf(graph), asset, name };
  const origin = overriddenIn(item, survey);
  const isFunction = item.kind === 'function';
  const purify = (isOn: boolean): void =>
    editor.edit('Change Pure', (transaction) => setPure(transaction, { ...item, kind: 'function' }, isOn));
  const isPure = origin ? survey.classOf(asset)?.functions.get(name)?.pure : graph.pure;
  const about = section(LOOKS[item.kind].kind, [
    overrideNote(origin),
    nameRow(editor, item, origin !== undefined),
    descriptionRow(editor, graph.doc, (transaction, text) => describeFunction(transaction, item, text)),
    isFunction ? checkRow('Pure', PURE, isPure, origin ? undefined : purify) : nothing,
  ]);
  const parameters = origin
    ? inheritedParameters(editor, item)
    : [
        parameterSection(editor, item, 'input', inputs, { canBeByReference: isFunction }),
        parameterSection(editor, item, 'output', outputs),
      ];
  return { ...LOOKS[item.kind], title: name, body: [about, item.kind === 'graph' ? nothing : parameters] };
}

/** A custom event or a dispatcher, which have inputs alone. */
export function eventView(editor: Editor, item: Member<'function' | 'dispatcher'>): View | undefined {
  const { project, survey } = editor.store;
  const asset = findAsset(project, item.asset);
  const signature = asset && findSignature(asset, item, survey.catalog);
  if (!signature) return undefined;
  const origin = overriddenIn(item, survey);
  const look =
    item.kind === 'dispatcher' ? { icon: Radio, kind: 'Event Dispatcher' } : { icon: Zap, kind: 'Custom Event' };
  const body = [
    section(look.kind, [overrideNote(origin), nameRow(editor, item, origin !== undefined)]),
    origin ? inheritedParameters(editor, item) : parameterSection(editor, item, 'input', signature.inputs),
    item.kind === 'function' ? eventReplication(editor, { ...item, kind: 'function' }) : nothing,
  ];
  return { ...look, title: item.name, body };
}
