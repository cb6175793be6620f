import type { Match } from '../adapters/colyseus/match-room.js';
import { createGame, type GameOptions, type Project } from '../create-game.js';
import type { Game } from '../framework/game.js';
import type { LogEntry } from '../framework/log.js';
import { Refusal } from '../graph/problems.js';
import { describeThrow } from '../runtime/machine/native-results.js';
import { Pace } from './pacing.js';

export interface MatchPlan extends Pick<GameOptions, 'level' | 'hooks' | 'saves'> {
  /** That of the first match. Each later one has the next. */
  readonly seed: number;
  /** Frames in a second. */
  readonly rate: number;
  /** How many may be open at once. */
  readonly matches: number;
}

/** Matches are counted from 1. */
export type MatchLog = (entry: LogEntry, match: number) => void;

/** The games of one server. They share nothing but the project, so one that fails takes no other with it. */
export class Matches {
  #opened = 0;
  #playing = 0;

  constructor(
    private readonly project: Project,
    private readonly plan: MatchPlan,
    private readonly log: MatchLog,
  ) {}

  async open(): Promise<Match> {
    if (this.#playing >= this.plan.matches)
      throw new Refusal('The server has no room for another match. Try again later.');
    const number = ++this.#opened;
    this.#playing++;
    try {
      const game = await this.#serve(number);
      const ended = this.#play(game, number).finally(() => this.#playing--);
      return {
        maxPlayers: game.world.gameMode?.maxPlayers ?? 0,
        ended,
        accept: (connection) => (game.hasQuit ? connection.close() : game.accept(connection)),
        close: () => this.#guard(game, number, () => game.quit()),
      };
    } catch (thrown) {
      this.#playing--;
      if (!(thrown instanceof Refusal)) this.#logFailure(number, 0, thrown);
      throw new Refusal('The server could not open a match.');
    }
  }

  async #serve(number: number): Promise<Game> {
    const { level, hooks, saves, seed } = this.plan;
    let isBuilt = false;
    // What is wrong with the project itself has been said before the first match.
    const onLog = (entry: LogEntry): unknown => isBuilt && this.log(entry, number);
    const game = await createGame(this.project, { level, hooks, saves, seed: seed + number - 1, onLog });
    isBuilt = true;
    await game.serve();
    return game;
  }

  async #play(game: Game, number: number): Promise<void> {
    const [pace, seconds] = [new Pace(), 1 / this.plan.rate];
    for (let last = performance.now(); !game.hasQuit; ) {
      await pace.next(seconds);
      const now = performance.now();
      this.#guard(game, number, () => game.tick((now - last) / 1000));
      last = now;
    }
  }

  #guard(game: Game, number: number, work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.#logFailure(number, game.frame, thrown);
      game.abandon();
    }
  }

  #logFailure(number: number, frame: number, thrown: unknown): void {
    this.log({ kind: 'error', text: `${describeThrow('The match', thrown)} It has been closed.`, frame }, number);
  }
}
