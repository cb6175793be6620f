import { IDENTITY, type Transform } from '../../math/transform.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, pin } from '../../runtime/definitions/pin.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';
import type { Level } from '../world/level.js';
import type { World } from '../world/world.js';
import type { ReadyLevel } from './level-source.js';

export const StreamingState = defineEnum('StreamingState', [
  'Unloaded',
  'Loading',
  'LoadedNotVisible',
  'MakingVisible',
  'LoadedVisible',
  'MakingInvisible',
  'FailedToLoad',
]);
export type StreamingState = (typeof StreamingState.entries)[number];

/** A level that can come and go. Set its two flags, and its state follows over the next frames. */
export class LevelStreaming extends ScriptObject {
  static override readonly definition: ClassDefinition = defineClass<LevelStreaming>({
    name: 'LevelStreaming',
    unreal: ['LevelStreamingDynamic', 'LevelStreamingKismet', 'LevelStreamingAlwaysLoaded'],
    doc: 'A level that can come and go while the game plays.',
    properties: [
      { pin: pin.bool('ShouldBeLoaded'), field: 'shouldBeLoaded', doc: 'Whether it is wanted in memory.' },
      {
        pin: pin.bool('ShouldBeVisible'),
        field: 'shouldBeVisible',
        doc: 'Whether it is wanted in play, once it is loaded.',
      },
      {
        pin: pin.enum('State', StreamingState),
        field: 'state',
        doc: 'How far it has come towards that.',
        readOnly: true,
      },
      {
        pin: pin.float('Progress'),
        field: 'progress',
        doc: 'From 0 when it is unloaded to 1 when it is loaded.',
        readOnly: true,
      },
    ],
    dispatchers: [
      { name: 'OnLevelLoaded' },
      { name: 'OnLevelShown' },
      { name: 'OnLevelHidden' },
      { name: 'OnLevelUnloaded' },
      { name: 'OnLevelFailed' },
    ],
  });

  readonly world!: World;
  /** The level that it is loaded from. An instance has another `name` of its own. */
  readonly levelName: string = '';
  /** Where the level's origin is in the world. */
  readonly transform: Transform = IDENTITY;
  readonly state: StreamingState = 'Unloaded';
  /** From 0 when it is unloaded to 1 when it is loaded. */
  readonly progress: number = 0;
  /** Its actors and its blueprint, from when it is loaded. */
  readonly level: Level | null = null;
  /** @internal */
  ready: ReadyLevel | undefined = undefined;
  /** @internal No request unloads or hides it. */
  isAlwaysLoaded = false;

  #shouldBeLoaded = false;
  #shouldBeVisible = false;

  get shouldBeLoaded(): boolean {
    return this.#shouldBeLoaded || this.isAlwaysLoaded;
  }

  /** Setting it to true again makes one that has failed try once more. */
  set shouldBeLoaded(isWanted: boolean) {
    this.#shouldBeLoaded = isWanted;
    if (this.state === 'FailedToLoad') Object.assign(this, { state: 'Unloaded' });
    this.world?.streaming.wake(this);
  }

  get shouldBeVisible(): boolean {
    return this.#shouldBeVisible || this.isAlwaysLoaded;
  }

  set shouldBeVisible(isWanted: boolean) {
    this.#shouldBeVisible = isWanted;
    this.world?.streaming.wake(this);
  }

  /** @internal Whether it has become what its flags ask for, or has failed to. */
  get isSettled(): boolean {
    const wanted = !this.shouldBeLoaded ? 'Unloaded' : this.shouldBeVisible ? 'LoadedVisible' : 'LoadedNotVisible';
    return this.state === wanted || this.state === 'FailedToLoad';
  }
}
