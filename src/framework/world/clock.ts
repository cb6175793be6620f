import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { Widget } from '../widgets/widget.js';
import { WorldObject } from '../world-object.js';

/** After a long stall, game time loses the rest, so that nothing leaps through a wall. */
export const LONGEST_FRAME = 0.4;

/** A world's time. */
export class Clock {
  time = 0;
  realTime = 0;
  /** Game time, as if the game had never been paused. */
  unpausedTime = 0;
  /** Real time, less the pauses. */
  audioTime = 0;
  /** The game time that this frame covers, or would cover if the game were not paused. */
  delta = 0;
  /** The frame's time as it was given, which is what sounds go by. */
  realDelta = 0;
  /** Takes effect from the next frame, so that each frame is whole. */
  isPaused = false;
  /** This frame is a paused one. */
  isHeld = false;

  advance(frameSeconds: number, dilation: number): void {
    this.isHeld = this.isPaused;
    this.delta = Math.min(frameSeconds, LONGEST_FRAME) * Math.max(0, dilation || 0);
    this.realDelta = frameSeconds;
    this.realTime += frameSeconds;
    this.unpausedTime += this.delta;
    if (this.isHeld) return;
    this.time += this.delta;
    this.audioTime += frameSeconds;
  }

  /** Whether time passes for an object in this frame. */
  runsFor(object: ScriptObject): boolean {
    return !this.isHeld || object instanceof Widget || (object instanceof WorldObject && object.ticksWhenPaused);
  }

  /** The delta with the dilation of the object's actor. A widget goes by real time. */
  deltaFor(object: ScriptObject): number {
    if (object instanceof Widget) return this.realDelta;
    return object instanceof WorldObject ? this.delta * object.actor.customTimeDilation : this.delta;
  }
}
