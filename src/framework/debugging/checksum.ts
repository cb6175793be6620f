// A replay holds one of these for each frame, so what goes into it is a part of the replay format.

import { ListValue, MapValue, ObjectValue, type Value } from '../../graph/types/values.js';
import { type Bank, bankOf, widthOf } from '../../runtime/bytecode/value-layout.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { World } from '../world/world.js';

/** Of a longer container or text, only the size and so many parts count, so that one frame's sum stays cheap. */
const MOST_PARTS = 64;
const DEEPEST = 4;

/** An odd constant whose bits are well spread: 2^32 over the golden ratio. */
const SPREAD = 0x9e3779b1;
const TWO_TO_THE_32 = 4294967296;

export class Hash {
  #sum = 1;

  get value(): number {
    return this.#sum >>> 0;
  }

  /** Counts the whole part and 32 bits of the fraction. Unlike its bits, those are the same for 0 and -0, and for any NaN. */
  number(value: number): void {
    this.#word((value | 0) ^ Math.imul((value * TWO_TO_THE_32) | 0, 3));
  }

  text(text: string, most = text.length): void {
    this.#word(text.length);
    for (let index = 0; index < Math.min(most, text.length); index++) this.#word(text.charCodeAt(index));
  }

  #word(word: number): void {
    // A product never carries downwards, so the sum is turned to bring its high bits back in.
    this.#sum = (Math.imul(((this.#sum << 13) | (this.#sum >>> 19)) ^ word, SPREAD) + 1) | 0;
  }
}

function addParts(hash: Hash, size: number, parts: Iterable<Value | readonly Value[]>, depth: number): void {
  hash.number(size);
  let left = depth < DEEPEST ? MOST_PARTS : 0;
  for (const part of parts) {
    if (left-- === 0) return;
    if (Array.isArray(part)) for (const each of part) addValue(hash, each, depth + 1);
    else addValue(hash, part as Value, depth + 1);
  }
}

function addValue(hash: Hash, value: Value, depth = 0): void {
  if (typeof value === 'number' || typeof value === 'boolean') hash.number(Number(value));
  else if (value instanceof ObjectValue) hash.text(value.isCollected ? '' : value.name);
  else if (value instanceof ListValue) addParts(hash, value.items.length, value.items, depth);
  else if (value instanceof MapValue) addParts(hash, value.entries.size, value.entries.values(), depth);
  else if (typeof value !== 'object' || value === null) hash.text(String(value ?? ''), MOST_PARTS);
  else
    for (const key of Object.keys(value).sort())
      addValue(hash, (value as unknown as Record<string, Value>)[key], depth);
}

/** Where a class's variables lie, in the order in which they are declared. */
interface Slots {
  readonly numbers: readonly number[];
  readonly references: readonly number[];
}

function slotsOf({ signature, slotOf }: ScriptClass): Slots {
  const variables = [...signature.variables].filter(({ kind }) => kind === 'variable');
  const inBank = (bank: Bank): number[] =>
    variables
      .filter(({ type }) => bankOf(type) === bank)
      .flatMap((variable) => Array.from({ length: widthOf(variable.type) }, (_, offset) => slotOf(variable) + offset));
  return { numbers: inBank('number'), references: inBank('reference') };
}

function addThree(hash: Hash, first: number, second: number, third: number): void {
  hash.number(first);
  hash.number(second);
  hash.number(third);
}

/** Of the time, the random numbers, each actor's place, and the variables of actors, components and widgets. */
export function checksumOf(world: World): number {
  const hash = new Hash();
  const known = new Map<ScriptClass, Slots>();
  const addVariables = ({ scriptClass, numberSlots, referenceSlots }: ScriptObject): void => {
    if (numberSlots.length + referenceSlots.length === 0) return;
    let slots = known.get(scriptClass);
    if (!slots) {
      slots = slotsOf(scriptClass);
      known.set(scriptClass, slots);
    }
    for (const slot of slots.numbers) hash.number(numberSlots[slot]);
    for (const slot of slots.references) addValue(hash, referenceSlots[slot]);
  };
  const { random, widgets } = world.services;
  hash.number(world.timeSeconds);
  hash.number(random.state);
  for (const level of world.levels) {
    hash.text(level.name);
    if (level.scriptActor) addVariables(level.scriptActor);
    for (const actor of level.members) {
      const { location, rotation, scale } = actor.transform;
      addThree(hash, location.x, location.y, location.z);
      addThree(hash, rotation.pitch, rotation.yaw, rotation.roll);
      addThree(hash, scale.x, scale.y, scale.z);
      addVariables(actor);
      for (const component of actor.components) addVariables(component);
    }
  }
  if (world.gameInstance) addVariables(world.gameInstance);
  for (const { widget } of widgets.roots) addVariables(widget);
  return hash.value;
}
