import type { PlayerInput } from '../../../framework/input/player-input.js';
import { CollisionChannel } from '../../../framework/physics/channels.js';
import { HitResult, NO_HIT } from '../../../framework/physics/hit-result.js';
import type { QueryOptions } from '../../../framework/physics/queries.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import type { Vector2 } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

const PLAYER = pin.target(PlayerController);
const CHANNEL = pin.enum('TraceChannel', CollisionChannel, 'Visibility');

const TRACE = {
  category: 'Input',
  keywords: ['trace', 'pick', 'select', 'click', 'mouse', 'raycast'],
  pure: true,
  usesPhysics: true,
  outputs: [pin.struct('HitResult', HitResult), pin.bool('ReturnValue')],
} as const;

function hitAt(
  input: PlayerInput,
  at: Vector2 | undefined,
  options: QueryOptions,
): { HitResult: HitResult; ReturnValue: boolean } {
  const hit = at && input.traceAt(at, options);
  return { HitResult: hit ?? NO_HIT, ReturnValue: hit !== undefined };
}

export const GetHitResultUnderCursorByChannel = defineNode({
  ...TRACE,
  name: 'GetHitResultUnderCursorByChannel',
  unreal: ['GetHitResultUnderCursor'],
  label: 'Get Hit Result Under Cursor by Channel',
  doc: 'The nearest thing that the cursor points at, and where. The result is false if there is none.',
  inputs: [PLAYER, CHANNEL],
  run: ({ playerInput }, channel) => hitAt(playerInput, playerInput.cursorPosition, { channel }),
});

export const GetHitResultUnderCursorForObjects = defineNode({
  ...TRACE,
  name: 'GetHitResultUnderCursorForObjects',
  label: 'Get Hit Result Under Cursor for Objects',
  doc: 'The nearest thing of some types that the cursor points at, and where. The result is false if there is none.',
  inputs: [PLAYER, pin.array(pin.enum('ObjectTypes', CollisionChannel))],
  run: ({ playerInput }, objectTypes) => hitAt(playerInput, playerInput.cursorPosition, { objectTypes }),
});

export const GetHitResultUnderFingerByChannel = defineNode({
  ...TRACE,
  name: 'GetHitResultUnderFingerByChannel',
  unreal: [
    ...['GetHitResultUnderFingerByChannel', 'GetHitResultUnderFinger'].map((name) => ({
      name,
      pins: { FingerIndex: 'Finger' },
    })),
  ],
  label: 'Get Hit Result Under Finger by Channel',
  doc: 'The nearest thing that shows under a finger, and where. The result is false if there is none.',
  inputs: [PLAYER, pin.int('Finger', 1), CHANNEL],
  run: ({ playerInput }, finger, channel) => hitAt(playerInput, playerInput.getTouchPosition(finger), { channel }),
});
