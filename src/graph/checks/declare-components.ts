import type { ComponentDocument } from '../documents/documents.js';
import { NameMap, quote, suggest } from '../names.js';
import { Fault, type Problems, type Spot } from '../problems.js';
import type { Catalog } from '../signatures/catalog.js';
import {
  type ClassSignature,
  type ComponentTemplate,
  type Values,
  type Variable,
  WELL_KNOWN,
} from '../signatures/class-signature.js';
import { isUnknown, type PinType, types } from '../types/pin-type.js';
import type { ValueScope } from '../types/traits.js';
import { type Checking, readValues } from './declarations.js';
import { describeCircle, parentsFirst } from './parents-first.js';

const isInScene = (template: ComponentTemplate): boolean => template.class.isA(WELL_KNOWN.sceneComponent);

function componentClass(owner: ClassSignature, name: string, catalog: Catalog): ClassSignature | Fault {
  const found = catalog.findClass(name, owner.isA(WELL_KNOWN.userWidget) ? WELL_KNOWN.widget : WELL_KNOWN.component);
  if (found instanceof Fault) return found;
  const fault = found.componentFault(owner);
  return fault ? new Fault(fault) : found;
}

/** The component that an entry without a class edits. */
export function findEdited(owner: ClassSignature, document: ComponentDocument): ComponentTemplate | Fault {
  const template = owner.components.get(document.name);
  if (!template) {
    const advice = suggest(document.name, owner.components.names(), 'Give it a "class" in a Blueprint to add it.');
    return new Fault(`${owner.name} has no component ${quote(document.name)} to edit. ${advice}`);
  }
  if (document.class === undefined && document.attachTo === undefined && document.socket === undefined) return template;
  return new Fault(`${template.name} belongs to ${template.variable.owner}, so only its "values" can be edited here.`);
}

export function readEdits(
  { values }: ComponentDocument,
  edited: ComponentTemplate,
  spot: Spot,
  problems: Problems,
  scope: ValueScope,
): Values {
  return readValues(isUnknown(edited.variable.type) ? [] : values, edited.class, spot.at('values'), problems, scope);
}

/** Without one, a widget lies on its Blueprint's own canvas. */
function panelOf({ attachTo, name }: ComponentTemplate, all: NameMap<ComponentTemplate>): string | undefined | Fault {
  if (attachTo === undefined) return undefined;
  const parent = all.get(attachTo);
  if (!parent) return new Fault(`There is no widget ${quote(attachTo)}. ${suggest(attachTo, all.names())}`);
  return parent.class.isA(WELL_KNOWN.panelWidget)
    ? parent.name
    : new Fault(`${parent.name} cannot hold other widgets. Put ${name} in a row, a column or a canvas.`);
}

function attachmentOf(
  template: ComponentTemplate,
  all: NameMap<ComponentTemplate>,
  root: ComponentTemplate | undefined,
): string | undefined | Fault {
  const { attachTo, name } = template;
  if (attachTo === undefined) return isInScene(template) && template !== root ? root?.name : undefined;
  if (!isInScene(template)) return new Fault(`${name} has no place in the world. Remove its "attachTo".`);
  if (template === root) {
    return new Fault(
      `${name} is the first scene component, which makes it the root. List it later, or remove "attachTo".`,
    );
  }
  const parent = all.get(attachTo);
  if (!parent) return new Fault(`There is no component ${quote(attachTo)}. ${suggest(attachTo, all.names())}`);
  return isInScene(parent) ? parent.name : new Fault(`${parent.name} is not a scene component. Attach ${name} to one.`);
}

/** Adds a Blueprint's components to its signature, and applies its edits to those it inherits. */
export function declareComponents(
  owner: ClassSignature,
  documents: readonly ComponentDocument[],
  spot: Spot,
  { catalog, problems }: Checking,
  declareVariable: (variable: Variable, spot: Spot) => boolean,
): void {
  const all = new NameMap(owner.components);
  const isWidget = owner.isA(WELL_KNOWN.userWidget);
  const add = (
    { name, attachTo, socket }: ComponentDocument,
    found: ClassSignature,
    type: PinType,
    values: Values,
  ): void => {
    const variable: Variable = { name, type, kind: 'component', owner: owner.name, readOnly: true };
    if (declareVariable(variable, spot.at(name))) all.add({ name, variable, class: found, attachTo, socket, values });
  };
  for (const document of documents) {
    const { name } = document;
    const isEdit = document.class === undefined || all.has(name);
    const found = isEdit ? findEdited(owner, document) : componentClass(owner, document.class ?? '', catalog);
    if (found instanceof Fault) {
      problems.error(spot.at(name), found.text);
      // It still counts, so that the nodes and components which name it are not blamed.
      const standIn = catalog.classes.get(
        isWidget ? WELL_KNOWN.userWidget : owner.onePerLevel ? WELL_KNOWN.component : WELL_KNOWN.sceneComponent,
      );
      if (!isEdit && standIn) add(document, standIn, types.unknown, new Map());
    } else if ('variable' in found) {
      const edits = readEdits(document, found, spot.at(name), problems, catalog);
      all.add({ ...found, values: new Map([...found.values, ...edits]) });
    } else {
      const values = readValues(document.values, found, spot.at(name, 'values'), problems, catalog);
      add(document, found, types.object(found.name), values);
    }
  }

  const root = [...all].find(isInScene);
  for (const template of [...all]) {
    const attachTo = isWidget ? panelOf(template, all) : attachmentOf(template, all, root);
    if (attachTo instanceof Fault) problems.error(spot.at(template.name), attachTo.text);
    all.add({ ...template, attachTo: attachTo instanceof Fault ? undefined : attachTo });
  }
  let hasCircle = false;
  const ordered = parentsFirst(
    all,
    ({ attachTo }) => (attachTo === undefined ? undefined : all.get(attachTo)),
    (circle) => {
      hasCircle = true;
      const names = describeCircle(circle.map(({ name }) => name));
      problems.error(spot.at(circle[0].name), `These components attach in a circle: ${names}. Change one "attachTo".`);
    },
  );
  // The order of widgets is that of their rows and columns, so it stays as it is listed, unless a circle has to be broken.
  for (const template of isWidget && !hasCircle ? all : ordered) owner.components.add(template);
}
