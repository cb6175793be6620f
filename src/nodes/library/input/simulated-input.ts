// For gameplay tests. What these nodes send waits in the inbox like a player's input, and arrives in the next frame.
import { type PlayerInputEvent, readInputEvent } from '../../../framework/input/input-events.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { InputKeyType, NO_KEY } from '../../../graph/input/keys.js';
import { Refusal } from '../../../graph/problems.js';
import { type Arguments, defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';

const KEY = pin.enum('Key', InputKeyType);
const POSITION = pin.vector2('Position');
const FINGER = pin.int('Finger', 1);

function simulation<const Inputs extends readonly NativePin[]>(
  name: string,
  doc: string,
  inputs: Inputs,
  eventsFor: NoInfer<(...values: Arguments<Inputs>) => PlayerInputEvent[]>,
): NativeNode {
  return defineNode<readonly NativePin[]>({
    name,
    category: 'Testing',
    doc,
    keywords: ['test', 'input', 'inject', 'fake', 'script'],
    inputs,
    run(...values) {
      const { catalog, inbox } = (values.pop() as NodeContext).world.services;
      if (values[0] === NO_KEY) throw new Refusal('No key was chosen. Give "Key" one, such as SpaceBar.');
      for (const event of eventsFor(...(values as unknown as Arguments<Inputs>)))
        inbox.post({ kind: 'input', event: readInputEvent(event, catalog.input) });
    },
  });
}

export const SimulateKeyPress = simulation(
  'SimulateKeyPress',
  'Presses a key as the player would, and holds it down.',
  [KEY],
  (key) => [{ kind: 'press', key }],
);

export const SimulateKeyRelease = simulation(
  'SimulateKeyRelease',
  'Lets go of a key as the player would.',
  [KEY],
  (key) => [{ kind: 'release', key }],
);

export const SimulateKeyTap = simulation(
  'SimulateKeyTap',
  'Presses a key or a mouse button and lets go at once, as the player would.',
  [KEY],
  (key) => [
    { kind: 'press', key },
    { kind: 'release', key },
  ],
);

export const SimulateAxisKey = simulation(
  'SimulateAxisKey',
  'Pushes a stick or a trigger to a value and holds it there, or moves the mouse or its wheel by that much.',
  [KEY, pin.float('Value', 1)],
  (key, value) => [{ kind: 'axis', key, value }],
);

export const SimulateCursorMove = simulation(
  'SimulateCursorMove',
  'Puts the cursor at a place on the screen, in pixels from the top left, as the player would.',
  [POSITION],
  (position) => [{ kind: 'cursor', position }],
);

export const SimulateTouch = simulation(
  'SimulateTouch',
  'Puts a finger on the screen, or slides it to a new place, as the player would.',
  [POSITION, FINGER],
  (position, finger) => [{ kind: 'touch', finger, position }],
);

export const SimulateTouchEnd = simulation(
  'SimulateTouchEnd',
  'Lifts a finger off the screen, as the player would.',
  [FINGER],
  (finger) => [{ kind: 'touch', finger, position: null }],
);

const WIDGET = pin.string('Widget');

export const SimulateWidgetClick = simulation(
  'SimulateWidgetClick',
  'Clicks a button or a check box on the screen, as the player would. Name it as Play, or as WBP_Menu.Play.',
  [WIDGET],
  (widget) => [{ kind: 'click', widget }],
);

export const SimulateSliderDrag = simulation(
  'SimulateSliderDrag',
  'Drags a slider on the screen to a value, as the player would.',
  [WIDGET, pin.float('Value')],
  (widget, value) => [{ kind: 'change', widget, value }],
);

export const SimulateTyping = simulation(
  'SimulateTyping',
  'Types in a text box on the screen and presses Enter, as the player would.',
  [WIDGET, pin.string('Text')],
  (widget, value) => [{ kind: 'commit', widget, value }],
);
