// The values that Details edits: class defaults, and those of components, placed actors and a level's settings.
import { castDraft, type Draft, produce } from 'immer';
import { PlacedActor } from '../../checks/check-level.js';
import { findSettable } from '../../checks/declarations.js';
import type { ComponentDocument, LevelDocument, Literals, PlacedActorDocument } from '../../documents/documents.js';
import type { Json } from '../../json/json.js';
import { findNamed, NameMap, quote, sameName } from '../../names.js';
import { Fault, Refusal, Spot } from '../../problems.js';
import type { Catalog } from '../../signatures/catalog.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import type { ValueScope } from '../../types/traits.js';
import { readValue } from '../../types/type-table.js';
import type { ObjectValue } from '../../types/values.js';
import { type ActorAddress, changeActors, levelOf } from '../levels/actor-list.js';
import { classDocumentOf } from '../project-state.js';
import type { Transaction } from '../transaction.js';
import { assign } from './item-lists.js';

/** The result of a look-up, whose fault becomes a refusal. */
export function must<T>(found: T | Fault): T {
  if (found instanceof Fault) throw new Refusal(found.text);
  return found;
}

export function classOf(transaction: Transaction, asset: string): ClassSignature {
  const { name } = transaction.asset(asset);
  return must(transaction.survey.classOf(name) ?? new Fault(`${name} is not a Blueprint.`));
}

export const NOWHERE = new Spot({ file: '', lineOf: () => undefined });

/** Where a reference is the name of one of a level's actors. */
export function levelScope({ actors }: LevelDocument, catalog: Catalog): ValueScope {
  let standIns: ValueScope | undefined;
  const standInFor = (actor: PlacedActorDocument): PlacedActor =>
    new PlacedActor(actor, catalog.classes.get(actor.class) ?? must(catalog.findClass(WELL_KNOWN.actor)), NOWHERE);
  // Most values name no actor, and those must not pay for the size of the level.
  return {
    ...catalog.withActors(new NameMap()),
    actorNamed(name) {
      standIns ??= catalog.withActors(new NameMap(actors.map(standInFor)));
      return standIns.actorNamed?.(name) as ObjectValue;
    },
  };
}

/** A change to a list of values, which has been found to fit. Undefined stands for the default, and is always allowed. */
function setting(
  owner: ClassSignature,
  name: string,
  value: Json | undefined,
  scope: ValueScope,
): (values: Draft<Literals>) => void {
  const variable = value === undefined ? undefined : must(findSettable(owner, name));
  if (variable) readValue(value, variable.type, scope);
  return (values) => {
    const index = values.findIndex((each) => sameName(each.name, name));
    const entry = variable && value !== undefined && castDraft({ name: values[index]?.name ?? variable.name, value });
    if (!entry) values.splice(index, index < 0 ? 0 : 1);
    else if (index < 0) values.push(entry);
    else if (values[index].value !== value) values[index] = entry;
  };
}

/** An entry that only edits a component from elsewhere is there for just as long as it has something to say. */
function changeComponentValues(
  components: Draft<ComponentDocument>[],
  name: string,
  change: (values: Draft<Literals>) => void,
): void {
  const entry: Draft<ComponentDocument> = findNamed(components, name) ?? { name, values: [] };
  change(entry.values);
  const index = components.indexOf(entry);
  const isEmpty = entry.values.length === 0 && entry.class === undefined && !entry.unknownKeys;
  if (index < 0 && !isEmpty) components.push(entry);
  if (index >= 0 && isEmpty) components.splice(index, 1);
}

const componentOf = (owner: ClassSignature, name: string) =>
  must(owner.components.get(name) ?? new Fault(`${owner.name} has no component ${quote(name)}.`));

/** Sets a class's default for a variable, its own or an inherited one. Undefined resets it. */
export function setDefault(transaction: Transaction, asset: string, name: string, value: Json | undefined): void {
  const owner = classOf(transaction, asset);
  const change = setting(owner, name, value, transaction.survey.catalog);
  const isOwn = findNamed(classDocumentOf(transaction.asset(asset))?.variables ?? [], name) !== undefined;
  transaction.changeClass(asset, ({ defaults, variables }) => {
    const declared = findNamed(variables, name);
    if (isOwn && declared) assign(declared, { default: castDraft(value) });
    (isOwn ? setting(owner, name, undefined, transaction.survey.catalog) : change)(defaults);
  });
}

/** Sets a value of a class's component, its own or an inherited one. Undefined resets it. */
export function setComponentValue(
  transaction: Transaction,
  asset: string,
  component: string,
  name: string,
  value: Json | undefined,
): void {
  const template = componentOf(classOf(transaction, asset), component);
  const change = setting(template.class, name, value, transaction.survey.catalog);
  transaction.changeClass(asset, ({ components }) => changeComponentValues(components, template.name, change));
}

/** Sets a value of some placed actors, or of a component that each has. Undefined resets it. */
export function setActorValue(
  transaction: Transaction,
  actors: ActorAddress | readonly ActorAddress[],
  name: string,
  value: Json | undefined,
  component?: string,
): void {
  const { catalog } = transaction.survey;
  changeActors(transaction, [actors].flat(), (placed, { asset }) => {
    const owner = must(catalog.findClass(placed.class));
    const template = component === undefined ? undefined : componentOf(owner, component);
    const change = setting(template?.class ?? owner, name, value, levelScope(levelOf(transaction, asset), catalog));
    return produce(placed, ({ values, components }) =>
      template ? changeComponentValues(components, template.name, change) : change(values),
    );
  });
}

/** Undefined resets it. */
export function setWorldSetting(transaction: Transaction, level: string, name: string, value: Json | undefined): void {
  const { catalog } = transaction.survey;
  levelOf(transaction, level);
  const change = setting(must(catalog.findClass(WELL_KNOWN.worldSettings)), name, value, catalog);
  transaction.changeAsset(level, (asset) => asset.kind === 'level' && change(asset.document.worldSettings));
}
