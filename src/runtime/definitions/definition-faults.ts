// The mistakes that a definition can have in itself. TypeScript catches most, but natives are loaded without it.
import { nameFault, nearestName, quote, sameName } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { EXEC, THEN } from '../../graph/signatures/node-signature.js';
import { type ClassDefinition, construct, type NativeClass, type PropertyOptions } from './define-class.js';
import type { UncheckedNode } from './define-node.js';
import { BRANCH } from './native-nodes.js';
import type { NativePin } from './pin.js';
import { describeSourceLine, nativeLine, thrownMessage } from './source-line.js';

export function checkName(name: unknown, what: string): asserts name is string {
  const fault = typeof name === 'string' ? nameFault(name) : `Give the ${what} a name.`;
  if (fault) throw new Refusal(fault);
}

/** A key that is nearly one of these is a slip. Any other may be for a later version, and is let be. */
function checkSpelling(options: object, keys: readonly string[]): void {
  for (const key of Object.keys(options)) {
    const meant = keys.includes(key) ? undefined : nearestName(key, keys);
    if (meant) throw new Refusal(`There is no option ${quote(key)}. Did you mean ${quote(meant)}?`);
  }
}

const NODE_KEYS = [
  'name',
  'label',
  'category',
  'doc',
  'keywords',
  'pure',
  'inputs',
  'outputs',
  'branches',
  'latent',
  'random',
  'formerNames',
  'run',
];
const CLASS_KEYS = ['name', 'doc', 'abstract', 'properties', 'components', 'events', 'dispatchers'];

export const checkClassOptions = (definition: ClassDefinition): void => checkSpelling(definition, CLASS_KEYS);

export function checkPinList(pins: readonly NativePin[]): void {
  const isWhole = (type: NativePin['type'] | undefined): boolean =>
    type?.kind !== undefined && (!('item' in type) || isWhole(type.item));
  if (Array.isArray(pins) && pins.every((each) => isWhole(each?.type))) return;
  throw new Refusal(
    "Its inputs and outputs have to be lists of pins, such as [pin.float('Speed'), pin.array(pin.int('Scores'))].",
  );
}

export function checkEntries(entries: readonly string[]): void {
  if (!Array.isArray(entries) || entries.length === 0)
    throw new Refusal("An enum needs a list with at least one entry, such as ['Calm', 'Angry'].");
  for (const entry of entries) checkName(entry, 'entry');
}

export function checkNodeOptions(options: UncheckedNode['options']): void {
  const { inputs = [], outputs = [], run, pure, latent, branches } = options;
  checkSpelling(options, NODE_KEYS);
  if (pure && (latent || branches))
    throw new Refusal('A pure node has no exec pins, so it can neither wait nor branch. Remove "pure".');
  for (const pins of [inputs, outputs]) checkPinList(pins);
  if (branches && (branches.length === 0 || outputs.some(({ name }) => name === BRANCH))) {
    throw new Refusal(`A branching node needs at least one branch, and no output named "${BRANCH}".`);
  }
  for (const branch of branches ?? []) checkName(branch, 'branch');
  const named = (pins: readonly NativePin[], taken: readonly string[]): NativePin | undefined =>
    pins.find(({ name }) => taken.some((each) => sameName(each, String(name))));
  const clash = pure ? undefined : (named(inputs, [EXEC]) ?? named(outputs, branches ?? [latent ? 'Completed' : THEN]));
  if (clash) throw new Refusal(`The node has an exec pin named ${quote(clash.name)} already. Rename this pin.`);
  if (typeof run !== 'function') throw new Refusal('Give it a function as "run".');
}

/** An object of the class in no world, whose fields are the defaults. */
export function sampleOf(nativeClass: NativeClass): object {
  try {
    return construct(nativeClass);
  } catch (thrown) {
    const advice = 'It runs outside any world, so let it only set defaults, and move the rest to beginPlay.';
    const message = thrownMessage(thrown).replace(/\.$/, '');
    throw new Refusal(`Its constructor threw an error${describeSourceLine(nativeLine(thrown))}: ${message}. ${advice}`);
  }
}

/** `engine` is an object of the nearest class that the engine defines. Its fields are the engine's to use. */
export function checkFields(sample: object, engine: object, properties: readonly PropertyOptions[]): void {
  const [own, theirs] = [sample, engine] as Record<string, unknown>[];
  // A prototype's defaults are enumerable, as fields are. Its methods and accessors are not.
  const fields = new Set<string>();
  for (const key in engine) fields.add(key);
  const displaces = (key: string): boolean => {
    if (!fields.has(key)) return key in engine && typeof own[key] !== 'function';
    return (theirs[key] === undefined || key === 'name') && own[key] !== theirs[key];
  };
  const taken = properties.find(({ field }) => field in engine)?.field ?? Object.keys(sample).find(displaces);
  if (taken !== undefined)
    throw new Refusal(
      `The field ${quote(taken)} belongs to the engine. Rename yours, or to change one of the engine's settings, assign it in the constructor.`,
    );
}
