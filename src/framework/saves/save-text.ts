// A save game as text: { "format": 1, "class": "BP_Progress", "values": { "BestTime": 71.5 } }.
import { isJsonObject, type Json } from '../../graph/json/json.js';
import { parseJson } from '../../graph/json/parse-json.js';
import { printJson } from '../../graph/json/print-json.js';
import { findNamed, quote } from '../../graph/names.js';
import { Fault, Refusal } from '../../graph/problems.js';
import type { Catalog } from '../../graph/signatures/catalog.js';
import type { ClassSignature, Values, Variable } from '../../graph/signatures/class-signature.js';
import type { PinType } from '../../graph/types/pin-type.js';
import { fieldsOf, toFile, tryReadValue } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import type { SaveGame } from './save-game.js';

const SAVE_FORMAT = 1;

/** What only means something in one play. */
const isFleeting = (type: PinType): boolean =>
  ['object', 'event', 'timer'].includes(type.kind) ||
  ('item' in type && isFleeting(type.item)) ||
  (type.kind === 'map' && isFleeting(type.key));

const isSaved = ({ type, readOnly }: Variable): boolean => !readOnly && !isFleeting(type);

/** Without the fields that a struct does not save, or no longer has. */
function pruned(json: Json, type: PinType): Json {
  if (type.kind === 'map' && isJsonObject(json))
    return new Map([...json].map(([key, item]) => [key, pruned(item, type.item)]));
  if (type.kind === 'map' && Array.isArray(json))
    return json.map((pair) =>
      Array.isArray(pair) && pair.length === 2 ? [pruned(pair[0], type.key), pruned(pair[1], type.item)] : pair,
    );
  if ('item' in type && Array.isArray(json)) return json.map((item) => pruned(item, type.item));
  if (type.kind !== 'struct' || !isJsonObject(json)) return json;
  const kept = [...json].flatMap(([name, value]) => {
    const field = findNamed(fieldsOf(type), name);
    return field && !isFleeting(field.type) ? [[name, pruned(value, field.type)] as const] : [];
  });
  return new Map(kept);
}

const isOrdinary = (json: Json): boolean =>
  isJsonObject(json) || Array.isArray(json)
    ? [...json.values()].every(isOrdinary)
    : typeof json !== 'number' || Number.isFinite(json);

export function writeSave(save: SaveGame): string {
  const { scriptClass } = save;
  const values = [...scriptClass.signature.variables].filter(isSaved).map((variable) => {
    const json = pruned(toFile(scriptClass.read(save, variable), variable.type), variable.type);
    if (!isOrdinary(json)) throw new Refusal(`${variable.name} holds a number that is endless, or not a number.`);
    return [variable.name, json] as const;
  });
  return printJson(
    new Map<string, Json>([
      ['format', SAVE_FORMAT],
      ['class', save.className],
      ['values', new Map(values)],
    ]),
  );
}

/**
 * Throws unless all of it fits. Variables that the class no longer has are passed over. If its own class is gone, as after
 * a rename, it is read as the one that is wanted.
 */
export function readSave(
  text: string,
  wanted: ClassSignature,
  catalog: Catalog,
): { signature: ClassSignature; values: Values } {
  const { json, faults } = parseJson(text);
  const [format, className, stored] = ['format', 'class', 'values'].map((key) =>
    isJsonObject(json) ? json.get(key) : undefined,
  );
  if (typeof format === 'number' && format > SAVE_FORMAT) throw new Refusal('It was saved by a newer version.');
  if (faults.length > 0 || format !== SAVE_FORMAT || typeof className !== 'string' || !isJsonObject(stored))
    throw new Refusal('It is damaged.');
  const signature = catalog.classes.get(className) ?? (wanted.name === 'SaveGame' ? undefined : wanted);
  if (!signature) throw new Refusal(`It is a ${quote(className)}, and the project has no such class.`);
  if (!signature.isA(wanted.name) || signature.abstract)
    throw new Refusal(`It is a ${signature.name}, not a ${wanted.name}.`);
  const values = new Map<Variable, Value>();
  for (const [name, literal] of stored) {
    const variable = signature.variables.get(name);
    if (!variable || !isSaved(variable)) continue;
    const value = tryReadValue(pruned(literal, variable.type), variable.type, catalog);
    if (value instanceof Fault) throw new Refusal(`Its ${variable.name} no longer fits. ${value.text}`);
    values.set(variable, value);
  }
  return { signature, values };
}
