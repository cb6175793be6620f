import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import type { UserWidget } from './panels.js';

/** Shows a widget at its place in the world. The widget faces the camera, and keeps its size. */
export class WidgetComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<WidgetComponent>({
    name: 'WidgetComponent',
    doc: 'Shows a widget on an actor, such as a prompt or a health bar.',
    properties: [
      {
        pin: pin.class('WidgetClass', WELL_KNOWN.userWidget),
        field: 'widgetClass',
        doc: 'The Widget Blueprint that it makes at BeginPlay.',
        editable: true,
      },
      {
        pin: pin.float('MaxDrawDistance'),
        field: 'maxDrawDistance',
        doc: 'Further than this from the camera, it is not shown. 0 means any distance.',
        editable: true,
      },
      {
        pin: pin.object('Widget', WELL_KNOWN.userWidget),
        field: 'widget',
        doc: 'The widget that it shows.',
        unreal: ['UserWidgetObject'],
        readOnly: true,
      },
    ],
  });

  widgetClass: string | null = null;
  maxDrawDistance = 0;
  readonly widget: UserWidget | null = null;

  override beginPlay(): void {
    const { catalog, widgets } = this.world.services;
    const signature = catalog.classes.get(this.widgetClass ?? '');
    this.setWidget(this.widget ?? (signature ? (widgets.create(signature) as UserWidget) : null));
  }

  /** Shows another widget in place of its own, or with null, none. */
  setWidget(widget: UserWidget | null): void {
    if (widget !== this.widget) this.widget?.removeFromParent();
    Object.assign(this, { widget });
    if (widget && this.lifeStage === 'playing') this.world.services.widgets.addToActor(widget, this);
  }

  override endPlay(): void {
    this.widget?.removeFromParent();
  }
}
