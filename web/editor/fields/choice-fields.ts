// The editors of values that are chosen from a list.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown } from 'lucide';
import type { ClassSignature } from '../../../src/graph/signatures/class-signature.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import type { AssetType, ClassType, EnumType } from '../../../src/graph/types/pin-type.js';
import type { Editor } from '../editor.js';
import { icon } from '../ui/icon.js';
import { type Choice, pick } from '../ui/picker.js';
import { type Field, isMixed, MIXED } from './field.js';

export interface ChooserOptions<T extends Choice> {
  readonly label: string;
  /** What is chosen now. */
  readonly text: string;
  /** Drawn before the text. */
  readonly mark?: unknown;
  readonly isDisabled?: boolean;
  readonly isFolded?: boolean;
  choices(): readonly T[];
  choose(choice: T): void;
}

/** A button that opens a list to search and choose from. */
export function chooser<T extends Choice>({
  label,
  text,
  mark,
  isDisabled,
  isFolded,
  choices,
  choose,
}: ChooserOptions<T>): TemplateResult {
  const open = async (event: Event): Promise<void> => {
    const choice = await pick({
      label,
      choices: choices(),
      isFolded,
      start: text,
      anchor: event.currentTarget as Element,
    });
    if (choice) choose(choice);
  };
  return html`<button type="button" class="chooser" aria-label=${label} aria-haspopup="listbox" title=${text} ?disabled=${isDisabled} @click=${open}>
    ${mark ?? nothing}<span class="grow">${text}</span>${icon(ChevronDown)}
  </button>`;
}

const NONE = { title: 'None', value: null };

function nameField(
  { value, label, others, change }: Field<string | null>,
  choices: () => (Choice & { value: string | null })[],
  text: string = value ?? NONE.title,
): TemplateResult {
  return chooser({
    label,
    text: isMixed({ others }) ? MIXED : text,
    choices,
    choose: (choice) => change(choice.value),
  });
}

export const enumField = (field: Field<string | null, EnumType>): TemplateResult =>
  nameField(
    field,
    () => field.type.entries.map((value) => ({ title: spaced(value), value })),
    spaced(field.value ?? ''),
  );

/** The classes that pass a test, with the project's own first. */
export function classChoices(
  { store }: Editor,
  fits: (each: ClassSignature) => boolean,
): (Choice & { value: string })[] {
  return [...store.survey.catalog.classes]
    .filter(fits)
    .sort((a, b) => Number(a.kind === 'native') - Number(b.kind === 'native'))
    .map(({ name, kind }) => ({ title: name, value: name, category: kind === 'native' ? 'Built in' : 'This project' }));
}

export function classField(field: Field<string | null, ClassType>): TemplateResult {
  const fits = (each: ClassSignature): boolean =>
    each.kind !== 'library' && !each.onePerLevel && each.isA(field.type.className);
  return nameField(field, () => [NONE, ...classChoices(field.editor, fits)]);
}

export function levelField(field: Field<string>): TemplateResult {
  const levels = (): { title: string; value: string }[] =>
    field.editor.store.project.assets
      .filter(({ kind }) => kind === 'level')
      .map(({ name }) => ({ title: name, value: name }));
  return nameField(field as Field<string | null>, levels, field.value || NONE.title);
}

export function assetField(field: Field<string | null, AssetType>): TemplateResult {
  return nameField(field, () => [
    NONE,
    ...[...field.editor.store.survey.catalog.media]
      .filter(({ kind, missedAt }) => kind === field.type.media && !missedAt)
      .map(({ name }) => ({ title: name, value: name })),
  ]);
}
