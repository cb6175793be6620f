// Makers for the nodes that move, turn and scale actors and components.

import type { SceneComponent } from '../../../framework/components/scene-component.js';
import { HitResult, NO_HIT } from '../../../framework/physics/hit-result.js';
import { moveComponent } from '../../../framework/physics/swept-move.js';
import {
  addRelativeLocation,
  addWorldOffset,
  type Move,
  type Pose,
  setRelativeLocation,
  setWorldLocation,
} from '../../../math/moves.js';
import type { Rotator } from '../../../math/rotator.js';
import type { Vector } from '../../../math/vector.js';
import type { Native } from '../../../runtime/bytecode/bytecode.js';
import type { NativeClass } from '../../../runtime/definitions/define-class.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import type { ScriptObject } from '../../../runtime/objects/script-object.js';
import { describing, type Heading } from '../space/spatial-formulas.js';

/** Several pins that make one value. */
interface Joined<T> {
  readonly pins: readonly NativePin[];
  join(first: never, second: never): T;
}

export const POSE: Joined<Pose> = {
  pins: [pin.vector('NewLocation'), pin.rotator('NewRotation')],
  join: (location: Vector, rotation: Rotator) => ({ location, rotation }),
};

type Maker = <T>(heading: Heading, input: NativePin<T> | Joined<T>, move: Move<T>) => NativeNode;

export interface Movers {
  /** With Sweep, Teleport and SweepHitResult. */
  readonly mover: Maker;
  /** The same, and it says whether the thing moved at all. */
  readonly reportingMover: Maker;
  /** With TeleportPhysics, and it says whether the thing has a place. */
  readonly turner: Maker;
  readonly scaler: Maker;
}

/** `move` gives false for something that has no place in the world. */
type Movable = ScriptObject & { move<T>(move: Move<T>, value: T): unknown };

const OPTIONS = [pin.bool('Sweep'), pin.bool('Teleport')];
const [HIT, MOVED] = [pin.struct('SweepHitResult', HitResult), pin.bool('ReturnValue')];

/** The moves that only set a relative location or add to it. Those in the world are the same while it hangs from nothing. */
const PLAIN_MOVES = new Map<unknown, { readonly isOffset: boolean; readonly isInWorld: boolean }>([
  [setRelativeLocation, { isOffset: false, isInWorld: false }],
  [addRelativeLocation, { isOffset: true, isInWorld: false }],
  [setWorldLocation, { isOffset: false, isInWorld: true }],
  [addWorldOffset, { isOffset: true, isInWorld: true }],
]);

function inPlaceFor<Target>(move: unknown, rootOf: (target: Target) => SceneComponent | null): Native['inPlace'] {
  const plain = PLAIN_MOVES.get(move);
  if (!plain) return undefined;
  const { isOffset, isInWorld } = plain;
  return (target: Target, numbers, at) => {
    const root = rootOf(target);
    if (root === null || (isInWorld && root.attachParent !== null)) return false;
    root.moveInPlace(numbers, at, isOffset);
    return true;
  };
}

export function moversOf<Target extends Movable>(
  owner: NativeClass<Target>,
  category: string,
  rootOf: (target: Target) => SceneComponent | null,
): Movers {
  const maker =
    (options: readonly NativePin[], outputs: readonly NativePin[]): Maker =>
    <T>(heading: Heading, input: NativePin<T> | Joined<T>, move: Move<T>) => {
      const { pins, join } = 'pins' in input ? input : { pins: [input], join: (value: T): T => value };
      const plain = (target: Target, first: never, second: never): unknown => target.move(move, join(first, second));
      const run = (target: Target, ...given: never[]): unknown => {
        const [root, flags] = [rootOf(target), given.slice(pins.length, pins.length + options.length)];
        const how = { sweep: options === OPTIONS && flags[0], teleport: flags.at(-1) };
        const hit = root ? moveComponent(root, move, join(given[0], given[1]), how) : undefined;
        const ReturnValue = root ? hit?.Time !== 0 : plain(target, given[0], given[1]);
        if (outputs.length > 1) return { SweepHitResult: hit ?? NO_HIT, ReturnValue };
        return outputs[0] === HIT ? (hit ?? NO_HIT) : ReturnValue;
      };
      return defineNode<readonly NativePin[], readonly NativePin[]>({
        ...describing(category)(...heading),
        inputs: [pin.target(owner), ...pins, ...options],
        outputs,
        shortcut: {
          without: [...options, HIT].map(({ name }) => name),
          run: plain as never,
          inPlace: inPlaceFor(move, rootOf),
        },
        run: run as never,
      });
    };
  return {
    mover: maker(OPTIONS, [HIT]),
    reportingMover: maker(OPTIONS, [HIT, MOVED]),
    turner: maker([pin.bool('TeleportPhysics')], [MOVED]),
    scaler: maker([], []),
  };
}
