import type { NodeContext } from '../../../framework/node-context.js';
import type { NodeDocument } from '../../../graph/documents/documents.js';
import { Fault } from '../../../graph/problems.js';
import type { GraphScope, NodeShape } from '../../../graph/signatures/node-signature.js';
import { type EnumType, type PinType, typeName, types } from '../../../graph/types/pin-type.js';
import { ListValue } from '../../../graph/types/values.js';
import { constant } from '../../../runtime/compiler/code-builder.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { AT_ONCE } from '../../core/loop-pacing.js';
import { nativeOf } from '../../core/node-native.js';
import { typeOffers } from '../../core/offers.js';
import { type Naming, named } from '../formula.js';

const VALUE = 'Value';

function onEnumOf(
  { of }: NodeDocument,
  { catalog }: GraphScope,
  wired: PinType | undefined,
  shapeFor: (type: PinType) => NodeShape<EnumType>,
): NodeShape<EnumType> | Fault {
  const type = of === undefined ? wired : catalog.parseType(of);
  if (!type) return new Fault('Nothing says which enum this is. Wire one into "Value".');
  if (type instanceof Fault) return type;
  return type.kind === 'enum' ? shapeFor(type) : new Fault(`${typeName(type)} is not an enum. Choose one that is.`);
}

/** A pure node on the enum that `of` names, or that is wired into its Value. */
function onEnum<Input>(
  naming: Naming,
  doc: string,
  pins: (type: PinType) => { readonly input?: PinType; readonly result: PinType },
  run: (type: EnumType, input: Input, context: NodeContext) => unknown,
): NativeNode {
  const shapeFor = (type: PinType): NodeShape<EnumType> => {
    const { input, result } = pins(type);
    return {
      inputs: input && [{ name: VALUE, type: input }],
      outputs: [{ name: 'ReturnValue', type: result }],
      subject: type as EnumType,
    };
  };
  const names = named(naming);
  const takesEnum = pins(types.wildcard).input === types.wildcard;
  return defineIntrinsic<EnumType>({
    ...names,
    category: 'Enums',
    doc,
    keywords: ['enum', 'entry', 'state'],
    of: { names: 'an enum', optional: takesEnum },
    title: (of) => `${names.label} (${of})`,
    offers: ({ catalog }) => typeOffers(catalog, 'enum'),
    typedBy: takesEnum ? [VALUE] : undefined,
    outline: shapeFor(types.wildcard),
    shape: (node, scope, wired) => onEnumOf(node, scope, wired(VALUE), shapeFor),
    lower(emit) {
      const type = emit.subject;
      emit.callNative(
        nativeOf(emit, (input: Input, context: NodeContext) => run(type, input, context)),
        emit.read(),
        emit.outputs(),
      );
    },
  });
}

export const MakeLiteralEnum = onEnum<string>(
  ['Make Literal Enum', { name: 'K2Node_EnumLiteral', pins: { Enum: 'Value' } }],
  'One entry of an enum.',
  (type) => ({ input: type, result: type }),
  (_, entry) => entry,
);

export const EnumToInt = onEnum<string>(
  'Enum to Int',
  "An entry's place in its enum, counting from 0.",
  (type) => ({ input: type, result: types.int }),
  ({ entries }, entry) => entries.indexOf(entry),
);

export const IntToEnum = onEnum<number>(
  ['Int to Enum', { name: 'K2Node_CastByteToEnum', pins: { Byte: 'Value' } }],
  'The entry at a place in an enum, counting from 0. A place that it lacks warns and gives the first.',
  (type) => ({ input: types.int, result: type }),
  ({ name, entries }, index, { warn }) => {
    if (index in entries) return entries[index];
    warn(
      `The index ${index} is outside ${name}, which runs from 0 to ${entries.length - 1}, so the result is ${entries[0]}.`,
      'index',
    );
    return entries[0];
  },
);

export const GetEnumEntries = onEnum(
  'Get Enum Entries',
  "All of an enum's entries, in order, to count or to loop over.",
  (type) => ({ result: types.array(type) }),
  ({ entries }) => new ListValue([...entries]),
);

export const GetNumberOfEntries = onEnum(
  ['Get Number of Entries', 'K2Node_GetNumEnumEntries'],
  'How many entries an enum has.',
  () => ({ result: types.int }),
  ({ entries }) => entries.length,
);

const loopOver = (type: PinType): NodeShape<EnumType> => ({
  ...AT_ONCE.pins,
  outputs: [{ name: 'EnumValue', type }],
  subject: type as EnumType,
});

export const ForEachEnumEntry = defineIntrinsic<EnumType>({
  name: 'ForEachEnumEntry',
  unreal: ['K2Node_ForEachElementInEnum'],
  category: 'Enums',
  doc: 'Runs its body once for each entry of an enum, in order.',
  keywords: ['enum', 'loop', 'iterate'],
  of: { names: 'an enum' },
  title: (of) => `For Each ${of}`,
  offers: ({ catalog }) => typeOffers(catalog, 'enum'),
  outline: loopOver(types.wildcard),
  shape: (node, scope) => onEnumOf(node, scope, undefined, loopOver),
  lower(emit) {
    const { entries } = emit.subject;
    const counter = emit.state({ name: 'Counter', type: types.int });
    const entryAt = rawNative('EnumEntry', [types.int], emit.subject, (index: number) => entries[index]);
    emit.move(counter, constant(0, types.int));
    AT_ONCE.lower(emit, {
      test: () => emit.compute('Less', types.bool, counter, constant(entries.length, types.int)),
      prepare: () => emit.callNative(entryAt, [counter], emit.outputs()),
      advance: () => emit.op('Increment', counter),
    });
  },
});
