import { Refusal } from '../../../graph/problems.js';
import type { Rotator } from '../../../math/rotator.js';
import type { Transform } from '../../../math/transform.js';
import type { Actor } from '../../actors/actor.js';
import type { Reader } from '../bytes.js';
import { ROUNDED_ROTATOR, TRANSFORM } from '../forms.js';
import { type Call, News, unpackCall } from '../protocol.js';

export type Arrival = { readonly id: number } & (
  | { readonly className: string; readonly name: string; readonly transform: Transform }
  | { readonly placed: Actor | null }
);

export interface StreamedLevel {
  readonly name: string;
  readonly levelName: string;
  readonly transform: Transform;
  readonly wanted: number;
}

/** One frame of the server's, sorted by kind, since a client acts on the kinds in an order of its own. */
export class Update {
  /** The server's game time, and how long its frame was, in seconds. */
  readonly time: number;
  readonly frameSeconds: number;
  readonly arrivals: Arrival[] = [];
  readonly owned: (readonly [id: number, isOwned: boolean])[] = [];
  readonly changes: (readonly [id: number, bytes: Uint8Array])[] = [];
  readonly calls: Call[] = [];
  readonly gone: number[] = [];
  readonly destroyed: (Actor | null)[] = [];
  readonly streaming: StreamedLevel[] = [];
  readonly levelsSent: string[] = [];
  moved: { readonly id: number; readonly last: number; readonly state: Uint8Array } | undefined;
  look: Rotator | undefined;

  constructor(from: Reader) {
    [this.time, this.frameSeconds] = [from.whole() / 1000, from.whole() / 1000];
    while (!from.isDone) this.#read(from.whole(), from);
  }

  #read(kind: number, from: Reader): unknown {
    switch (kind) {
      case News.changes:
        return this.changes.push([from.whole(), from.chunk()]);
      case News.spawned:
        return this.arrivals.push({
          id: from.whole(),
          className: from.text(),
          name: from.text(),
          transform: TRANSFORM.unpack(from),
        });
      case News.placed:
        return this.arrivals.push({ id: from.whole(), placed: from.object() as Actor | null });
      case News.owned:
        return this.owned.push([from.whole(), from.whole() > 0]);
      case News.call:
        return this.calls.push(unpackCall(from));
      case News.gone:
        return this.gone.push(from.whole());
      case News.destroyed:
        return this.destroyed.push(from.object() as Actor | null);
      case News.streaming:
        return this.streaming.push({
          name: from.text(),
          levelName: from.text(),
          transform: TRANSFORM.unpack(from),
          wanted: from.whole(),
        });
      case News.levelSent:
        return this.levelsSent.push(from.text());
      case News.moved:
        return Object.assign(this, { moved: { id: from.whole(), last: from.whole(), state: from.chunk() } });
      case News.look:
        return Object.assign(this, { look: ROUNDED_ROTATOR.unpack(from) });
      default:
        throw new Refusal('It holds news of an unknown kind.');
    }
  }
}
