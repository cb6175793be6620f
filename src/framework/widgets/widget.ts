import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { Vector2 } from '../../math/vector.js';
import type { PropertyOptions } from '../../runtime/definitions/define-class.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, type NativePin, pin } from '../../runtime/definitions/pin.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';
import type { World } from '../world/world.js';
import type { PanelWidget } from './panels.js';
import type { Widgets } from './widgets.js';

export const WidgetVisibility = defineEnum('WidgetVisibility', ['Visible', 'Collapsed', 'Hidden', 'HitTestInvisible']);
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

/** Every value of a widget can be set in Details. */
export const editable = <T>(
  described: NativePin,
  field: PropertyOptions<T>['field'],
  doc: string,
): PropertyOptions<T> => ({
  pin: described,
  field,
  doc,
  editable: true,
});

/** A part of a HUD or a menu. It is plain state, which a page draws if there is one. */
export abstract class Widget extends ScriptObject {
  static override readonly definition: ClassDefinition = defineClass<Widget>({
    name: WELL_KNOWN.widget,
    doc: 'A part of a HUD or a menu.',
    abstract: true,
    properties: [
      editable(pin.enum('Anchor', WidgetAnchor), 'anchor', 'On a canvas: the corner, edge or middle that it keeps to.'),
      editable(pin.vector2('Position'), 'position', 'How far it is moved right and down from where it would be.'),
      editable(pin.vector2('Size'), 'size', 'Its width and height. With 0, it is as large as what it shows.'),
      editable(pin.float('Fill'), 'fill', 'In a row or a column: its share of the room that is left over.'),
      editable(pin.enum('Alignment', WidgetAlignment), 'alignment', 'In a row or a column: where it sits across that.'),
      editable(
        pin.enum('Visibility', WidgetVisibility),
        'visibility',
        'Collapsed takes no room, Hidden keeps its room, and HitTestInvisible shows but cannot be clicked.',
      ),
      editable(
        pin.bool('IsEnabled'),
        'isEnabled',
        'If not, it is greyed out, and neither it nor what it holds can be used.',
      ),
      editable(pin.float('RenderOpacity'), 'renderOpacity', 'From 0 for unseen to 1 for solid.'),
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
    return this.isEnabled && this.visibility === 'Visible' && (this.parent?.isUsable ?? this.isOnScreen);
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
