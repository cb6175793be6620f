// Where widgets lie. Their units are not the screen's pixels.
import { PlayerController } from '../../../framework/players/player-controller.js';
import { CanvasPanel, UserWidget } from '../../../framework/widgets/panels.js';
import { Widget, widgetScale } from '../../../framework/widgets/widget.js';
import type { World } from '../../../framework/world/world.js';
import type { Vector2 } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';
import { membersOf } from '../members.js';

const category = 'Widgets';
const { action, setter } = membersOf(Widget, category);
const NOWHERE: Vector2 = { x: 0, y: 0 };

const scaleIn = ({ services }: World): number => widgetScale(services.devices.viewport);
const inUnits = ({ x, y }: Vector2, world: World): Vector2 => ({ x: x / scaleIn(world), y: y / scaleIn(world) });

export const GetViewportScale = formulas(category, pin.float)(
  'Get Viewport Scale',
  "How many of the screen's pixels a widget's unit is.",
  ['dpi'],
  [],
  ({ world }) => scaleIn(world),
);

export const GetMousePositionOnViewport = formulas(category, pin.vector2)(
  'Get Mouse Position on Viewport',
  "Where the cursor is, in widgets' units from the top left. Zero while there is none.",
  ['cursor', 'dpi'],
  [],
  ({ world }) => inUnits(world.services.devices.cursor ?? NOWHERE, world),
);

export const ProjectWorldLocationToWidgetPosition = defineNode({
  name: 'ProjectWorldLocationToWidgetPosition',
  label: 'Project World Location to Widget Position',
  category,
  doc: "Where a place in the world shows, in widgets' units. The result is false if it is behind the camera.",
  keywords: ['marker', 'screen'],
  pure: true,
  inputs: [pin.object('PlayerController', PlayerController), pin.vector('WorldLocation')],
  outputs: [pin.vector2('ScreenPosition'), pin.bool('ReturnValue')],
  run(player, location, { world }) {
    const pixel = (player ?? world.players.controllers[0])?.playerInput.project(location);
    return { ScreenPosition: inUnits(pixel ?? NOWHERE, world), ReturnValue: Boolean(pixel) };
  },
});

export const SetPositionInViewport = action(
  'Set Position in Viewport',
  "Sets a widget's Position from the screen's pixels, or without Remove DPI Scale, from its own units.",
  ['move', 'place'],
  [pin.vector2('Position'), pin.bool('RemoveDPIScale', true)],
  (it, position, isInPixels) => {
    it.position = isInPixels ? inUnits(position, it.world) : position;
  },
);

export const SetDesiredSizeInViewport = setter(
  ['Set Desired Size in Viewport', 'Image.SetBrushSize', 'Image.SetDesiredSizeOverride'],
  "Sets a widget's Size.",
  ['width', 'height'],
  pin.vector2('Size'),
  'size',
);

export const SetAlignmentInViewport = setter(
  ['Set Alignment in Viewport', 'CanvasPanelSlot.SetAlignment'],
  "Sets a widget's Pivot. With 0.5 each way, its middle lies where its top left would.",
  ['centre', 'center'],
  pin.vector2('Alignment'),
  'pivot',
);

export const SlotAsCanvasSlot = formulas(category, (name) => pin.object(name, Widget))(
  'Slot as Canvas Slot',
  'The widget itself if it lies on a canvas, and else None. Its Position and Size are its own values.',
  ['layout'],
  [pin.object('Widget', Widget)],
  (widget) => (widget?.parent instanceof CanvasPanel || widget?.parent instanceof UserWidget ? widget : null),
);
