import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { UnrealName } from '../../graph/signatures/unreal-names.js';
import type { Vector2 } from '../../math/vector.js';
import type { PropertyOptions } from '../../runtime/definitions/define-class.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, knownAs, type NativePin, pin } from '../../runtime/definitions/pin.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';
import type { World } from '../world/world.js';
import type { PanelWidget } from './panels.js';
import type { Widgets } from './widgets.js';

export const WidgetVisibility = knownAs(
  defineEnum('WidgetVisibility', ['Visible', 'Collapsed', 'Hidden', 'HitTestInvisible', 'SelfHitTestInvisible']),
  'SlateVisibility',
);
export const WidgetAnchor = defineEnum('WidgetAnchor', [
  'TopLeft',
  'Top',
  'TopRight',
  'Left',
  'Center',
  'Right',
  'BottomLeft',
  'Bottom',
  'BottomRight',
  'Fill',
]);
export const WidgetAlignment = defineEnum('WidgetAlignment', ['Fill', 'Start', 'Center', 'End']);

/** Widgets are laid out for a screen whose shorter side is this long. */
const SHORTER_SIDE = 720;

/** How many pixels of a screen of this size a widget's unit is. */
export const widgetScale = ({ x, y }: Vector2): number => Math.min(x, y) / SHORTER_SIDE || 1;

/** What Unreal keeps in a slot is among a widget's own values. */
const SLOTS = [
  'Panel',
  'CanvasPanel',
  'HorizontalBox',
  'VerticalBox',
  'ScrollBox',
  'Overlay',
  'WrapBox',
  'UniformGrid',
  'Grid',
];

/** Every value of a widget can be set in Details. */
export const editable = <T>(
  described: NativePin,
  field: PropertyOptions<T>['field'],
  doc: string,
  ...unreal: UnrealName[]
): PropertyOptions<T> => ({
  pin: described,
  field,
  doc,
  editable: true,
  unreal,
});

/** A part of a HUD or a menu. It is plain state, which a page draws if there is one. */
export abstract class Widget extends ScriptObject {
  static override readonly definition: ClassDefinition = defineClass<Widget>({
    name: WELL_KNOWN.widget,
    doc: 'A part of a HUD or a menu.',
    abstract: true,
    unreal: SLOTS.map((panel) => `${panel}Slot`),
    properties: [
      editable(pin.enum('Anchor', WidgetAnchor), 'anchor', 'On a canvas: the corner, edge or middle that it keeps to.'),
      editable(pin.vector2('Position'), 'position', 'How far it is moved right and down from where it would be.'),
      editable(pin.vector2('Size'), 'size', 'Its width and height. With 0, it is as large as what it shows.'),
      editable(pin.float('Fill'), 'fill', 'In a row or a column: its share of the room that is left over.'),
      editable(pin.enum('Alignment', WidgetAlignment), 'alignment', 'In a row or a column: where it sits across that.'),
      editable(pin.int('GridRow'), 'gridRow', 'In a grid: its row, from 0.', 'Row'),
      editable(pin.int('GridColumn'), 'gridColumn', 'In a grid: its column, from 0.', 'Column'),
      editable(pin.vector2('Pivot'), 'pivot', 'The share of its own size by which it is moved left and up.'),
      editable(
        pin.vector2('RenderTranslation'),
        'renderTranslation',
        'How far it is drawn right and down from its place.',
      ),
      editable(pin.vector2('RenderScale'), 'renderScale', 'How much larger it is drawn. It takes no more room.'),
      editable(
        pin.float('RenderAngle'),
        'renderAngle',
        'How many degrees clockwise it is drawn.',
        'RenderTransformAngle',
      ),
      editable(
        pin.enum('Visibility', WidgetVisibility),
        'visibility',
        'Collapsed takes no room, Hidden keeps its room, and HitTestInvisible shows but cannot be clicked. With SelfHitTestInvisible, what it holds can.',
      ),
      editable(
        pin.bool('IsEnabled'),
        'isEnabled',
        'If not, it is greyed out, and neither it nor what it holds can be used.',
      ),
      editable(pin.float('RenderOpacity'), 'renderOpacity', 'From 0 for unseen to 1 for solid.', 'Opacity'),
      editable(
        pin.text('ToolTipText'),
        'toolTipText',
        'Shown under the pointer, and read out as its name if it has no text.',
      ),
    ],
  });

  anchor: (typeof WidgetAnchor.entries)[number] = 'TopLeft';
  position: Vector2 = { x: 0, y: 0 };
  size: Vector2 = { x: 0, y: 0 };
  fill = 0;
  alignment: (typeof WidgetAlignment.entries)[number] = 'Fill';
  gridRow = 0;
  gridColumn = 0;
  pivot: Vector2 = { x: 0, y: 0 };
  renderTranslation: Vector2 = { x: 0, y: 0 };
  renderScale: Vector2 = { x: 1, y: 1 };
  renderAngle = 0;
  visibility: (typeof WidgetVisibility.entries)[number] = 'Visible';
  isEnabled = true;
  renderOpacity = 1;
  toolTipText = '';

  /** The panel that holds it. */
  readonly parent: PanelWidget | null = null;
  /** @internal No other widget of its game has the same. */
  readonly id: number = 0;
  /** @internal */
  readonly widgets!: Widgets;

  /** A widget outlives a level, so this is whichever world is open. */
  get world(): World {
    return this.widgets.world;
  }

  /** Whether it is in the viewport or on an actor, by itself or within another. */
  get isOnScreen(): boolean {
    return this.parent?.isOnScreen ?? this.widgets.isRoot(this);
  }

  /** Whether a player could click it or type in it. */
  get isUsable(): boolean {
    return this.visibility === 'Visible' && this.#letsInputIn;
  }

  /** By its own Visibility, whatever that of its panel. */
  get isVisible(): boolean {
    return this.visibility !== 'Collapsed' && this.visibility !== 'Hidden';
  }

  get #letsInputIn(): boolean {
    const { parent } = this;
    if (!this.isEnabled || !this.isVisible || this.visibility === 'HitTestInvisible') return false;
    return parent ? parent.shownChildren.includes(this) && (parent as Widget).#letsInputIn : this.isOnScreen;
  }

  /** Takes it out of its panel or the viewport. It keeps its values, and can be added again. */
  removeFromParent(): void {
    this.widgets.remove(this);
  }

  /** Keys and a gamepad's buttons then go to it. */
  setKeyboardFocus(): void {
    this.widgets.focus(this);
  }
}
