// The tree of a Widget Blueprint. Its widgets are its components, and those in one panel keep the order of the list.
import type { ComponentDocument } from '../../documents/documents.js';
import { findNamed, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import { WELL_KNOWN } from '../../signatures/class-signature.js';
import type { Member } from '../../signatures/items.js';
import { findAsset, type ProjectState } from '../project-state.js';
import type { Transaction } from '../transaction.js';
import { addComponent, ownComponent } from './components.js';
import { classOf } from './values.js';

/** By its Blueprint parents alone, so it needs no check of the project. */
export function isWidgetAsset(project: ProjectState, name: string): boolean {
  const passed = new Set<unknown>();
  for (
    let asset = findAsset(project, name);
    asset?.kind === 'blueprint' && !passed.has(asset);
    asset = findAsset(project, asset.document.parent ?? '')
  ) {
    if (sameName(asset.document.parent ?? '', WELL_KNOWN.userWidget)) return true;
    passed.add(asset);
  }
  return false;
}

/** A panel of the engine's takes it. Any other widget gives it to its own panel. */
function panelFor(transaction: Transaction, asset: string, beside: string | undefined): string | undefined {
  const template = classOf(transaction, asset).components.get(beside ?? '');
  const isPanel =
    template?.class.isA(WELL_KNOWN.panelWidget) &&
    !template.class.isA(WELL_KNOWN.userWidget) &&
    template.class.name !== 'ButtonWidget';
  return isPanel ? template?.name : template?.attachTo;
}

/** Gives its name. It goes last in the panel `beside`, or in the one that holds that widget. */
export function addWidget(transaction: Transaction, asset: string, className: string, beside?: string): string {
  const panel = panelFor(transaction, asset, beside);
  const name = addComponent(transaction, asset, className);
  putWidgetIn(transaction, { kind: 'component', asset, name }, panel);
  return name;
}

/** It goes last in that panel. With none, it lies on the Blueprint's own canvas. */
export function putWidgetIn(
  transaction: Transaction,
  widget: Member<'component'>,
  panelName: string | undefined,
): void {
  const owner = classOf(transaction, widget.asset);
  const [{ name }, panel] = [ownComponent(owner, widget.name), owner.components.get(panelName ?? '')];
  if (panel && !panel.class.isA(WELL_KNOWN.panelWidget))
    throw new Refusal(`${panel.name} cannot hold other widgets. Choose a row, a column or a canvas.`);
  for (
    let above = panel, steps = 0;
    above && steps++ < owner.components.size;
    above = owner.components.get(above.attachTo ?? '')
  )
    if (above.name === name) throw new Refusal(`${name} cannot be put inside itself, or inside what it holds.`);
  transaction.changeClass(widget.asset, ({ components }) => {
    const [moved] = components.splice(
      components.findIndex((each) => sameName(each.name, name)),
      1,
    );
    components.push(Object.assign(moved, { attachTo: panel?.name }));
  });
}

/** Changes places with the widget before it in its panel, or with 1, the one after. */
export function shiftWidget(transaction: Transaction, widget: Member<'component'>, step: 1 | -1): void {
  const { name, attachTo = '' } = ownComponent(classOf(transaction, widget.asset), widget.name);
  transaction.changeClass(widget.asset, ({ components }) => {
    const isSibling = (each: Pick<ComponentDocument, 'class' | 'attachTo'>): boolean =>
      each.class !== undefined && sameName(each.attachTo ?? '', attachTo);
    const siblings = components.filter(isSibling);
    const moved = findNamed(siblings, name);
    const other = moved && siblings[siblings.indexOf(moved) + step];
    if (!moved || !other) return;
    const [from, to] = [components.indexOf(moved), components.indexOf(other)];
    [components[from], components[to]] = [other, moved];
  });
}
