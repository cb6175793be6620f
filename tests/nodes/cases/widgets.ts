import { expect } from 'vitest';
import { blueprint, get, node, onBeginPlay, onTick, placed, print } from '../../support/graphs.js';
import { cursor, frameWith } from '../../support/input.js';
import { scenario } from '../../support/node-cases.js';

const components = {
  Pages: { class: 'WidgetSwitcher' },
  Go: { class: 'ButtonWidget', attachTo: 'Pages' },
  Tick: { class: 'CheckBox', attachTo: 'Pages', values: { IsChecked: true } },
  Grid: { class: 'UniformGridPanel' },
  Log: { class: 'ScrollBox' },
  Icon: { class: 'ImageWidget', values: { Visibility: 'Hidden' } },
  Pick: { class: 'ComboBox', values: { Options: ['Low', 'High'], SelectedOption: 'High' } },
};
const project = {
  files: { 'Star.png': '' },
  blueprints: {
    WBP_Form: blueprint({ parent: 'UserWidget', components }),
    Sign: { components: { Plate: { class: 'WidgetComponent', values: { WidgetClass: 'UserWidget' } } } },
  },
  actors: { A: { class: 'Sign' }, Hero: { class: 'Pawn', values: { AutoPossessPlayer: 'Player0' } } },
};
const TWICE_AS_LARGE = { kind: 'viewport', size: [2560, 1440] };

/** Runs a node in the first frame, after `events`. A pin's value such as `$Go` is that part of a form on the screen. */
function inForm(type, pins, steps, events, check) {
  const form = node('CreateWidget', {}, 'WBP_Form');
  const wired = (value) => (value === '$' ? form : value[0] === '$' ? get(`WBP_Form.${value.slice(1)}`, form) : value);
  const subject = node(type, Object.fromEntries(Object.entries(pins).map(([name, value]) => [name, wired(value)])));
  const parts = [project, onBeginPlay(form, node('AddToViewport', { Target: form })), onTick(...steps(subject))];
  return scenario(type, Object.values(pins).join(' '), parts, (level) =>
    check(frameWith(level, TWICE_AS_LARGE, ...events), level),
  );
}
const says = (type, pins, expected, ...events) =>
  inForm(
    type,
    pins,
    (it) => [print(it)],
    events,
    (printed) => expect(printed).toEqual([expected]),
  );
const leaves = (type, pins, expected, name = pins.Target.slice(1) || 'WBP_Form') =>
  inForm(
    type,
    pins,
    (it) => [it],
    [],
    (_, { game }) => expect(game.world.findWidget(name)).toMatchObject(expected),
  );
const answers = (type, pins, expected) =>
  inForm(
    type,
    pins,
    (it) => [it, print(it)],
    [],
    (printed) => expect(printed).toEqual([expected]),
  );
const [PAGES, PICK, LOG] = ['$Pages', '$Pick', '$Log'].map((Target) => ({ Target }));

export default [
  says('IsWidgetVisible', { Target: '$Icon' }, 'false'),
  says('IsWidgetVisible', { Target: '$Go' }, 'true'),
  says('GetOwningPlayer', { Target: '$' }, 'PlayerController_0'),
  says('GetOwningPlayerPawn', { Target: '$' }, 'Hero'),
  inForm(
    'SetWidget',
    { Target: get('Sign.Plate', placed('A')), Widget: '$' },
    (it) => [it],
    [],
    (_, { game }) =>
      expect(game.world.services.widgets.roots.map(({ widget, component }) => [widget.name, component.name])).toEqual([
        ['WBP_Form_0', 'Plate'],
      ]),
  ),

  leaves(
    'AddChildToGrid',
    { Target: '$Grid', Content: '$Icon', InRow: 1, InColumn: 2 },
    { parent: { name: 'Grid' }, gridRow: 1, gridColumn: 2 },
    'Icon',
  ),
  leaves('RemoveChild', { ...PAGES, Content: '$Go' }, { children: [{ name: 'Tick' }] }),
  answers('RemoveChild', { ...PAGES, Content: '$Icon' }, 'false'),
  leaves('RemoveChildAt', { ...PAGES, Index: 1 }, { children: [{ name: 'Go' }] }),
  answers('RemoveChildAt', { ...PAGES, Index: 2 }, 'false'),
  says('GetChildrenCount', PAGES, '2'),
  says('HasAnyChildren', LOG, 'false'),
  says('GetChildAt', { ...PAGES, Index: 1 }, 'Tick'),
  says('GetChildAt', { ...PAGES, Index: -1 }, 'None'),
  says('GetChildIndex', { ...PAGES, Content: '$Tick' }, '1'),
  says('HasChild', { ...PAGES, Content: '$Tick' }, 'true'),
  says('GetActiveWidget', PAGES, 'Go'),
  leaves('SetActiveWidget', { ...PAGES, Widget: '$Tick' }, { activeWidgetIndex: 1 }),
  inForm(
    'SetActiveWidget',
    { ...PAGES, Widget: '$Icon' },
    (it) => [it],
    [],
    (_, { errors }) => expect(errors).toMatchObject([{ text: expect.stringContaining('Pages does not hold Icon') }]),
  ),
  leaves('ScrollToStart', LOG, { scrollRequest: { offset: 0 } }),
  leaves('ScrollToEnd', LOG, { scrollRequest: { offset: Number.POSITIVE_INFINITY } }),
  leaves('SetScrollOffset', { ...LOG, NewScrollOffset: 40 }, { scrollRequest: { offset: 40 } }),

  says('IsButtonHovered', { Target: '$Go' }, 'true', { kind: 'hover', widget: 'Go', value: true }),
  says('IsButtonPressed', { Target: '$Go' }, 'true', { kind: 'hold', widget: 'Go', value: true }),
  says('IsButtonPressed', { Target: '$Go' }, 'false', { kind: 'click', widget: 'Go' }),
  leaves('SetBrushFromTexture', { Target: '$Icon', Texture: 'Star.png' }, { texture: 'Star.png' }),
  says('GetCheckedState', { Target: '$Tick' }, 'Checked'),
  leaves('SetCheckedState', { Target: '$Tick', InCheckedState: 'Undetermined' }, { isChecked: false }),
  leaves('AddOption', { ...PICK, Option: 'Epic' }, { options: ['Low', 'High', 'Epic'] }),
  leaves('RemoveOption', { ...PICK, Option: 'High' }, { options: ['Low'], selectedOption: '' }),
  answers('RemoveOption', { ...PICK, Option: 'Epic' }, 'false'),
  leaves('ClearOptions', PICK, { options: [], selectedOption: '' }),
  leaves('ClearSelection', PICK, { options: ['Low', 'High'], selectedOption: '' }),
  says('GetOptionCount', PICK, '2'),
  says('GetOptionAtIndex', { ...PICK, Index: 1 }, 'High'),
  says('FindOptionIndex', { ...PICK, Option: 'Epic' }, '-1'),
  says('GetSelectedIndex', PICK, '1'),
  leaves('SetSelectedIndex', { ...PICK, Index: 0 }, { selectedOption: 'Low' }),

  says('GetViewportScale', {}, '2.0'),
  says('GetMousePositionOnViewport', {}, 'X=50.000 Y=20.000', cursor([100, 40])),
  inForm(
    'ProjectWorldLocationToWidgetPosition',
    { WorldLocation: [1e9, 0, 0] },
    (it) => [print(it.pin('ScreenPosition'))],
    [],
    (printed) => expect(printed).toEqual(['X=640.000 Y=360.000']),
  ),
  leaves('SetPositionInViewport', { Target: '$', Position: [100, 40] }, { position: { x: 50, y: 20 } }),
  leaves(
    'SetPositionInViewport',
    { Target: '$', Position: [100, 40], RemoveDPIScale: false },
    { position: { x: 100, y: 40 } },
  ),
  leaves('SetDesiredSizeInViewport', { Target: '$', Size: [3, 4] }, { size: { x: 3, y: 4 } }),
  leaves('SetAlignmentInViewport', { Target: '$', Alignment: [0.5, 1] }, { pivot: { x: 0.5, y: 1 } }),
  says('SlotAsCanvasSlot', { Widget: '$Icon' }, 'Icon'),
  says('SlotAsCanvasSlot', { Widget: '$Go' }, 'None'),
];
