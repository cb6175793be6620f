import type { TemplateResult } from 'lit';
import { sameName } from '../../../src/graph/names.js';
import type { Editor } from '../editor.js';
import { chooser } from '../fields/choice-fields.js';
import { type RowOptions, row } from '../fields/form.js';

const LABEL = 'Anim To Play';

/** A list of a model's animations. Undefined while the model has yet to be loaded, or if it has none. */
export function animationRow(
  { studio }: Editor,
  mesh: string,
  current: string,
  options: RowOptions,
  choose: (name: string) => void,
): TemplateResult | undefined {
  const { media } = studio.setup;
  const file = media.peek(mesh);
  if (file && !media.isReady(file)) studio.load([file]);
  const names = [...(file?.model?.animations ?? [])].map(({ name }) => name);
  if (names.length === 0) return undefined;
  const isKnown = current === '' || names.some((name) => sameName(name, current));
  const list = chooser({
    label: LABEL,
    text: isKnown ? current || 'None' : `${current} (not in ${mesh})`,
    choices: () => [{ title: 'None', name: '' }, ...names.map((name) => ({ title: name, name }))],
    choose: ({ name }) => choose(name),
  });
  return row(LABEL, list, options);
}
