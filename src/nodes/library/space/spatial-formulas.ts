// Makers for the nodes that work on vectors, rotators, transforms and colours.
import type { KnownToUnreal } from '../../../graph/signatures/unreal-names.js';
import type { Color } from '../../../math/color.js';
import type { Pursuit } from '../../../math/pursuit.js';
import type { Rotator } from '../../../math/rotator.js';
import type { Transform } from '../../../math/transform.js';
import { hasDirection, type Vector, type Vector2 } from '../../../math/vector.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { type FormulaMaker, floatFormulas, formulas, type Naming, named } from '../formula.js';

export const TOLERANCE = 1e-4;

/** What names a node and helps people to find it. */
export interface Description extends KnownToUnreal {
  readonly name: string;
  readonly label: string;
  readonly category: string;
  readonly doc: string;
  readonly keywords: readonly string[];
}

export type Heading = [naming: Naming, doc: string, keywords: readonly string[]];

export const describing =
  (category: string): ((...heading: Heading) => Description) =>
  (naming, doc, keywords) => ({ ...named(naming), category, doc, keywords });

/** A maker for each type of result. */
export interface Formulas {
  readonly bool: FormulaMaker<boolean>;
  readonly float: FormulaMaker<number>;
  readonly string: FormulaMaker<string>;
  readonly vector: FormulaMaker<Vector>;
  readonly vector2: FormulaMaker<Vector2>;
  readonly rotator: FormulaMaker<Rotator>;
  readonly transform: FormulaMaker<Transform>;
  readonly color: FormulaMaker<Color>;
}

export const formulasIn = (category: string, options?: { readonly random?: boolean }): Formulas => ({
  bool: formulas(category, pin.bool, options),
  float: floatFormulas(category),
  string: formulas(category, pin.string, options),
  vector: formulas(category, pin.vector, options),
  vector2: formulas(category, pin.vector2, options),
  rotator: formulas(category, pin.rotator, options),
  transform: formulas(category, pin.transform, options),
  color: formulas(category, pin.color, options),
});

/** Makes the Interp To nodes of one type, which all have the same pins. */
export function pursuits<T>(
  make: FormulaMaker<T>,
  value: (name: string) => NativePin<T>,
): (...parameters: [...Heading, step: Pursuit<T>]) => NativeNode {
  const inputs = [value('Current'), value('Target'), pin.float('DeltaTime'), pin.float('InterpSpeed')] as const;
  return (naming, doc, keywords, step) => make(naming, doc, keywords, inputs, step);
}

/** Whether the vector on a pin points anywhere. Warns if it does not. */
export function checkDirection(direction: Vector, pinName: string, context: NodeContext): boolean {
  if (hasDirection(direction)) return true;
  context.warn(`${pinName} has no length, so the result is zero. Give it a direction.`, 'no direction');
  return false;
}
