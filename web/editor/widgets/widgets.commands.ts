import { ArrowDown, ArrowUp, LayoutTemplate, Link, Plus } from 'lucide';
import { addWidget, isWidgetAsset, putWidgetIn, shiftWidget } from '../../../src/graph/edits/members/widgets.js';
import { type ClassSignature, WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import type { Member } from '../../../src/graph/signatures/items.js';
import { componentLook } from '../components/component-look.js';
import type { Editor } from '../editor.js';
import { revealRow, showMember } from '../items/subjects.js';
import type { Command } from '../shell/commands.js';
import { pick } from '../ui/picker.js';
import type { Anchor } from '../ui/popup.js';

const category = 'Widgets';

/** The open Blueprint, if it is a widget. */
export function openWidget({ store }: Editor): ClassSignature | undefined {
  const found = store.survey.classOf(store.active?.asset ?? '');
  return found?.isA(WELL_KNOWN.userWidget) ? found : undefined;
}

function selected(editor: Editor): Member<'component'> | undefined {
  const [owner, { selection }] = [openWidget(editor), editor.store];
  return owner && selection.kind === 'member' && selection.section === 'components'
    ? { kind: 'component', asset: owner.name, name: selection.name }
    : undefined;
}

async function add(editor: Editor, anchor?: Anchor): Promise<void> {
  const [{ store }, owner] = [editor, openWidget(editor) as ClassSignature];
  const choices = [...store.survey.catalog.classes]
    .filter((each) => !each.componentFault(owner) && each.name !== WELL_KNOWN.userWidget)
    .map((each) => ({ ...componentLook(each), name: each.name }))
    .sort((a, b) => a.rank - b.rank || a.title.localeCompare(b.title));
  const chosen = await pick({ label: 'Widget to add', choices, anchor });
  if (!chosen) return;
  const name = store.edit(`Add ${chosen.title}`, (transaction) =>
    addWidget(transaction, owner.name, chosen.name, selected(editor)?.name),
  );
  const member = { kind: 'component', asset: owner.name, name } as const;
  showMember(editor, member);
  await revealRow(editor, member, { rename: true });
}

async function choosePanel(owner: ClassSignature, name: string): Promise<{ panel?: string } | undefined> {
  const panels = [...owner.components].filter((each) => each.class.isA(WELL_KNOWN.panelWidget) && each.name !== name);
  const choices: { title: string; panel?: string }[] = [
    { title: `${owner.name} itself` },
    ...panels.map((each) => ({ title: each.name, panel: each.name })),
  ];
  return pick({ label: `Put ${name} in`, choices });
}

const shift = (id: string, title: string, icon: Command['icon'], key: string, step: 1 | -1): Command => ({
  ...{ id, title, category, icon, keys: [key], within: 'cy-components, cy-designer' },
  isEnabled: (editor) => selected(editor) !== undefined,
  run(editor) {
    const widget = selected(editor);
    if (widget) editor.store.edit(`Move ${widget.name}`, (transaction) => shiftWidget(transaction, widget, step));
  },
});

export default [
  {
    ...{ id: 'widgets.add', title: 'Add Widget', category, icon: Plus },
    isEnabled: (editor) => openWidget(editor) !== undefined,
    run: add,
  } satisfies Command<Anchor>,
  {
    ...{ id: 'widgets.put-in', title: 'Put In…', category, icon: Link },
    isEnabled: (editor, given) => given !== undefined || selected(editor) !== undefined,
    async run(editor, given) {
      const [owner, name = ''] = [openWidget(editor) as ClassSignature, given?.name ?? selected(editor)?.name];
      const chosen = given ?? (await choosePanel(owner, name));
      if (chosen)
        editor.store.edit(`Move ${name}`, (transaction) =>
          putWidgetIn(transaction, { kind: 'component', asset: owner.name, name }, chosen.panel),
        );
    },
  } satisfies Command<{ name: string; panel?: string }>,
  shift('widgets.earlier', 'Move Earlier', ArrowUp, 'Alt+ArrowUp', -1),
  shift('widgets.later', 'Move Later', ArrowDown, 'Alt+ArrowDown', 1),
  {
    ...{ id: 'designer.open', title: 'Designer', category, icon: LayoutTemplate },
    isEnabled: ({ store }) =>
      store.active?.kind !== 'designer' && isWidgetAsset(store.project, store.active?.asset ?? ''),
    run: ({ store }) => store.open({ kind: 'designer', asset: store.active?.asset ?? '' }),
  } satisfies Command,
];
