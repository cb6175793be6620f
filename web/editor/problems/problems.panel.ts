import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ListChecks } from 'lucide';
import { withCommas } from '../../../src/graph/limits.js';
import type { Problem } from '../../../src/graph/problems.js';
import { assetAt } from '../../../src/graph/project/project-files.js';
import type { ToolPanel } from '../shell/panels.js';
import { goTo } from '../store/go-to.js';
import { placeOf, titleAt } from '../store/node-places.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { fileTitle, SEVERITY_ICONS } from '../ui/problem-look.js';
import { notify } from '../ui/toasts.js';
import { isByPointer, walkRows } from '../ui/walk-rows.js';
import { problemsOf } from './all-problems.js';
import { conflictButtons } from './conflict-buttons.js';
import { fixItems } from './fix-items.js';
import './problems.css';

const MOST_SHOWN = 200;
const MOST_FIXES = 2;

/** Files with errors come first, and in each file its errors do. */
function byFile(problems: readonly Problem[]): Problem[][] {
  const files = new Map<string | undefined, Problem[]>();
  const inOrder = problems.toSorted((a, b) => Number(a.kind !== 'error') - Number(b.kind !== 'error'));
  for (const problem of inOrder.slice(0, MOST_SHOWN))
    files.set(problem.file, [...(files.get(problem.file) ?? []), problem]);
  return [...files.values()];
}

@customElement('cy-problems')
class ProblemsPanel extends EditorElement {
  protected watch(): readonly unknown[] {
    return [problemsOf(this.editor)];
  }

  protected override render(): TemplateResult {
    const problems = problemsOf(this.editor);
    if (problems.length === 0) return html`<p class="empty">No problems. The project is checked as you edit.</p>`;
    const hidden = problems.length - MOST_SHOWN;
    return html`<div class="scroll" tabindex="0" @keydown=${walkRows('.problem')}>
      ${byFile(problems).map(
        (
          group,
        ) => html`<h3 class="row" title=${group[0].file ?? nothing}>${fileTitle(group[0])}<span class="faint">${group.length}</span></h3>
          <ul aria-label=${fileTitle(group[0])}>${group.map((problem) => this.#row(problem, group))}</ul>`,
      )}
      ${hidden > 0 ? html`<p class="row faint">And ${withCommas(hidden)} more.</p>` : nothing}
    </div>`;
  }

  #row(problem: Problem, group: readonly Problem[]): TemplateResult {
    const { editor } = this;
    const { kind, text, file, line, graph, actor } = problem;
    // Only what was found while reading a file has a line, and that is mended in the file.
    const place =
      line === undefined
        ? [actor, graph, this.#nodeTitle(problem)].filter(Boolean).join(' › ')
        : `${file}, line ${line}`;
    const go = (event: MouseEvent): void => {
      if (!goTo(editor, problem))
        notify(`The editor cannot open ${file ?? 'this'}. Mend it in a text editor, and it is reloaded.`);
      else if (isByPointer(event)) editor.workspace.focusDocument();
    };
    return html`<li class="problem ${kind}" tabindex="-1" @click=${go}>
      ${icon(SEVERITY_ICONS[kind])}<span class="grow">${editor.files.stored.natives.inSource(text)} <span class="faint">${place}</span></span>
      ${conflictButtons(editor, problem) ?? (group.find((each) => each.graph === graph && each.node === problem.node) === problem ? this.#fixes(problem) : nothing)}
    </li>`;
  }

  #nodeTitle({ file = '', graph = '', node = '' }: Problem): string | undefined {
    return titleAt(this.editor.store, placeOf({ file, graph, node }));
  }

  /** They are a node's, so only its first problem shows them. */
  #fixes({ file = '', graph = '', node }: Problem): TemplateResult[] {
    const fixes = fixItems(this.editor, { asset: assetAt(file)?.name ?? '', graph }, node);
    return fixes
      .slice(0, MOST_FIXES)
      .map(({ title, run }) => html`<button type="button" class="button" @click=${run}>${title}</button>`);
  }
}

export default {
  id: 'problems',
  title: 'Problems',
  icon: ListChecks,
  home: 'bottom',
  order: 1,
  create: () => new ProblemsPanel(),
} satisfies ToolPanel;
