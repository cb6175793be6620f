import { NameMap, quote, sameName } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { IDENTITY, type Transform } from '../../math/transform.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { readTransform, type TransformInput } from '../given.js';
import { ProjectError } from '../project-error.js';
import type { Level } from '../world/level.js';
import { createActors } from '../world/level-loading.js';
import type { World } from '../world/world.js';
import { emptyLevel, hideLevel, showLevel, type Work } from './level-passes.js';
import type { ReadyLevel } from './level-source.js';
import { LevelStreaming, type StreamingState } from './level-streaming.js';
import { arrivalOf, WAITING } from './loads.js';

/** How much work a frame does for all levels together. A whole spawn is about 4. */
const WORK_IN_A_FRAME = 250;
/** Parsing a file cannot be spread, and how large it is is not known beforehand. */
const READING = 250;

/** Takes each of a world's streaming levels towards what is asked of it, by some work in each frame. */
export class Streaming {
  readonly #entries = new NameMap<LevelStreaming>();
  /** Those that may have work to do, in the order in which they were asked. */
  readonly #busy = new Map<LevelStreaming, Work>();
  #instances = 0;

  /** @internal */
  constructor(private readonly world: World) {}

  /** The sublevels, the tiles, and whatever else has been asked for. */
  get levels(): LevelStreaming[] {
    return [...this.#entries];
  }

  /** @internal No level is on its way in or out. */
  get isIdle(): boolean {
    return this.#busy.size === 0;
  }

  /** Any of the project's levels can be streamed, listed as a sublevel or not. Throws for the persistent level. */
  get(name: string): LevelStreaming {
    if (sameName(name, this.world.persistentLevel.name))
      throw new Refusal(
        `${quote(name)} is the persistent level, which cannot be streamed. Use Open Level to leave it.`,
      );
    return this.#entries.get(name) ?? this.add(name);
  }

  /** Starts to load and show a copy of a level. Each is independent, and is forgotten once it is unloaded. */
  loadInstance(levelName: string, transform: TransformInput = {}): LevelStreaming {
    // On a client, the server's instances have taken some of the names.
    while (this.#entries.has(`${levelName}.${this.#instances}`)) this.#instances++;
    const entry = this.add(levelName, readTransform(transform), `${levelName}.${this.#instances++}`);
    return Object.assign(entry, { shouldBeVisible: true, shouldBeLoaded: true });
  }

  /** @internal */
  add(given: string, transform: Transform = IDENTITY, instance?: string): LevelStreaming {
    const { world } = this;
    const { classes, catalog, levels } = world.services;
    const levelName = levels.spelling(given);
    const scriptClass = classes.get(catalog.classes.get(LevelStreaming.definition.name));
    const entry = Object.assign(scriptClass.instantiate(instance ?? levelName) as LevelStreaming, {
      world,
      levelName,
      transform,
    });
    this.#entries.add(entry);
    return entry;
  }

  /** @internal */
  wake(entry: LevelStreaming): void {
    if (this.#busy.has(entry) || entry.pendingKill) return;
    this.#busy.set(entry, this.#follow(entry));
  }

  /** @internal */
  run(): void {
    if (this.#busy.size === 0) return;
    let left = WORK_IN_A_FRAME;
    for (const [entry, work] of [...this.#busy]) {
      while (left > 0 && !entry.pendingKill) {
        const { value, done } = work.next();
        if (done) this.#busy.delete(entry);
        if (done || value === WAITING) break;
        left -= value;
      }
    }
  }

  /** @internal Forgets every level. Whoever calls it ends their actors. */
  end(): void {
    for (const entry of this.levels) this.#forget(entry);
    this.#busy.clear();
  }

  /** A step that has begun is finished before the flags are looked at again. */
  *#follow(entry: LevelStreaming): Work {
    while (!entry.isSettled) {
      const { level, state } = entry;
      if (!level) yield* this.#load(entry);
      else if (state === 'LoadedVisible')
        yield* this.#step(entry, 'MakingInvisible', hideLevel(level), 'LoadedNotVisible', 'OnLevelHidden');
      else if (entry.shouldBeLoaded)
        yield* this.#step(entry, 'MakingVisible', showLevel(level), 'LoadedVisible', 'OnLevelShown');
      else yield* this.#step(entry, 'MakingInvisible', this.#unload(entry, level), 'Unloaded', 'OnLevelUnloaded');
    }
    if (entry.name !== entry.levelName && entry.state === 'Unloaded') this.#forget(entry);
  }

  *#step(entry: LevelStreaming, during: StreamingState, work: Work, after: StreamingState, event: string): Work {
    Object.assign(entry, { state: during });
    yield* work;
    this.#become(entry, after, event);
  }

  #become(entry: LevelStreaming, state: StreamingState, event: string): void {
    Object.assign(entry, { state, progress: entry.level ? 1 : 0 });
    this.world.lifecycle.broadcast(entry, event);
  }

  *#load(entry: LevelStreaming): Work {
    const { world } = this;
    const { classes, levels, loads, log } = world.services;
    Object.assign(entry, { state: 'Loading' });
    try {
      const asset = yield* arrivalOf(loads.start(levels.read(entry.levelName)), READING);
      // It was parsed just before this frame, so a large one leaves its check to the next.
      yield asset?.document?.actors.length ?? 0;
      const ready: ReadyLevel = levels.check(entry.levelName, asset);
      Object.assign(entry, { ready, progress: 0.3 });
      log.list(yield* arrivalOf(loads.start(levels.equip(ready)), ready.checked.actors.size));
      if (!entry.shouldBeLoaded) {
        this.#release(entry);
        Object.assign(entry, { state: 'Unloaded', progress: 0 });
        return;
      }
      world.physics.start();
      const level = Object.assign(world.addLevel(entry.name, entry.transform), { stage: 'hidden' });
      Object.assign(entry, { progress: 0.7 });
      yield* createActors(level, ready.checked, classes.link(ready.script), 'PostLoad');
      Object.assign(entry, { level });
      this.#become(entry, 'LoadedNotVisible', 'OnLevelLoaded');
    } catch (thrown) {
      if (!(thrown instanceof ProjectError))
        log.report('error', `${entry.levelName} could not be loaded. ${thrownMessage(thrown)}`);
      this.#release(entry);
      this.#become(entry, entry.shouldBeLoaded ? 'FailedToLoad' : 'Unloaded', 'OnLevelFailed');
    }
  }

  *#unload(entry: LevelStreaming, level: Level): Work {
    yield* emptyLevel(level);
    this.world.removeLevel(level);
    Object.assign(entry, { level: null });
    this.#release(entry);
  }

  #release(entry: LevelStreaming): void {
    if (entry.ready) this.world.services.levels.release(entry.ready);
    entry.ready = undefined;
  }

  #forget(entry: LevelStreaming): void {
    this.#release(entry);
    this.#entries.delete(entry.name);
    this.#busy.delete(entry);
    Object.assign(entry, { state: 'Unloaded', level: null, pendingKill: true, boundListeners: undefined });
  }
}
