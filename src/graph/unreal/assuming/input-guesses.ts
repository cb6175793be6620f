// The text names its input actions and axes, but not their keys. These are what games most often give such names.
import type { Entry } from '../../documents/documents.js';

type Scales = Readonly<Record<string, number>>;

const ACTIONS: readonly (readonly [RegExp, ...string[]])[] = [
  [/jump/i, 'SpaceBar', 'Gamepad_FaceButton_Bottom'],
  [/fire|shoot|attack|primary|click/i, 'LeftMouseButton', 'Gamepad_RightTrigger'],
  [/aim|zoom|secondary|block/i, 'RightMouseButton', 'Gamepad_LeftTrigger'],
  [/sprint|run|dash/i, 'LeftShift', 'Gamepad_LeftThumbstick'],
  [/crouch|slide/i, 'C', 'Gamepad_FaceButton_Right'],
  [/pause|menu/i, 'P', 'Gamepad_Special_Right'],
  [/interact|use|open|pick|grab|action/i, 'E', 'Gamepad_FaceButton_Left'],
  [/reload|restart|reset/i, 'R'],
  [/inventory/i, 'I'],
  [/light|torch/i, 'F'],
];

const FORWARD = { W: 1, S: -1, Up: 1, Down: -1, Gamepad_LeftY: 1 };
const SIDEWAYS = { D: 1, A: -1, Right: 1, Left: -1, Gamepad_LeftX: 1 };

const AXES: readonly (readonly [RegExp, Scales])[] = [
  [/(?:turn|yaw).*(?:rate|gamepad)/i, { Gamepad_RightX: 1 }],
  [/(?:look|pitch).*(?:rate|gamepad)/i, { Gamepad_RightY: 1 }],
  [/(?:look|camera|aim|mouse).*_X$|turn|yaw|look.*(?:right|left)|mouse.?x/i, { MouseX: 2 }],
  [/look|pitch|(?:camera|aim|mouse).*Y$/i, { MouseY: 2 }],
  [/right|left|strafe|horizontal|steer|side|X$/i, SIDEWAYS],
  [/forward|vertical|throttle|move.?up|Y$/i, FORWARD],
  [/zoom|scroll|wheel/i, { MouseWheelAxis: 1 }],
];

export const keysForAction = (name: string): string[] => {
  const [, ...keys] = ACTIONS.find(([pattern]) => pattern.test(name)) ?? [];
  return keys;
};

export const keysForAxis = (name: string): Entry<number>[] =>
  Object.entries(AXES.find(([pattern]) => pattern.test(name))?.[1] ?? {}).map(([key, value]) => ({ name: key, value }));
