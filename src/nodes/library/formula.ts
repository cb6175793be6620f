// Makers for the many pure nodes that turn their inputs into one result.

import type { NodeContext } from '../../framework/node-context.js';
import type { NodeDescription } from '../../graph/signatures/node-signature.js';
import type { UnrealName } from '../../graph/signatures/unreal-names.js';
import type { PinType } from '../../graph/types/pin-type.js';
import { type Arguments, defineNode } from '../../runtime/definitions/define-node.js';
import { defineIntrinsic, type NativeNode } from '../../runtime/definitions/node-definition.js';
import type { NativePin } from '../../runtime/definitions/pin.js';
import { pin } from '../../runtime/definitions/pin.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { combining } from '../core/lettered-pins.js';

/** A node's label, and after it the names that Unreal's text has for the node, if they differ. */
export type Naming = string | readonly [label: string, ...unreal: UnrealName[]];

export type FormulaMaker<T> = <const Inputs extends readonly NativePin[]>(
  naming: Naming,
  doc: string,
  keywords: readonly string[],
  inputs: Inputs,
  run: NoInfer<(...parameters: [...Arguments<Inputs>, context: NodeContext]) => T>,
) => NativeNode;

/** "Snap to Grid (Float)" is the node SnapToGridFloat. */
export const nameFromLabel = (label: string): string =>
  label.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replace(/\W/g, '');

export function named(naming: Naming): Required<Pick<NodeDescription, 'name' | 'label' | 'unreal'>> {
  const [label, ...unreal] = typeof naming === 'string' ? [naming] : naming;
  return { name: nameFromLabel(label), label, unreal };
}

/** Makes the nodes of one category that give one type of result. Each is named after its label. */
export function formulas<T>(
  category: string,
  result: (name: 'ReturnValue') => NativePin<T>,
  { random }: { readonly random?: boolean } = {},
): FormulaMaker<T> {
  return (naming, doc, keywords, inputs, run) =>
    defineNode<readonly NativePin[], readonly NativePin[]>({
      ...named(naming),
      category,
      doc,
      keywords,
      pure: true,
      random,
      inputs,
      outputs: [result('ReturnValue')],
      run: run as never,
    });
}

/** What a node gives for inputs that have no answer. `fault` is the start of a sentence. */
export function zeroBecause(fault: string, context: NodeContext): number {
  context.warn(`${fault}, so the result is 0. Check the inputs first.`, 'domain');
  return 0;
}

/** As `formulas`, for floats. None of these nodes gives NaN, even when a number has overflowed on its way in. */
export function floatFormulas(category: string): FormulaMaker<number> {
  const make = formulas(category, pin.float);
  return (naming, doc, keywords, inputs, run) => {
    const { label } = named(naming);
    const checked = (...parameters: unknown[]): number => {
      const result = (run as (...parameters: unknown[]) => number)(...parameters);
      if (!Number.isNaN(result)) return result;
      return zeroBecause(`${label} has no answer for these numbers`, parameters.at(-1) as NodeContext);
    };
    return make(naming, doc, keywords, inputs, checked as never);
  };
}

/** Makes nodes that take as many inputs as they are given, A, B, C and so on, and combine them two at a time. */
export function folds<T>(
  category: string,
  type: PinType,
): (naming: Naming, doc: string, keywords: readonly string[], combine: (a: T, b: T) => T) => NativeNode {
  return (naming, doc, keywords, combine) => {
    const { name, label, unreal } = named(naming);
    const native = rawNative(name, [type, type], type, combine);
    return defineIntrinsic({
      name,
      label,
      unreal,
      category,
      doc,
      keywords,
      ...combining(type),
      lower(emit) {
        const result = emit.read().reduce((sofar, next) => emit.callNative(native, [sofar, next])[0]);
        emit.provide(emit.outputPins[0], result);
      },
    });
  };
}
