import type { NodeContext } from '../../framework/node-context.js';
import { Fault } from '../../graph/problems.js';
import { type ClassSignature, type Variable, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { types } from '../../graph/types/pin-type.js';
import { defaultOf } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { classOffers } from '../core/offers.js';

const CLASS = 'Class';

const variablesOf = ({ variables }: ClassSignature): Variable[] =>
  [...variables].filter(({ kind }) => kind === 'variable');

export const GetClassDefaults = defineIntrinsic<ClassSignature>({
  name: 'GetClassDefaults',
  unreal: ['K2Node_GetClassDefaults'],
  offers: ({ catalog }) => classOffers(catalog, (each) => each.kind === 'blueprint' && variablesOf(each).length > 0),
  title: (of) => `Get Class Defaults of ${of}`,
  category: 'Objects',
  doc: "The values that a Blueprint's variables start with, in that class or one based on it. With None, they are zeros.",
  keywords: ['initial', 'static', 'item'],
  of: { names: 'a class' },
  outline: { inputs: [{ name: CLASS, type: types.class(WELL_KNOWN.object) }] },
  shape({ of = '' }, { catalog }) {
    const found = catalog.findClass(of);
    if (found instanceof Fault) return found;
    return {
      inputs: [{ name: CLASS, type: types.class(found.name), default: found.name }],
      outputs: variablesOf(found).map(({ name, type }) => ({ name, type })),
      subject: found,
    };
  },
  lower(emit) {
    const given = emit.read();
    for (const output of emit.outputPins) {
      const { name, type } = output;
      const read = (className: string | null, { world }: NodeContext): Value => {
        const signature = world.services.catalog.classes.get(className ?? '');
        const variable = signature?.variables.get(name);
        return share(signature && variable ? signature.defaultOf(variable) : defaultOf(output));
      };
      const native = rawNative(`DefaultOf${emit.subject.name}.${name}`, [emit.inputs[0].type], type, read);
      emit.provide(output, emit.callNative(native, given)[0]);
    }
  },
});
