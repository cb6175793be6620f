import { MemoryNetwork } from '../../../src/framework/network/memory-network.js';
import type { Editor } from '../editor.js';
import { machinesFor, type PlayRequest } from './machines.js';
import { Play } from './play.js';

/** All that one press of Play runs: a game by itself, or a server and its clients, which play each frame together. */
export class Match {
  readonly plays: readonly Play[];
  /** The one that the debugger, the Outliner and the other instruments show. */
  picked: Play;
  readonly #network = new MemoryNetwork();

  constructor(
    private readonly editor: Editor,
    readonly request: PlayRequest,
  ) {
    this.plays = machinesFor(request).map((machine) => new Play(editor, machine));
    this.picked = this.plays[0];
  }

  /** None unless there are several players. */
  get clients(): readonly Play[] {
    return this.plays.slice(1);
  }

  /** A client that quits leaves the others playing. */
  get isOver(): boolean {
    const { plays, clients } = this;
    return plays[0].isOver || (clients.length > 0 && clients.every(({ isOver }) => isOver));
  }

  /** Call it once each play has its game. */
  async begin(): Promise<void> {
    const [{ session, game }] = this.plays;
    await session.begin();
    for (const client of this.clients) {
      if (game.hasQuit) return;
      const [near, far] = this.#network.connect();
      game.accept(far);
      await client.session.begin(near);
    }
  }

  /** Makes its screens. Of several, the one that last had the focus is heard. */
  createScreens(): void {
    for (const play of this.plays) play.createScreen();
    const hear = (heard: Play): void => {
      for (const client of this.clients) client.isHeard = client === heard;
    };
    for (const client of this.clients) client.screen?.element.addEventListener('focusin', () => hear(client));
    hear(this.clients[0]);
  }

  /** The screen that has the keyboard when play starts or goes on. */
  get front(): Play {
    return this.clients.find(({ isHeard }) => isHeard) ?? this.plays[0];
  }

  /** A play that has stopped at a node, and the picked one if that has. */
  catchUp(): Play | undefined {
    return [this.picked, ...this.plays].find(({ cursor }) => cursor.catchUp());
  }

  playFrame(seconds: number): void {
    this.#network.delay = this.editor.playOptions.delayMs / 1000;
    this.#network.advance(seconds);
    for (const play of this.plays) {
      play.playFrame(seconds);
      this.#network.advance(0);
    }
  }

  /** Plays what belongs in some real time. */
  playFor(seconds: number): void {
    if (this.request.replay) this.picked.replayFor(seconds);
    else this.playFrame(seconds);
  }

  /** Also while it is starting. */
  end(): void {
    for (const play of this.plays) play.end();
  }
}
