import { PanelWidget, UserWidget } from '../../../framework/widgets/panels.js';
import { Widget } from '../../../framework/widgets/widget.js';
import { treeOf } from '../../../framework/widgets/widgets.js';
import { Refusal } from '../../../graph/problems.js';
import { WELL_KNOWN } from '../../../graph/signatures/class-signature.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Widgets';
const [any, panel, user] = [
  membersOf(Widget, category),
  membersOf(PanelWidget, category),
  membersOf(UserWidget, category),
];
const RESULT = 'ReturnValue';

export const AddToViewport = user.action(
  'Add to Viewport',
  'Shows a widget over the game. One with a higher Z Order lies in front.',
  ['show', 'hud', 'menu', 'screen'],
  [pin.int('ZOrder')],
  (it, zOrder) => it.addToViewport(zOrder),
);

export const RemoveFromParent = any.action(
  'Remove from Parent',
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
  'Set Keyboard Focus',
  "Makes a widget the one that keys and a gamepad's buttons go to.",
  ['select'],
  [],
  (it) => it.setKeyboardFocus(),
);

export const GetParentWidget = any.getter(
  'Get Parent Widget',
  'The panel that holds a widget, or None.',
  ['panel'],
  pin.object(RESULT, PanelWidget),
  (it) => it.parent,
);

export const AddChild = panel.action(
  'Add Child',
  'Puts a widget last in a panel, taking it from wherever it was.',
  ['append', 'list', 'row'],
  [pin.object('Content', Widget)],
  (it, child) => {
    if (!child) throw new Refusal('Nothing was added, because Content is None. Wire a widget to it.');
    it.addChild(child);
  },
);

export const ClearChildren = panel.action(
  'Clear Children',
  'Takes every widget out of a panel.',
  ['empty', 'list'],
  [],
  (it) => it.clearChildren(),
);

export const GetAllChildren = panel.getter(
  'Get All Children',
  'The widgets in a panel, in order.',
  ['count', 'list'],
  pin.array(pin.object(RESULT, Widget)),
  (it) => [...it.children],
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
