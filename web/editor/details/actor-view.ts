// Details for the placed actors that are selected.
import { html, nothing, type TemplateResult } from 'lit';
import { Plus } from 'lucide';
import type { PlacedActorDocument } from '../../../src/graph/documents/documents.js';
import { type ActorAddress, findActor } from '../../../src/graph/edits/levels/actor-list.js';
import { moveActors, setActorSocket, transformOf } from '../../../src/graph/edits/levels/actor-places.js';
import { placingFault, setActorClass } from '../../../src/graph/edits/levels/actors.js';
import { rootOf } from '../../../src/graph/edits/members/components.js';
import { setActorValue } from '../../../src/graph/edits/members/values.js';
import type { Json } from '../../../src/graph/json/json.js';
import { findNamed } from '../../../src/graph/names.js';
import type { ClassSignature, Variable } from '../../../src/graph/signatures/class-signature.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import { types } from '../../../src/graph/types/pin-type.js';
import { readValue, toFile, valuesEqual } from '../../../src/graph/types/type-table.js';
import { IDENTITY } from '../../../src/math/transform.js';
import { componentLook } from '../components/component-look.js';
import type { Editor } from '../editor.js';
import { chooser, classChoices } from '../fields/choice-fields.js';
import { row, section, valueRow } from '../fields/form.js';
import { accepting, nameRow } from '../fields/item-fields.js';
import { typing } from '../fields/typing.js';
import { actorLook } from '../level/actor-look.js';
import type { ActorSelection } from '../store/addresses.js';
import { icon, iconButton } from '../ui/icon.js';
import { isNetSetting, matches, type ValueSource, valueGroups } from './value-groups.js';
import type { View } from './view.js';

interface Placed {
  readonly address: ActorAddress;
  readonly document: PlacedActorDocument;
  /** Absent if the project has no such class. */
  readonly class: ClassSignature | undefined;
}

const PARTS = [
  ['location', 'Location', types.vector],
  ['rotation', 'Rotation', types.rotator],
  ['scale', 'Scale', types.vector],
] as const;

function transformSection(editor: Editor, all: readonly Placed[]): TemplateResult {
  const rows = PARTS.map(([part, label, type]) => {
    const usual = IDENTITY[part];
    const [first, ...others] = all.map(({ document }) => {
      const value = transformOf(document)[part];
      return { value: valuesEqual(value, usual, type) ? undefined : toFile(value, type), fallback: usual };
    });
    const onChange = (json: Json | undefined, gesture?: object, forOthers: readonly Json[] = []): void => {
      const moves = all.map(({ address }, index) => {
        const given = index === 0 ? json : forOthers[index - 1];
        return {
          ...address,
          transform: { [part]: given === undefined ? usual : readValue(given, type, editor.store.survey.catalog) },
        };
      });
      editor.edit(`Change ${label}`, (transaction) => moveActors(transaction, moves), gesture);
    };
    return valueRow({ ...first, editor, type, label, others, onChange });
  });
  return section('Transform', rows);
}

function actorSection(editor: Editor, all: readonly Placed[]): TemplateResult {
  const [{ address, document }, another] = all;
  const className = chooser({
    label: 'Class',
    text: all.every((each) => each.document.class === document.class) ? document.class : 'Multiple',
    choices: () => classChoices(editor, (each) => !placingFault(each)),
    choose: ({ value }) =>
      editor.edit('Change Class', (transaction) =>
        setActorClass(
          transaction,
          all.map((each) => each.address),
          value,
        ),
      ),
  });
  const socket = typing({
    ...{ text: document.socket ?? '', label: 'Socket', placeholder: 'None' },
    accept: accepting(editor, 'Change Socket', (transaction, text) =>
      setActorSocket(transaction, address, text.trim()),
    ),
  });
  const doc = `The bone or named point of ${document.attachTo}'s model that it hangs from.`;
  return section('Actor', [
    another ? nothing : nameRow(editor, address),
    row('Class', className),
    another || document.attachTo === undefined ? nothing : row('Socket', socket, { doc }),
  ]);
}

/** Of the actor itself, or of one of its components. None if it lacks that. */
function sourceOf({ address, document, class: owner }: Placed, component?: string): ValueSource[] {
  const template = component === undefined ? undefined : owner?.components.get(component);
  const signature = component === undefined ? owner : template?.class;
  if (!owner || !signature) return [];
  const isRoot = template !== undefined && template === rootOf(owner);
  return [
    {
      class: signature,
      level: address.asset,
      literals: template ? (findNamed(document.components, template.name)?.values ?? []) : document.values,
      shows: ({ name }) => !(isRoot && name.startsWith('Relative')),
      inherited: (variable) =>
        template?.values.has(variable) ? (template.values.get(variable) ?? null) : signature.defaultOf(variable),
      set: (transaction, name, value) => setActorValue(transaction, address, name, value, template?.name),
    },
  ];
}

function componentList(
  { store }: Editor,
  selection: ActorSelection,
  owner: ClassSignature,
  names: readonly string[],
): unknown {
  const chips = [...owner.components]
    .filter(({ name }) => names.includes(name))
    .map(({ name, class: signature }) => {
      const isChosen = name === selection.component;
      const choose = (): void => store.select({ ...selection, component: isChosen ? undefined : name });
      return html`<button type="button" class="tool" aria-pressed=${isChosen} @click=${choose}>${icon(componentLook(signature).icon)}${name}</button>`;
    });
  return section('Components', html`<div class="component-chips">${chips}</div>`);
}

function eventSection({ commands }: Editor, owner: ClassSignature, filter: string): TemplateResult[] {
  const lines = [...owner.dispatchers]
    .filter(({ name }) => matches(filter, name))
    .map(({ name }) => {
      const add = (): unknown => commands.run('actors.add-event', name);
      return html`<div class="form-line"><span class="grow">${spaced(name)}</span>${iconButton(Plus, `Add ${spaced(name)}`, add)}</div>`;
    });
  return lines.length > 0 ? [section('Events', lines)] : [];
}

/** The one that was selected last comes first, and is what the fields show where all agree. */
export function actorView(editor: Editor, selection: ActorSelection): View | undefined {
  const { project, survey } = editor.store;
  const all = selection.actors.toReversed().flatMap((address): Placed[] => {
    const document = findActor(project, address);
    return document ? [{ address, document, class: survey.catalog.classes.get(document.class) }] : [];
  });
  if (all.length === 0) return undefined;
  const [{ document, class: owner }, another] = all;
  const shared = [...(owner?.components ?? [])]
    .map(({ name }) => name)
    .filter((name) => all.every((each) => each.class?.components.has(name)));
  const chosen = shared.find((name) => name === selection.component);
  const groupsOf = (component: string | undefined, filter: string): TemplateResult[] => {
    const [first, ...others] = all.flatMap((each) => sourceOf(each, component));
    if (!first) return [];
    // Beside the actor's own Replicates, that of its one component would be taken for it.
    const shows = (variable: Variable): boolean =>
      (first.shows?.(variable) ?? true) &&
      (component === chosen || !isNetSetting(variable) || findNamed(first.literals, variable.name) !== undefined);
    return valueGroups(editor, { ...first, shows }, filter, others);
  };
  // What there is to say about a mesh or a light is in its one component, so that is shown without being asked for.
  const isPlain = owner?.kind === 'native' && shared.length === 1;
  const values = (filter: string): TemplateResult[] =>
    chosen
      ? groupsOf(chosen, filter)
      : [
          ...(isPlain ? groupsOf(shared[0], filter) : []),
          ...groupsOf(undefined, filter),
          ...(owner && !another ? eventSection(editor, owner, filter) : []),
        ];
  return {
    icon: actorLook(owner).icon,
    title: another ? `${all.length} actors` : document.name,
    kind: chosen ?? (another ? '' : document.class),
    body: [
      actorSection(editor, all),
      transformSection(editor, all),
      owner && shared.length > 0 && !isPlain ? componentList(editor, selection, owner, shared) : nothing,
    ],
    values,
  };
}
