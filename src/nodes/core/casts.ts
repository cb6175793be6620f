import type { NodeContext } from '../../framework/node-context.js';
import { Fault } from '../../graph/problems.js';
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { EXEC, type NodeShape, type NodeSignature, THEN } from '../../graph/signatures/node-signature.js';
import { types } from '../../graph/types/pin-type.js';
import type { Register } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { castOffers } from './offers.js';

const FAILED = 'CastFailed';

/** What a cast works on: an object, or a class. */
interface Operand {
  readonly kind: 'object' | 'class';
  readonly pin: string;
  readonly unreal: string;
  isA(value: never, className: string, context: NodeContext): boolean;
}

const OBJECT: Operand = {
  kind: 'object',
  pin: 'Object',
  unreal: 'K2Node_DynamicCast',
  isA: (object: ScriptObject, className, { self }) =>
    (object.isValid || object === self) && object.scriptClass.signature.isA(className),
};

const CLASS: Operand = {
  kind: 'class',
  pin: 'Class',
  unreal: 'K2Node_ClassDynamicCast',
  isA: (name: string, className, { world }) => world.services.catalog.isSubclass(name, className),
};

function pinsFor({ kind, pin }: Operand, isPure: boolean, className: string): NodeShape<string> {
  const inputs = [{ name: pin, type: types[kind](WELL_KNOWN.object) }];
  const result = { name: 'ReturnValue', type: types[kind](className) };
  return isPure
    ? { inputs, outputs: [result, { name: 'Success', type: types.bool }], subject: className }
    : { execInputs: [EXEC], execOutputs: [THEN, FAILED], inputs, outputs: [result], subject: className };
}

/** Gives the register that says whether it succeeded. */
function lowerTest(emit: NodeEmitter<string>, { isA }: Operand): Register {
  const className = emit.subject;
  const [result, ...success] = emit.outputs();
  const cast = (value: never, context: NodeContext): unknown =>
    value && isA(value, className, context) ? value : null;
  emit.callNative(rawNative(`CastTo${className}`, [result.type], result.type, cast), emit.read(), [result]);
  const isSet = rawNative('IsSet', [result.type], types.bool, (value: unknown) => value !== null);
  return emit.callNative(isSet, [result], success.length > 0 ? success : undefined)[0];
}

type Description = Pick<NodeSignature, 'name' | 'doc' | 'title' | 'offers'>;

function cast(operand: Operand, isPure: boolean, description: Description): NodeDefinition {
  return defineIntrinsic<string>({
    ...description,
    pinLabels: { ReturnValue: 'As Class' },
    category: 'Objects',
    keywords: ['as', 'instanceof'],
    unreal: [operand.unreal],
    of: { names: 'a class' },
    outline: pinsFor(operand, isPure, WELL_KNOWN.object),
    shape({ of = '' }, { catalog }) {
      const found = catalog.findClass(of);
      return found instanceof Fault ? found : pinsFor(operand, isPure, found.name);
    },
    lower(emit) {
      const succeeded = lowerTest(emit, operand);
      if (!isPure) emit.onlyIf(succeeded, emit.exit(FAILED));
      emit.proceed();
    },
  });
}

/** The rarer casts are only offered for a wire, so that they do not crowd the list. */
const forHeld =
  (kind: Operand['kind']): NodeSignature['offers'] =>
  (scope, held) =>
    held?.kind === kind ? castOffers(scope, types.object(held.className)) : [];

export const Cast = cast(OBJECT, false, {
  name: 'Cast',
  offers: castOffers,
  title: (of) => `Cast To ${of}`,
  doc: 'Goes on if the object is of a class or has an interface, and gives it as that class, so that its variables and functions can be used.',
});

export const PureCast = cast(OBJECT, true, {
  name: 'PureCast',
  offers: forHeld('object'),
  title: (of) => `As ${of}`,
  doc: 'The object as one of a class or an interface, or None if it is not. It is a Cast without exec pins.',
});

export const ClassCast = cast(CLASS, false, {
  name: 'ClassCast',
  offers: forHeld('class'),
  title: (of) => `Cast To ${of} Class`,
  doc: 'Goes on if a class is another or is based on it, and gives it as a class of that kind.',
});

export const PureClassCast = cast(CLASS, true, {
  name: 'PureClassCast',
  offers: forHeld('class'),
  title: (of) => `As ${of} Class`,
  doc: 'A class as a narrower kind of class, or None if it is not based on that one.',
});
