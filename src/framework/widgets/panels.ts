// The widgets that hold others.
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type Color, color } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { editable, Widget } from './widget.js';

export abstract class PanelWidget extends Widget {
  static override readonly definition: ClassDefinition = defineClass<PanelWidget>({
    name: WELL_KNOWN.panelWidget,
    doc: 'A widget that holds others.',
    abstract: true,
    properties: [
      editable(pin.color('BackgroundColor'), 'backgroundColor', 'The colour behind what it holds.'),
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
}

/** What a Widget Blueprint is based on. It is a canvas, which holds the widgets of its tree. */
export class UserWidget extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass({
    name: WELL_KNOWN.userWidget,
    doc: 'A HUD, a menu or a part of one, made of other widgets.',
    blueprintable: true,
    events: [
      { name: 'PreConstruct', inputs: [pin.bool('IsDesignTime')], isFirm: true },
      { name: 'Construct', isFirm: true },
      { name: 'Tick', inputs: [pin.float('DeltaSeconds')], isFirm: true },
      { name: 'Destruct', isFirm: true },
    ],
  });

  /** Shows it over the game. One with a higher `zOrder` lies in front, and of equals, the later. */
  addToViewport(zOrder = 0): void {
    this.widgets.addToViewport(this, zOrder);
  }
}
