import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { CONNECTION_LOST } from '../network/net-settings.js';
import { Actor } from './actor.js';

/** The hidden actor that a level blueprint runs in. It has no place in the world, and begins play last. */
export class LevelScriptActor extends Actor {
  static override readonly definition: ClassDefinition = defineClass({
    name: WELL_KNOWN.levelScript,
    doc: 'The hidden actor that a level blueprint runs in.',
    onePerLevel: true,
    events: [CONNECTION_LOST],
  });

  override replicates = true;

  static {
    LevelScriptActor.prototype.isAlwaysRelevant = true;
  }
}
