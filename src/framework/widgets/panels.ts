// The widgets that hold others.
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type Color, color } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { editable, Widget } from './widget.js';

export abstract class PanelWidget extends Widget {
  static override readonly definition: ClassDefinition = defineClass<PanelWidget>({
    name: WELL_KNOWN.panelWidget,
    doc: 'A widget that holds others.',
    abstract: true,
    unreal: ['ContentWidget'],
    properties: [
      editable(pin.color('BackgroundColor'), 'backgroundColor', 'The colour behind what it holds.', 'BrushColor'),
      editable(pin.float('Padding'), 'padding', 'The room between its edge and what it holds.'),
      editable(pin.float('Spacing'), 'spacing', 'In a row or a column: the room between one widget and the next.'),
      editable(pin.float('CornerRadius'), 'cornerRadius', 'How round its corners are.'),
    ],
  });

  backgroundColor: Color = color(0, 0, 0, 0);
  padding = 0;
  spacing = 0;
  cornerRadius = 0;

  /** Replaced and never changed. */
  readonly children: readonly Widget[] = [];

  /** @internal */
  get shownChildren(): readonly Widget[] {
    return this.children;
  }

  /** Puts a widget last in it, taking that from wherever it was. Throws if that would put a widget inside itself. */
  addChild(child: Widget): void {
    this.widgets.addChild(this, child);
  }

  clearChildren(): void {
    for (const child of this.children) child.removeFromParent();
  }
}

export class CanvasPanel extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'CanvasPanel',
    doc: 'Lays widgets over each other, each at its anchor.',
    unreal: ['Overlay', 'Border', 'SizeBox', 'ScaleBox', 'NamedSlot'],
  });
}

export class HorizontalBox extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'HorizontalBox',
    doc: 'A row of widgets.',
  });
}

export class VerticalBox extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'VerticalBox',
    doc: 'A column of widgets.',
  });
}

export class ScrollBox extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'ScrollBox',
    doc: 'A column that scrolls when it holds more than fits.',
  });

  /** @internal A page takes each new one once. */
  scrollRequest: { readonly offset: number } | undefined;

  /** So far from the top, or as far as it goes. */
  scrollTo(offset: number): void {
    this.scrollRequest = { offset: Math.max(0, offset || 0) };
  }
}

export class WrapBox extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'WrapBox',
    doc: 'A row of widgets that goes on in another when it is full.',
  });
}

export class UniformGridPanel extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'UniformGridPanel',
    doc: 'Lays widgets out in cells of one size, each by its Grid Row and Grid Column.',
    unreal: ['GridPanel'],
  });
}

export class WidgetSwitcher extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass<WidgetSwitcher>({
    name: 'WidgetSwitcher',
    doc: 'Shows one of its widgets at a time, such as the pages of a menu.',
    properties: [editable(pin.int('ActiveWidgetIndex'), 'activeWidgetIndex', 'Which it shows, from 0.')],
  });

  activeWidgetIndex = 0;

  /** An index past either end counts as that end. */
  get activeWidget(): Widget | null {
    return this.children[clamp(this.activeWidgetIndex, 0, this.children.length - 1)] ?? null;
  }

  /** @internal */
  override get shownChildren(): readonly Widget[] {
    return this.activeWidget ? [this.activeWidget] : [];
  }
}

/** What a Widget Blueprint is based on. It is a canvas, which holds the widgets of its tree. */
export class UserWidget extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: WELL_KNOWN.userWidget,
    doc: 'A HUD, a menu or a part of one, made of other widgets.',
    blueprintable: true,
    events: [
      { name: 'OnInitialized' },
      { name: 'PreConstruct', inputs: [pin.bool('IsDesignTime')], isFirm: true },
      { name: 'Construct', isFirm: true },
      {
        name: 'Tick',
        inputs: [pin.float('DeltaSeconds')],
        isFirm: true,
        unreal: [{ name: 'Tick', pins: { InDeltaTime: 'DeltaSeconds' } }],
      },
      { name: 'Destruct', isFirm: true },
    ],
  });

  /** Shows it over the game. One with a higher `zOrder` lies in front, and of equals, the later. */
  addToViewport(zOrder = 0): void {
    this.widgets.addToViewport(this, zOrder);
  }
}
