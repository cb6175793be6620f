import { ArrowUpToLine, Link, Plus, Zap } from 'lucide';
import {
  addBoundEvent,
  addComponent,
  attachComponent,
  isInScene,
  makeRoot,
  rootOf,
} from '../../../src/graph/edits/members/components.js';
import { classDocumentOf } from '../../../src/graph/edits/project-state.js';
import {
  type ClassSignature,
  type ComponentTemplate,
  WELL_KNOWN,
} from '../../../src/graph/signatures/class-signature.js';
import type { Member } from '../../../src/graph/signatures/items.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import type { Editor } from '../editor.js';
import { revealRow, showMember } from '../items/subjects.js';
import type { Command } from '../shell/commands.js';
import { pick } from '../ui/picker.js';
import type { Anchor } from '../ui/popup.js';
import { openWidget } from '../widgets/widgets.commands.js';
import { componentLook } from './component-look.js';

const category = 'Components';

/** The open Blueprint or level blueprint, if it can hold components. */
export function openActor({ store }: Editor): ClassSignature | undefined {
  const asset = store.activeAsset;
  const found = asset && classDocumentOf(asset) && store.survey.classOf(asset.name);
  return found?.isA(WELL_KNOWN.actor) ? found : undefined;
}

const memberNamed = ({ store }: Editor, name: string): Member<'component'> => ({
  kind: 'component',
  asset: store.activeAsset?.name ?? '',
  name,
});

/** The component of that name, or else the selected one. */
function templateOf(editor: Editor, name?: string): ComponentTemplate | undefined {
  const { selection } = editor.store;
  const selected = selection.kind === 'member' && selection.section === 'components' ? selection.name : '';
  return (openActor(editor) ?? openWidget(editor))?.components.get(name ?? selected);
}

function canHang(editor: Editor, name?: string): boolean {
  const [owner, template] = [openActor(editor), templateOf(editor, name)];
  return (
    owner !== undefined &&
    template !== undefined &&
    isInScene(template) &&
    template !== rootOf(owner) &&
    template.variable.owner === owner.name
  );
}

async function add(editor: Editor, anchor?: Anchor): Promise<void> {
  const { store } = editor;
  const owner = openActor(editor) as ClassSignature;
  const choices = [...store.survey.catalog.classes]
    .filter((each) => !each.componentFault(owner))
    .map((each) => ({ ...componentLook(each), name: each.name }))
    .sort((a, b) => a.rank - b.rank || a.title.localeCompare(b.title));
  const chosen = await pick({ label: 'Component to add', choices, anchor });
  if (!chosen) return;
  const { asset } = memberNamed(editor, '');
  const name = store.edit(`Add ${chosen.title}`, (transaction) =>
    addComponent(transaction, asset, chosen.name, { attachTo: templateOf(editor)?.name }),
  );
  showMember(editor, memberNamed(editor, name));
  await revealRow(editor, memberNamed(editor, name), { rename: true });
}

interface Attachment {
  readonly child?: string;
  /** It is asked for if absent. */
  readonly parent?: string;
}

async function attach(editor: Editor, { child, parent }: Attachment = {}): Promise<void> {
  const { name } = templateOf(editor, child) as ComponentTemplate;
  const choices = [...(openActor(editor)?.components ?? [])]
    .filter((each) => isInScene(each) && each.name !== name)
    .map((each) => ({ title: each.name, icon: componentLook(each.class).icon }));
  const chosen = parent ?? (await pick({ label: `Attach ${name} to`, choices }))?.title;
  if (chosen)
    editor.store.edit(`Attach ${name}`, (transaction) =>
      attachComponent(transaction, memberNamed(editor, name), chosen),
    );
}

async function addEvent(editor: Editor, given?: string): Promise<void> {
  const { name, class: signature } = templateOf(editor, given) as ComponentTemplate;
  const choices = signature.dispatchers.names().map((event) => ({ title: spaced(event), icon: Zap, event }));
  const chosen = await pick({ label: `Event of ${name}`, choices });
  if (!chosen) return;
  const {
    asset,
    graph,
    node = '',
  } = editor.store.edit(`Add ${chosen.title}`, (transaction) =>
    addBoundEvent(transaction, memberNamed(editor, name), chosen.event),
  );
  editor.store.open({ kind: 'graph', asset, name: graph }, { kind: 'nodes', ids: [node] });
}

export default [
  {
    id: 'components.add',
    title: 'Add Component…',
    category,
    icon: Plus,
    isEnabled: (editor) => openActor(editor) !== undefined,
    run: add,
  } satisfies Command<Anchor>,
  {
    id: 'components.attach',
    title: 'Attach To…',
    category,
    icon: Link,
    // A drop that cannot be done is let through, to be refused with the reason.
    isEnabled: (editor, { child, parent } = {}) => parent !== undefined || canHang(editor, child),
    run: attach,
  } satisfies Command<Attachment>,
  {
    id: 'components.make-root',
    title: 'Make Root',
    category,
    icon: ArrowUpToLine,
    isEnabled: canHang,
    run(editor, given) {
      const { name } = templateOf(editor, given) as ComponentTemplate;
      editor.store.edit(`Make ${name} the root`, (transaction) => makeRoot(transaction, memberNamed(editor, name)));
    },
  } satisfies Command<string>,
  {
    id: 'components.add-event',
    title: 'Add Event…',
    category,
    icon: Zap,
    isEnabled: (editor, name) => (templateOf(editor, name)?.class.dispatchers.size ?? 0) > 0,
    run: addEvent,
  } satisfies Command<string>,
];
