import type { NodeDocument } from '../../graph/documents/documents.js';
import { Fault } from '../../graph/problems.js';
import { membersOfType } from '../../graph/signatures/items.js';
import {
  type GraphScope,
  type NodeShape,
  type NodeSignature,
  STEP,
  type WiredTypes,
} from '../../graph/signatures/node-signature.js';
import { type Pin, type PinType, typeName, types } from '../../graph/types/pin-type.js';
import { fieldsOf, zeroOf } from '../../graph/types/type-table.js';
import { constant } from '../../runtime/compiler/code-builder.js';
import type { Operand, Register } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { fieldPlace, readField, writeField } from '../../runtime/compiler/value-parts.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { typeOffers } from './offers.js';

const STRUCT = 'Struct';

function structType({ of }: NodeDocument, { catalog }: GraphScope, wired: WiredTypes): PinType | Fault {
  const type = of === undefined ? wired(STRUCT) : catalog.parseType(of);
  if (!type) return new Fault('Nothing says which struct this is. Wire one in, or choose its type.');
  return type instanceof Fault || type.kind === 'struct' || fieldsOf(type).length > 0
    ? type
    : new Fault(`${typeName(type)} has no fields. Choose a struct.`);
}

/** The signature of a node whose pins follow from a struct's fields. A vector and its kin count as structs. */
function onStruct(
  fieldSide: 'inputs' | 'outputs',
  pins: (type: PinType, fields: readonly Pin[]) => NodeShape<PinType>,
): Pick<NodeSignature<PinType>, 'declaredPins' | 'of' | 'typedBy' | 'outline' | 'shape' | 'offers'> {
  return {
    of: { names: 'a struct', optional: true },
    typedBy: [STRUCT],
    offers: ({ catalog }) => typeOffers(catalog, 'struct'),
    outline: pins(types.wildcard, []),
    shape(node, scope, wired) {
      const type = structType(node, scope, wired);
      return type instanceof Fault ? type : { ...pins(type, fieldsOf(type)), subject: type };
    },
    declaredPins: (_node, _scope, shape) => ({ [fieldSide]: membersOfType(shape?.subject) }),
  };
}

/** The value with each field that has a wire or a literal replaced. */
function withGivenFields(emit: NodeEmitter, base: Operand): Register {
  const given = fieldsOf(base.type).map((field, index) =>
    emit.node.feeds.has(field) ? emit.shared(emit.value(field, () => readField(emit, base, index))) : undefined,
  );
  const result = emit.temporary(base.type);
  emit.move(result, base);
  for (const [index, value] of given.entries()) if (value) writeField(emit, result, [index], value);
  return result;
}

export const MakeStruct = defineIntrinsic({
  name: 'MakeStruct',
  unreal: ['K2Node_MakeStruct'],
  title: (of) => `Make ${of}`,
  category: 'Structs',
  doc: 'Makes a struct from its fields. One that is left alone has its default.',
  keywords: ['make', 'build'],
  ...onStruct('inputs', (type, fields) => ({ inputs: fields, outputs: [{ name: 'ReturnValue', type }] })),
  typedBy: undefined,
  lower(emit) {
    const [output] = emit.outputPins;
    emit.provide(output, withGivenFields(emit, constant(zeroOf(output.type), output.type)));
  },
});

export const BreakStruct = defineIntrinsic({
  name: 'BreakStruct',
  unreal: ['K2Node_BreakStruct'],
  title: (of) => `Break ${of}`,
  category: 'Structs',
  doc: "Gives each of a struct's fields.",
  keywords: ['break', 'split'],
  ...onStruct('outputs', (type, fields) => ({ inputs: [{ name: STRUCT, type }], outputs: fields, passesOn: true })),
  lower(emit) {
    const [input] = emit.inputs;
    const source = emit.placeOf(input) ?? emit.value(input);
    for (const [index, field] of emit.outputPins.entries()) {
      emit.provide(field, 'read' in source ? fieldPlace(emit, source, index) : readField(emit, source, index));
    }
  },
});

export const SetMembers = defineIntrinsic({
  name: 'SetMembers',
  unreal: [{ name: 'K2Node_SetFieldsInStruct', pins: { StructRef: STRUCT } }],
  title: (of) => `Set Members in ${of}`,
  label: 'Set Members in Struct',
  category: 'Structs',
  doc: 'Changes the fields that have a wire or a literal, in the struct variable that is wired in.',
  keywords: ['field', 'change'],
  ...onStruct('inputs', (type, fields) => ({
    ...STEP,
    inputs: [{ name: STRUCT, type }, ...fields],
    outputs: [{ name: 'StructOut', type }],
    changes: STRUCT,
  })),
  lower(emit) {
    const [input] = emit.inputs;
    emit.evaluate();
    const place = emit.placeOf(input);
    const changed = withGivenFields(emit, place?.read() ?? emit.shared(emit.value(input)));
    place?.write(changed);
    // Once shared, the struct and its containers are copied at their next change, so it is only given if it is wanted.
    const [output] = emit.outputPins;
    if (emit.isRead(output)) emit.move(emit.output(output), emit.shared(changed));
    emit.proceed();
  },
});
