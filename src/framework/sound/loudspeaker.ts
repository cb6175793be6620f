/** How a sound reaches the listener. */
export interface Mix {
  readonly gain: number;
  /** From -1, on the left, to 1. */
  readonly pan: number;
  readonly pitch: number;
  readonly isLooping: boolean;
}

/** One sound that is coming out of a loudspeaker. */
export interface Voice {
  adjust(mix: Mix): void;
  /** Also releases all that it holds. */
  stop(): void;
}

/** Where sounds come out. Play never asks it anything: only the `Mixer` does. */
export interface Loudspeaker {
  /** In seconds, and 0 for a sound that cannot be played. Undefined until it is ready, which asking brings about. */
  lengthOf(sound: string): number | undefined;
  /** Starts a sound that is ready, so many seconds in. Undefined if nothing can be heard yet. */
  start(sound: string, position: number, mix: Mix): Voice | undefined;
}
