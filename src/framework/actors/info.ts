import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { drawnFields } from '../scene/drawn-fields.js';
import { Actor } from './actor.js';

/** An actor that holds rules or facts, and is not a thing in the world. */
export class Info extends Actor {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'Info',
    doc: 'An actor that holds rules or facts, and is not a thing in the world.',
    abstract: true,
  });

  static {
    drawnFields(Info, { isHidden: true });
  }

  override fellOutOfWorld(): void {}
}
