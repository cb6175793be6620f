import { Log } from '../../../src/framework/log.js';
import { createServices } from '../../../src/framework/services.js';
import type { UserWidget } from '../../../src/framework/widgets/panels.js';
import type { Widget } from '../../../src/framework/widgets/widget.js';
import { World } from '../../../src/framework/world/world.js';
import { WidgetLayer } from '../../player/widget-layer.js';
import type { Setup } from '../viewport/studio.js';

/** One widget of a class, in an empty world that never plays. Of its graph, only PreConstruct runs. */
export class WidgetPreview {
  readonly root: UserWidget;
  readonly layer: WidgetLayer;
  readonly #world: World;

  /** Throws if no widget of that class can be made. */
  constructor(
    readonly setup: Setup,
    className: string,
  ) {
    this.#world = new World('Preview', createServices({ ...setup, log: new Log(() => {}, false) }));
    this.#world.phase = 'editing';
    this.root = this.#world.createWidget(className);
    this.#world.services.widgets.preConstruct(this.root);
    this.layer = new WidgetLayer(setup.media, () => {});
    this.layer.element.inert = true;
  }

  partNamed(name: string): Widget | undefined {
    return this.root.scriptClass.signature.components.has(name) ? this.root.get<Widget>(name) : undefined;
  }

  draw(): void {
    this.layer.show([{ widget: this.root }]);
  }

  end(): void {
    this.#world.end('RemovedFromWorld');
  }
}
