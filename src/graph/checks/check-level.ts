import { IDENTITY, type Transform } from '../../math/transform.js';
import type { CompositionDocument, LevelDocument, PlacedActorDocument } from '../documents/documents.js';
import { NameMap, quote, suggest } from '../names.js';
import { Fault, Problems, type Spot } from '../problems.js';
import type { Catalog } from '../signatures/catalog.js';
import { ClassSignature, type Values, WELL_KNOWN } from '../signatures/class-signature.js';
import type { PlacedActorSignature } from '../signatures/node-signature.js';
import { types } from '../types/pin-type.js';
import type { ValueScope } from '../types/traits.js';
import { tryReadValue } from '../types/type-table.js';
import { ObjectValue } from '../types/values.js';
import { type CheckedClass, checkClass } from './check-class.js';
import { checkSublevels, type Sublevel } from './check-sublevels.js';
import { type Checking, readValues } from './declarations.js';
import { EMPTY_CLASS, findInterfaces } from './declare-classes.js';
import { findEdited, readEdits } from './declare-components.js';
import { declareMembers } from './declare-members.js';
import { warnOfEmptyReferences } from './empty-references.js';
import { describeCircle, parentsFirst } from './parents-first.js';

/** What a level designer changed on one actor. */
export interface ActorEdits {
  readonly transform: Transform;
  readonly values: Values;
  /** By the component's name as its class spells it. */
  readonly components: ReadonlyMap<string, Values>;
}

/** An actor of a level. While the level is checked, it also stands in for the actor in the literals that name it. */
export class PlacedActor extends ObjectValue implements PlacedActorSignature {
  readonly name: string;
  readonly className: string;
  readonly class: ClassSignature;
  attachTo?: PlacedActor;
  /** Its class is one that can be placed. If not, its values mean nothing and are not checked. */
  isSound = true;

  constructor(
    readonly document: PlacedActorDocument,
    actorClass: ClassSignature,
    readonly spot: Spot,
  ) {
    super();
    this.name = document.name;
    this.className = actorClass.name;
    this.class = actorClass;
  }

  /** The same actor, of the same class and with the same parent, as another document has it. */
  revised(document: PlacedActorDocument): PlacedActor {
    return Object.assign(new PlacedActor(document, this.class, this.spot), {
      attachTo: this.attachTo,
      isSound: this.isSound,
    });
  }

  check(scope: ValueScope, problems: Problems): void {
    if (this.isSound) warnOfEmptyReferences(this, this.edits(scope, problems).values, problems);
  }

  /** Reads the edits. The scope decides what a reference becomes: a stand-in, or the actor in a world. */
  edits(scope: ValueScope, problems = new Problems()): ActorEdits {
    const { document, spot } = this;
    const components = new Map<string, Values>();
    for (const edit of document.components) {
      const at = spot.at('components', edit.name);
      const template = findEdited(this.class, edit);
      if (template instanceof Fault) problems.error(at, template.text);
      else components.set(template.name, readEdits(edit, template, at, problems, scope));
    }
    const transform =
      document.transform === undefined ? IDENTITY : tryReadValue(document.transform, types.transform, scope);
    if (transform instanceof Fault)
      problems.error(spot.at('transform'), `"transform" needs another value. ${transform.text}`);
    return {
      transform: transform instanceof Fault ? IDENTITY : (transform as Transform),
      values: readValues(document.values, this.class, spot.at('values'), problems, scope),
      components,
    };
  }
}

export interface CheckedLevel {
  readonly name: string;
  /** In file order. */
  readonly actors: NameMap<PlacedActor>;
  readonly worldSettings: Values;
  readonly composition?: CompositionDocument;
  readonly sublevels: NameMap<Sublevel>;
  readonly script: CheckedClass;
}

function wellKnown(catalog: Catalog, name: string): ClassSignature {
  const found = catalog.classes.get(name);
  if (!found) throw new Error(`The catalog lacks ${name}.`);
  return found;
}

function checkAttachments(actors: NameMap<PlacedActor>, problems: Problems): void {
  for (const actor of actors) {
    const { attachTo } = actor.document;
    if (attachTo === undefined) continue;
    actor.attachTo = actors.get(attachTo);
    if (actor.attachTo) continue;
    const advice = suggest(attachTo, actors.names());
    problems.error(actor.spot.at('attachTo'), `This level has no actor ${quote(attachTo)} to attach to. ${advice}`);
  }
  parentsFirst(
    actors,
    (actor) => actor.attachTo,
    (circle) => {
      const names = describeCircle(circle.map(({ name }) => name));
      problems.error(
        circle[0].spot.at('attachTo'),
        `These actors attach in a circle: ${names}. Change one "attachTo".`,
      );
    },
  );
}

function checkActors(documents: readonly PlacedActorDocument[], spot: Spot, checking: Checking): NameMap<PlacedActor> {
  const { catalog, problems } = checking;
  const actors = new NameMap<PlacedActor>();
  for (const document of documents) {
    const at = spot.at(document.name).labelled({ actor: document.name });
    const found = catalog.findClass(document.class, WELL_KNOWN.actor);
    const fault = found instanceof Fault ? found.text : found.spawnFault();
    // An actor of an unknown class still counts as an Actor, so that whatever names it is not blamed.
    const actor = new PlacedActor(document, found instanceof Fault ? wellKnown(catalog, WELL_KNOWN.actor) : found, at);
    actors.add(actor);
    actor.isSound = !fault;
    if (fault) problems.error(at.at('class'), fault);
  }
  const scope = catalog.withActors(actors);
  for (const actor of actors) actor.check(scope, problems);
  checkAttachments(actors, problems);
  return actors;
}

function scriptParent(name: string | undefined, spot: Spot, { catalog, problems }: Checking): ClassSignature {
  const found = catalog.findClass(name ?? WELL_KNOWN.levelScript);
  if (!(found instanceof Fault) && found.isA(WELL_KNOWN.levelScript)) return found;
  const text = found instanceof Fault ? found.text : `${found.name} is not a LevelScriptActor class. Remove "parent".`;
  problems.error(spot, text);
  return wellKnown(catalog, WELL_KNOWN.levelScript);
}

/** Checks a level's actors and its blueprint against a catalog that holds every Blueprint. */
export function checkLevel(name: string, document: LevelDocument, spot: Spot, checking: Checking): CheckedLevel {
  const { catalog, problems } = checking;
  const actors = checkActors(document.actors, spot.at('actors'), checking);
  const settingsClass = wellKnown(catalog, WELL_KNOWN.worldSettings);
  const worldSettings = readValues(document.worldSettings, settingsClass, spot.at('worldSettings'), problems, catalog);

  const blueprint = document.blueprint ?? EMPTY_CLASS;
  const parent = scriptParent(blueprint.parent, spot.at('blueprint', 'parent'), checking);
  // No other name holds a dot, so this one cannot clash.
  const signature = new ClassSignature(`${name}.LevelScript`, 'blueprint', parent, {
    interfaces: findInterfaces(blueprint, spot.at('blueprint'), checking),
  });
  const source = { signature, document: blueprint, spot: spot.at('blueprint') };
  catalog.levelScripts.add(signature);
  declareMembers(source, checking);
  const sublevels = checkSublevels(name, document, spot, checking);
  return {
    name,
    actors,
    worldSettings,
    sublevels,
    composition: document.composition,
    script: checkClass(source, checking, actors),
  };
}
