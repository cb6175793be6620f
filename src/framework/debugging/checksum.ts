// A replay holds one of these for each frame, so what goes into it is a part of the replay format.
import { ListValue, MapValue, ObjectValue, type Value } from '../../graph/types/values.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { World } from '../world/world.js';

/** Of a longer container or text, only the size and so many parts count, so that one frame's sum stays cheap. */
const MOST_PARTS = 64;
const DEEPEST = 4;

/** 32-bit FNV-1a, over words in place of bytes. */
export class Hash {
  #sum = 0x811c9dc5;
  readonly #bits = new DataView(new ArrayBuffer(8));

  get value(): number {
    return this.#sum >>> 0;
  }

  number(value: number): void {
    // Engines differ in the bits of NaN, and JSON loses the sign of zero.
    this.#bits.setFloat64(0, Number.isNaN(value) ? 0.123 : value + 0);
    this.#word(this.#bits.getInt32(0));
    this.#word(this.#bits.getInt32(4));
  }

  text(text: string, most = text.length): void {
    this.#word(text.length);
    for (let index = 0; index < Math.min(most, text.length); index++) this.#word(text.charCodeAt(index));
  }

  #word(word: number): void {
    const mixed = Math.imul(this.#sum ^ word, 0x01000193);
    // A product never carries downwards, so a change in a high bit would otherwise be easy to cancel.
    this.#sum = mixed ^ (mixed >>> 15);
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

function addVariables(hash: Hash, object: ScriptObject): void {
  const { scriptClass } = object;
  if (scriptClass.signature.kind === 'native') return;
  for (const variable of scriptClass.signature.variables)
    if (variable.kind === 'variable') addValue(hash, scriptClass.read(object, variable));
}

/** Of the time, the random numbers, each actor's name and place, and the variables of actors, components and widgets. */
export function checksumOf(world: World): number {
  const hash = new Hash();
  const { random, widgets } = world.services;
  hash.number(world.timeSeconds);
  hash.number(random.state);
  for (const level of world.levels) {
    hash.text(level.name);
    if (level.scriptActor) addVariables(hash, level.scriptActor);
    for (const actor of level.members) {
      const { location, rotation, scale } = actor.transform;
      hash.text(actor.name);
      for (const { x, y, z } of [location, scale]) for (const part of [x, y, z]) hash.number(part);
      for (const part of [rotation.pitch, rotation.yaw, rotation.roll]) hash.number(part);
      addVariables(hash, actor);
      for (const component of actor.components) addVariables(hash, component);
    }
  }
  if (world.gameInstance) addVariables(hash, world.gameInstance);
  for (const { widget } of widgets.roots) addVariables(hash, widget);
  return hash.value;
}
