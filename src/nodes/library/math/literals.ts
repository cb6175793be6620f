import type { UnrealName } from '../../../graph/signatures/unreal-names.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';

function literal<T>(
  kind: string,
  category: string,
  value: (name: string) => NativePin<T>,
  ...unreal: UnrealName[]
): NativeNode {
  return formulas(category, value)(
    [`Make Literal ${kind}`, ...unreal],
    'Gives the value that is typed into it, so that several pins can share that value.',
    ['constant', 'value'],
    [value('Value')],
    (given) => given,
  );
}

export const MakeLiteralBool = literal('Bool', 'Logic', pin.bool);
export const MakeLiteralByte = literal('Byte', 'Math', pin.byte);
export const MakeLiteralInt = literal('Int', 'Math', pin.int, 'K2Node_BitmaskLiteral');
export const MakeLiteralInt64 = literal('Int64', 'Math', pin.int64);
// There is one kind of float here and one kind of colour, so converting between Unreal's two only passes the value on.
export const MakeLiteralFloat = literal(
  'Float',
  'Math',
  pin.float,
  'MakeLiteralDouble',
  'Conv_FloatToDouble',
  'Conv_DoubleToFloat',
);
export const MakeLiteralColor = literal(
  'Color',
  'Color',
  pin.color,
  'Conv_ColorToLinearColor',
  'MakeSlateColor',
  'BreakSlateColor',
  {
    name: 'Conv_LinearColorToColor',
    pins: { InLinearColor: 'Value' },
  },
);
export const MakeLiteralString = literal('String', 'String', pin.string);
export const MakeLiteralName = literal('Name', 'String', pin.name);
export const MakeLiteralText = literal('Text', 'Text', pin.text, 'GetEmptyText');
