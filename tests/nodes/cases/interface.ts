import { expect } from 'vitest';
import { blueprint, get, node, onBeginPlay, print } from '../../support/graphs.js';
import { heard } from '../../support/levels.js';
import { scenario } from '../../support/node-cases.js';

const components = {
  List: { class: 'VerticalBox' },
  First: { class: 'CheckBox', attachTo: 'List' },
  Dial: { class: 'SliderWidget' },
  Line: { class: 'EditableTextBox' },
};
const project = {
  blueprints: { WBP_Form: blueprint({ parent: 'UserWidget', components }) },
  settings: { input: { sets: { Lefty: {} } } },
};

/** `steps` gets a widget that is in the viewport, and its parts. What they print, or else `read`, is compared after a frame. */
function after(type, steps, expected, read = heard) {
  const form = node('CreateWidget', {}, 'WBP_Form');
  const chain = onBeginPlay(
    form,
    node('AddToViewport', { Target: form }),
    ...steps(
      (pins?) => node(type, pins),
      (name) => (name ? get(`WBP_Form.${name}`, form) : form),
    ),
  );
  return scenario(type, `gives ${JSON.stringify(expected)}`, [project, chain], (level) => {
    level.game.tick(0.1);
    expect(read(level)).toEqual(expected);
  });
}
const names =
  (path) =>
  ({ game }) =>
    game.world.findWidget(path)?.children.map(({ name }) => name) ?? 'gone';
const reading =
  (path, name) =>
  ({ game }) =>
    game.world.findWidget(path).get(name);
const printing = (step, output = 'ReturnValue') => [step, print(step.pin(output))];
const mode = ({ game }) => game.world.input.mode;
const LEFTY = { SetName: 'Lefty' };

function saving(type, pins, expected) {
  const made = node('CreateSaveGameObject', { SaveGameClass: 'SaveGame' });
  return after(type, (it) => [made, node('SaveGameToSlot', { SaveGameObject: made }), ...printing(it(pins?.(made)))], [
    expected,
  ]);
}

export default [
  ...['CreateWidget', 'AddToViewport'].map((type) =>
    after(type, () => [], ['List', 'Dial', 'Line'], names('WBP_Form')),
  ),
  after('RemoveFromParent', (it, part) => [it({ Target: part('Dial') })], ['List', 'Line'], names('WBP_Form')),
  after('RemoveAllWidgets', (it) => [it()], 'gone', names('WBP_Form')),
  after(
    'AddChild',
    (it, part) => [it({ Target: part('List'), Content: part('Dial') })],
    ['First', 'Dial'],
    names('List'),
  ),
  after('ClearChildren', (it, part) => [it({ Target: part('List') })], [], names('List')),
  after('IsInViewport', (it, part) => [print(it({ Target: part('First') }))], ['true']),
  after('GetParentWidget', (it, part) => [print(it({ Target: part('First') }))], ['List']),
  after('GetAllChildren', (it, part) => [print(node('ArrayLength', { Array: it({ Target: part() }) }))], ['3']),
  after(
    'GetAllWidgetsOfClass',
    (it) => {
      const found = it({ WidgetClass: 'WBP_Form' });
      return [found, print(node('ArrayLength', { Array: found.pin('FoundWidgets') }))];
    },
    ['1'],
  ),
  after(
    'SetKeyboardFocus',
    (it, part) => [it({ Target: part('Line') })],
    'Line',
    ({ game }) => game.world.services.widgets.focusRequest.widget.name,
  ),
  after('SimulateWidgetClick', (it) => [it({ Widget: 'First' })], true, reading('First', 'IsChecked')),
  after('SimulateSliderDrag', (it) => [it({ Widget: 'Dial', Value: 0.5 })], 0.5, reading('Dial', 'Value')),
  after('SimulateTyping', (it) => [it({ Widget: 'Line', Text: 'Hi' })], 'Hi', reading('Line', 'Text')),
  ...['UIOnly', 'GameAndUI', 'GameOnly'].map((name) =>
    after(`SetInputMode${name}`, (it) => [node('SetInputModeUIOnly'), it()], name, mode),
  ),
  after(
    'QuitGame',
    (it) => [it()],
    true,
    ({ game }) => game.hasQuit,
  ),
  ...['SetFullScreen', 'IsFullScreen'].map((type) =>
    after(type, () => [node('SetFullScreen'), print(node('IsFullScreen'))], ['true']),
  ),
  ...['SetResolutionScale', 'GetResolutionScale'].map((type) =>
    after(type, () => [node('SetResolutionScale', { Scale: 0.5 }), print(node('GetResolutionScale'))], ['0.5']),
  ),
  ...['AddInputSet', 'HasInputSet'].map((type) =>
    after(type, () => [node('AddInputSet', LEFTY), print(node('HasInputSet', LEFTY))], ['true']),
  ),
  after('RemoveInputSet', (it) => [node('AddInputSet', LEFTY), it(LEFTY), print(node('HasInputSet', LEFTY))], [
    'false',
  ]),
  saving('CreateSaveGameObject', () => ({ SaveGameClass: 'SaveGame' }), 'SaveGame'),
  saving('SaveGameToSlot', (made) => ({ SaveGameObject: made }), 'true'),
  saving('LoadGameFromSlot', undefined, 'SaveGame'),
  saving('DoesSaveGameExist', () => ({ SlotName: 'Other' }), 'false'),
  saving('DeleteGameInSlot', undefined, 'true'),
];
