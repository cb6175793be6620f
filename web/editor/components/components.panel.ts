import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Blocks, Plus, Workflow } from 'lucide';
import { isInScene } from '../../../src/graph/edits/members/components.js';
import type { ClassSignature, ComponentTemplate } from '../../../src/graph/signatures/class-signature.js';
import { assetOfClass } from '../../../src/graph/signatures/items.js';
import { commonActions, memberRow, type Row } from '../items/item-rows.js';
import { PANELS } from '../items/subjects.js';
import type { ToolPanel } from '../shell/panels.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { openWidget } from '../widgets/widgets.commands.js';
import '../ui/tree.js';
import { componentLook } from './component-look.js';
import { openActor } from './components.commands.js';

/** The components of the open Blueprint, each below the one that it is attached to. */
@customElement('cy-components')
export class Components extends EditorElement {
  protected watch(): readonly unknown[] {
    const { survey, active, selection } = this.editor.store;
    return [survey.catalog, active?.asset, selection];
  }

  protected override render(): TemplateResult {
    const { store, commands } = this.editor;
    const widget = openWidget(this.editor);
    const owner = widget ?? openActor(this.editor);
    const adding = widget ? 'widgets.add' : 'components.add';
    if (!owner) return html`<p class="empty">Open an actor's Blueprint in Content to see its components.</p>`;
    const all = [...owner.components];
    const menu = () => [[commands.menuItem(adding)]];
    const self: Row = {
      key: 'self',
      title: `${assetOfClass(owner.name)} (Self)`,
      icon: Workflow,
      color: 'var(--accent)',
      isSelected: store.selection.kind === 'nothing',
      select: () => commands.run('blueprint.select-class'),
      accept:
        widget &&
        (({ name }) =>
          () =>
            commands.run('widgets.put-in', { name })),
      menu,
    };
    const tops = all
      .filter(({ attachTo }) => attachTo === undefined)
      .sort((a, b) => Number(isInScene(b)) - Number(isInScene(a)));
    const advice = owner.onePerLevel
      ? 'A level blueprint can only hold components that have no place in the world.'
      : 'Add a component to give this actor a shape, a light, a sound or movement.';
    return html`<div class="bar">
        <button type="button" class="button" aria-haspopup="dialog" @click=${({ currentTarget }: Event) => commands.run(adding, currentTarget)}>${icon(Plus)}${widget ? 'Add' : 'Add Component'}</button>
      </div>
      <cy-tree .label=${'Components'} .rows=${[self, ...tops.map((each) => this.#row(each, owner, all))]} .ground=${{ menu }}></cy-tree>
      ${all.length === 0 && !widget ? html`<p class="empty">${advice}</p>` : nothing}`;
  }

  #row(template: ComponentTemplate, owner: ClassSignature, all: readonly ComponentTemplate[]): Row {
    const { editor } = this;
    const { commands } = editor;
    const { name, variable } = template;
    const member = { kind: 'component', asset: assetOfClass(owner.name), name } as const;
    const look = componentLook(template.class);
    const inherited = {
      look: 'muted',
      note: 'Inherited',
      hint: `A ${look.title} component, inherited from ${variable.owner}`,
      rename: undefined,
    } as const;
    return {
      ...memberRow(editor, member),
      icon: look.icon,
      note: look.title,
      ...(variable.owner === owner.name ? {} : inherited),
      children: all.filter(({ attachTo }) => attachTo === name).map((each) => this.#row(each, owner, all)),
      accept: (dragged) => () => commands.run('components.attach', { child: dragged.name, parent: name }),
      menu: () => [
        [commands.menuItem('components.add'), commands.menuItem('components.add-event', name)],
        [commands.menuItem('components.attach', { child: name }), commands.menuItem('components.make-root', name)],
        commonActions(editor, member),
      ],
      ...(openWidget(editor) && {
        accept: (dragged) => () => commands.run('widgets.put-in', { name: dragged.name, panel: name }),
        menu: () => [
          [commands.menuItem('widgets.add'), commands.menuItem('components.add-event', name)],
          ['widgets.put-in', 'widgets.earlier', 'widgets.later'].map((id) => commands.menuItem(id)),
          commonActions(editor, member),
        ],
      }),
    };
  }
}

export default {
  id: PANELS.components,
  title: 'Components',
  icon: Blocks,
  home: 'top left',
  order: 1,
  suits: (store) => !store.isViewingLevel,
  create: () => new Components(),
} satisfies ToolPanel;
