import { startersFor } from './starters.js';
import '../ui/tree.js';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Box, Circle, Cone, Cylinder, Gift, PackagePlus, Sparkles, Square, Volume2 } from 'lucide';
import { placingFault } from '../../../src/graph/edits/levels/actors.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import { type Row, searchField } from '../items/item-rows.js';
import type { ToolPanel } from '../shell/panels.js';
import { type DraggedAsset, dragDataOf } from '../ui/dragged-asset.js';
import { EditorElement } from '../ui/element.js';
import { actorLook } from './actor-look.js';

const SHAPES = { Cube: Box, Sphere: Circle, Cylinder, Cone, Plane: Square };
const HEADINGS = [
  'Blueprints',
  'Starter Pieces',
  'Shapes',
  'Gameplay',
  'Lights',
  'Scenery',
  'Starter Particles',
  'Starter Sounds',
  'Other',
];
/** The game makes these itself. */
const UNLISTED = ['Info', 'Controller', 'PlayerCameraManager', 'HUD'];

/** All that a level can hold. */
@customElement('cy-place')
class Place extends EditorElement {
  @state() private filter = '';

  protected watch(): readonly unknown[] {
    return [this.editor.store.survey.catalog];
  }

  protected override render(): TemplateResult {
    const shapes = Object.entries(SHAPES).map(([name, icon]) => ({
      ...this.#row({ kind: 'model', name }),
      icon,
      category: 'Shapes',
    }));
    const classes = [...this.editor.store.survey.catalog.classes]
      .filter((each) => !placingFault(each) && !UNLISTED.some((base) => each.isA(base)))
      .map((each) => ({
        ...this.#row({ kind: 'blueprint', name: each.name }),
        ...actorLook(each),
        title: each.kind === 'native' ? spaced(each.name) : each.name,
      }))
      .sort((a, b) => a.title.localeCompare(b.title));
    const starters = startersFor(this.editor.store.project).map(({ kind, name, ...look }) => ({
      ...this.#row({ kind, name }),
      ...look,
      icon: kind === 'sound' ? Volume2 : look.category === 'Starter Particles' ? Sparkles : Gift,
    }));
    const groups = Map.groupBy([...shapes, ...classes, ...starters], ({ category }) => category);
    const rows = HEADINGS.filter((title) => groups.has(title)).map((title) => ({
      key: title,
      title,
      look: 'heading',
      children: groups.get(title),
    }));
    return html`<div class="bar">${searchField('Search Place', this.filter, (text) => (this.filter = text))}</div>
      <cy-tree .label=${'Place'} .rows=${rows} .filter=${this.filter}></cy-tree>
      <p class="form-note">Drag one into the viewport, or double-click it.</p>`;
  }

  #row(asset: DraggedAsset): Row {
    const open = (): unknown => this.editor.commands.run('level.place', { asset });
    return { key: `${asset.kind}.${asset.name}`, title: asset.name, drag: dragDataOf(asset), open };
  }
}

export default {
  id: 'place',
  title: 'Place',
  icon: PackagePlus,
  home: 'bottom left',
  order: 1,
  suits: (store) => store.isViewingLevel,
  create: () => new Place(),
} satisfies ToolPanel;
