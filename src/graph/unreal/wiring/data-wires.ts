import type { Entry } from '../../documents/documents.js';
import { newNode } from '../../edits/starters.js';
import { findNamed } from '../../names.js';
import { Fault } from '../../problems.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import { conversionOf } from '../../types/conversions.js';
import { type Pin, type PinType, types as pinTypes, typeName } from '../../types/pin-type.js';
import { PLACEHOLDER } from '../forms/placeholder.js';
import { pathIn } from '../text/paths.js';
import { dataPins, isWired, KNOT, type UnrealNode, type UnrealPin, withParts } from '../text/selection.js';
import { Adapters, type Source } from './adapters.js';
import type { Fitting } from './fitting.js';
import type { GraphWiring } from './graph-wiring.js';

const UNSET = /^(?:|None|false|\(\)|[-0., ]+)$/i;

const labelOf = ({ label, name }: UnrealPin): string => label ?? name;

/** Whether its author gave a pin a value. */
const isTyped = ({ literal, initial }: UnrealPin): boolean =>
  literal !== initial &&
  !(UNSET.test(literal) && UNSET.test(initial)) &&
  !(Number(literal) === Number(initial) && initial !== '');

/** Gives one node its literals and the wires into it. */
export class DataWires {
  readonly #adapters: Adapters;
  readonly #from: Entry<string>[] = [];

  constructor(
    private readonly wiring: GraphWiring,
    private readonly remembered: ReadonlyMap<UnrealPin, Source>,
    private readonly node: UnrealNode,
    private readonly fitting: Fitting,
  ) {
    this.#adapters = new Adapters(wiring.translation.types.catalog, (added) => wiring.addBeside(node, added));
  }

  connect(): void {
    const { wiring, node, fitting } = this;
    const { parts, values, shape } = fitting;
    for (const [their, { path, pin }] of parts) {
      const source = their.isOutput ? undefined : this.#sourceFor(their, pin);
      if (source) this.#from.push({ name: path, value: source.end });
    }
    for (const pin of shape.inputs ?? []) this.#giveTarget(pin);
    this.#noteLosses();
    const split = (isOutput: boolean): string[] | undefined => {
      const isSplit = (their: UnrealPin, path: string): boolean =>
        their.parts.some((part) => parts.get(part)?.path.startsWith(`${path}.`));
      const paths = [...parts].flatMap(([their, { path }]) =>
        their.isOutput === isOutput && isSplit(their, path) ? path : [],
      );
      return paths.length > 0 ? paths : undefined;
    };
    wiring.update(node, () => ({ values, from: this.#from, splitInputs: split(false), splitOutputs: split(true) }));
  }

  #note(text: string): void {
    this.wiring.verdicts.note(this.node, text);
  }

  #adapted(output: UnrealPin, pin: Pin, type: PinType = pin.type): Source {
    const source = this.remembered.get(output) ?? this.wiring.sourceAt(output);
    const { catalog } = this.wiring.translation.types;
    const isMany =
      pin.unwired === 'self' &&
      source.type.kind === 'array' &&
      conversionOf(source.type.item, type, catalog) === 'none';
    return (
      (isMany && this.fitting.shape.acceptsMany ? source : this.#adapters.adapt(source, type)) ??
      this.#unconverted(source, type)
    );
  }

  #unconverted(source: Source, to: PinType): Source {
    const [inputs, outputs] = [source.type, to].map((type) => [{ name: 'Value', type: typeName(type) }]);
    const what = `${inputs[0].type} to ${outputs[0].type}`;
    const from = [{ name: 'Value', value: source.end }];
    this.wiring.verdicts.lacks(this.node, `turning ${what}`);
    return {
      end: `${this.wiring.addBeside(this.node, { type: PLACEHOLDER, of: what, pins: { inputs, outputs }, from })}.Value`,
      type: to,
    };
  }

  #sourceFor(their: UnrealPin, pin: Pin): Source | undefined {
    const { wiring, node, fitting } = this;
    const [first, ...others] = their.links.filter((far) => wiring.isLive(far));
    if (!first) return fitting.lost.has(their) ? this.#objectNamedBy(their, pin) : undefined;
    if (others.length === 0 || !fitting.shape.acceptsMany || pin.unwired !== 'self') {
      if (others.length > 0) wiring.verdicts.lacks(node, `all but the first wire into ${labelOf(their)}`);
      return this.#adapted(first, pin);
    }
    const from = [first, ...others].map((output, index) => ({
      name: `Item${index}`,
      value: this.#adapted(output, { ...pin, unwired: undefined }).end,
    }));
    const id = wiring.addBeside(node, { type: 'MakeArray', of: typeName(pin.type), from });
    return { end: `${id}.ReturnValue`, type: pinTypes.array(pin.type) };
  }

  /** A literal cannot be an object here, but a node can give a placed actor or a shared object. */
  #objectNamedBy(their: UnrealPin, pin: Pin): Source | undefined {
    const { wiring, node, fitting } = this;
    const { types, surroundings } = wiring.translation;
    const path = pin.type.kind === 'object' ? pathIn(their.literal) : undefined;
    const found = path && types.classAt(path.isInLevel ? (path.class ?? their.type.object) : path);
    const of = path?.isInLevel ? surroundings.actor(path.name, found) : found?.name;
    const type = path?.isInLevel ? 'PlacedActor' : 'GetSharedObject';
    const signature = types.catalog.findNode(type);
    const shape = path?.isInLevel
      ? signature?.outline
      : signature?.shape?.(newNode('', type, { of }), wiring.sheet.survey.scope, () => undefined);
    if (found && of && shape && !(shape instanceof Fault)) {
      const end = `${wiring.addBeside(node, { type, of })}.${shape.outputs?.[0].name}`;
      return this.#adapters.adapt({ end, type: pinTypes.object(found.name) }, pin.type);
    }
    this.#note(`${labelOf(their)} was left as it is by default, since ${fitting.lost.get(their)?.text}.`);
    return undefined;
  }

  /** A Target that cannot be self, or whose wire was not copied, is read from a variable for the user to fill. */
  #giveTarget({ name, type, unwired }: Pin): void {
    const { wiring, node, fitting } = this;
    const { self, members } = wiring.translation;
    if (unwired !== 'self' || type.kind !== 'object' || findNamed(this.#from, name)) return;
    const wasWired = [...fitting.parts].some(([their, { path }]) => !their.isOutput && path === name && their.leadsOut);
    if (self.isA(type.className) && !wasWired) return;
    const of =
      self.kind === 'blueprint' && members.variable(self, { name: `Target${type.className}`, type, editable: true });
    if (of) this.#from.push({ name, value: `${wiring.addBeside(node, { type: CORE_NODES.get, of })}.Value` });
    else wiring.verdicts.refuse(node, `Nothing is wired into ${name}.`);
  }

  #noteLosses(): void {
    const { wiring, node, fitting } = this;
    const spent = wiring.placed.get(node)?.form.spent ?? [];
    const inputs = [...dataPins(node, 'inputs'), ...node.pins.filter((pin) => pin.isOrphan && !pin.isOutput)];
    for (const pin of inputs.filter((each) => !spent.includes(each)).flatMap(withParts)) {
      if (pin.parts.length > 0) continue;
      if (pin.leadsOut && !isWired(pin))
        this.#note(`The wire into ${labelOf(pin)} came from a node that was not copied.`);
      else if (fitting.parts.has(pin) || node.kind === KNOT) {
        if (pin.links.some((far) => !wiring.placed.has(far.node)) && node.kind !== KNOT)
          this.#note(`The wire into ${labelOf(pin)} was left out, since a timeline is no object here.`);
      } else if (isWired(pin)) this.#note(`There is no pin for ${labelOf(pin)} here, so its wire was left out.`);
      else if (isTyped(pin))
        this.#note(`There is no pin for ${labelOf(pin)} here, so its value ${pin.literal.slice(0, 80)} was left out.`);
    }
  }
}
