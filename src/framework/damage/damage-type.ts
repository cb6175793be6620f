import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { LooseObject } from '../data-objects.js';

/** A kind of damage, such as fire. A world has one object of each class, which all damage of that kind shares. */
export class DamageType extends LooseObject {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'DamageType',
    doc: 'A kind of damage, such as fire. Base a Blueprint on it, and cast to that where damage is taken.',
    blueprintable: true,
  });
}
