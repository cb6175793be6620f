// Where a level's actors stand, and what they are attached to.
import { type Rotator, ZERO_ROTATOR } from '../../../math/rotator.js';
import { composeTransforms, IDENTITY, relativeTransformOf, type Transform } from '../../../math/transform.js';
import type { Vector } from '../../../math/vector.js';
import type { PlacedActorDocument } from '../../documents/documents.js';
import type { Json } from '../../json/json.js';
import { sameName } from '../../names.js';
import { Fault, Refusal } from '../../problems.js';
import { Catalog } from '../../signatures/catalog.js';
import { types } from '../../types/pin-type.js';
import { tryReadValue } from '../../types/type-table.js';
import { patch } from '../sharing.js';
import type { Transaction } from '../transaction.js';
import { type ActorAddress, type ActorList, actorIn, actorOf, changeActors, levelOf } from './actor-list.js';

/** A transform is only numbers, so it is read the same in any project. */
const NO_NAMES = new Catalog();

export const readTransform = (json: Json | undefined): Transform | Fault =>
  json === undefined ? IDENTITY : (tryReadValue(json, types.transform, NO_NAMES) as Transform | Fault);

/** Relative to its parent, if it has one. One that cannot be read counts as none. */
export function transformOf({ transform }: Pick<PlacedActorDocument, 'transform'>): Transform {
  const read = readTransform(transform);
  return read instanceof Fault ? IDENTITY : read;
}

/** Six decimals are far below what can be seen, and a number that only noise keeps from being round is made so. */
function tidy(number: number): number {
  if (!Number.isFinite(number)) throw new Refusal('A location, a rotation or a scale needs ordinary numbers.');
  const round = Number(number.toFixed(3));
  return (Math.abs(number - round) < 2e-6 * Math.abs(round) ? round : Number(number.toFixed(6))) || 0;
}

function vectorToFile({ x, y, z }: Vector, usual: number): Json | undefined {
  const parts = [x, y, z].map(tidy);
  return parts.every((part) => part === usual) ? undefined : parts;
}

function objectOf(entries: Readonly<Record<string, Json | undefined>>): Json | undefined {
  const given = Object.entries(entries).filter((entry): entry is [string, Json] => entry[1] !== undefined);
  return given.length > 0 ? new Map(given) : undefined;
}

const rotatorToFile = ({ pitch, yaw, roll }: Rotator): Json | undefined =>
  objectOf({ pitch: tidy(pitch) || undefined, yaw: tidy(yaw) || undefined, roll: tidy(roll) || undefined });

/** With only the parts that differ from no transform at all, as a person would write it. */
export function transformToFile(transform: Partial<Transform>): Json | undefined {
  const { location = IDENTITY.location, rotation = ZERO_ROTATOR, scale = IDENTITY.scale } = transform;
  return objectOf({
    location: vectorToFile(location, 0),
    rotation: rotatorToFile(rotation),
    scale: vectorToFile(scale, 1),
  });
}

/** An actor, its parent, and so on up. A circle of parents ends where it closes. */
export function lineOf(actors: ActorList, name: string | undefined): PlacedActorDocument[] {
  const line = new Set<PlacedActorDocument>();
  for (let each = actorIn(actors, name ?? ''); each && !line.has(each); each = actorIn(actors, each.attachTo ?? ''))
    line.add(each);
  return [...line];
}

/** As the file has it: with no regard to sockets, or to what a Construction Script moves. */
export const transformInLevel = (actors: ActorList, name: string | undefined): Transform =>
  lineOf(actors, name)
    .map(transformOf)
    .reduceRight((parent, relative) => composeTransforms(relative, parent), IDENTITY);

export interface ActorMove extends ActorAddress {
  /** The parts to change, relative to the actor's parent or else to its level. */
  readonly transform: Partial<Transform>;
}

function movedTo(actor: PlacedActorDocument, parts: Partial<Transform>): PlacedActorDocument {
  const transform = transformToFile({ ...transformOf(actor), ...parts });
  const text = (json: Json | undefined): string => JSON.stringify(readTransform(json));
  return text(transform) === text(actor.transform) ? actor : { ...actor, transform };
}

export function moveActors(transaction: Transaction, moves: readonly ActorMove[]): void {
  changeActors(transaction, moves, (actor, { transform }) => movedTo(actor, transform));
}

/** The actor with another parent among `actors`, or with none, and standing where it stood. */
export function withParent(actors: ActorList, actor: PlacedActorDocument, parent?: string): PlacedActorDocument {
  if (sameName(actor.attachTo ?? '', parent ?? '')) return actor;
  const relative = relativeTransformOf(transformInLevel(actors, actor.name), transformInLevel(actors, parent));
  return { ...movedTo(actor, relative), attachTo: parent, socket: undefined };
}

/** Why an actor cannot be attached to another, if that is so. */
export function attachmentFault(actors: ActorList, child: ActorAddress, parent: ActorAddress): string | undefined {
  if (!sameName(child.asset, parent.asset))
    return `${child.name} is in ${child.asset} and ${parent.name} in ${parent.asset}. Move them to one level first.`;
  const isAbove = lineOf(actors, parent.name).some(({ name }) => sameName(name, child.name));
  return isAbove ? `${child.name} cannot be attached to itself, or to what is attached to it.` : undefined;
}

/** They stay where they are. With no parent, it detaches them. */
export function attachActors(transaction: Transaction, children: readonly ActorAddress[], parent?: ActorAddress): void {
  const parentName = parent && actorOf(transaction, parent).name;
  changeActors(transaction, children, (actor, child) => {
    const { actors } = levelOf(transaction, child.asset);
    const fault = parent && attachmentFault(actors, child, parent);
    if (fault) throw new Refusal(fault);
    return withParent(actors, actor, parentName);
  });
}

/** The place on its parent's model that an actor hangs from. An empty name is the parent's own origin. */
export function setActorSocket(transaction: Transaction, address: ActorAddress, socket: string): void {
  changeActors(transaction, [address], (actor) => {
    if (socket && actor.attachTo === undefined)
      throw new Refusal(`${actor.name} is attached to nothing, so it hangs from no socket.`);
    return patch(actor, { socket: socket || undefined });
  });
}
