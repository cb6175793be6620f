import { Refusal } from '../graph/problems.js';
import { type ClassSignature, type Values, WELL_KNOWN } from '../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass } from '../runtime/definitions/define-class.js';
import { ScriptObject } from '../runtime/objects/script-object.js';
import type { GameServices } from './services.js';
import type { World } from './world/world.js';

/** An object that belongs to the game, and to no level. */
export abstract class LooseObject extends ScriptObject {
  /** @internal */
  readonly services!: GameServices;

  /** It outlives a level, so this is whichever world is open. */
  get world(): World {
    return this.services.current.world;
  }
}

/** What a Blueprint is based on that only holds variables and functions. */
export class DataObject extends LooseObject {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'DataObject',
    doc: 'Holds variables and functions, and has no place in the world: an item of an inventory, or a table of settings.',
    blueprintable: true,
    unreal: ['DataAsset', 'PrimaryDataAsset'],
  });
}

const MADE_ELSEWHERE = [
  [WELL_KNOWN.actor, 'Use Spawn Actor.'],
  [WELL_KNOWN.component, 'Use Add Component by Class.'],
  [WELL_KNOWN.widget, 'Use Create Widget.'],
  [WELL_KNOWN.gameInstance, 'Use Get Game Instance.'],
];

/** Why a graph cannot make a loose object of this class, if that is so. */
export function constructionFault(signature: ClassSignature): string | undefined {
  const advice = MADE_ELSEWHERE.find(([base]) => signature.isA(base))?.[1];
  if (!advice && signature.blueprintable && !signature.abstract) return undefined;
  return `${signature.name} cannot be made this way. ${advice ?? 'Choose a Blueprint that is based on DataObject.'}`;
}

export function makeLooseObject(
  services: GameServices,
  signature: ClassSignature,
  values: Values = new Map(),
): LooseObject {
  const scriptClass = services.classes.get(signature);
  const made = Object.assign(scriptClass.instantiate(signature.name) as LooseObject, { services });
  scriptClass.assign(made, values);
  return made;
}

export function constructObject(services: GameServices, signature: ClassSignature, values?: Values): LooseObject {
  const fault = constructionFault(signature);
  if (fault) throw new Refusal(fault);
  return makeLooseObject(services, signature, values);
}

/** The one object of a class that the whole game shares. */
export function sharedObject(services: GameServices, signature: ClassSignature): LooseObject {
  const shared = services.sharedObjects.get(signature.name) ?? constructObject(services, signature);
  services.sharedObjects.set(signature.name, shared);
  return shared;
}
