// Works out the pins of one node, and which of them each of Unreal's stands for.
import type { Entry, NodeDocument } from '../../documents/documents.js';
import { barTo } from '../../edits/nodes/placement.js';
import type { Json } from '../../json/json.js';
import { NameMap } from '../../names.js';
import { Fault } from '../../problems.js';
import type { GraphScope, NodeShape, NodeSignature } from '../../signatures/node-signature.js';
import { type Pin, type PinType, sameType } from '../../types/pin-type.js';
import { defaultOf, fieldsOf, readValue, valuesEqual } from '../../types/type-table.js';
import type { TypeMap } from '../assuming/type-map.js';
import { partName } from '../assuming/value-types.js';
import type { Form } from '../forms/form.js';
import { partNamesOf } from '../matching/counterparts.js';
import { type PinPairs, pairPins } from '../matching/node-pins.js';
import { agree, pair } from '../matching/pairing.js';
import type { UnrealNode, UnrealPin } from '../text/selection.js';
import { literalOf } from './literals.js';

/** One of our data pins, or a part of one. */
export interface Part {
  /** As `Pin` or `Pin.Field`. */
  readonly path: string;
  readonly pin: Pin;
}

export interface Fitting {
  readonly shape: NodeShape;
  readonly exec: PinPairs['exec'];
  /** For each of Unreal's data pins that has one, split or not. */
  readonly parts: ReadonlyMap<UnrealPin, Part>;
  readonly values: readonly Entry<Json>[];
  /** The literals that could not be kept, each with the reason. */
  readonly lost: ReadonlyMap<UnrealPin, Fault>;
}

export interface Setting {
  readonly scope: GraphScope;
  readonly types: TypeMap;
  /** Of what is wired into an input. */
  wiredType(input: UnrealPin): PinType | undefined;
}

function addParts(parts: Map<UnrealPin, Part>, their: UnrealPin, part: Part, types: TypeMap): void {
  parts.set(their, part);
  const { type } = part.pin;
  const theirs = their.parts.map((pin) => ({ name: partName(their, pin), pin }));
  const aliases = type.kind === 'struct' ? partNamesOf(type) : { Translation: 'Location', Scale3D: 'Scale' };
  const pairs = pair(theirs, fieldsOf(type), {
    aliases,
    agrees: ({ pin }, field) => agree(types.of(pin.type), field.type),
  });
  for (const each of theirs) {
    const field = pairs.get(each);
    if (field) addParts(parts, each.pin, { path: `${part.path}.${field.name}`, pin: field }, types);
    // Unreal wraps some values in a struct, as it does the colour of a widget.
    else if (sameType(types.of(each.pin.type), type)) addParts(parts, each.pin, part, types);
  }
}

/** An empty literal is its type's zero, but says nothing of types that have none to speak of. */
const EMPTY_IS_ZERO = ['bool', 'byte', 'int', 'int64', 'float', 'string', 'text', 'vector', 'vector2', 'rotator'];

function fitTo(
  node: UnrealNode,
  form: Form,
  shape: NodeShape,
  signature: NodeSignature,
  { types, wiredType }: Setting,
): Fitting {
  const { data, exec } = pairPins(node, shape, types, form.aliases, form.spent);
  const parts = new Map<UnrealPin, Part>();
  for (const [their, pin] of data) addParts(parts, their, { path: pin.name, pin }, types);
  const values = new NameMap<Entry<Json>>(form.node.values);
  const lost = new Map<UnrealPin, Fault>();
  for (const [their, { path, pin }] of parts) {
    if (their.isOutput || their.parts.length > 0) continue;
    const type = pin.type.kind === 'wildcard' ? types.of(their.type) : pin.type;
    if (wiredType(their)) values.delete(path);
    else if (their.literal !== '' ? their.name !== 'self' || !their.isHidden : EMPTY_IS_ZERO.includes(type.kind)) {
      const value = literalOf(their, type, types);
      // A node that takes its types from its pins needs every literal, and so does a part of a pin with a default of its own.
      const isNeeded = (json: Json): boolean =>
        signature.typedBy !== undefined ||
        path !== pin.name ||
        !valuesEqual(readValue(json, type, types.catalog), defaultOf({ ...pin, type }), type);
      if (value instanceof Fault) lost.set(their, value);
      else if (value !== null && type.kind !== 'wildcard' && isNeeded(value)) values.add({ name: path, value });
    }
  }
  return { shape, exec, parts, values: [...values], lost };
}

/** The edges of a macro take their pins from it. */
function edgeShape({ edge }: NodeSignature, { macro, graph }: GraphScope): NodeShape | undefined {
  const pins = edge && macro?.owner.macros.get(graph)?.pins;
  if (!pins) return undefined;
  return edge === 'entry'
    ? { execOutputs: pins.execInputs, outputs: pins.inputs }
    : { execInputs: pins.execOutputs, inputs: pins.outputs };
}

/** A node's pins may follow from its literals and wires, which in turn need its pins. This many turns settle any. */
const TURNS = 3;

export function fitNode(
  node: UnrealNode,
  form: Form,
  document: NodeDocument,
  signature: NodeSignature,
  setting: Setting,
): Fitting | Fault {
  const { scope, types, wiredType } = setting;
  const edge = edgeShape(signature, scope);
  let fitting = fitTo(node, form, edge ?? signature.outline, signature, setting);
  for (let turn = 0; turn < TURNS && signature.shape && !edge; turn++) {
    const wired = new NameMap<Entry<PinType>>();
    for (const [their, { path }] of fitting.parts) {
      const value = their.isOutput ? undefined : their.parts.length > 0 ? types.of(their.type) : wiredType(their);
      if (value) wired.add({ name: path, value });
    }
    const from = Array.from(wired, ({ name }) => ({ name, value: '' }));
    const shape = signature.shape(
      { ...document, values: fitting.values, from },
      scope,
      (input) => wired.get(input)?.value,
    );
    // Unreal too leaves a node without types until it is wired.
    if (shape instanceof Fault) return signature.typedBy && wired.size === 0 ? fitting : shape;
    fitting = fitTo(node, form, shape, signature, setting);
  }
  const bar = signature.edge ? undefined : barTo(scope, fitting.shape);
  return bar ? new Fault(bar) : fitting;
}
