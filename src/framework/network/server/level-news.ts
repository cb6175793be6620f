import type { LevelStreaming } from '../../levels/level-streaming.js';
import type { World } from '../../world/world.js';
import type { Writer } from '../bytes.js';
import { TRANSFORM } from '../forms.js';
import { News, Wanted } from '../protocol.js';
import type { Audience } from './audience.js';

function wantedOf({ shouldBeLoaded, shouldBeVisible, isValid }: LevelStreaming): number {
  if (!shouldBeLoaded || !isValid) return Wanted.unloaded;
  return shouldBeVisible ? Wanted.visible : Wanted.hidden;
}

/** Keeps one client's streamed levels in step with the server's. */
export class LevelNews {
  /** The keys of the levels that it has made, and that wait for their state. */
  readonly asked = new Set<string>();
  readonly #told = new Map<LevelStreaming, number>();

  tell(world: World, audience: Audience, to: Writer): void {
    const { levels } = world.streaming;
    for (const entry of new Set([...this.#told.keys(), ...levels])) this.#tellOf(entry, to);
    for (const key of this.asked) {
      const entry = levels.find(({ name }) => name === key);
      // A client that has loaded faster than the server has to wait for it.
      if (entry && wantedOf(entry) === Wanted.visible && !entry.isSettled) continue;
      this.asked.delete(key);
      if (key === '' || entry) audience.tellOfLevel(key, to);
      to.whole(News.levelSent);
      to.text(key);
    }
  }

  #tellOf(entry: LevelStreaming, to: Writer): void {
    const wanted = wantedOf(entry);
    if (wanted === (this.#told.get(entry) ?? Wanted.unloaded)) return;
    if (wanted === Wanted.unloaded) this.#told.delete(entry);
    else this.#told.set(entry, wanted);
    to.whole(News.streaming);
    for (const text of [entry.name, entry.levelName]) to.text(text);
    TRANSFORM.pack(entry.transform, to);
    to.whole(wanted);
  }
}
