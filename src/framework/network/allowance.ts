/** How much of each thing a client may send: at once, and in each second after that. */
export const RATES = {
  messages: { atOnce: 2000, eachSecond: 120 },
  bytes: { atOnce: 1_000_000, eachSecond: 128_000 },
  calls: { atOnce: 2000, eachSecond: 500 },
  moves: { atOnce: 8000, eachSecond: 1000 },
  levels: { atOnce: 1000, eachSecond: 30 },
} as const;

export const MOST_MESSAGE_BYTES = 64_000;

export type Rated = keyof typeof RATES;

/** What a client may still send. The server holds it to the whole of each rate, and it holds itself to a `share`. */
export class Allowance {
  readonly #used: Record<Rated, number> = { messages: 0, bytes: 0, calls: 0, moves: 0, levels: 0 };

  constructor(private readonly share = 1) {}

  advance(seconds: number): void {
    for (const what of Object.keys(RATES) as Rated[])
      this.#used[what] = Math.max(0, this.#used[what] - RATES[what].eachSecond * this.share * seconds);
  }

  /** False, with nothing taken, if that much is not left. */
  take(what: Rated, amount = 1): boolean {
    if (this.#used[what] + amount > RATES[what].atOnce * this.share) return false;
    this.#used[what] += amount;
    return true;
  }
}
