// Turns what code passes to spawnActor into a request. A mistake here is a programmer's, so it throws.

import { types } from '../../graph/types/pin-type.js';
import { IDENTITY } from '../../math/transform.js';
import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { readGiven, readGivenValues } from '../../runtime/objects/access-from-code.js';
import type { Actor } from '../actors/actor.js';
import { findClass } from '../finding.js';
import { checkEntry, readTransform, refuseUnknownOptions, type TransformInput } from '../given.js';
import { SpawnCollisionHandling } from '../physics/spawn-collision.js';
import type { GameServices } from '../services.js';
import type { Level } from './level.js';
import type { SpawnRequest } from './spawning.js';

export interface SpawnOptions {
  readonly transform?: TransformInput;
  /** Values for variables, which are set before the Construction Script runs. */
  readonly values?: Readonly<Record<string, unknown>>;
  readonly owner?: Actor | null;
  readonly instigator?: Actor | null;
  /** The level to join. By default the owner's, or else the persistent level. */
  readonly level?: Level;
  /** In place of the class's own. An actor that is turned away comes back destroyed, so test `isValid`. */
  readonly collisionHandling?: SpawnCollisionHandling;
}

const OPTION_NAMES: readonly string[] = [
  'transform',
  'values',
  'owner',
  'instigator',
  'level',
  'collisionHandling',
] satisfies (keyof SpawnOptions)[];

export function readSpawnOptions(
  actorClass: NativeClass | string,
  options: SpawnOptions,
  services: GameServices,
): SpawnRequest {
  const { catalog } = services;
  refuseUnknownOptions(options, OPTION_NAMES, 'spawn');
  const signature = findClass(actorClass, services);
  const actorIn = (name: 'owner' | 'instigator'): Actor | null =>
    readGiven(options[name] ?? null, { name, type: types.object('Actor') }, catalog) as Actor | null;
  return {
    signature,
    transform: options.transform ? readTransform(options.transform) : IDENTITY,
    values: readGivenValues(options.values ?? {}, signature, catalog),
    owner: actorIn('owner'),
    instigator: actorIn('instigator'),
    level: options.level,
    collisionHandling: options.collisionHandling && checkEntry(options.collisionHandling, SpawnCollisionHandling),
  };
}
