import type { Problem } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';

const MERGED = new WeakMap<readonly Problem[], { readonly checked: unknown; readonly all: readonly Problem[] }>();

/** What the checks found, and what only showed in a viewport. The same list until either changes. */
export function problemsOf({ store, studio }: Editor): readonly Problem[] {
  const [checked, shown] = [store.survey.problems, studio.problems];
  if (shown.length === 0) return checked;
  const known = MERGED.get(shown);
  if (known?.checked === checked) return known.all;
  const said = new Set(checked.map(({ text }) => text));
  const all = [...checked, ...shown.filter(({ text }) => !said.has(text) && said.add(text))];
  MERGED.set(shown, { checked, all });
  return all;
}
