import type { NodeContext } from '../../framework/node-context.js';
import { type PinType, types } from '../../graph/types/pin-type.js';
import type { OpName } from '../../runtime/bytecode/opcodes.js';
import { widthOf } from '../../runtime/bytecode/value-layout.js';
import type { Operand, Register } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { pieceOf } from '../../runtime/compiler/transfers.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { DIVIDE_BY_ZERO } from '../../runtime/machine/mishaps.js';
import { isNumber, isTuple, type OperatorTypes, operator } from './operand-types.js';

interface Arithmetic {
  /** The node's name is also that of its instruction for floats, and with `Int` added, for whole numbers. */
  readonly name: 'Add' | 'Subtract' | 'Multiply' | 'Divide' | 'Modulo';
  readonly doc: string;
  readonly symbol: string;
  readonly keywords: readonly string[];
  readonly scalars?: OperatorTypes['scalars'];
  readonly takesMany?: boolean;
  /** For two types that are each three numbers wide. */
  readonly vectorOp?: OpName;
  int64(a: bigint, b: bigint, context: NodeContext): bigint;
}

function lowerTuple(
  emit: NodeEmitter,
  { name, vectorOp }: Arithmetic,
  result: Register,
  operands: readonly Operand[],
): void {
  const registers = operands.map((operand) => emit.inRegister(operand));
  const [tuple, scalar] = registers.toSorted((a, b) => widthOf(b.type) - widthOf(a.type));
  const width = widthOf(result.type);
  if (width === 3 && vectorOp) {
    emit.op(vectorOp, result, ...registers);
  } else if (width === 3 && name === 'Multiply' && isNumber(scalar.type)) {
    emit.op('ScaleVector', result, tuple, scalar);
  } else {
    for (let offset = 0; offset < width; offset++) {
      const part = (register: Register): Register =>
        pieceOf(register, isNumber(register.type) ? 0 : offset, types.float);
      emit.op(name, part(result), ...registers.map(part));
    }
  }
}

function arithmetic(rules: Arithmetic): NodeDefinition {
  const { name, symbol, doc, keywords, scalars, takesMany, int64 } = rules;
  const wrapping = (a: bigint, b: bigint, context: NodeContext): bigint => BigInt.asIntN(64, int64(a, b, context));
  const onInt64 = rawNative(`${name}Int64`, [types.int64, types.int64], types.int64, wrapping);
  const step = (emit: NodeEmitter<PinType>, result: Register, operands: Operand[]): void => {
    const { kind } = emit.subject;
    if (kind === 'float') emit.op(name, result, ...operands);
    else if (kind === 'int') emit.op(`${name}Int`, result, ...operands);
    else if (kind === 'byte') emit.op('WrapByte', result, emit.compute(`${name}Int`, types.int, ...operands));
    else if (kind === 'int64') emit.callNative(onInt64, operands, [result]);
    else lowerTuple(emit, rules, result, operands);
  };
  return defineIntrinsic<PinType>({
    name,
    category: 'Math',
    unreal: [name === 'Modulo' ? 'Percent_*' : `${name}_*`],
    symbol,
    doc,
    keywords,
    ...operator({ scalars, takesMany, accepts: (type) => isNumber(type) || (isTuple(type) && name !== 'Modulo') }),
    lower(emit) {
      const read = emit.read();
      // With the vectors first, each step of a longer product has one to work on.
      const [first, ...others] = read.length > 2 ? read.toSorted((a, b) => widthOf(b.type) - widthOf(a.type)) : read;
      let sofar = first;
      for (const [index, next] of others.entries()) {
        const result = index === others.length - 1 ? emit.outputs()[0] : emit.temporary(emit.subject);
        step(emit, result, [sofar, next]);
        sofar = result;
      }
    },
  });
}

function dividedByZero({ warn }: NodeContext): bigint {
  warn(DIVIDE_BY_ZERO);
  return 0n;
}

export const Add = arithmetic({
  name: 'Add',
  doc: 'A plus B, for numbers or vectors. It takes more pins if you add them.',
  symbol: '+',
  keywords: ['+', 'plus', 'sum'],
  takesMany: true,
  vectorOp: 'AddVector',
  int64: (a, b) => a + b,
});

export const Subtract = arithmetic({
  name: 'Subtract',
  doc: 'A minus B, for numbers or vectors.',
  symbol: '−',
  keywords: ['-', 'minus'],
  vectorOp: 'SubtractVector',
  int64: (a, b) => a - b,
});

export const Multiply = arithmetic({
  name: 'Multiply',
  doc: 'A times B. A vector is multiplied by a number, or part by part by another vector.',
  symbol: '×',
  keywords: ['*', 'times', 'scale'],
  scalars: 'any',
  takesMany: true,
  int64: (a, b) => a * b,
});

export const Divide = arithmetic({
  name: 'Divide',
  doc: 'A divided by B. Whole numbers drop the fraction. Dividing by zero warns and gives 0.',
  symbol: '÷',
  keywords: ['/'],
  scalars: 'B',
  int64: (a, b, context) => (b === 0n ? dividedByZero(context) : a / b),
});

export const Modulo = arithmetic({
  name: 'Modulo',
  doc: 'What is left over when A is divided by B. It has the sign of A.',
  symbol: '%',
  keywords: ['%', 'mod', 'remainder'],
  int64: (a, b, context) => (b === 0n ? dividedByZero(context) : a % b),
});
