import { postOrder } from '../../graph/checks/depth-first.js';
import {
  type ExecTarget,
  type Feed,
  originOf,
  type TypedNode,
  type Wire,
  wiresInto,
} from '../../graph/checks/typed-graph.js';
import { quote } from '../../graph/names.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { type GraphScope, isPure, THEN } from '../../graph/signatures/node-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import type { NodeDefinition } from '../definitions/node-definition.js';
import { CodeBuilder, constant, defaultConstant } from './code-builder.js';
import type { GraphLowering } from './graph-lowering.js';
import { Block, isRegister, type Operand, type Register } from './ir.js';
import { localPlace, type Place, referredPlace, selfRegister, type Target } from './places.js';
import { convert, fieldPlace, readField, writeField } from './value-parts.js';

/** What each pure node gave, in one round of evaluation on behalf of one node with exec pins. */
type Evaluation = Map<TypedNode, Map<string, Operand | Place>>;

/** A node in a typed graph came from the catalog, and all that the runtime puts there are definitions. */
export const definitionOf = (node: TypedNode): NodeDefinition => node.signature as NodeDefinition;

/** What a node's definition writes its code with. Pins are named as the node's shape spells them. */
export class NodeEmitter<Subject = unknown> extends CodeBuilder {
  readonly #graph: GraphLowering;
  #evaluation: Evaluation;

  constructor(
    graph: GraphLowering,
    readonly node: TypedNode<Subject>,
    evaluation: Evaluation = new Map(),
  ) {
    super(graph.cursor, node.spot);
    this.#graph = graph;
    this.#evaluation = evaluation;
  }

  get subject(): Subject {
    return this.node.shape.subject as Subject;
  }

  get scope(): GraphScope {
    return this.#graph.scope;
  }

  get inputs(): readonly Pin[] {
    return this.node.shape.inputs ?? [];
  }

  get outputPins(): readonly Pin[] {
    return this.node.shape.outputs ?? [];
  }

  /**
   * Runs the pure nodes that feed these inputs, each of them once. A pure node need not call it: whoever reads that
   * node has run its feeders already.
   */
  evaluate(pins: readonly Pin[] = this.inputs): void {
    if (isPure(this.node.shape)) return;
    const pureFeeders = (wires: readonly Wire[]): TypedNode[] =>
      wires.map(({ node }) => node).filter(({ shape }) => isPure(shape));
    this.#evaluation = new Map();
    for (const node of postOrder(pureFeeders(wiresInto(this.node, pins)), (each) => pureFeeders(wiresInto(each)))) {
      this.spend();
      this.#evaluation.set(node, new Map());
      this.#graph.instrumenter?.working(this, node);
      definitionOf(node).lower(new NodeEmitter(this.#graph, node, this.#evaluation));
    }
    if (this.#evaluation.size > 0) this.#graph.instrumenter?.working(this, this.node);
  }

  /** Evaluates these inputs afresh, or all of them, and gives their values. */
  read(pins: readonly Pin[] = this.inputs): Operand[] {
    this.evaluate(pins);
    return pins.map((pin) => this.value(pin));
  }

  /** The value of an input that has been evaluated. `base` stands in for its default. */
  value(pin: Pin, base?: () => Operand): Operand {
    const feeds = this.node.feeds.get(pin) ?? [];
    const lastWhole = feeds.findLastIndex(({ fields }) => fields.length === 0);
    const unfed = (): Operand => (pin.unwired === 'self' ? selfRegister(this) : defaultConstant(pin));
    const value = lastWhole < 0 ? (base ?? unfed)() : this.#valueFed(feeds[lastWhole]);
    if (lastWhole === feeds.length - 1) return value;
    const assembled = this.temporary(pin.type);
    this.move(assembled, this.shared(value));
    for (const feed of feeds.slice(lastWhole + 1))
      writeField(this, assembled, feed.fields, this.shared(this.#valueFed(feed)));
    return assembled;
  }

  /** The object wired into an input that has been evaluated. Undefined stands for self. */
  targetOf(pin: Pin): Target | undefined {
    const description = this.describeTarget(pin);
    return description === undefined ? undefined : { register: this.inRegister(this.value(pin)), description };
  }

  /** What Accessed None calls the object wired into an input. */
  describeTarget(pin: Pin): string | undefined {
    const [wire] = wiresInto(this.node, [pin]);
    const origin = wire && (wire.fields.length === 0 ? (originOf(wire) ?? wire) : wire);
    return origin && (origin.node.shape.gives ?? `the pin ${origin.pin.name} of the node ${quote(origin.node.name)}`);
  }

  /** Where an evaluated input's value is kept, if it comes straight from a variable or from a node with exec pins. */
  placeOf(pin: Pin): Place | undefined {
    const [feed, ...others] = this.node.feeds.get(pin) ?? [];
    if (!feed?.wire || feed.fields.length > 0 || others.length > 0) return undefined;
    const source = this.#source(feed.wire);
    const isKept = !('read' in source) && isRegister(source) && source.cell.kind === 'kept';
    const place = 'read' in source ? source : isKept ? localPlace(this, source) : undefined;
    return place && feed.wire.fields.reduce((holder, index) => fieldPlace(this, holder, index), place);
  }

  /** Whether a variable is wired straight into an input. */
  isFedByVariable(pin: Pin): boolean {
    const [wire] = wiresInto(this.node, [pin]);
    return wire !== undefined && originOf(wire)?.node.signature.givesVariable === true;
  }

  /** Whether any wire leaves an output. */
  isRead(pin: Pin): boolean {
    return this.#graph.isRead(this.node, pin);
  }

  /** The register to write an output to. */
  output(pin: Pin): Register {
    const isKept = !isPure(this.node.shape);
    const register = isKept ? this.state({ name: pin.name, type: pin.type }) : this.temporary(pin.type);
    if (isKept) this.#graph.instrumenter?.isOutput(register, this.node, pin);
    else this.provide(pin, register);
    return register;
  }

  outputs(): Register[] {
    return this.outputPins.map((pin) => this.output(pin));
  }

  /** Gives an output of a pure node its value, without a copy. */
  provide(pin: Pin, value: Operand | Place): void {
    this.#evaluation.get(this.node)?.set(pin.name, value);
  }

  /** Something that the node remembers: for the call in a function, and for the object's life in an event graph. */
  state(pin: Pin): Register {
    return this.#graph.stateOf(this.node, pin);
  }

  /** An input, output or local variable of the function that the node is in. */
  local(pin: Pin): Register {
    const uses = this.scope.function ? undefined : this.node.scope.macro?.uses;
    const register = this.#graph.localOf(pin, uses?.map(({ labels }) => `${labels.node}/`).join(''));
    this.#graph.instrumenter?.isLocal(register, this.node, pin);
    return register;
  }

  /** The same as a variable, which for a by-reference input is the caller's. */
  localVariable(pin: Pin): Place {
    return pin.byReference ? referredPlace(this, this.local(pin), pin.type) : localPlace(this, this.local(pin));
  }

  /** Goes on writing the code for another exec input. */
  enter(execInput: string): void {
    this.at(this.#graph.blockOf({ node: this.node, pin: execInput }));
  }

  /** Where an exec output leads. */
  exit(execOutput: string): Block {
    const target = this.node.next.get(execOutput);
    if (target) return this.#wireTo(target, execOutput);
    const end = new Block();
    this.endChain(end);
    return end;
  }

  proceed(execOutput: string = THEN): void {
    if (!isPure(this.node.shape)) this.jump(this.exit(execOutput));
  }

  override fork(to: Block): void {
    super.fork(to);
    this.#graph.instrumenter?.cameBack(this, this.node);
  }

  /** Starts the code of a function or event here, and gives the registers that its inputs arrive in. */
  start(signature: FunctionSignature, { isQuiet = false } = {}): Register[] {
    const inputs = this.#graph.start(signature);
    this.#graph.instrumenter?.started(this, this.node, signature, inputs, isQuiet);
    return inputs;
  }

  /** Starts the code of an event that does nothing but store its inputs in the node's outputs. */
  storeOutputsIn(signature: FunctionSignature): void {
    const values = this.start(signature, { isQuiet: true });
    for (const [index, output] of this.outputs().entries()) this.move(output, values[index]);
    this.endChain();
  }

  /**
   * The event that a latent node resumes by. Its name is made of the class, graph and node, not of a code offset, so
   * that a wait outlives a recompile.
   */
  resumption(exit = '', inputs: readonly Pin[] = []): FunctionSignature {
    const owner = this.scope.self.name;
    const name = [owner, this.scope.graph, this.node.name, ...(exit ? [exit] : [])].join('.');
    return { name, owner, inputs, outputs: [], pure: false };
  }

  #wireTo(target: ExecTarget, execOutput: string): Block {
    const { instrumenter } = this.#graph;
    const arrival = this.#graph.blockOf(target);
    if (!instrumenter) return arrival;
    const [here, wire] = [this.cursor.block, new Block()];
    this.at(wire);
    instrumenter.fired(this, this.node, execOutput, target);
    this.jump(arrival);
    this.at(here);
    return wire;
  }

  #source({ node, pin }: Wire): Operand | Place {
    const evaluated = this.#evaluation.get(node)?.get(pin.name);
    if (evaluated) return evaluated;
    const producer = new NodeEmitter(this.#graph, node);
    return definitionOf(node).recall?.(producer, pin) ?? producer.output(pin);
  }

  #valueFed(feed: Feed): Operand {
    if (!feed.wire) return constant(feed.literal, feed.type);
    const source = this.#source(feed.wire);
    const whole = { ...('read' in source ? source.read() : source), type: feed.wire.pin.type };
    const part = feed.wire.fields.reduce<Operand>((value, index) => readField(this, value, index), whole);
    this.#graph.instrumenter?.read(this, this.node, feed, whole, part);
    return convert(this, part, feed.wire.conversion, feed.type);
  }
}
