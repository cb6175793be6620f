import { expect, test } from 'vitest';
import { append, blueprint, delay, event, get, node, onBeginPlay, print, set } from '../support/graphs.js';
import { play, problemsOf } from '../support/play.js';

const widget = (components, ...rest) => blueprint({ parent: 'UserWidget', components }, ...rest);
const bound = (of) => node('BoundEvent', {}, of);
const show = (className, pins?) => {
  const made = node('CreateWidget', pins, className);
  return onBeginPlay(made, node('AddToViewport', { Target: made }));
};
const echo = (of, output) => {
  const heard = bound(of);
  return heard.next(print(append(`${of} `, heard.pin(output))));
};
const printed = ({ log }) => log.splice(0).map(({ text }) => text);

const WBP_Menu = widget(
  {
    Column: { class: 'VerticalBox' },
    Title: { class: 'TextBlock', attachTo: 'Column' },
    Start: { class: 'ButtonWidget', attachTo: 'Column' },
    Volume: { class: 'SliderWidget' },
    Hard: { class: 'CheckBox' },
    Player: { class: 'EditableTextBox' },
  },
  { variables: { Heading: { type: 'text', exposeOnSpawn: true } } },
  event('Construct').next(set('TextBlock.Text', get('Heading'), get('Title')), print('construct')),
  event('Destruct').next(print('destruct')),
  bound('Start.OnClicked').next(print('start'), node('RemoveFromParent')),
  echo('Volume.OnValueChanged', 'Value'),
  echo('Hard.OnCheckStateChanged', 'IsChecked'),
  echo('Player.OnTextCommitted', 'Text'),
);

test('a menu is plain state, whose controls are used by name and answer through bound events', async () => {
  const session = await play({ blueprints: { WBP_Menu } }, show('WBP_Menu', { Heading: 'Welcome' }));
  const { game } = session;
  expect(game.world.findWidget('WBP_Menu.Title').text).toBe('Welcome');
  expect(game.world.findWidget('Column').children.map(({ name }) => name)).toEqual(['Title', 'Start']);
  game.sendInput(
    { kind: 'change', widget: 'Volume', value: 7 },
    { kind: 'click', widget: 'Hard' },
    { kind: 'commit', widget: 'Player', value: '<b>' },
    { kind: 'click', widget: 'Start' },
    { kind: 'click', widget: 'Start' },
  );
  expect(printed(session)).toEqual(['construct']);
  game.tick(0.1);
  expect(printed(session)).toEqual([
    'Volume.OnValueChanged 1.0',
    'Hard.OnCheckStateChanged true',
    'Player.OnTextCommitted <b>',
    'start',
    'destruct',
    expect.stringContaining('There is no widget "Start" on the screen'),
  ]);
});

test.each([
  ['IsEnabled', false],
  ['Visibility', 'Hidden'],
  ['Visibility', 'HitTestInvisible'],
])('a button cannot be clicked inside a panel whose %s is %s', async (name, value) => {
  const session = await play({ blueprints: { WBP_Menu } }, show('WBP_Menu'));
  session.game.world.findWidget('Column').set(name, value);
  session.game.sendInput({ kind: 'click', widget: 'Start' });
  session.game.tick(0.1);
  expect(printed(session)).toEqual(['construct', expect.stringContaining('hidden or disabled')]);
});

test('Construct goes from the inside out, moving on the screen repeats nothing, and the end of play destructs', async () => {
  const WBP_Outer = widget(
    { List: { class: 'ScrollBox' }, Inner: { class: 'WBP_Menu' } },
    event('Construct').next(print('outer')),
  );
  const session = await play({ blueprints: { WBP_Menu, WBP_Outer } }, show('WBP_Outer'));
  const { world } = session.game;
  const [list, inner] = [world.findWidget('List'), world.findWidget('Inner')];
  list.addChild(inner);
  expect(() => inner.addChild(list)).toThrow('cannot be put inside itself');
  expect(printed(session)).toEqual(['construct', 'outer']);
  list.addChild(world.createWidget('WBP_Menu'));
  session.game.quit();
  expect(printed(session)).toEqual(['construct', 'destruct', 'destruct']);
});

test('widgets tick and wait by real time, in a pause too', async () => {
  const tick = event('Tick');
  const WBP_Clock = widget(
    {},
    event('Construct').next(delay(0.5), print('waited')),
    tick.next(print(tick.pin('DeltaSeconds'))),
  );
  const session = await play({ blueprints: { WBP_Clock } }, show('WBP_Clock'));
  Object.assign(session.game.world, { isPaused: true, timeDilation: 0.1 });
  for (const seconds of [0.25, 0.25]) session.game.tick(seconds);
  expect(printed(session)).toEqual(['0.25', 'waited', '0.25']);
});

test('a widget component shows its widget for as long as its actor plays', async () => {
  const BP_Sign = blueprint({
    components: { Label: { class: 'WidgetComponent', values: { WidgetClass: 'WBP_Menu' } } },
  });
  const session = await play(
    { blueprints: { WBP_Menu, BP_Sign }, actors: { Sign: { class: 'BP_Sign' } } },
    onBeginPlay(node('RemoveAllWidgets')),
  );
  const sign = session.game.world.findActor('Sign');
  expect(sign.get('Label').widget.isOnScreen).toBe(true);
  sign.destroy();
  expect(printed(session)).toEqual(['construct', 'destruct']);
});

test.each([
  [{ A: widget({ Box: { class: 'BoxComponent' } }) }, 'BoxComponent'],
  [{ A: blueprint({ components: { Go: { class: 'ButtonWidget' } } }) }, 'ButtonWidget'],
  [
    { A: widget({ Words: { class: 'TextBlock' }, Go: { class: 'ButtonWidget', attachTo: 'Words' } }) },
    'cannot hold other widgets',
  ],
  [{ A: widget({ Me: { class: 'A' } }) }, 'inside itself'],
  [{ A: widget({ Other: { class: 'B' } }), B: widget({ Back: { class: 'A' } }) }, 'inside itself'],
])('a tree that cannot be built is one error: %#', async (blueprints, words) => {
  expect((await problemsOf({ blueprints })).map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
});

const WBP_Options = widget(
  {
    Pages: { class: 'WidgetSwitcher', values: { Visibility: 'SelfHitTestInvisible' } },
    Fire: { class: 'ButtonWidget', attachTo: 'Pages' },
    Quality: { class: 'ComboBox', attachTo: 'Pages', values: { Options: ['Low', 'High'] } },
  },
  ...['OnPressed', 'OnReleased', 'OnClicked'].map((name) => bound(`Fire.${name}`).next(print(name))),
  echo('Quality.OnSelectionChanged', 'SelectedItem'),
);
const onFire = (kind, value?) => ({ kind, widget: 'Fire', ...(value === undefined ? {} : { value }) });
const [DOWN, UP, CLICK, LEAVE] = [onFire('hold', true), onFire('hold', false), onFire('click'), onFire('hover', false)];

test.each([
  ['a mouse', [DOWN, UP, CLICK], ['OnPressed', 'OnReleased', 'OnClicked']],
  ['a finger', [DOWN, UP, LEAVE, CLICK], ['OnPressed', 'OnReleased', 'OnClicked']],
  ['a key', [CLICK], ['OnPressed', 'OnReleased', 'OnClicked']],
  ['a pointer that slides off', [DOWN, LEAVE, UP], ['OnPressed', 'OnReleased']],
])('a button is pressed and released once by %s', async (_, events, expected) => {
  const session = await play({ blueprints: { WBP_Options } }, show('WBP_Options'));
  session.game.sendInput(...events);
  session.game.tick(0.1);
  expect(printed(session)).toEqual(expected);
});

test('only the page that a switcher shows can be used, and a combo box takes only its options', async () => {
  const session = await play({ blueprints: { WBP_Options } }, show('WBP_Options'));
  const picking = (value) => {
    session.game.sendInput({ kind: 'change', widget: 'Quality', value });
    session.game.tick(0.1);
    return printed(session);
  };
  expect(picking('High')).toEqual([expect.stringContaining('hidden or disabled')]);
  session.game.world.findWidget('Pages').set('ActiveWidgetIndex', 9);
  expect(picking('High')).toEqual(['Quality.OnSelectionChanged High']);
  expect(picking('High')).toEqual([]);
  expect(picking('Epic')).toEqual([expect.stringContaining('takes no such change')]);
});

test('a widget is initialized once, as it is made', async () => {
  const WBP_Once = widget({}, ...['OnInitialized', 'Construct'].map((name) => event(name).next(print(name))));
  const made = node('CreateWidget', {}, 'WBP_Once');
  const steps = ['AddToViewport', 'RemoveFromParent', 'AddToViewport'].map((type) => node(type, { Target: made }));
  const session = await play({ blueprints: { WBP_Once } }, onBeginPlay(made, print('made'), ...steps));
  expect(printed(session)).toEqual(['OnInitialized', 'made', 'Construct', 'Construct']);
});
