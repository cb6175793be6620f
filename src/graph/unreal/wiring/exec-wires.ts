import type { NewNode } from '../../edits/nodes/sheet.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import { EXEC, isPure, type NodeShape, THEN } from '../../signatures/node-signature.js';
import { pairPins } from '../matching/node-pins.js';
import { allPins, isExec, isPureNode, type UnrealNode, type UnrealPin } from '../text/selection.js';
import type { Source } from './adapters.js';
import type { Fitting } from './fitting.js';
import type { GraphWiring, Placed } from './graph-wiring.js';

interface ExecEnd {
  readonly node: string;
  readonly pin: string;
}

export class ExecWires {
  /** For the outputs that are read from where they were remembered. */
  readonly remembered = new Map<UnrealPin, Source>();
  readonly #ends = new Map<UnrealPin, ExecEnd>();

  constructor(private readonly wiring: GraphWiring) {
    for (const [node, fitting] of wiring.fittings) {
      const { id, form } = wiring.placed.get(node) as Placed;
      if (form.testedBy) this.#test(node, fitting, form.testedBy);
      else if (isPure(fitting.shape) && !isPureNode(node)) this.#remember(node, fitting);
      else for (const [their, pin] of fitting.exec) this.#ends.set(their, { node: id, pin });
    }
  }

  #test(node: UnrealNode, { parts }: Fitting, type: string): void {
    const { types } = this.wiring.translation;
    const outline = types.catalog.findNode(type)?.outline as NodeShape;
    const tested = [...parts.keys()].filter(({ isOutput }) => isOutput).slice(0, 1);
    const from = tested.map((output) => ({
      name: outline.inputs?.[0].name ?? '',
      value: this.wiring.sourceAt(output).end,
    }));
    const id = this.wiring.addBeside(node, { type, from });
    for (const [their, pin] of pairPins(node, outline, types).exec) this.#ends.set(their, { node: id, pin });
  }

  /** Unreal's node works its results out once, where ours would for each reader. */
  #remember(node: UnrealNode, { parts }: Fitting): void {
    const { wiring } = this;
    const read = [...parts.keys()].filter(({ isOutput, links }) => isOutput && links.length > 0);
    const keep = (output: UnrealPin): string => {
      const { end, type } = wiring.sourceAt(output);
      const id = wiring.addBeside(node, { type: 'RememberValue', from: [{ name: 'Value', value: end }] });
      this.remembered.set(output, { end: `${id}.ReturnValue`, type });
      return id;
    };
    const chain = read.length > 0 ? read.map(keep) : [wiring.addBeside(node, { type: CORE_NODES.reroute })];
    for (const [index, id] of chain.slice(1).entries())
      this.#link({ node: chain[index], pin: THEN }, { node: id, pin: EXEC });
    const [input, output] = [false, true].map((side) => node.pins.find((pin) => isExec(pin) && pin.isOutput === side));
    if (input) this.#ends.set(input, { node: chain[0], pin: EXEC });
    if (output) this.#ends.set(output, { node: chain.at(-1) as string, pin: THEN });
  }

  #endAt(pin: UnrealPin): ExecEnd {
    const known = this.#ends.get(pin);
    if (known) return known;
    const [node, name] = this.wiring.standInFor(pin).end.split('.');
    return { node, pin: name };
  }

  #link(from: ExecEnd, to: ExecEnd): void {
    this.wiring.sheet.link({ kind: 'exec', from: { ...from, side: 'output' }, to: { ...to, side: 'input' } });
  }

  connect(node: UnrealNode): void {
    const { wiring } = this;
    for (const output of allPins(node).filter((pin) => isExec(pin) && pin.isOutput)) {
      const [input, ...others] = output.links.filter((far) => wiring.fittings.has(far.node));
      if (input) this.#link(this.#endAt(output), this.#endAt(input));
      if (others.length > 0) wiring.verdicts.note(node, `Only the first wire from ${output.name} was kept.`);
      else if (!input && output.leadsOut)
        wiring.verdicts.note(node, `The wire from ${output.name} led to a node that was not copied.`);
    }
    // An exit that a form needs in order to exist goes nowhere.
    const deadEnd: NewNode = { type: CORE_NODES.reroute };
    wiring.update(node, ({ next }) => ({
      next: next.map((wire) => (wire.value === '' ? { ...wire, value: wiring.addBeside(node, deadEnd) } : wire)),
    }));
  }
}
