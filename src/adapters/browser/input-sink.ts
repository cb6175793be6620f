import type { PlayerInputEvent } from '../../framework/input/input-events.js';

/** What the page's devices are handed. */
export interface InputSink {
  send(...events: PlayerInputEvent[]): void;
  /** Takes their listeners away. */
  readonly signal: AbortSignal;
}
