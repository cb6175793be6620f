// What menus do to the game around them.
import type { InputMode } from '../../../framework/input/world-input.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { Widget } from '../../../framework/widgets/widget.js';
import type { UnrealName } from '../../../graph/signatures/unreal-names.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Menus';
const RESULT = 'ReturnValue';

/** A page has one player, so the controller may be left unwired. */
const CONTROLLER = pin.object('PlayerController', PlayerController);

const withOldPin = (name: string): UnrealName => ({ name, pins: { Target: CONTROLLER.name } });

const withWidgets = (mode: InputMode, label: string, doc: string): NativeNode =>
  defineNode({
    name: `SetInputMode${mode}`,
    unreal: [`SetInputMode_${mode}`, `SetInputMode_${mode}Ex`].map(withOldPin),
    label,
    category,
    doc,
    keywords: ['cursor', 'mouse', 'menu'],
    inputs: [CONTROLLER, pin.object('InWidgetToFocus', Widget)],
    run(_controller, widget, { world }) {
      world.input.mode = mode;
      widget?.setKeyboardFocus();
    },
  });

export const SetInputModeUIOnly = withWidgets(
  'UIOnly',
  'Set Input Mode UI Only',
  'Frees the mouse, and gives all input to widgets. The game hears none.',
);

export const SetInputModeGameAndUI = withWidgets(
  'GameAndUI',
  'Set Input Mode Game and UI',
  'Frees the mouse for widgets. The game still hears the keys that they do not use.',
);

export const SetInputModeGameOnly = defineNode({
  name: 'SetInputModeGameOnly',
  unreal: [withOldPin('SetInputMode_GameOnly')],
  category,
  doc: 'Gives all input to the game, which captures the mouse unless it shows the cursor.',
  keywords: ['cursor', 'mouse', 'resume'],
  inputs: [CONTROLLER],
  run(_controller, { world }) {
    world.input.mode = 'GameOnly';
  },
});

export const QuitGame = defineNode({
  name: 'QuitGame',
  category,
  doc: 'Ends the game once this frame is over. A page then offers to play it again.',
  keywords: ['exit', 'close', 'stop'],
  inputs: [pin.object('SpecificPlayer', PlayerController)],
  advanced: ['SpecificPlayer'],
  run(_player, { world }) {
    world.wantsToQuit = true;
  },
});

export const SetFullScreen = defineNode({
  name: 'SetFullScreen',
  category,
  doc: 'Asks for the whole screen, or gives it back. A browser only grants it just after a click or a key press.',
  keywords: ['window', 'mode'],
  inputs: [pin.bool('FullScreen', true)],
  run(isFull, { world }) {
    world.services.display.isFullScreen = isFull;
  },
});

export const IsFullScreen = defineNode({
  name: 'IsFullScreen',
  category,
  doc: 'Whether the game has the whole screen, or has just asked for it.',
  keywords: ['window', 'mode'],
  pure: true,
  outputs: [pin.bool(RESULT)],
  run: ({ world }) => world.services.display.isFullScreen,
});

export const SetResolutionScale = defineNode({
  name: 'SetResolutionScale',
  category,
  doc: 'Draws the world with fewer pixels, from 0.25 to 1, which is faster. Widgets stay sharp.',
  keywords: ['quality', 'graphics', 'performance'],
  inputs: [pin.float('Scale', 1)],
  run(scale, { world }) {
    world.services.display.resolutionScale = scale;
  },
});

export const GetResolutionScale = defineNode({
  name: 'GetResolutionScale',
  category,
  doc: "The share of the screen's width and height at which the world is drawn.",
  keywords: ['quality', 'graphics'],
  pure: true,
  outputs: [pin.float(RESULT)],
  run: ({ world }) => world.services.display.resolutionScale,
});
