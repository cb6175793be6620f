import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';
import { CONNECTION_LOST } from '../network/net-settings.js';
import type { GameServices } from '../services.js';
import type { World } from '../world/world.js';

/** The one object that lasts from a game's start to its end, whichever levels are opened. */
export class GameInstance extends ScriptObject {
  static override readonly definition: ClassDefinition = defineClass({
    name: WELL_KNOWN.gameInstance,
    unreal: ['PlatformGameInstance'],
    doc: "Lasts from the game's start to its end, and so can keep a score from one level to the next.",
    blueprintable: true,
    events: [
      { name: 'Init' },
      { name: 'Shutdown' },
      { name: 'OnLoadingStarted', inputs: [pin.name('LevelName')] },
      { name: 'OnLoadingFinished', inputs: [pin.name('LevelName'), pin.bool('Succeeded')] },
      CONNECTION_LOST,
    ],
  });

  /** The world that is open. Its waits and timers belong to that world, and end with it. */
  readonly world!: World;

  /** Runs once, before the first level loads and before the Blueprint's Init. */
  init(): void {}

  /** Runs once, after the last level has ended and after the Blueprint's Shutdown. */
  shutdown(): void {}
}

/** Takes a GameInstance from its Init, through each world, to its Shutdown. */
export class InstanceLife {
  readonly object: GameInstance;
  #stage: 'new' | 'running' | 'over' = 'new';

  constructor({ catalog, classes }: GameServices, className: string = WELL_KNOWN.gameInstance) {
    const scriptClass = classes.get(catalog.classes.get(className));
    this.object = scriptClass.instantiate(`${scriptClass.signature.name}_0`) as GameInstance;
  }

  enter(world: World): void {
    const { object } = this;
    world.players.gameInstance = Object.assign(object, { world });
    if (this.#stage !== 'new') return;
    this.#stage = 'running';
    world.lifecycle.run(object, 'init');
    if (this.#stage === 'running') world.lifecycle.raise(object, 'Init');
  }

  shutDown(): void {
    if (this.#stage !== 'running') return;
    this.#stage = 'over';
    const { object } = this;
    const { destruction, lifecycle } = object.world;
    lifecycle.raise(object, 'Shutdown');
    lifecycle.run(object, 'shutdown');
    destruction.dropWaits(object);
  }
}
