// Adds the instructions that record to a graph's code.

import type { ExecTarget, Feed, PinPart, TypedGraph, TypedNode, Wire } from '../../graph/checks/typed-graph.js';
import { wiresInto } from '../../graph/checks/typed-graph.js';
import type { Spot } from '../../graph/problems.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { localBodyOf } from '../../graph/signatures/class-signature.js';
import { isPure } from '../../graph/signatures/node-signature.js';
import type { Pin, PinType } from '../../graph/types/pin-type.js';
import { defaultOf, fieldsOf } from '../../graph/types/type-table.js';
import { bankOf, numbersOf } from '../bytecode/value-layout.js';
import type { CodeBuilder } from '../compiler/code-builder.js';
import type { Instrumenter } from '../compiler/instrumenter.js';
import type { Block, Cell, Operand, Register } from '../compiler/ir.js';
import type { Layout } from './holders.js';
import { previewOf } from './previews.js';
import { type Probe, probe, type Routine, type Stop } from './probes.js';
import { recordingOf, recordWrites } from './record-writes.js';
import type { Port, PortSide, Station, Stations } from './stations.js';

/** How many reroutes and edges of macros a value is followed back through, to show it on their pins too. */
const LONGEST_WAY = 16;

function layoutOf(locals: Iterable<Pin>): Layout {
  const layout: Layout = { slots: new Map(), numbers: [], previews: [] };
  for (const pin of locals) {
    if (pin.byReference) continue;
    const isNumbers = bankOf(pin.type) === 'number';
    layout.slots.set(pin, (isNumbers ? layout.numbers : layout.previews).length);
    if (isNumbers) layout.numbers.push(...numbersOf(defaultOf(pin), pin.type));
    else layout.previews.push(previewOf(defaultOf(pin)));
  }
  return layout;
}

function pathOf(name: string, { pin, fields }: PinPart): string {
  let type: PinType = pin.type;
  const names = fields.map((index) => {
    const field = fieldsOf(type)[index];
    ({ type } = field);
    return field.name;
  });
  return [name, ...names].join('.');
}

/** The node and the pin that the user sees. A tunnel's two ends are on different nodes, and one may be missing. */
function shownAs({ tunnel, spot }: TypedNode, side: PortSide, pin: string): [Spot | undefined, string] {
  if (!tunnel) return [spot, pin];
  return [(tunnel.side === 'in') === (side === 'input') ? tunnel.use : tunnel.edge, tunnel.pin];
}

export class Probing implements Instrumenter {
  readonly #locals: Layout;
  readonly #written = new Map<Cell, Probe>();

  constructor(
    private readonly graph: TypedGraph,
    private readonly stations: Stations,
    private readonly isProfiled: boolean,
  ) {
    this.#locals = layoutOf(graph.scope.function?.locals ?? []);
  }

  started(
    code: CodeBuilder,
    node: TypedNode,
    signature: FunctionSignature,
    inputs: Register[],
    isQuiet: boolean,
  ): void {
    const routine = this.#routineOf(node, signature);
    code.op('RecordEnter', probe('enter', { routine }));
    for (const [index, pin] of signature.inputs.entries()) {
      if (!this.#locals.slots.has(pin)) continue;
      code.op(...recordingOf(this.#localProbe(pin), inputs[index]));
      code.op(...recordingOf(this.#outputProbe(node, pin), inputs[index]));
    }
    if (!isQuiet) this.#step(code, routine.kind === 'resumption' ? 'resume' : 'start', this.#stopAt(node));
  }

  fired(code: CodeBuilder, node: TypedNode, output: string, { node: target }: ExecTarget): void {
    const [from, pin] = shownAs(node, 'output', output);
    const wire = from && { station: this.stations.of(from), output: pin };
    const { tunnel } = target;
    if (target.signature.look === 'reroute') {
      code.op('RecordPulse', probe('pulse', { wire }));
    } else if (!tunnel) {
      this.#step(code, 'arrive', this.#stopAt(target), wire);
    } else {
      // A tunnel in is a node of the macro, and a tunnel out is a node of the graph that uses it.
      const stop = this.#stopAt(target);
      const use = this.stations.of(tunnel.use);
      const edge = tunnel.edge && this.stations.of(tunnel.edge);
      if (tunnel.side === 'in') {
        const uses = stop.uses.slice(0, -1);
        this.#step(code, 'arrive', { ...stop, station: use, uses, macroLocals: [], inputs: [] }, wire);
        if (edge) this.#step(code, 'arrive', { ...stop, station: edge });
      } else if (edge) {
        this.#step(
          code,
          'arrive',
          { ...this.#stopAt(node), station: edge, uses: [...stop.uses, use], id: stop.id, inputs: [], waits: false },
          wire,
        );
      }
    }
  }

  cameBack(code: CodeBuilder, node: TypedNode): void {
    this.#step(code, 'again', this.#stopAt(node));
  }

  working(code: CodeBuilder, node: TypedNode): void {
    if (node.tunnel || !this.isProfiled) return;
    code.op('RecordWork', probe(isPure(node.shape) ? 'compute' : 'go on', { station: this.stations.of(node.spot) }));
  }

  read(code: CodeBuilder, node: TypedNode, feed: Feed, whole: Operand, part: Operand): void {
    const wire = feed.wire as Wire;
    const record = (value: Operand, ports: Port[]): void =>
      code.op(...recordingOf(probe('read', { valueType: value.type, ports }), value));
    const input = this.#ports(node, 'input', feed);
    const origins = this.#origins(wire);
    if (wire.fields.length === 0) {
      record(whole, [...origins, ...input]);
    } else {
      record(whole, origins);
      record(part, [...this.#ports(wire.node, 'output', wire), ...input]);
    }
  }

  isOutput({ cell }: Register, node: TypedNode, pin: Pin): void {
    if (!this.#written.has(cell)) this.#written.set(cell, this.#outputProbe(node, pin));
  }

  isLocal({ cell }: Register, node: TypedNode, pin: Pin): void {
    if (this.#locals.slots.has(pin)) this.#written.set(cell, this.#localProbe(pin));
    // In an event graph a macro's local outlasts the call, so it is recorded as an output is.
    else if (node.scope.macro?.locals.get(pin.name) === pin)
      this.#written.set(cell, probe('output', { valueType: pin.type, held: pin, outputName: pin.name }));
  }

  finish(blocks: readonly Block[]): void {
    recordWrites(blocks, this.#written);
  }

  #routineOf(node: TypedNode, signature: FunctionSignature): Routine {
    const { scope } = this.graph;
    const { starts } = node.shape;
    const isStart = starts !== undefined && [starts.name, localBodyOf(starts).name].includes(signature.name);
    const kind = !isStart ? 'resumption' : scope.function ? 'function' : 'event';
    const { type, of } = node.document;
    const name = kind === 'function' ? signature.name : (of ?? type);
    // A level's blueprint goes by the level's name, which is what comes before the dot in its class's.
    const [owner] = scope.self.name.split('.');
    const title = `${owner}: ${kind === 'resumption' && !of ? 'after ' : ''}${name}`;
    return { title, kind, station: this.stations.of(node.spot), locals: this.#locals, probes: [] };
  }

  #stopAt({ spot, scope, shape, name }: TypedNode): Stop {
    return {
      station: this.stations.of(spot),
      id: [scope.self.name, scope.graph, name].join('.'),
      uses: scope.macro?.uses?.map((use): Station => this.stations.of(use)) ?? [],
      macroLocals: [...(scope.macro?.locals ?? [])],
      inputs: shape.inputs?.map((pin) => pin.name) ?? [],
      waits: shape.latent === true || shape.plays !== undefined,
    };
  }

  #step(code: CodeBuilder, kind: Probe['kind'], stop: Stop, wire?: Probe['wire']): void {
    code.op('RecordStep', probe(kind, { stop, station: stop.station, wire }));
  }

  #localProbe(pin: Pin): Probe {
    return probe('change', { valueType: pin.type, held: pin, slot: this.#locals.slots.get(pin) });
  }

  #outputProbe(node: TypedNode, pin: Pin): Probe {
    const ports = this.#ports(node, 'output', { pin, fields: [], type: pin.type });
    return probe('output', { valueType: pin.type, ports, outputName: pin.name });
  }

  #ports(node: TypedNode, side: PortSide, part: PinPart): Port[] {
    const [spot, name] = shownAs(node, side, part.pin.name);
    return spot ? [this.stations.of(spot).port(side, pathOf(name, part))] : [];
  }

  /** The output that a wire leaves, and the pins before it that only passed the value on. */
  #origins(last: Wire): Port[] {
    const ports: Port[] = [];
    let wire: Wire | undefined = last;
    for (let passed = 0; wire && passed < LONGEST_WAY; passed++) {
      const { node, pin }: Wire = wire;
      ports.push(...this.#ports(node, 'output', { pin, fields: [], type: pin.type }));
      if (!node.tunnel && node.signature.look !== 'reroute') break;
      const [input] = node.shape.inputs ?? [];
      ports.push(...this.#ports(node, 'input', { pin: input, fields: [], type: input.type }));
      const wires = wiresInto(node);
      wire =
        wires.length === 1 && wires[0].fields.length === 0 && wires[0].conversion === 'none' ? wires[0] : undefined;
    }
    return ports;
  }
}
