import { html, nothing, type TemplateResult } from 'lit';
import { Plus, Puzzle } from 'lucide';
import {
  addBoundEvent,
  classChangeFault,
  setComponentClass,
  setSocket,
} from '../../../src/graph/edits/members/components.js';
import { setComponentValue } from '../../../src/graph/edits/members/values.js';
import { classDocumentOf, findAsset } from '../../../src/graph/edits/project-state.js';
import { findNamed, type Named } from '../../../src/graph/names.js';
import { WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import type { Member } from '../../../src/graph/signatures/items.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import { isUnknown } from '../../../src/graph/types/pin-type.js';
import type { Editor } from '../editor.js';
import { chooser, classChoices } from '../fields/choice-fields.js';
import { note, row, section } from '../fields/form.js';
import { accepting, nameRow } from '../fields/item-fields.js';
import { typing } from '../fields/typing.js';
import { iconButton } from '../ui/icon.js';
import { matches, valueGroups } from './value-groups.js';
import type { View } from './view.js';

function eventLine(editor: Editor, item: Member<'component'>, { name }: Named): TemplateResult {
  const add = (): void => {
    const start = editor.edit(`Add ${spaced(name)}`, (transaction) => addBoundEvent(transaction, item, name));
    if (start?.node)
      editor.store.open({ kind: 'graph', asset: start.asset, name: start.graph }, { kind: 'nodes', ids: [start.node] });
  };
  return html`<div class="form-line"><span class="grow">${spaced(name)}</span>${iconButton(Plus, `Add ${spaced(name)}`, add)}</div>`;
}

export function componentView(editor: Editor, item: Member<'component'>): View | undefined {
  const { project, survey } = editor.store;
  const owner = survey.classOf(item.asset);
  const template = owner?.components.get(item.name);
  if (!owner || !template) return undefined;
  const document = findNamed(classDocumentOf(findAsset(project, item.asset))?.components ?? [], item.name);
  const isInherited = template.variable.owner !== owner.name;
  const isWidget = owner.isA(WELL_KNOWN.userWidget);
  const kind = isWidget ? 'Widget' : 'Component';
  const className = chooser({
    label: 'Class',
    text: document?.class ?? template.class.name,
    isDisabled: isInherited,
    choices: () => classChoices(editor, (each) => !classChangeFault(owner, template, each)),
    choose: ({ value }) => editor.edit('Change Class', (transaction) => setComponentClass(transaction, item, value)),
  });
  const socket = typing({
    ...{ text: template.socket ?? '', label: 'Socket', placeholder: 'None', isDisabled: isInherited },
    accept: accepting(editor, 'Change Socket', (transaction, text) => setSocket(transaction, item, text.trim())),
  });
  const body = section(kind, [
    isInherited ? note(`It comes from ${template.variable.owner}, so only its values can be changed here.`) : nothing,
    nameRow(editor, item, isInherited),
    row('Class', className),
    template.attachTo === undefined || isWidget
      ? nothing
      : row('Socket', socket, { doc: `The bone or named point of ${template.attachTo}'s model that it hangs from.` }),
  ]);
  const before = owner.parent?.components.get(item.name)?.values;
  const values = (filter: string): TemplateResult[] => {
    const groups = valueGroups(
      editor,
      {
        class: template.class,
        literals: document?.values ?? [],
        inherited: (variable) =>
          before?.has(variable) ? (before.get(variable) ?? null) : template.class.defaultOf(variable),
        set: (transaction, name, value) => setComponentValue(transaction, item.asset, item.name, name, value),
      },
      filter,
    );
    const events = [...template.class.dispatchers].filter(({ name }) => matches(filter, name));
    return events.length === 0
      ? groups
      : [
          ...groups,
          section(
            'Events',
            events.map((each) => eventLine(editor, item, each)),
          ),
        ];
  };
  return {
    icon: Puzzle,
    title: template.name,
    kind,
    body,
    values: isUnknown(template.variable.type) ? undefined : values,
  };
}
