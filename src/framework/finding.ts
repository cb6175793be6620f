// Picks actors and components out by class, interface and tag.
import { sameName } from '../graph/names.js';
import { Fault, Refusal } from '../graph/problems.js';
import type { ClassSignature } from '../graph/signatures/class-signature.js';
import type { NativeClass } from '../runtime/definitions/define-class.js';
import type { ScriptObject } from '../runtime/objects/script-object.js';
import type { GameServices } from './services.js';

/** The class or interface that code means. A mistake here is a programmer's, so it throws. */
export function findClass(given: NativeClass | string, { catalog, classes }: GameServices): ClassSignature {
  if (typeof given === 'string') {
    const found = catalog.findClass(given);
    if (found instanceof Fault) throw new Refusal(found.text);
    return found;
  }
  if (!given?.definition) throw new Refusal("This is not a class. Give a Blueprint's name or a native class.");
  const found = catalog.classes.get(given.definition.name);
  if (found && classes.get(found).nativeClass === given) return found;
  throw new Refusal(
    `The class ${given.name} is not known to this game. Give it a static "definition", and list it under "natives".`,
  );
}

/** A test for objects that are of a class, are based on it, or have it as an interface. */
export function isOfClass<T extends ScriptObject>(
  given: NativeClass<T> | string,
  services: GameServices,
): (object: ScriptObject) => object is T {
  const { name } = findClass(given, services);
  return (object): object is T => object.scriptClass.signature.isA(name);
}

/** An empty tag is one that nobody has filled in yet, so nothing has it. */
export const holdsTag = (tags: readonly string[], tag: string): boolean =>
  tag !== '' && tags.some((each) => sameName(each, tag));
