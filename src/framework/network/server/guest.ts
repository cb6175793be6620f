import type { Rotator } from '../../../math/rotator.js';
import type { PlayerController } from '../../players/player-controller.js';
import type { GameServices } from '../../services.js';
import { Allowance } from '../allowance.js';
import { type Dialect, Writer } from '../bytes.js';
import { ROUNDED_ROTATOR } from '../forms.js';
import { News, PATIENCE, ToClient } from '../protocol.js';
import { unpackReference } from '../references.js';
import { Audience, type Standings } from './audience.js';
import { LevelNews } from './level-news.js';
import { RemotePawn } from './remote-pawn.js';
import type { Replicas } from './replicas.js';

/** A client, as the server sees it. */
export class Guest {
  stage: 'unknown' | 'loading' | 'playing' = 'unknown';
  /** As in `?Name=Ada`. */
  options = '';
  /** From when it has logged in. It only outlives a level by seamless travel. */
  player: PlayerController | undefined;
  /** The number of the last `open` that it was sent. */
  opened = 0;
  /** The real time that has passed since it was last heard, or while it loads, since it began to. */
  waited = 0;
  levelNews = new LevelNews();
  readonly audience: Audience;
  readonly allowance = new Allowance();
  /** It can only name the spawned actors that it has been sent. */
  readonly dialect: Dialect;
  #pawn: RemotePawn | undefined;
  /** The control rotation that the client is known to have. */
  #look: Rotator | undefined;
  #silence = 0;
  readonly #out: Writer;

  constructor(
    readonly link: number,
    private readonly services: GameServices,
    private readonly replicas: Replicas,
  ) {
    const audience = new Audience(replicas);
    const { componentOf } = replicas;
    const actorWith = (id: number): ReturnType<Replicas['actorWith']> =>
      audience.has(replicas.with(id)) ? replicas.actorWith(id) : undefined;
    this.audience = audience;
    this.#out = new Writer(replicas.dialect);
    this.dialect = {
      ...replicas.dialect,
      isStrict: true,
      unpack: (from) => unpackReference(from, { world: replicas.world, actorWith, componentOf }),
    };
  }

  get name(): string {
    return this.player ? `The player of ${this.player.name}` : `Client ${this.link}`;
  }

  /** What moves the pawn that its player has now. */
  get pawn(): RemotePawn | undefined {
    const pawn = this.player?.pawn;
    if (pawn !== this.#pawn?.pawn) this.#pawn = pawn ? new RemotePawn(pawn, this.replicas) : undefined;
    return this.#pawn;
  }

  /** A rotation that the server has set, and not yet sent, stands. */
  turn(look: Rotator): void {
    const { player } = this;
    if (!player || player.controlRotation !== this.#look || player.isLookInputIgnored) return;
    player.controlRotation = look;
    this.#look = player.controlRotation;
  }

  /** Has it load the server's level. */
  open(): void {
    const out = this.#out;
    if (!this.player?.isValid) this.player = undefined;
    const isSeamless = this.player !== undefined;
    const carried = this.audience.travel(isSeamless);
    Object.assign(this, { stage: 'loading', waited: 0, levelNews: new LevelNews() });
    out.whole(ToClient.open);
    out.whole(++this.opened);
    out.text(this.replicas.world.persistentLevel.name);
    for (const number of [Number(isSeamless), carried.length, ...carried]) out.whole(number);
    this.#send();
  }

  /** Sends what has changed in this frame. Without `standings`, the server is between two levels. */
  update(standings: Standings | undefined, seconds: number): void {
    const { player, audience } = this;
    const { world } = this.replicas;
    const out = this.#out;
    this.#silence += seconds;
    const isBeatDue = this.#silence >= PATIENCE.beat;
    if (!standings || !player || this.stage !== 'playing') {
      if (!isBeatDue) return;
      out.whole(ToClient.beat);
      this.#send();
      return;
    }
    for (const number of [ToClient.update, world.timeSeconds * 1000, seconds * 1000]) out.whole(Math.round(number));
    const empty = out.length;
    this.levelNews.tell(world, audience, out);
    audience.tell(player, standings, out);
    this.pawn?.tell(out);
    if (player.controlRotation !== this.#look) {
      this.#look = player.controlRotation;
      out.whole(News.look);
      ROUNDED_ROTATOR.pack(this.#look, out);
    }
    if (out.length > empty || isBeatDue) this.#send();
    out.length = 0;
  }

  sayGoodbye(reason: string, isFault: boolean): void {
    const out = this.#out;
    for (const number of [ToClient.bye, Number(isFault)]) out.whole(number);
    out.text(reason);
    this.#send();
    this.services.network.close(this.link);
  }

  #send(): void {
    this.#silence = 0;
    this.services.network.sendTo(this.link, this.#out.take());
  }
}
