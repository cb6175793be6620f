// What the server's rooms and a client agree on, beneath the game's own messages.
import { Refusal } from '../../graph/problems.js';

export const ROOM = 'match';

/** The type of Colyseus message that carries the game's bytes. */
export const GAME_BYTES = 0;

export const LONGEST_MATCH_NAME = 64;

/** Empty for whichever match has room. Letter case makes no difference. */
export function readMatchName(given: unknown): string {
  if (typeof given === 'string' && given.length <= LONGEST_MATCH_NAME && /^[\p{L}\p{N} _-]*$/u.test(given))
    return given.toLowerCase();
  throw new Refusal(
    `The name of a match has up to ${LONGEST_MATCH_NAME} letters, digits, spaces, hyphens and underscores.`,
  );
}
