import { Pawn } from '../../../framework/players/pawn.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { PanelWidget, UserWidget } from '../../../framework/widgets/panels.js';
import { Widget } from '../../../framework/widgets/widget.js';
import { WidgetComponent } from '../../../framework/widgets/widget-component.js';
import { treeOf } from '../../../framework/widgets/widgets.js';
import { WELL_KNOWN } from '../../../graph/signatures/class-signature.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Widgets';
const [any, user] = [membersOf(Widget, category), membersOf(UserWidget, category)];
const RESULT = 'ReturnValue';

export const AddToViewport = user.action(
  ['Add to Viewport', 'AddToPlayerScreen'],
  'Shows a widget over the game. One with a higher Z Order lies in front.',
  ['show', 'hud', 'menu', 'screen'],
  [pin.int('ZOrder')],
  (it, zOrder) => it.addToViewport(zOrder),
);

export const RemoveFromParent = any.action(
  ['Remove from Parent', 'RemoveFromViewport'],
  'Takes a widget off the screen, or out of its panel. It can be added again.',
  ['close', 'hide', 'menu'],
  [],
  (it) => it.removeFromParent(),
);

export const IsInViewport = any.getter(
  'Is in Viewport',
  'Whether a widget is on the screen, by itself or within another.',
  ['open', 'shown'],
  pin.bool(RESULT),
  (it) => it.isOnScreen,
);

export const SetKeyboardFocus = any.action(
  ['Set Keyboard Focus', 'Widget.SetFocus', 'Widget.SetUserFocus'],
  "Makes a widget the one that keys and a gamepad's buttons go to.",
  ['select'],
  [],
  (it) => it.setKeyboardFocus(),
);

export const GetParentWidget = any.getter(
  ['Get Parent Widget', 'Widget.GetParent'],
  'The panel that holds a widget, or None.',
  ['panel'],
  pin.object(RESULT, PanelWidget),
  (it) => it.parent,
);

export const IsWidgetVisible = any.getter(
  ['Is Widget Visible', 'Widget.IsVisible', 'UserWidget.GetIsVisible'],
  "Whether a widget's Visibility is neither Collapsed nor Hidden.",
  ['shown'],
  pin.bool(RESULT),
  (it) => it.isVisible,
);

export const GetOwningPlayer = any.getter(
  'Get Owning Player',
  'The controller of the player who sees a widget.',
  ['controller'],
  pin.object(RESULT, PlayerController),
  ({ world }) => world.players.controllers[0] ?? null,
);

export const GetOwningPlayerPawn = any.getter(
  'Get Owning Player Pawn',
  'The pawn of the player who sees a widget.',
  ['character'],
  pin.object(RESULT, Pawn),
  ({ world }) => world.players.controllers[0]?.pawn ?? null,
);

export const SetWidget = membersOf(WidgetComponent, category).action(
  'Set Widget',
  'Has a Widget component show another widget, or none.',
  ['swap', 'prompt'],
  [pin.object('Widget', UserWidget)],
  (it, widget) => it.setWidget(widget),
);

export const RemoveAllWidgets = defineNode({
  name: 'RemoveAllWidgets',
  category,
  doc: 'Takes every widget out of the viewport. Those on actors stay.',
  keywords: ['clear', 'close'],
  run: ({ world }) => world.services.widgets.clearViewport(),
});

export const GetAllWidgetsOfClass = defineNode({
  name: 'GetAllWidgetsOfClass',
  category,
  doc: 'Every widget on the screen that is of a class, or of one based on it.',
  keywords: ['find', 'search'],
  inputs: [pin.class('WidgetClass', WELL_KNOWN.userWidget)],
  outputs: [pin.array(pin.object('FoundWidgets', UserWidget))],
  narrowedBy: 'WidgetClass',
  run: (className, { world }) =>
    world.services.widgets.roots
      .flatMap(({ widget }) => treeOf(widget))
      .filter((each): each is UserWidget => className !== null && each.isA(className)),
});
