import { HUDActor } from '../../../framework/players/hud-actor.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { WHITE } from '../../../math/color.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'HUD';
const { action } = membersOf(HUDActor, category);
const ofPlayer = membersOf(PlayerController, category);
const keywords = ['canvas', 'crosshair', 'screen'];
const PLACE = [pin.float('ScreenX'), pin.float('ScreenY')] as const;
const AREA = [...PLACE, pin.float('ScreenW'), pin.float('ScreenH')] as const;

export const GetHUD = ofPlayer.getter(
  'Get HUD',
  "A player's HUD actor, or None.",
  ['screen'],
  pin.object('ReturnValue', HUDActor),
  (it) => it.hud,
);

export const ClientSetHUD = ofPlayer.action(
  'Client Set HUD',
  'Gives a player a HUD of another class, or none.',
  ['screen'],
  [pin.class('NewHUDClass', HUDActor)],
  (it, className) => it.setHUD(className),
);

export const DrawText = action(
  'Draw Text',
  'During DrawHUD, writes so many pixels from the top left of the screen.',
  keywords,
  [pin.string('Text'), pin.color('TextColor', WHITE), ...PLACE, pin.float('Scale', 1)],
  (it, text, color, x, y, scale) => it.draw({ kind: 'text', at: { x, y }, text, color, scale }),
);

export const DrawRect = action(
  'Draw Rect',
  'During DrawHUD, fills a rectangle of the screen.',
  keywords,
  [pin.color('RectColor', WHITE), ...AREA],
  (it, color, x, y, width, height) =>
    it.draw({ kind: 'patch', at: { x, y }, size: { x: width, y: height }, texture: null, color }),
);

export const DrawTexture = action(
  ['Draw Texture', 'HUD.DrawTextureSimple'],
  'During DrawHUD, shows a picture in a rectangle of the screen. With no width or height, it has its own.',
  keywords,
  [pin.asset('Texture', 'image'), ...AREA, pin.color('TintColor', WHITE)],
  (it, texture, x, y, width, height, color) =>
    it.draw({ kind: 'patch', at: { x, y }, size: { x: width, y: height }, texture, color }),
);

export const DrawLine = action(
  'Draw Line',
  'During DrawHUD, draws a line between two pixels of the screen.',
  keywords,
  [
    pin.float('StartScreenX'),
    pin.float('StartScreenY'),
    pin.float('EndScreenX'),
    pin.float('EndScreenY'),
    pin.color('LineColor', WHITE),
    pin.float('LineThickness'),
  ],
  (it, x, y, toX, toY, color, thickness) =>
    it.draw({ kind: 'line', at: { x, y }, to: { x: toX, y: toY }, color, thickness }),
);
