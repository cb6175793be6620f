import type { PlayStart, Replay } from '../../../src/framework/debugging/replay.js';

export const MOST_PLAYERS = 4;

export interface PlayRequest {
  readonly start: PlayStart;
  readonly replay?: Replay;
  /** With more than one, a server and a client for each player start in place of `start`. */
  readonly players?: number;
}

/** One game among those that a request starts. */
export interface Machine {
  /** Its place in the order in which each frame is played. A client's is its player's number. */
  readonly index: number;
  /** Absent for a game with no server. */
  readonly name?: string;
  readonly start: PlayStart;
  readonly replay?: Replay;
}

const NAMES: Partial<Record<PlayStart, string>> = { server: 'Server', client: 'Client' };

export function machinesFor({ start, replay, players = 1 }: PlayRequest): Machine[] {
  if (players === 1) return [{ index: 0, name: NAMES[start], start, replay }];
  return Array.from({ length: players + 1 }, (_, index) =>
    index === 0
      ? { index, name: NAMES.server, start: 'server' }
      : { index, name: `${NAMES.client} ${index}`, start: 'client' },
  );
}
