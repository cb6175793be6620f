// Finds the variables, functions and other members that some text uses, and declares those that are missing.
import { castDraft, type Draft } from 'immer';
import type { ClassDocument, Declaration, GraphDocument, TimelineDocument } from '../../documents/documents.js';
import { numbered } from '../../edits/members/item-names.js';
import { classDocumentOf, type EditableAsset, findAsset, graphsOf } from '../../edits/project-state.js';
import type { Transaction } from '../../edits/transaction.js';
import { findNamed, nameKey, sameName } from '../../names.js';
import type { Catalog } from '../../signatures/catalog.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { assetOfClass } from '../../signatures/items.js';
import { conversionOf } from '../../types/conversions.js';
import { type PinType, typeName } from '../../types/pin-type.js';
import { memberName } from '../matching/spelling.js';
import type { Finding } from '../report.js';
import { emptyFunction, emptyMacro, graphsIn, isEmptyGraph, type Parameters } from './empty-graphs.js';
import { isBareComponent } from './stand-ins.js';

type Change = (asset: Draft<EditableAsset>) => unknown;

/** Functions, events, dispatchers, macros and graphs share their names. */
type Space = 'variable' | 'callable' | 'timeline';

export interface WantedVariable extends Omit<Declaration, 'type'> {
  readonly type: PinType;
  /** It is to be a component of this class, if its owner can have one. */
  readonly component?: ClassSignature;
  /** The text sets it, so it cannot be a component. */
  readonly isSet?: boolean;
}

const classIn = (asset: Draft<EditableAsset>): Draft<ClassDocument> =>
  classDocumentOf(asset as EditableAsset) as Draft<ClassDocument>;

const ROOT = 'DefaultSceneRoot';

export class Members {
  readonly assumed: Finding[] = [];
  readonly notes: Finding[] = [];
  readonly #catalog: Catalog;
  readonly #changes = new Map<string, Change[]>();
  /** Our name for each member that has been settled, by its kind and the name that the text has. */
  readonly #settled = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(private readonly transaction: Transaction) {
    this.#catalog = transaction.survey.catalog;
  }

  change({ name }: ClassSignature, change: Change): void {
    const changes = this.#changes.get(assetOfClass(name)) ?? [];
    this.#changes.set(assetOfClass(name), changes);
    changes.push(change);
  }

  flush(): void {
    for (const [name, changes] of this.#changes) {
      if (this.transaction.asset(name).kind === 'level') this.transaction.changeClass(name, () => undefined);
      this.transaction.changeAsset(name, (asset) => {
        for (const change of changes) change(asset);
      });
    }
    this.#changes.clear();
  }

  #assume(owner: ClassSignature, what: string, change: Change, standIn?: string): void {
    const asset = assetOfClass(owner.name);
    this.assumed.push({ asset, text: what.replace(' ', () => ` ${asset}.`), standIn });
    this.change(owner, change);
  }

  /** Whether a class is the project's, so that it can be given members. */
  isOpen({ name }: ClassSignature): boolean {
    return findAsset(this.transaction.project, assetOfClass(name)) !== undefined;
  }

  #declarer(holder: ClassSignature, member: { readonly owner: string } | undefined): ClassSignature {
    const found = this.#catalog.classes.get(member?.owner ?? '');
    return found && this.isOpen(found) ? found : holder;
  }

  #graphsOf({ name }: ClassSignature): readonly GraphDocument[] {
    return graphsOf(findAsset(this.transaction.project, assetOfClass(name)));
  }

  #isTaken(owner: ClassSignature, space: Space, name: string): boolean {
    for (let each: ClassSignature | undefined = owner; each; each = each.parent)
      if (this.#taken.has(`${each.name} ${space} ${nameKey(name)}`)) return true;
    if (space !== 'callable') return owner[`${space}s`].has(name);
    const lists = [owner.functions, owner.dispatchers, owner.macros];
    return lists.some((list) => list.has(name)) || findNamed(this.#graphsOf(owner), name) !== undefined;
  }

  /** The name that the text's member has here, if it has been settled. */
  settled(owner: ClassSignature | undefined, kind: string, wanted: string): string | undefined {
    return (
      owner &&
      (this.#settled.get(`${owner.name} ${kind} ${nameKey(wanted)}`) ??
        [owner.parent, ...owner.interfaces].map((each) => this.settled(each, kind, wanted)).find(Boolean))
    );
  }

  /**
   * The first of `Name`, `Name2` and so on that either fits or is free, so that a later paste comes to the same one.
   * `declare` is called for a free one.
   */
  #settle(
    owner: ClassSignature,
    [space, kind]: readonly [Space, string],
    wanted: string,
    fits: (name: string) => boolean,
    declare: (name: string) => void,
  ): string {
    const known = this.settled(owner, kind, wanted);
    if (known) return known;
    const stem = memberName(wanted);
    const name = numbered(stem, (each) => fits(each) || !this.#isTaken(owner, space, each));
    if (!fits(name)) declare(name);
    if (name !== stem)
      this.notes.push({
        asset: assetOfClass(owner.name),
        text: `The name ${stem} was taken, so that ${kind} is ${name}.`,
      });
    this.#settled.set(`${owner.name} ${kind} ${nameKey(wanted)}`, name);
    this.#taken.add(`${owner.name} ${space} ${nameKey(name)}`);
    return name;
  }

  variable(owner: ClassSignature, { type, component, isSet, ...wanted }: WantedVariable): string {
    const isAlike = (a: PinType, b: PinType): boolean => conversionOf(a, b, this.#catalog) === 'none';
    const fits = (name: string): boolean => {
      const found = owner.variables.get(name);
      return (
        found !== undefined && found.kind !== 'property' && (isAlike(found.type, type) || isAlike(type, found.type))
      );
    };
    const isNew = !this.settled(owner, 'variable', wanted.name);
    const name = this.#settle(owner, ['variable', 'variable'], wanted.name, fits, (free) => {
      if (component && !component.componentFault(owner)) this.#component(owner, free, component);
      else
        this.#assume(
          owner,
          `Variable ${free} (${typeName(type)})${wanted.default ? `, which holds ${wanted.default}` : ''}`,
          (asset) => classIn(asset).variables.push(castDraft({ ...wanted, name: free, type: typeName(type) })),
        );
    });
    if (isNew && isSet) this.#turnIntoVariable(owner, name);
    if (wanted.exposeOnSpawn && !owner.variables.get(name)?.exposeOnSpawn)
      this.change(this.#declarer(owner, owner.variables.get(name)), (asset) => {
        const declared = findNamed(classIn(asset).variables, name);
        if (declared) Object.assign(declared, { editable: true, exposeOnSpawn: true });
      });
    return name;
  }

  /** Text that only read it had it taken for a component. */
  #turnIntoVariable({ components }: ClassSignature, name: string): void {
    const variable = components.get(name)?.variable;
    const owner = variable && this.#catalog.classes.get(variable.owner);
    if (!owner || !isBareComponent(this.transaction, owner.name, name)) return;
    const type = typeName(variable.type);
    this.#assume(owner, `Variable ${name} (${type}), in place of a component, since the text sets it`, (asset) => {
      const document = classIn(asset);
      document.components = document.components.filter((each) => !sameName(each.name, name));
      document.variables.push({ name, type });
    });
  }

  #component(owner: ClassSignature, name: string, made: ClassSignature): void {
    const isInScene = (each: ClassSignature): boolean => each.isA(WELL_KNOWN.sceneComponent);
    // Else the first would be the root, and moving it would move the actor.
    const needsRoot =
      isInScene(made) &&
      ![...owner.components].some((each) => isInScene(each.class)) &&
      !this.#isTaken(owner, 'variable', ROOT);
    if (needsRoot && !sameName(name, ROOT)) {
      const scene = this.#catalog.classes.get(WELL_KNOWN.sceneComponent) as ClassSignature;
      this.variable(owner, { name: ROOT, type: { kind: 'object', className: scene.name }, component: scene });
    }
    this.#assume(
      owner,
      `${made.isA(WELL_KNOWN.widget) ? 'Widget' : 'Component'} ${name} (${made.name})`,
      (asset) => classIn(asset).components.push({ name, class: made.name, values: [] }),
      name,
    );
  }

  /** One that the text calls or answers, but does not hold. */
  function(owner: ClassSignature, wanted: string, parameters: Parameters): string {
    const fits = (name: string): boolean => {
      const found = owner.functions.get(name);
      return found !== undefined && !found.raisedByEngine && !found.givesWay;
    };
    return this.#settle(owner, ['callable', 'function'], wanted, fits, (name) =>
      this.#assume(
        owner,
        `Function ${name}${owner.kind === 'interface' ? '' : ', which does nothing'}`,
        (asset) => {
          const { inputs, outputs } = parameters;
          if (asset.kind === 'interface') asset.document.functions.push(castDraft({ name, inputs, outputs }));
          else graphsIn(asset).push(castDraft(emptyFunction(name, parameters)));
        },
        owner.kind === 'interface' ? undefined : name,
      ),
    );
  }

  macro(owner: ClassSignature, wanted: string, parameters: Parameters): string {
    return this.#settle(
      owner,
      ['callable', 'macro'],
      wanted,
      (name) => owner.macros.has(name),
      (name) =>
        this.#assume(
          owner,
          `Macro ${name}, which does nothing`,
          (asset) => graphsIn(asset).push(castDraft(emptyMacro(name, parameters))),
          name,
        ),
    );
  }

  dispatcher(owner: ClassSignature, wanted: string, inputs: readonly Declaration[]): string {
    const fits = (name: string): boolean => owner.dispatchers.has(name) && !owner.dispatchers.get(name)?.givesWay;
    const name = this.#settle(owner, ['callable', 'dispatcher'], wanted, fits, (free) =>
      this.#assume(owner, `Dispatcher ${free}`, (asset) =>
        classIn(asset).dispatchers.push(castDraft({ name: free, inputs })),
      ),
    );
    // Text that only binds or clears one does not show its inputs.
    if (inputs.length > 0)
      this.change(this.#declarer(owner, owner.dispatchers.get(name)), (asset) => {
        const declared = findNamed(classIn(asset).dispatchers, name);
        if (declared?.inputs.length === 0) declared.inputs = castDraft(inputs);
      });
    return name;
  }

  timeline(owner: ClassSignature, wanted: TimelineDocument, fits: (name: string) => boolean): string {
    const name = this.#settle(owner, ['timeline', 'timeline'], wanted.name, fits, (free) =>
      this.#assume(owner, `Timeline ${free}, whose tracks go straight from 0 to 1 in one second`, (asset) =>
        classIn(asset).timelines.push(castDraft({ ...wanted, name: free })),
      ),
    );
    // Text that only controls one does not show its tracks.
    if (wanted.tracks.length > 0)
      this.change(this.#declarer(owner, owner.timelines.get(name)), (asset) => {
        const declared = findNamed(classIn(asset).timelines, name);
        if (declared?.tracks.length === 0) Object.assign(declared, wanted, { name, length: declared.length });
      });
    return name;
  }

  /** The name for a function, an event or a macro that the text holds. It takes the place of an empty one. */
  define(
    owner: ClassSignature,
    kind: 'function' | 'macro',
    wanted: string,
    graph?: Omit<GraphDocument, 'name'>,
  ): string {
    const isReplaced = (name: string): boolean => {
      const found = findNamed(this.#graphsOf(owner), name);
      const isOwn = kind === 'macro' || owner.functions.get(name)?.owner === owner.name;
      return (
        found?.kind === kind &&
        isOwn &&
        isEmptyGraph(found) &&
        !this.#taken.has(`${owner.name} callable ${nameKey(name)}`)
      );
    };
    // A second of one name in the same text is another.
    const unique = numbered(wanted, (each) => !this.settled(owner, kind, each));
    const name = this.#settle(owner, ['callable', kind], unique, isReplaced, () => undefined);
    this.change(owner, (asset) => {
      const graphs = graphsIn(asset);
      const index = findNamed(this.#graphsOf(owner), name) ? graphs.findIndex((each) => sameName(each.name, name)) : -1;
      graphs.splice(
        index < 0 ? graphs.length : index,
        Number(index >= 0),
        ...(graph ? [castDraft({ ...graph, name })] : []),
      );
    });
    return name;
  }
}
