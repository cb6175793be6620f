import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { LooseObject } from '../data-objects.js';

/** What a Blueprint is based on whose variables are kept from one play to the next. */
export class SaveGame extends LooseObject {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'SaveGame',
    doc: 'Holds variables that are saved to a slot, such as a best time.',
    blueprintable: true,
  });
}
