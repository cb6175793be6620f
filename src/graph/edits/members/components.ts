// The tree of a Blueprint's components. The first scene component in the list is the root.
import type { ComponentDocument } from '../../documents/documents.js';
import { findNamed, quote, sameName } from '../../names.js';
import { Fault, Refusal } from '../../problems.js';
import { type ClassSignature, type ComponentTemplate, WELL_KNOWN } from '../../signatures/class-signature.js';
import { assetOfClass, type Member } from '../../signatures/items.js';
import { isUnknown } from '../../types/pin-type.js';
import { findAsset } from '../project-state.js';
import { newBoundEvent } from '../starters.js';
import type { Transaction } from '../transaction.js';
import { heirsOf } from './function-families.js';
import { ensureEvent, type Start } from './functions.js';
import { assign, changeItem, changeList, indexIn } from './item-lists.js';
import { nameForNew } from './item-names.js';
import { droppingMisfits } from './misfits.js';
import { classOf, must } from './values.js';

export const isInScene = (template: ComponentTemplate): boolean => template.class.isA(WELL_KNOWN.sceneComponent);

export const rootOf = ({ components }: ClassSignature): ComponentTemplate | undefined =>
  [...components].find(isInScene);

const findComponent = (owner: ClassSignature, name: string): ComponentTemplate =>
  must(owner.components.get(name) ?? new Fault(`${assetOfClass(owner.name)} has no component ${quote(name)}.`));

export function ownComponent(owner: ClassSignature, name: string): ComponentTemplate {
  const template = findComponent(owner, name);
  if (template.variable.owner === owner.name) return template;
  throw new Refusal(
    `${template.name} is inherited from ${template.variable.owner}, so only its values can be changed here.`,
  );
}

function inScene(template: ComponentTemplate): ComponentTemplate {
  if (isInScene(template)) return template;
  throw new Refusal(`${template.name} has no place in the world, so it takes no part in attaching.`);
}

/** Gives its name. A scene component hangs from `attachTo` if that is one too, and else from the root. */
export function addComponent(
  transaction: Transaction,
  asset: string,
  className: string,
  options: { readonly name?: string; readonly attachTo?: string } = {},
): string {
  const owner = classOf(transaction, asset);
  const added = must(transaction.survey.catalog.findClass(className));
  const fault = added.componentFault(owner);
  if (fault) throw new Refusal(fault);
  const like = { kind: 'component', asset, name: added.name.replace(/(?<=\S)(Component|Widget)$/, '') } as const;
  const name = nameForNew(transaction, like, options.name);
  const parent = options.attachTo === undefined ? undefined : findComponent(owner, options.attachTo);
  const hangs = parent && parent !== rootOf(owner) && isInScene(parent) && added.isA(WELL_KNOWN.sceneComponent);
  changeList<ComponentDocument>(transaction, like, (list) =>
    list.push({ name, class: added.name, ...(hangs && { attachTo: parent.name }), values: [] }),
  );
  return name;
}

export function attachComponent(transaction: Transaction, component: Member<'component'>, parentName: string): void {
  const owner = classOf(transaction, component.asset);
  const [child, parent] = [inScene(ownComponent(owner, component.name)), inScene(findComponent(owner, parentName))];
  if (child === rootOf(owner))
    throw new Refusal(`${child.name} is the root, so it hangs from nothing. Make another component the root first.`);
  const passed = new Set<ComponentTemplate>();
  for (
    let above: ComponentTemplate | undefined = parent;
    above && !passed.has(above);
    above = owner.components.get(above.attachTo ?? '')
  ) {
    if (above === child) throw new Refusal(`${child.name} cannot hang from itself, or from what hangs from it.`);
    passed.add(above);
  }
  if (child.attachTo === parent.name) return;
  const attachTo = parent === rootOf(owner) ? undefined : parent.name;
  changeItem<ComponentDocument>(transaction, component, (draft) =>
    assign<ComponentDocument>(draft, { attachTo, socket: undefined }),
  );
}

/** The place on its parent's model that it hangs from. An empty name is the parent's own origin. */
export function setSocket(transaction: Transaction, component: Member<'component'>, socket: string): void {
  const { name, attachTo } = inScene(ownComponent(classOf(transaction, component.asset), component.name));
  if (socket && attachTo === undefined) throw new Refusal(`${name} is the root, so it hangs from no socket.`);
  changeItem<ComponentDocument>(transaction, component, (draft) =>
    assign<ComponentDocument>(draft, { socket: socket || undefined }),
  );
}

/** Why a component cannot become one of another class, if that is so. */
export function classChangeFault(
  owner: ClassSignature,
  template: ComponentTemplate,
  wanted: ClassSignature,
): string | undefined {
  const keepsTree = isUnknown(template.variable.type) || isInScene(template) === wanted.isA(WELL_KNOWN.sceneComponent);
  const unlike = `Only one of ${template.class.name} and ${wanted.name} has a place in the world. Add a new component instead.`;
  return wanted.componentFault(owner) ?? (keepsTree ? undefined : unlike);
}

/** It keeps its name, its place and the values that the new class has too. */
export function setComponentClass(transaction: Transaction, component: Member<'component'>, className: string): void {
  const owner = classOf(transaction, component.asset);
  const wanted = must(transaction.survey.catalog.findClass(className));
  const fault = classChangeFault(owner, ownComponent(owner, component.name), wanted);
  if (fault) throw new Refusal(fault);
  droppingMisfits(transaction, () =>
    changeItem<ComponentDocument>(transaction, component, (draft) =>
      assign<ComponentDocument>(draft, { class: wanted.name }),
    ),
  );
}

/** The former root hangs from the new one, and keeps what hung from it. */
export function makeRoot(transaction: Transaction, component: Member<'component'>): void {
  const owner = classOf(transaction, component.asset);
  const [chosen, root] = [inScene(ownComponent(owner, component.name)), rootOf(owner) as ComponentTemplate];
  if (chosen === root) return;
  if (root.variable.owner !== owner.name)
    throw new Refusal(
      `The root, ${root.name}, is inherited from ${root.variable.owner}, so it cannot be replaced here.`,
    );
  changeList<ComponentDocument>(transaction, component, (list) => {
    for (const each of list) if (owner.components.get(each.name)?.attachTo === root.name) each.attachTo = root.name;
    const [moved] = list.splice(indexIn(list, component), 1);
    assign<ComponentDocument>(moved, { attachTo: undefined, socket: undefined });
    list.unshift(moved);
  });
}

/** What hung from it, here and in child Blueprints, hangs from its parent instead. */
export function removeComponent(transaction: Transaction, component: Member): void {
  const owner = classOf(transaction, component.asset);
  const removed = ownComponent(owner, component.name);
  const heirs = heirsOf(owner, transaction.survey.catalog).map(({ name }) => assetOfClass(name));
  changeList<ComponentDocument>(transaction, component, (list) => list.splice(indexIn(list, component), 1));
  for (const asset of heirs.filter((name) => findAsset(transaction.project, name))) {
    const root = rootOf(classOf(transaction, asset))?.name;
    transaction.changeClass(asset, ({ components }) => {
      for (const each of components.filter(({ attachTo = '' }) => sameName(attachTo, removed.name)))
        assign<ComponentDocument>(each, { attachTo: removed.attachTo, socket: undefined });
      const first = findNamed(components, root ?? '');
      if (first) assign<ComponentDocument>(first, { attachTo: undefined, socket: undefined });
    });
  }
}

/** Finds or adds the event that listens to a dispatcher of a component. */
export function addBoundEvent(transaction: Transaction, component: Member<'component'>, dispatcher: string): Start {
  const template = findComponent(classOf(transaction, component.asset), component.name);
  const found = must(
    template.class.dispatchers.get(dispatcher) ?? new Fault(`${template.name} has no event ${quote(dispatcher)}.`),
  );
  return ensureEvent(transaction, component.asset, newBoundEvent(template.name, found.name));
}
