import type { NodeContext } from '../../framework/node-context.js';
import { types } from '../../graph/types/pin-type.js';
import { checkSize } from '../../graph/types/traits.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { pin } from '../../runtime/definitions/pin.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { combining } from './lettered-pins.js';
import { printer } from './printing.js';

export const PrintString = printer(
  'PrintString',
  'Shows a line on the screen, and writes it to the log. Any single value that is wired in becomes text.',
  ['print', 'log', 'say', 'debug'],
  pin.string('InString', 'Hello'),
);

function join(...parameters: [...string[], NodeContext]): string {
  let joined = '';
  for (let index = 0; index < parameters.length - 1; index++) {
    const part = parameters[index] as string;
    checkSize(joined.length + part.length, 'characters');
    joined += part;
  }
  return joined;
}

export const Append = defineIntrinsic({
  name: 'Append',
  unreal: ['Concat_StrStr'],
  category: 'String',
  doc: 'Joins pieces of text. Any single value that is wired in becomes text.',
  keywords: ['concat', 'concatenate', 'join', 'combine'],
  ...combining(types.string),
  lower(emit) {
    const parts = emit.read();
    emit.callNative(
      rawNative(
        'Append',
        parts.map(({ type }) => type),
        types.string,
        join,
      ),
      parts,
      emit.outputs(),
    );
  },
});
