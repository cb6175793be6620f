import type { Declaration, NodeDocument } from '../../graph/documents/documents.js';
import { findNamed, quote, sameName } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import type { Catalog } from '../../graph/signatures/catalog.js';
import { type NodeShape, THEN } from '../../graph/signatures/node-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import { defaultConstant } from '../../runtime/compiler/code-builder.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';

const isExec = ({ type }: Declaration): boolean => sameName(type, 'exec');

const execPins = (declared: readonly Declaration[]): string[] => declared.filter(isExec).map(({ name }) => name);

function dataPins(declared: readonly Declaration[], catalog: Catalog): Pin[] | Fault {
  const pins: Pin[] = [];
  for (const { name, type: written } of declared.filter((each) => !isExec(each))) {
    const type = catalog.parseType(written);
    if (type instanceof Fault) return new Fault(`The pin ${quote(name)} needs another type. ${type.text}`);
    pins.push({ name, type });
  }
  return pins;
}

function shapeOf(
  { of = '', pins = { inputs: [], outputs: [] } }: NodeDocument,
  catalog: Catalog,
): NodeShape<undefined> | Fault {
  const [inputs, outputs] = [dataPins(pins.inputs, catalog), dataPins(pins.outputs, catalog)];
  if (inputs instanceof Fault) return inputs;
  if (outputs instanceof Fault) return outputs;
  const [execInputs, execOutputs] = [execPins(pins.inputs), execPins(pins.outputs)];
  const does = execInputs.length > 0 ? 'does nothing' : execOutputs.length > 0 ? 'never fires' : 'gives only zeros';
  const warning = `This is a placeholder for ${quote(of)}, and ${does}. Replace it with other nodes, or delete it.`;
  return { execInputs, execOutputs, inputs, outputs, warning };
}

export const Placeholder = defineIntrinsic({
  name: 'Placeholder',
  look: 'unknown',
  title: (name, owner) => (owner === undefined ? name : `${owner}.${name}`),
  offers: () => [],
  category: 'Flow',
  doc: 'Stands for a pasted Unreal node that has no counterpart here. It keeps the pins and wires, passes execution on, and gives zeros.',
  keywords: ['unsupported', 'unreal'],
  of: { names: 'what it stands for', refersTo: () => [] },
  outline: {},
  shape: (node, { catalog }) => shapeOf(node, catalog),
  lower(emit) {
    const { execInputs = [], execOutputs = [] } = emit.node.shape;
    const onward =
      findNamed(
        execOutputs.map((name) => ({ name })),
        THEN,
      )?.name ?? execOutputs[0];
    for (const pin of emit.outputPins) emit.provide(pin, defaultConstant(pin));
    for (const input of execInputs) {
      emit.enter(input);
      emit.proceed(onward);
    }
  },
  recall: (_emit, pin) => defaultConstant(pin),
});
