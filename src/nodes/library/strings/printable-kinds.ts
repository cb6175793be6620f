// Unreal has a function for each type where one node here takes any value.
import type { UnrealCounterpart } from '../../../graph/signatures/unreal-names.js';

/** What those functions call their input. */
const INPUTS = {
  Bool: 'InBool',
  Byte: 'InByte',
  Int: 'InInt',
  Int64: 'InInt',
  Float: 'InFloat',
  Double: 'InDouble',
  String: 'InString',
  Name: 'InName',
  Text: 'InText',
  Vector: 'InVec',
  Vector2d: 'InVec',
  IntVector: 'InIntVec',
  IntPoint: 'InIntPoint',
  Rotator: 'InRot',
  Transform: 'InTrans',
  Color: 'InColor',
  Object: 'InObj',
} as const;

export type PrintableKind = keyof typeof INPUTS;

export const PRINTABLE_KINDS = Object.keys(INPUTS) as readonly PrintableKind[];

export const conversionsTo = (result: 'String' | 'Text', kinds: readonly PrintableKind[]): UnrealCounterpart[] =>
  kinds.map((kind) => ({ name: `Conv_${kind}To${result}`, pins: { [INPUTS[kind]]: 'Value' } }));

export const STRING_BUILDERS: UnrealCounterpart = {
  name: 'BuildString_*',
  pins: Object.fromEntries(
    [...Object.values(INPUTS), 'InVector', 'InVector2d', 'InIntVector'].map((input) => [input, 'Value']),
  ),
};
