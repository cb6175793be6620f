import type { ScreenRay } from '../../../framework/input/projection.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { type Vector, type Vector2, ZERO_VECTOR } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Input';
const PLAYER = pin.target(PlayerController);
/** There is one screen, so the pin may stay empty. */
const WHOSE = pin.object('Player', PlayerController);
const IS_THERE = pin.bool('ReturnValue');
const PIXEL = [pin.float('LocationX'), pin.float('LocationY')] as const;
const CORNER: Vector2 = { x: 0, y: 0 };

const rayResults = (ray: ScreenRay | undefined): [location: Vector, direction: Vector] =>
  ray ? [ray.location, ray.direction] : [ZERO_VECTOR, ZERO_VECTOR];

export const GetViewportSize = defineNode({
  name: 'GetViewportSize',
  unreal: ['WidgetLayoutLibrary.GetViewportSize'],
  category,
  doc: "The width and height of the game's picture, in pixels.",
  keywords: ['screen', 'resolution', 'window'],
  pure: true,
  outputs: [pin.vector2('ReturnValue')],
  run: ({ world }) => world.services.devices.viewport,
});

export const GetViewportWidthAndHeight = defineNode({
  name: 'GetViewportWidthAndHeight',
  label: 'Get Viewport Width and Height',
  unreal: ['PlayerController.GetViewportSize'],
  category,
  doc: "The width and height of the game's picture, in whole pixels.",
  keywords: ['screen', 'resolution', 'size'],
  pure: true,
  inputs: [PLAYER],
  outputs: [pin.int('SizeX'), pin.int('SizeY')],
  run: ({ playerInput: { viewportSize } }) => ({
    SizeX: Math.round(viewportSize.x),
    SizeY: Math.round(viewportSize.y),
  }),
});

export const GetMousePosition = defineNode({
  name: 'GetMousePosition',
  category,
  doc: 'Where the cursor is, in pixels from the top left of the screen. The result is false while it is not there.',
  keywords: ['cursor', 'pointer'],
  pure: true,
  inputs: [PLAYER],
  outputs: [...PIXEL, IS_THERE],
  run({ playerInput: { cursorPosition: at } }) {
    return { LocationX: at?.x ?? 0, LocationY: at?.y ?? 0, ReturnValue: at !== undefined };
  },
});

export const GetInputTouchState = defineNode({
  name: 'GetInputTouchState',
  unreal: [{ name: 'GetInputTouchState', pins: { FingerIndex: 'Finger' } }],
  category,
  doc: 'Where a finger is, in pixels from the top left of the screen, and whether it is down.',
  keywords: ['finger', 'tap', 'mobile'],
  pure: true,
  inputs: [PLAYER, pin.int('Finger', 1)],
  outputs: [...PIXEL, pin.bool('IsCurrentlyPressed')],
  run({ playerInput }, finger) {
    const { x, y } = playerInput.getTouchPosition(finger) ?? CORNER;
    return { LocationX: x, LocationY: y, IsCurrentlyPressed: playerInput.isKeyDown(`Touch${finger}`) };
  },
});

export const ConvertMouseLocationToWorldSpace = defineNode({
  name: 'ConvertMouseLocationToWorldSpace',
  unreal: ['DeprojectMousePositionToWorld'],
  category,
  doc: 'The line through the world that the cursor points along. The result is false while there is no cursor.',
  keywords: ['deproject', 'cursor', 'ray', 'aim'],
  pure: true,
  inputs: [PLAYER],
  outputs: [pin.vector('WorldLocation'), pin.vector('WorldDirection'), IS_THERE],
  run({ playerInput }) {
    const at = playerInput.cursorPosition;
    const [WorldLocation, WorldDirection] = rayResults(at && playerInput.deproject(at));
    return { WorldLocation, WorldDirection, ReturnValue: at !== undefined };
  },
});

export const ConvertScreenLocationToWorldSpace = defineNode({
  name: 'ConvertScreenLocationToWorldSpace',
  unreal: ['DeprojectScreenPositionToWorld'],
  category,
  doc: 'The line through the world that shows so many pixels right of and below the top left of the screen.',
  keywords: ['deproject', 'ray', 'crosshair'],
  pure: true,
  inputs: [PLAYER, pin.float('ScreenX'), pin.float('ScreenY')],
  outputs: [pin.vector('WorldLocation'), pin.vector('WorldDirection'), IS_THERE],
  run({ playerInput }, x, y) {
    const ray = Number.isFinite(x + y) ? playerInput.deproject({ x, y }) : undefined;
    const [WorldLocation, WorldDirection] = rayResults(ray);
    return { WorldLocation, WorldDirection, ReturnValue: ray !== undefined };
  },
});

export const DeprojectScreenToWorld = defineNode({
  name: 'DeprojectScreenToWorld',
  label: 'Deproject Screen to World',
  category,
  doc: 'The line through the world that shows at a pixel of the screen: where it starts, and which way it goes.',
  keywords: ['convert', 'ray', 'unproject', 'crosshair'],
  pure: true,
  inputs: [WHOSE, pin.vector2('ScreenPosition')],
  outputs: [pin.vector('WorldPosition'), pin.vector('WorldDirection'), IS_THERE],
  run(player, at, { world }) {
    const input = (player ?? world.playerController)?.playerInput;
    const ray = Number.isFinite(at.x + at.y) ? input?.deproject(at) : undefined;
    const [WorldPosition, WorldDirection] = rayResults(ray);
    return { WorldPosition, WorldDirection, ReturnValue: ray !== undefined };
  },
});

export const ProjectWorldToScreen = defineNode({
  name: 'ProjectWorldToScreen',
  unreal: [
    {
      name: 'PlayerController.ProjectWorldLocationToScreen',
      pins: { self: 'Player', WorldLocation: 'WorldPosition', ScreenLocation: 'ScreenPosition' },
    },
  ],
  label: 'Project World to Screen',
  category,
  doc: 'The pixel of the screen at which a place in the world shows. The result is false if it is behind the camera.',
  keywords: ['convert', 'marker', 'hud'],
  pure: true,
  inputs: [WHOSE, pin.vector('WorldPosition')],
  outputs: [pin.vector2('ScreenPosition'), IS_THERE],
  run(player, place, { world }) {
    const at = (player ?? world.playerController)?.playerInput.project(place);
    return { ScreenPosition: at ?? CORNER, ReturnValue: at !== undefined };
  },
});
