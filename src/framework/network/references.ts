// How one machine names an actor or a component to another. A placed actor goes by its level and its name, which both
// know. A spawned one goes by the id that the server gave it.
import { Refusal } from '../../graph/problems.js';
import type { ObjectValue } from '../../graph/types/values.js';
import type { Actor } from '../actors/actor.js';
import type { ActorComponent } from '../components/actor-component.js';
import type { Level } from '../world/level.js';
import type { World } from '../world/world.js';
import { WorldObject } from '../world-object.js';
import type { Reader, Writer } from './bytes.js';

const [NONE, SPAWNED, PLACED, SCRIPT, SETTINGS] = [0, 1, 2, 3, 4];

/** What a reference hangs on: the id of a spawned actor, or the key of a level. */
export type Anchor = number | string;

/** What a machine knows of the spawned actors. */
export interface Directory {
  readonly world: World;
  idOf(actor: Actor): number | undefined;
  actorWith(id: number): Actor | undefined;
  componentOf(actor: Actor, name: string): ActorComponent | undefined;
  /** Hears what a reference that is being read hangs on. */
  note?(anchor: Anchor): void;
}

export const keyOf = (level: Level): string => (level === level.world.persistentLevel ? '' : level.name);

export const levelWith = (world: World, key: string): Level | undefined =>
  world.levels.find((level) => keyOf(level) === key);

function kindOf(actor: Actor): number {
  const { placed, scriptActor, worldSettings } = actor.level;
  if (actor === scriptActor || actor === worldSettings) return actor === scriptActor ? SCRIPT : SETTINGS;
  return placed.get(actor.name) === actor ? PLACED : SPAWNED;
}

/** It came with its level, so each machine has made its own. */
export const isOfLevel = (actor: Actor): boolean => kindOf(actor) !== SPAWNED;

/** Also for one that has been destroyed. */
export function packActorOfLevel(actor: Actor, to: Writer, ofComponent = false): void {
  const kind = kindOf(actor);
  to.whole(2 * kind + Number(ofComponent));
  to.text(keyOf(actor.level));
  if (kind === PLACED) to.text(actor.name);
}

export function packReference(object: ObjectValue | null, to: Writer, directory: Directory): void {
  const actor = object instanceof WorldObject && object.isValid ? object.actor : undefined;
  if (!object || actor?.world !== directory.world) {
    to.whole(NONE);
    return;
  }
  const ofComponent = object !== actor;
  if (isOfLevel(actor)) packActorOfLevel(actor, to, ofComponent);
  else {
    to.whole(2 * SPAWNED + Number(ofComponent));
    to.whole(directory.idOf(actor) ?? 0);
  }
  if (ofComponent) to.text(object.name);
}

function unpackActor(kind: number, from: Reader, directory: Omit<Directory, 'idOf'>): Actor | undefined {
  if (kind === NONE) return undefined;
  if (kind > SETTINGS) throw new Refusal('This is no reference.');
  const anchor = kind === SPAWNED ? from.whole() : from.text();
  directory.note?.(anchor);
  if (typeof anchor === 'number') return directory.actorWith(anchor);
  const level = levelWith(directory.world, anchor);
  if (kind !== PLACED) return kind === SCRIPT ? level?.scriptActor : level?.worldSettings;
  const name = from.text();
  return level?.placed.get(name);
}

export function unpackReference(from: Reader, directory: Omit<Directory, 'idOf'>): WorldObject | null {
  const tag = from.whole();
  const actor = unpackActor(Math.floor(tag / 2), from, directory);
  const name = tag % 2 === 1 ? from.text() : undefined;
  if (!actor?.isValid) return null;
  return name === undefined ? actor : (directory.componentOf(actor, name) ?? null);
}
