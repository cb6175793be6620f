import { nothing } from 'lit';
import { ArrowUpRight, Variable } from 'lucide';
import type { Declaration } from '../../../src/graph/documents/documents.js';
import type { Declared } from '../../../src/graph/edits/members/declarations.js';
import { listFor } from '../../../src/graph/edits/members/item-lists.js';
import { replicationTitle } from '../../../src/graph/edits/nodes/node-look.js';
import { classDocumentOf, findAsset } from '../../../src/graph/edits/project-state.js';
import { findNamed } from '../../../src/graph/names.js';
import type { Member, Part } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { changing, declaredDescription, declaredType, defaultRow } from '../fields/declaration-fields.js';
import { actions, checkRow, note, row, section, textButton } from '../fields/form.js';
import { nameRow } from '../fields/item-fields.js';
import { graphFrontOf } from '../store/addresses.js';
import { typeLabel } from '../ui/type-look.js';
import { variableReplication } from './replication-view.js';
import type { View } from './view.js';

const EDITABLE = 'Each one that is placed in a level can have its own value.';
const EXPOSED = 'Spawn Actor gets a pin for it, whose value is there before the Construction Script runs.';

function declarationView(editor: Editor, item: Declared, declaration: Declaration, kind: string): View {
  const change = changing(editor, item);
  const isOfBlueprint = item.kind === 'variable' && findAsset(editor.store.project, item.asset)?.kind === 'blueprint';
  const body = section(kind, [
    nameRow(editor, item),
    row('Type', declaredType(editor, item, declaration, 'Type')),
    defaultRow(editor, item, declaration, 'Default Value'),
    declaredDescription(editor, item, declaration),
    isOfBlueprint
      ? [
          checkRow('Instance Editable', EDITABLE, declaration.editable, (editable) => change({ editable })),
          checkRow('Expose on Spawn', EXPOSED, declaration.exposeOnSpawn, (exposeOnSpawn) => change({ exposeOnSpawn })),
        ]
      : nothing,
  ]);
  const replication =
    item.kind === 'variable' ? variableReplication(editor, { ...item, kind: 'variable' }, declaration) : nothing;
  return { icon: Variable, title: item.name, kind, body: [body, replication] };
}

/** One that the asset declares can be changed. One that it inherits is described. */
export function variableView(editor: Editor, item: Member<'variable'>): View | undefined {
  const { store } = editor;
  const own = findNamed(classDocumentOf(findAsset(store.project, item.asset))?.variables ?? [], item.name);
  if (own) return declarationView(editor, item, own, 'Variable');
  const variable = (store.survey.classOf(item.asset) ?? store.survey.catalog.classes.get(item.asset))?.variables.get(
    item.name,
  );
  if (!variable) return undefined;
  const { name, owner, type, doc } = variable;
  const replication = replicationTitle(variable);
  const home = graphFrontOf(store.project, owner);
  const listed = variable.kind === 'component' ? 'components' : 'variables';
  const open = (): void => store.open(home, { kind: 'member', section: listed, name });
  const body = section('Variable', [
    doc ? note(doc) : nothing,
    row('Type', typeLabel(type)),
    replication ? row('Replication', replication) : nothing,
    row('Comes From', owner),
    home ? actions(textButton(ArrowUpRight, `Show in ${owner}`, open)) : nothing,
  ]);
  return { icon: Variable, title: name, kind: 'Variable', body };
}

export function localView(editor: Editor, item: Part): View | undefined {
  const { project, survey } = editor.store;
  const asset = findAsset(project, item.of.asset);
  const locals = (asset && listFor(asset, item, survey.catalog)) as readonly Declaration[] | undefined;
  const declaration = findNamed(locals ?? [], item.name);
  return declaration && declarationView(editor, item, declaration, 'Local Variable');
}
