import './tree.css';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ChevronDown, ChevronRight } from 'lucide';
import { Refusal } from '../../../src/graph/problems.js';
import { PlainElement } from './element.js';
import { icon } from './icon.js';
import { hasCtrl } from './keys.js';
import { type Menu, showMenu } from './menu.js';
import { notify } from './toasts.js';
import { type Line, linesOf, pathTo, type TreeRow } from './tree-rows.js';

const badge = ({ badge: shown }: Pick<TreeRow, 'badge'>): unknown =>
  shown
    ? html`<span class="row-badge" role="img" aria-label=${shown.label} title=${shown.label}>${icon(shown.icon)}</span>`
    : nothing;

/** A longer tree only has elements for this many rows, around those in sight. */
const MOST_DRAWN = 150;
/** In pixels, as `--row` is. */
const ROW_HEIGHT = 24;

/** A tree that can be walked, folded, renamed in and dragged from, with the pointer or with the keyboard alone. */
@customElement('cy-tree')
export class Tree<Subject = unknown> extends PlainElement {
  @property({ attribute: false }) label = '';
  @property({ attribute: false }) rows: readonly TreeRow<Subject>[] = [];
  /** Only the rows whose title holds this are shown, with the rows above them. */
  @property({ attribute: false }) filter = '';
  /** What the empty space below the rows does. */
  @property({ attribute: false }) ground: Pick<TreeRow<Subject>, 'menu' | 'accept'> = {};
  /** Lets Ctrl and Shift choose several rows. */
  @property({ attribute: false }) selectMany?: (rows: TreeRow<Subject>[], how: 'add' | 'toggle') => unknown;
  @state() private current: string | undefined;
  @state() private renaming: string | undefined;
  @state() private firstInSight = 0;
  @state() private dropTarget: string | undefined;
  readonly #folded = new Set<string>();
  #lines: Line<Subject>[] = [];
  #dragged: TreeRow<Subject> | undefined;
  /** Where the current row stood, so that its neighbour takes over when it is deleted. */
  #index = 0;
  #hadFocus = false;
  /** The key of the row that a range starts from. */
  #chosen: string | undefined;
  /** The keys of the last renamed row. Its new one arrives later, with the next rows, and may be sorted elsewhere. */
  #renamed: readonly string[] = [];

  constructor() {
    super();
    this.addEventListener('scroll', () => {
      if (this.#lines.length > MOST_DRAWN) this.firstInSight = 10 * Math.floor(this.scrollTop / ROW_HEIGHT / 10);
    });
  }

  /** The row that has the focus, or last had it. */
  get currentRow(): TreeRow<Subject> | undefined {
    return this.#lines.find(({ row }) => row.key === this.current)?.row;
  }

  rowAt(element: Element): TreeRow<Subject> | undefined {
    const index = element.closest<HTMLElement>('[role=treeitem]')?.style.getPropertyValue('--index');
    return index ? this.#lines[Number(index)]?.row : undefined;
  }

  /** Unfolds the way to a row and gives it the focus. False if there is no such row. */
  async reveal(key: string, { rename = false, focus = true } = {}): Promise<boolean> {
    const path = pathTo(this.rows, key);
    if (!path) return false;
    for (const above of path.slice(0, -1)) this.#folded.delete(above.key);
    this.current = key;
    this.renaming = rename && path.at(-1)?.rename ? key : undefined;
    this.requestUpdate();
    await this.updateComplete;
    if (focus) this.#focus();
    else this.#currentElement()?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.contains(document.activeElement);
    this.#lines = linesOf(this.rows, this.#folded, this.filter);
    const keys = this.#lines.map(({ row }) => row.key);
    if (this.#renamed.includes(this.current ?? ''))
      this.current = [this.current, ...this.#renamed].find((key) => keys.includes(key ?? '')) ?? this.current;
    const index = keys.indexOf(this.current ?? '');
    this.#index = index < 0 ? Math.max(0, Math.min(this.#index, this.#lines.length - 1)) : index;
    if (index < 0 && this.current !== undefined) this.current = this.#lines[this.#index]?.row.key;
  }

  protected override updated(_changes: PropertyValues): void {
    if (this.#hadFocus && document.activeElement === document.body) this.#focus();
  }

  protected override render(): TemplateResult {
    const ground = { ...this.ground, key: '', title: this.label };
    const count = this.#lines.length;
    const first = Math.max(0, Math.min(this.firstInSight - MOST_DRAWN / 5, count - MOST_DRAWN));
    const drawn = [...this.#lines.keys()].filter(
      (at) => at === this.#index || (at >= first && at < first + MOST_DRAWN),
    );
    return html`<div
      role="tree"
      class=${classMap({ 'drop-target': this.dropTarget === '', long: count > MOST_DRAWN })}
      style=${styleMap({ '--rows': String(count) })}
      aria-multiselectable=${this.selectMany ? 'true' : nothing}
      aria-label=${this.label}
      @keydown=${this.#onKey}
      @contextmenu=${(event: MouseEvent) => this.#showMenu(event, ground.title, ground.menu?.())}
      @dragover=${(event: DragEvent) => this.#onDrag(event, ground)}
      @drop=${(event: DragEvent) => this.#onDrag(event, ground)}
      @dragleave=${() => (this.dropTarget = undefined)}
    >
      ${repeat(
        drawn,
        (at) => this.#lines[at].row.key,
        (at) => this.#line(this.#lines[at], at),
      )}
      ${this.filter && this.#lines.length === 0 ? html`<p class="empty">Nothing here has that in its name.</p>` : nothing}
    </div>`;
  }

  #line({ row, level, isOpen }: Line<Subject>, index: number): TemplateResult {
    const isRenaming = row.key === this.renaming;
    const tabIndex = index === this.#index ? 0 : -1;
    const fold = (event: Event): void => {
      event.stopPropagation();
      this.#fold(row, isOpen === true);
    };
    const onMenu = (event: MouseEvent): void => {
      if (!(this.selectMany && row.isSelected)) this.#choose(row);
      this.#showMenu(event, row.title, row.menu?.());
    };
    const button = (action: NonNullable<TreeRow['action']>): TemplateResult => {
      const run = (event: MouseEvent): void => {
        event.stopPropagation();
        action.run(event.currentTarget as Element);
      };
      return html`<button type="button" class="icon-button" tabindex=${tabIndex} title=${action.label} aria-label=${action.label} @click=${run} @dblclick=${(event: Event) => event.stopPropagation()}>${icon(action.icon)}</button>`;
    };
    return html`<div
      role="treeitem"
      class=${classMap({ row: true, [row.look ?? 'plain']: true, 'drop-target': row.key === this.dropTarget })}
      style=${styleMap({ '--level': String(level - 1), '--index': String(index) })}
      tabindex=${tabIndex}
      title=${row.hint ?? nothing}
      aria-label=${row.title}
      aria-description=${row.hint ?? row.note ?? nothing}
      aria-level=${level}
      aria-expanded=${isOpen ?? nothing}
      aria-selected=${row.isSelected ?? (row.key === this.current && row.look !== 'heading')}
      draggable=${Boolean(row.drag) && !isRenaming}
      @click=${(event: MouseEvent) => (row.look === 'heading' ? fold(event) : this.#choose(row, event))}
      @dblclick=${() => row.look !== 'heading' && this.#open(row, isOpen)}
      @focus=${() => (this.current = row.key)}
      @contextmenu=${onMenu}
      @dragstart=${(event: DragEvent) => this.#startDrag(event, row)}
      @dragend=${() => (this.#dragged = this.dropTarget = undefined)}
      @dragover=${(event: DragEvent) => this.#onDrag(event, row)}
      @drop=${(event: DragEvent) => this.#onDrag(event, row)}
    >
      <span class="twisty" @click=${fold} @dblclick=${(event: Event) => event.stopPropagation()}>${icon(isOpen === undefined ? undefined : isOpen ? ChevronDown : ChevronRight)}</span>
      ${row.icon ? html`<span class="mark" style=${styleMap({ color: row.color })}>${icon(row.icon)}</span>` : nothing}
      ${isRenaming ? this.#nameField(row) : html`<span class="name">${row.title}</span>${badge(row)}<span class="note">${row.note}</span>`}
      ${row.action ? button(row.action) : nothing}
    </div>`;
  }

  /** A name that is refused stays in the field to be corrected, unless the user has already gone elsewhere. */
  #nameField(row: TreeRow<Subject>): TemplateResult {
    const finish = (input: HTMLInputElement, staysIfRefused: boolean): void => {
      if (this.renaming !== row.key) return;
      this.renaming = undefined;
      try {
        const key = input.value.trim() === row.title ? undefined : row.rename?.(input.value.trim());
        if (key !== undefined) this.#renamed = [row.key, key];
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        notify(thrown.message, 'error');
        input.ariaInvalid = 'true';
        if (staysIfRefused) this.renaming = row.key;
      }
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      if (event.key === 'Enter') finish(event.target as HTMLInputElement, true);
      else this.renaming = undefined;
    };
    const keep = (event: Event): void => event.stopPropagation();
    return html`<input class="grow" aria-label="Name" spellcheck="false" .value=${row.title} @keydown=${onKey} @blur=${({ target }: Event) => finish(target as HTMLInputElement, false)} @click=${keep} @dblclick=${keep} @contextmenu=${keep} />`;
  }

  #currentElement(): HTMLElement | null {
    return this.querySelector('[role=treeitem][tabindex="0"]');
  }

  #focus(): void {
    const element = this.#currentElement();
    const input = element?.querySelector('input');
    (input ?? element)?.focus();
    input?.select();
  }

  #choose(row: TreeRow<Subject>, event?: MouseEvent | KeyboardEvent): void {
    const rows = this.#lines.map((line) => line.row);
    const [from, to] = [rows.findIndex(({ key }) => key === this.#chosen), rows.indexOf(row)];
    this.current = this.#chosen = row.key;
    if (this.selectMany && event?.shiftKey && from >= 0)
      this.selectMany(rows.slice(Math.min(from, to), Math.max(from, to) + 1), 'add');
    else if (this.selectMany && event && hasCtrl(event)) this.selectMany([row], 'toggle');
    else row.select?.();
  }

  #open(row: TreeRow<Subject>, isOpen: boolean | undefined): void {
    if (row.open) row.open();
    else if (isOpen !== undefined) this.#fold(row, isOpen);
  }

  #fold({ key }: TreeRow<Subject>, isFolded: boolean): void {
    if (isFolded) this.#folded.add(key);
    else this.#folded.delete(key);
    this.requestUpdate();
  }

  #showMenu(event: MouseEvent, label: string, menu: Menu | undefined): void {
    event.preventDefault();
    event.stopPropagation();
    if (menu) showMenu(label, menu, event);
  }

  #onKey(event: KeyboardEvent): void {
    const [lines, index] = [this.#lines, this.#index];
    if ((event.target as Element).role !== 'treeitem' || event.ctrlKey || event.metaKey || event.altKey) return;
    const { row, level, isOpen } = lines[index];
    const go = (line: Line<Subject> | undefined): void => {
      if (!line) return;
      this.#choose(line.row, event.key.length > 1 ? event : undefined);
      this.reveal(line.row.key);
    };
    const begins = (line: Line<Subject>): boolean => line.row.title.toLowerCase().startsWith(event.key.toLowerCase());
    const moves: Record<string, () => void> = {
      ArrowDown: () => go(lines[index + 1]),
      ArrowUp: () => go(lines[index - 1]),
      Home: () => go(lines[0]),
      End: () => go(lines.at(-1)),
      ArrowRight: () => (isOpen === false ? this.#fold(row, false) : go(isOpen ? lines[index + 1] : undefined)),
      ArrowLeft: () =>
        isOpen ? this.#fold(row, true) : go(lines.slice(0, index).findLast((line) => line.level < level)),
      Enter: () => this.#open(row, isOpen),
      ' ': () => this.#choose(row),
    };
    if (/^[\p{L}\p{N}]$/u.test(event.key)) go(lines.slice(index + 1).find(begins) ?? lines.find(begins));
    else if (Object.hasOwn(moves, event.key)) moves[event.key]();
    else return;
    event.preventDefault();
  }

  #startDrag({ dataTransfer }: DragEvent, row: TreeRow<Subject>): void {
    this.#dragged = row;
    for (const [type, text] of Object.entries({ 'application/x-cyanotype-row': row.key, ...row.drag }))
      dataTransfer?.setData(type, text);
  }

  /** Both for passing over a row and for dropping on it. */
  #onDrag(event: DragEvent, row: TreeRow<Subject>): void {
    const subject = this.#dragged?.key === row.key ? undefined : this.#dragged?.subject;
    const take = subject === undefined ? undefined : row.accept?.(subject);
    if (this.#dragged) event.stopPropagation();
    this.dropTarget = take && event.type === 'dragover' ? row.key : undefined;
    if (!take) return;
    event.preventDefault();
    if (event.type === 'drop') take();
  }
}
