import { LIMITS } from '../../graph/limits.js';
import { Refusal } from '../../graph/problems.js';
import type { ClassSignature, Values } from '../../graph/signatures/class-signature.js';
import { bind } from '../../runtime/objects/dispatchers.js';
import type { World } from '../world/world.js';
import { PanelWidget, UserWidget } from './panels.js';
import type { Widget } from './widget.js';
import type { WidgetComponent } from './widget-component.js';

/** A widget with no parent that is on the screen. */
export interface Root {
  readonly widget: UserWidget;
  readonly zOrder: number;
  /** Absent for one in the viewport. */
  readonly component?: WidgetComponent;
}

/** A widget, and then all that is inside it. */
export const treeOf = (widget: Widget): Widget[] => [
  widget,
  ...(widget instanceof PanelWidget ? widget.children.flatMap(treeOf) : []),
];

const depthOf = (widget: Widget | null): number => (widget ? 1 + depthOf(widget.parent) : 0);
const heightOf = (widget: Widget): number =>
  1 + (widget instanceof PanelWidget ? widget.children.reduce((most, child) => Math.max(most, heightOf(child)), 0) : 0);

/** A game's widgets: making them, putting them on the screen and taking them off, and their events. */
export class Widgets {
  /** From the back to the front. Replaced and never changed. */
  roots: readonly Root[] = [];
  /** The last request for the keyboard's focus. A page takes each new one once. */
  focusRequest: { readonly widget: Widget } | undefined;
  /** Those that have had Construct, and no Destruct since, in that order. */
  readonly #constructed = new Set<UserWidget>();
  readonly #counts = new Map<string, number>();
  #made = 0;

  constructor(private readonly current: { readonly world: World }) {}

  get world(): World {
    return this.current.world;
  }

  /** With the widgets of its tree. Throws if that is no class of widget that can be made. */
  create(signature: ClassSignature, values: Values = new Map()): Widget {
    const fault = signature.widgetFault();
    if (fault) throw new Refusal(fault);
    const count = this.#counts.get(signature.name) ?? 0;
    this.#counts.set(signature.name, count + 1);
    const made = this.#build(signature, `${signature.name}_${count}`, values, { left: LIMITS.widgets }, 1);
    if (this.world.phase !== 'editing')
      for (const each of treeOf(made).reverse())
        if (each instanceof UserWidget) this.world.lifecycle.raise(each, 'OnInitialized');
    return made;
  }

  isRoot(widget: Widget): boolean {
    return this.roots.some((root) => root.widget === widget);
  }

  addToViewport(widget: UserWidget, zOrder: number): void {
    this.#addRoot({ widget, zOrder });
  }

  addToActor(widget: UserWidget, component: WidgetComponent): void {
    this.#addRoot({ widget, zOrder: Number.NEGATIVE_INFINITY, component });
  }

  addChild(panel: PanelWidget, child: Widget): void {
    for (let above: Widget | null = panel; above; above = above.parent)
      if (above === child) throw new Refusal(`${child.name} cannot be put inside itself, or inside what it holds.`);
    if (depthOf(panel) + heightOf(child) > LIMITS.nesting) throw tooDeep(child.name);
    this.#unlink(child);
    link(panel, child);
    this.#settle(child);
  }

  remove(widget: Widget): void {
    this.#unlink(widget);
    this.#settle(widget);
  }

  /** Those on actors stay. */
  clearViewport(): void {
    for (const { widget, component } of this.roots) if (!component) this.remove(widget);
  }

  focus(widget: Widget): void {
    this.focusRequest = { widget };
  }

  /** By real time, and in a pause too, since that is when menus are up. */
  tick(seconds: number): void {
    if (this.#constructed.size === 0) return;
    for (const widget of [...this.#constructed])
      if (this.#constructed.has(widget)) this.world.lifecycle.raise(widget, 'Tick', seconds);
  }

  /** For an editor's preview, where nothing else of a graph runs. */
  preConstruct(widget: Widget): void {
    for (const each of treeOf(widget).reverse()) this.world.lifecycle.raise(each, 'PreConstruct', true);
  }

  #addRoot(root: Root): void {
    if (this.world.phase === 'ended') return;
    this.#unlink(root.widget);
    const behind = this.roots.filter(({ zOrder }) => zOrder <= root.zOrder).length;
    this.roots = this.roots.toSpliced(behind, 0, root);
    this.#settle(root.widget);
  }

  #unlink(widget: Widget): void {
    const { parent } = widget;
    if (!parent) this.roots = this.roots.filter((root) => root.widget !== widget);
    else Object.assign(parent, { children: parent.children.filter((child) => child !== widget) });
    Object.assign(widget, { parent: null });
  }

  /** Gives Construct to what has come on the screen, inner ones first, and Destruct to what has left it. */
  #settle(moved: Widget): void {
    const { lifecycle } = this.world;
    for (const child of moved instanceof PanelWidget ? moved.children : []) this.#settle(child);
    if (!(moved instanceof UserWidget) || moved.isOnScreen === this.#constructed.has(moved)) return;
    if (this.#constructed.delete(moved)) lifecycle.raise(moved, 'Destruct');
    else {
      this.#constructed.add(moved);
      lifecycle.raise(moved, 'PreConstruct', false);
      if (this.#constructed.has(moved)) lifecycle.raise(moved, 'Construct');
    }
  }

  #build(signature: ClassSignature, name: string, values: Values, budget: { left: number }, depth: number): Widget {
    if (budget.left-- === 0) throw new Refusal(`A widget can be made of ${LIMITS.widgets} others at the most.`);
    if (depth > LIMITS.nesting) throw tooDeep(name);
    const scriptClass = this.world.services.classes.get(signature);
    const widget = Object.assign(scriptClass.instantiate(name) as Widget, { id: ++this.#made, widgets: this });
    scriptClass.assign(widget, values);
    const partNamed = (part = ''): Widget | undefined => {
      const template = signature.components.get(part);
      return template && (scriptClass.read(widget, template.variable) as Widget);
    };
    for (const { class: partClass, name: part, values: given, variable } of signature.components)
      scriptClass.write(widget, variable, this.#build(partClass, part, given, budget, depth + 1));
    for (const { name: part, attachTo } of signature.components) {
      const panel = partNamed(attachTo);
      link((panel instanceof PanelWidget ? panel : widget) as PanelWidget, partNamed(part) as Widget);
    }
    bindPartEvents(widget);
    return widget;
  }
}

/** Has a widget's bound events listen to the parts of its tree. */
export function bindPartEvents(widget: Widget): void {
  const { scriptClass } = widget;
  for (const { name, boundTo } of scriptClass.boundEvents) {
    const template = scriptClass.signature.components.get(boundTo?.owner ?? '');
    const part = template && (scriptClass.read(widget, template.variable) as Widget | null);
    if (part && boundTo) bind(part, boundTo.dispatcher, { target: widget, name });
  }
}

const tooDeep = (name: string): Refusal =>
  new Refusal(`${name} would lie more than the limit of ${LIMITS.nesting} widgets deep.`);

function link(panel: PanelWidget, child: Widget): void {
  Object.assign(panel, { children: [...panel.children, child] });
  Object.assign(child, { parent: panel });
}
