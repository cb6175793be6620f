// One widget as an element. What a graph gives is only ever text or a number here.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { type StyleInfo, styleMap } from 'lit/directives/style-map.js';
import { LONGEST_TYPED, type WidgetEvent } from '../../src/framework/input/input-events.js';
import {
  ButtonWidget,
  CheckBox,
  ComboBox,
  EditableTextBox,
  ImageWidget,
  ProgressBar,
  SliderWidget,
  TextBlock,
  TextWidget,
} from '../../src/framework/widgets/controls.js';
import {
  HorizontalBox,
  PanelWidget,
  ScrollBox,
  UniformGridPanel,
  VerticalBox,
  WrapBox,
} from '../../src/framework/widgets/panels.js';
import { type Widget, WidgetAnchor } from '../../src/framework/widgets/widget.js';
import { cssColor } from './css-color.js';
import type { WidgetImages } from './widget-images.js';

export interface Drawing {
  readonly images: WidgetImages;
  /** Gathers those that are drawn, which can only be scrolled afterwards. */
  readonly scrollBoxes: ScrollBox[];
  send(event: WidgetEvent): void;
}

const SIDES = ['start', 'center', 'end'];

const px = (length: number): string | undefined => (length ? `${length}px` : undefined);

function layoutOf(panel: Widget | null): 'row' | 'column' | 'grid' | 'canvas' {
  if (panel instanceof UniformGridPanel) return 'grid';
  if (panel instanceof HorizontalBox || panel instanceof WrapBox || panel instanceof ButtonWidget) return 'row';
  return panel instanceof VerticalBox || panel instanceof ScrollBox ? 'column' : 'canvas';
}

/** One that has no parent fills the screen. */
function placeOf({ parent, anchor, alignment, fill, gridRow, gridColumn }: Widget): StyleInfo {
  if (layoutOf(parent) === 'grid') return { gridArea: `${Math.max(0, gridRow) + 1} / ${Math.max(0, gridColumn) + 1}` };
  if (layoutOf(parent) !== 'canvas') {
    const across =
      alignment !== 'Fill' ? alignment.toLowerCase() : parent instanceof ButtonWidget ? 'center' : 'stretch';
    return { flex: fill > 0 ? `${fill} 1 0` : 'none', alignSelf: across };
  }
  const index = WidgetAnchor.entries.indexOf(anchor);
  return {
    placeSelf: !parent || anchor === 'Fill' ? 'stretch' : `${SIDES[Math.floor(index / 3)]} ${SIDES[index % 3]}`,
  };
}

function transformOf({ pivot, renderTranslation: by, renderScale: scale, renderAngle }: Widget): StyleInfo {
  const isMoved = pivot.x || pivot.y || by.x || by.y;
  return {
    translate: isMoved ? `calc(${by.x}px - ${100 * pivot.x}%) calc(${by.y}px - ${100 * pivot.y}%)` : undefined,
    scale: scale.x === 1 && scale.y === 1 ? undefined : `${scale.x} ${scale.y}`,
    rotate: renderAngle ? `${renderAngle}deg` : undefined,
  };
}

function styleOf(widget: Widget): StyleInfo {
  const { position, size, visibility, renderOpacity } = widget;
  return {
    ...placeOf(widget),
    ...transformOf(widget),
    pointerEvents: visibility === 'SelfHitTestInvisible' ? 'none' : undefined,
    flexWrap: widget instanceof WrapBox ? 'wrap' : undefined,
    ...{ left: px(position.x), top: px(position.y), width: px(size.x), height: px(size.y), opacity: renderOpacity },
    visibility: visibility === 'Hidden' ? 'hidden' : undefined,
    ...(widget instanceof PanelWidget && {
      background: cssColor(widget.backgroundColor),
      ...{ padding: `${widget.padding}px`, gap: px(widget.spacing), borderRadius: px(widget.cornerRadius) },
    }),
    ...((widget instanceof TextWidget || widget instanceof ButtonWidget) && {
      ...{ color: cssColor(widget.textColor), fontSize: px(widget.fontSize), fontWeight: widget.isBold ? 700 : 400 },
    }),
  };
}

export function widgetTemplate(
  widget: Widget,
  drawing: Drawing,
  isInDisabled = false,
): TemplateResult | typeof nothing {
  if (widget.visibility === 'Collapsed') return nothing;
  const { id, name, toolTipText } = widget;
  const [isDisabled, tip] = [isInDisabled || !widget.isEnabled, toolTipText || nothing];
  const classes = `widget ${widget.isEnabled ? '' : 'disabled'} ${widget.visibility === 'HitTestInvisible' ? 'untouchable' : ''}`;
  const style = (more: StyleInfo = {}): unknown => styleMap({ ...styleOf(widget), ...more });
  const send = (kind: WidgetEvent['kind'], value?: WidgetEvent['value']): void =>
    drawing.send(value === undefined ? { kind, widget: id } : { kind, widget: id, value });
  const input = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
  const children =
    widget instanceof PanelWidget
      ? repeat(
          widget.shownChildren,
          (child) => child.id,
          (child) => widgetTemplate(child, drawing, isDisabled),
        )
      : nothing;

  if (widget instanceof ButtonWidget)
    return html`<button type="button" class=${classes} data-id=${id} style=${style()} title=${tip} ?disabled=${isDisabled} @click=${() => send('click')} @pointerdown=${({ button }: PointerEvent) => button === 0 && send('hold', true)} @pointerup=${() => send('hold', false)} @pointerenter=${() => send('hover', true)} @pointerleave=${() => send('hover', false)}>${children}${widget.text}</button>`;
  if (widget instanceof TextBlock)
    return html`<div class="${classes} text" data-id=${id} style=${style({ textAlign: widget.justification.toLowerCase() })} title=${tip}>${widget.text}</div>`;
  if (widget instanceof CheckBox)
    return html`<label class=${classes} data-id=${id} style=${style()} title=${tip}><input type="checkbox" aria-label=${widget.text || toolTipText || name} ?disabled=${isDisabled} .checked=${live(widget.isChecked)} @change=${(event: Event) => send('change', input(event).checked)} />${widget.text}</label>`;
  if (widget instanceof SliderWidget)
    return html`<input type="range" class=${classes} data-id=${id} style=${style({ accentColor: cssColor(widget.color) })} title=${tip} aria-label=${toolTipText || name} ?disabled=${isDisabled} min=${widget.minValue} max=${widget.maxValue} step=${widget.stepSize > 0 ? widget.stepSize : 'any'} .value=${live(String(widget.value))} @input=${(event: Event) => send('change', input(event).valueAsNumber)} />`;
  if (widget instanceof EditableTextBox)
    return html`<input type=${widget.isPassword ? 'password' : 'text'} ?readonly=${widget.isReadOnly} class=${classes} data-id=${id} style=${style()} title=${tip} aria-label=${toolTipText || widget.hintText || name} placeholder=${widget.hintText} maxlength=${LONGEST_TYPED} ?disabled=${isDisabled} .value=${live(widget.text)} @input=${(event: Event) => send('change', input(event).value)} @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && send('commit', input(event).value)} />`;
  if (widget instanceof ComboBox) {
    const picked = widget.options.indexOf(widget.selectedOption);
    const option = (text: string, index: number): TemplateResult =>
      html`<option value=${text} .selected=${live(index === picked)}>${text}</option>`;
    return html`<select class=${classes} data-id=${id} style=${style()} title=${tip} aria-label=${toolTipText || name} ?disabled=${isDisabled} @change=${(event: Event) => send('change', input(event).value)}><option hidden .selected=${live(picked < 0)}></option>${widget.options.map(option)}</select>`;
  }
  if (widget instanceof ScrollBox) drawing.scrollBoxes.push(widget);
  if (widget instanceof ProgressBar) {
    const percent = Math.min(100, Math.max(0, 100 * widget.percent));
    return html`<div role="progressbar" class="${classes} bar" data-id=${id} style=${style({ background: cssColor(widget.backgroundColor) })} aria-label=${toolTipText || name} aria-valuenow=${Math.round(percent)}><div style=${styleMap({ width: `${percent}%`, background: cssColor(widget.fillColor) })}></div></div>`;
  }
  if (widget instanceof ImageWidget) {
    const { texture, color } = widget;
    const look = style({
      borderRadius: px(widget.cornerRadius),
      background: texture === null ? cssColor(color) : undefined,
    });
    const paint = (canvas?: Element): unknown =>
      canvas && texture !== null && drawing.images.paint(canvas as HTMLCanvasElement, texture, color);
    return texture === null
      ? html`<div class=${classes} data-id=${id} style=${look}></div>`
      : html`<canvas role="img" class=${classes} data-id=${id} style=${look} aria-label=${tip} aria-hidden=${toolTipText === ''} ${ref(paint)}></canvas>`;
  }
  return html`<div class="${classes} ${layoutOf(widget)} ${widget instanceof ScrollBox ? 'scrolls' : ''}" data-id=${id} style=${style()} title=${tip}>${children}</div>`;
}
