import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';
import type { GameServices } from '../services.js';
import type { World } from '../world/world.js';

/** What a Blueprint is based on whose variables are kept from one play to the next. */
export class SaveGame extends ScriptObject {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'SaveGame',
    doc: 'Holds variables that are saved to a slot, such as a best time.',
    blueprintable: true,
  });

  /** @internal */
  readonly services!: GameServices;

  /** It outlives a level, so this is whichever world is open. */
  get world(): World {
    return this.services.current.world;
  }
}
