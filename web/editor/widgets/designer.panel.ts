import './designer.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { LayoutTemplate } from 'lucide';
import type { Widget } from '../../../src/framework/widgets/widget.js';
import { treeOf } from '../../../src/framework/widgets/widgets.js';
import { setComponentValue } from '../../../src/graph/edits/members/values.js';
import { Refusal } from '../../../src/graph/problems.js';
import { commandButton, leaveFocus } from '../shell/command-button.js';
import type { DocumentElement, DocumentPanel } from '../shell/panels.js';
import { type DocumentAddress, NOTHING } from '../store/addresses.js';
import { EditorElement } from '../ui/element.js';
import { WidgetPreview } from './widget-preview.js';

const SCREENS = { Wide: '16 / 9', Tablet: '4 / 3', Phone: '9 / 18' };
/** A press that goes no further than this many pixels is a click. */
const CLICK_REACH = 4;
const SNAP = 4;

/** A Widget Blueprint as it will look, where a click selects a widget and a drag moves it. */
@customElement('cy-designer')
class Designer extends EditorElement implements DocumentElement {
  address!: DocumentAddress;
  @state() private screen: keyof typeof SCREENS = 'Wide';
  #preview: WidgetPreview | undefined;
  #failure = '';
  readonly #resizes = new ResizeObserver(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#preview?.end();
    this.#preview = undefined;
  }

  get #isInFront(): boolean {
    const { active } = this.editor.store;
    return active?.kind === 'designer' && active.asset === this.address.asset;
  }

  protected watch(): readonly unknown[] {
    const { project, selection, natives, opens } = this.editor.store;
    return this.#isInFront || !this.isBehind ? [project, selection, natives, opens] : [];
  }

  protected override willUpdate(): void {
    const { setup } = this.editor.studio;
    if (this.#preview?.setup === setup) return;
    this.#preview?.end();
    [this.#preview, this.#failure] = [undefined, ''];
    try {
      this.#preview = new WidgetPreview(setup, this.address.asset ?? '');
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.#failure = thrown.message;
    }
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const screens = (Object.keys(SCREENS) as (keyof typeof SCREENS)[]).map(
      (name) =>
        html`<button type="button" class="tool" aria-pressed=${name === this.screen} @click=${() => (this.screen = name)}>${name}</button>`,
    );
    const advice =
      this.#failure ||
      (this.#preview?.root.children.length ? '' : 'Press Add Widget to put some text or a button on it.');
    return html`<div class="viewport-bar" role="toolbar" aria-label="Designer" @mousedown=${leaveFocus}>
        ${commandButton(editor, 'widgets.add', true)}<hr />${screens}<span class="grow"></span>${commandButton(editor, 'viewport.open-graph', true)}
      </div>
      <div class="designer-table" @pointerdown=${this.#onPress}>
        <div class="designer-screen" role="img" aria-label="Preview" style=${styleMap({ '--shape': SCREENS[this.screen] })}>
          ${this.#preview?.layer.element}<div class="designer-mark"></div>${advice ? html`<p class="empty">${advice}</p>` : nothing}
        </div>
      </div>`;
  }

  protected override updated(): void {
    this.#preview?.draw();
    const { selection } = this.editor.store;
    const isChosen = this.#isInFront && selection.kind === 'member' && selection.section === 'components';
    const box = isChosen ? this.#boxOf(this.#preview?.partNamed(selection.name)) : undefined;
    const mark = this.querySelector('.designer-mark') as HTMLElement;
    const { left, top } = (mark.parentElement as HTMLElement).getBoundingClientRect();
    mark.hidden = !box;
    if (box)
      Object.assign(mark.style, {
        left: `${box.left - left}px`,
        top: `${box.top - top}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      });
  }

  #boxOf(widget: Widget | undefined): DOMRect | undefined {
    return widget && this.#preview?.layer.elementOf(widget)?.getBoundingClientRect();
  }

  /** The frontmost of the Blueprint's own widgets there. */
  #widgetAt({ clientX: x, clientY: y }: PointerEvent): Widget | undefined {
    const preview = this.#preview;
    return (preview ? treeOf(preview.root) : []).findLast((widget) => {
      const box = preview?.partNamed(widget.name) === widget ? this.#boxOf(widget) : undefined;
      return box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    });
  }

  #onPress(press: PointerEvent): void {
    const [{ editor }, widget, scale] = [this, this.#widgetAt(press), this.#preview?.layer.scale ?? 1];
    editor.store.open(this.address, widget ? { kind: 'member', section: 'components', name: widget.name } : NOTHING);
    // What is in a row or a column is placed by that, so it is the row or the column that moves.
    let moved = widget;
    while (moved?.parent?.parent && moved.parent.className !== 'CanvasPanel') moved = moved.parent;
    if (!moved || press.button !== 0) return;
    const [{ name, position }, dragging] = [moved, new AbortController()];
    let hasMoved = false;
    const onMove = ({ clientX, clientY }: PointerEvent): void => {
      const [x, y] = [clientX - press.clientX, clientY - press.clientY];
      hasMoved ||= Math.hypot(x, y) >= CLICK_REACH;
      const value = [position.x + x / scale, position.y + y / scale].map((part) => SNAP * Math.round(part / SNAP) || 0);
      if (hasMoved)
        editor.edit(
          `Move ${name}`,
          (transaction) => setComponentValue(transaction, this.address.asset ?? '', name, 'Position', value),
          dragging,
        );
    };
    addEventListener('pointermove', onMove, { signal: dragging.signal });
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => dragging.abort(), { signal: dragging.signal });
  }
}

export default {
  iconFor: ({ kind }) => (kind === 'designer' ? LayoutTemplate : undefined),
  create: () => new Designer(),
} satisfies DocumentPanel;
