// Unreal's literals, in the form that our documents have.
import { colorFromHex } from '../../../math/color.js';
import { rotatorFromQuaternion } from '../../../math/quaternion.js';
import type { Json } from '../../json/json.js';
import { quote } from '../../names.js';
import { Fault } from '../../problems.js';
import { joinFields } from '../../types/fields.js';
import { type MediaKind, type PinType, typeName } from '../../types/pin-type.js';
import { defaultOf, fieldsOf, toFile, tryReadValue } from '../../types/type-table.js';
import { roleOf } from '../assuming/engine-types.js';
import type { TypeMap } from '../assuming/type-map.js';
import { partNamesOf } from '../matching/counterparts.js';
import { pair } from '../matching/pairing.js';
import { looseKey } from '../matching/spelling.js';
import { pathIn } from '../text/paths.js';
import type { UnrealPin } from '../text/selection.js';
import { fieldsIn, isTrue, itemsIn, numberIn, unquote, wordsIn } from '../text/syntax.js';

type Written = Pick<UnrealPin, 'literal' | 'type'>;

const TRANSFORM_FIELDS = { Translation: 'Location', Scale3D: 'Scale' };

/** An `FColor` has whole numbers up to 255, in sRGB. */
function colorOfBytes(text: string): Json {
  const fields = fieldsIn(text);
  const hex = [...'RGBA'].map((key) => (numberIn(fields.get(key)) & 255).toString(16).padStart(2, '0')).join('');
  return Object.values(colorFromHex(hex) ?? {});
}

class Reader {
  constructor(private readonly types: TypeMap) {}

  read(text: string, type: PinType): Json | undefined {
    switch (type.kind) {
      case 'bool':
        return isTrue(text);
      case 'byte':
      case 'int':
        return Math.trunc(numberIn(text));
      case 'int64':
        return /^-?\d{16,19}$/.test(text) ? BigInt(text) : Math.trunc(numberIn(text));
      case 'float':
        return numberIn(text);
      case 'string':
      case 'name':
      case 'text':
        return text;
      case 'enum':
        return this.types.entryOf(type, unquote(fieldsIn(text).get('KeyName') ?? text));
      case 'class':
        return pathIn(text) ? this.types.classAt(pathIn(text))?.name : null;
      case 'asset':
        return this.#media(text, type.media);
      case 'array':
      case 'set':
        return itemsIn(text).map((item) => this.#inner(item, type.item));
      case 'map':
        return itemsIn(text).map((entry) =>
          itemsIn(entry).map((part, index) => this.#inner(part, index === 0 ? type.key : type.item)),
        );
      default:
        return type.kind === 'struct' || fieldsOf(type).length > 0
          ? this.#compound(text, type)
          : pathIn(text)
            ? undefined
            : null;
    }
  }

  #inner(text: string, type: PinType): Json {
    return this.read(wordsIn(text), type) ?? null;
  }

  #media(text: string, kind: MediaKind): Json | undefined {
    const path = pathIn(text);
    if (!path) return null;
    const stem = (name: string): string => looseKey(name.replace(/^.*\//, '').replace(/\.\w+$/, ''));
    return [...this.types.catalog.media].find(
      (file) => file.kind === kind && !file.missedAt && stem(file.name) === looseKey(path.name),
    )?.name;
  }

  /** `(X=1,Y=2)`, `X=1 Y=2`, `1, 2`, or for a transform `1,2,3|0,0,0|1,1,1`. One number stands for every part. */
  #compound(text: string, type: PinType): Json | undefined {
    const fields = fieldsOf(type);
    const named = fieldsIn(
      text.startsWith('(') || !text.includes('=') ? text : `(${text.trim().replace(/[ ,]+/g, ',')})`,
    );
    if (type.kind === 'color' && named.has('SpecifiedColor'))
      return this.#compound(named.get('SpecifiedColor') as string, type);
    if (type.kind === 'rotator' && named.has('W')) {
      const [x, y, z, w] = [...'XYZW'].map((key) => numberIn(named.get(key)));
      return toFile(rotatorFromQuaternion({ x, y, z, w }), type);
    }
    if (type.kind === 'struct' && named.size === 0 && /[1-9]/.test(text)) return undefined;
    const given = new Map<string, string | undefined>();
    if (named.size > 0 || type.kind === 'struct') {
      const aliases =
        type.kind === 'struct'
          ? partNamesOf(type)
          : { ...TRANSFORM_FIELDS, P: 'Pitch', ...(type.kind === 'rotator' && { Y: 'Yaw', R: 'Roll' }) };
      const theirs = Array.from(named, ([name, value]) => ({ name, value }));
      for (const [{ value }, { name }] of pair(theirs, fields, { aliases })) given.set(name, value);
    } else {
      const parts = text.split(type.kind === 'transform' ? '|' : ',', fields.length);
      for (const [index, { name }] of fields.entries())
        given.set(name, parts[parts.length === 1 && type.kind !== 'transform' ? 0 : index]);
    }
    const parts = fields.map((field) => {
      const part = given.get(field.name)?.trim();
      return (part ? this.read(wordsIn(part), field.type) : undefined) ?? toFile(defaultOf(field), field.type);
    });
    return joinFields(type, parts);
  }
}

/** What a pin's literal is as one of a type of ours. */
export function literalOf({ literal, type: theirs }: Written, type: PinType, types: TypeMap): Json | Fault {
  const own = types.of(theirs);
  const reader = new Reader(types);
  const role = roleOf(theirs.category);
  const isBytes = theirs.object?.name === 'Color' && type.kind === 'color' && literal !== '';
  const text =
    own.kind === 'enum' && type.kind !== 'enum' && /^(?:int|byte|float)/.test(type.kind)
      ? String(Math.max(0, own.entries.indexOf(types.entryOf(own, literal) ?? '')))
      : own.kind === 'name' && role === 'object'
        ? (pathIn(literal)?.name ?? 'None')
        : own.kind === 'int' && role === 'enum'
          ? literal.replace(/\D/g, '')
          : literal;
  const json = isBytes ? colorOfBytes(literal) : reader.read(text, type);
  if (json !== undefined && !(tryReadValue(json, type, types.catalog) instanceof Fault)) return json;
  const name = quote(pathIn(role === 'object' || role === 'class' ? literal : '')?.name ?? literal);
  return new Fault(
    type.kind === 'asset' ? `the project has no ${type.media} ${name}` : `${name} is no ${typeName(type)} here`,
  );
}
