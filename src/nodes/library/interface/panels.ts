// What panels hold.
import { PanelWidget, ScrollBox, UniformGridPanel, WidgetSwitcher } from '../../../framework/widgets/panels.js';
import { Widget } from '../../../framework/widgets/widget.js';
import { Refusal } from '../../../graph/problems.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Widgets';
const panel = membersOf(PanelWidget, category);
const scrollBox = membersOf(ScrollBox, category);
const switcher = membersOf(WidgetSwitcher, category);
const RESULT = 'ReturnValue';
const [CONTENT, INDEX, A_WIDGET] = [pin.object('Content', Widget), pin.int('Index'), pin.object(RESULT, Widget)];

function add(to: PanelWidget, child: Widget | null): Widget {
  if (!child) throw new Refusal('Nothing was added, because Content is None. Wire a widget to it.');
  to.addChild(child);
  return child;
}

function remove(from: PanelWidget, child: Widget | null | undefined): boolean {
  if (child?.parent !== from) return false;
  child.removeFromParent();
  return true;
}

export const AddChild = defineNode({
  name: 'AddChild',
  unreal: ['Canvas', 'HorizontalBox', 'VerticalBox', 'Overlay', 'WrapBox']
    .map((kind) => `AddChildTo${kind}`)
    .concat('AddChildWrapBox'),
  category,
  doc: 'Puts a widget last in a panel, taking it from wherever it was, and gives it back.',
  keywords: ['append', 'list', 'row'],
  inputs: [pin.target(PanelWidget), CONTENT],
  outputs: [A_WIDGET],
  run: (it, child) => add(it, child),
});

export const AddChildToGrid = defineNode({
  name: 'AddChildToGrid',
  label: 'Add Child to Grid',
  unreal: ['AddChildToUniformGrid'],
  category,
  doc: 'Puts a widget in a cell of a grid, and gives it back. Rows and columns count from 0.',
  keywords: ['inventory', 'uniform'],
  inputs: [pin.target(UniformGridPanel), CONTENT, pin.int('InRow'), pin.int('InColumn')],
  outputs: [A_WIDGET],
  run: (it, child, gridRow, gridColumn) => Object.assign(add(it, child), { gridRow, gridColumn }),
});

export const RemoveChild = defineNode({
  name: 'RemoveChild',
  category,
  doc: 'Takes a widget out of a panel, and says whether it was there.',
  keywords: ['list'],
  inputs: [pin.target(PanelWidget), CONTENT],
  outputs: [pin.bool(RESULT)],
  run: (it, child) => remove(it, child),
});

export const RemoveChildAt = defineNode({
  name: 'RemoveChildAt',
  category,
  doc: 'Takes the widget at an index out of a panel, and says whether there was one.',
  keywords: ['list'],
  inputs: [pin.target(PanelWidget), INDEX],
  outputs: [pin.bool(RESULT)],
  run: (it, index) => remove(it, it.children[index]),
});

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
  ['list'],
  pin.array(pin.object(RESULT, Widget)),
  (it) => [...it.children],
);

export const GetChildrenCount = panel.getter(
  ['Get Children Count', 'GetNumWidgets'],
  'How many widgets a panel holds.',
  ['number', 'length'],
  pin.int(RESULT),
  (it) => it.children.length,
);

export const HasAnyChildren = panel.getter(
  'Has Any Children',
  'Whether a panel holds a widget.',
  ['empty'],
  pin.bool(RESULT),
  (it) => it.children.length > 0,
);

export const GetChildAt = defineNode({
  name: 'GetChildAt',
  unreal: ['GetWidgetAtIndex'],
  category,
  doc: 'The widget at an index of a panel, or None.',
  keywords: ['list'],
  pure: true,
  inputs: [pin.target(PanelWidget), INDEX],
  outputs: [A_WIDGET],
  run: (it, index) => it.children[index] ?? null,
});

export const GetChildIndex = defineNode({
  name: 'GetChildIndex',
  category,
  doc: 'Where a widget is in a panel, from 0, or -1.',
  keywords: ['find'],
  pure: true,
  inputs: [pin.target(PanelWidget), CONTENT],
  outputs: [pin.int(RESULT)],
  run: (it, child) => it.children.indexOf(child as Widget),
});

export const HasChild = defineNode({
  name: 'HasChild',
  category,
  doc: 'Whether a widget lies directly in a panel.',
  keywords: ['contains'],
  pure: true,
  inputs: [pin.target(PanelWidget), CONTENT],
  outputs: [pin.bool(RESULT)],
  run: (it, child) => child?.parent === it,
});

export const GetActiveWidget = switcher.getter(
  'Get Active Widget',
  'The widget that a switcher shows.',
  ['page', 'tab'],
  A_WIDGET,
  (it) => it.activeWidget,
);

export const SetActiveWidget = switcher.action(
  'Set Active Widget',
  'Has a switcher show another of its widgets.',
  ['page', 'tab'],
  [pin.object('Widget', Widget)],
  (it, widget) => {
    if (widget?.parent !== it)
      throw new Refusal(`${it.name} does not hold ${widget?.name ?? 'None'}. Add it as a child first.`);
    it.activeWidgetIndex = it.children.indexOf(widget);
  },
);

export const ScrollToStart = scrollBox.action(
  'Scroll to Start',
  'Shows the top of a scroll box.',
  ['first'],
  [],
  (it) => it.scrollTo(0),
);

export const ScrollToEnd = scrollBox.action(
  'Scroll to End',
  'Shows the bottom of a scroll box.',
  ['last', 'chat'],
  [],
  (it) => it.scrollTo(Number.POSITIVE_INFINITY),
);

export const SetScrollOffset = scrollBox.action(
  'Set Scroll Offset',
  'Scrolls a scroll box so far from its top.',
  ['position'],
  [pin.float('NewScrollOffset')],
  (it, offset) => it.scrollTo(offset),
);
