import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { SceneComponent } from './scene-component.js';

/** Marks a place and a direction on an actor. Only the editor shows it. */
export class ArrowComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'ArrowComponent',
    doc: 'Marks a place and a direction, such as where bullets come out. Only the editor shows it.',
  });
}
