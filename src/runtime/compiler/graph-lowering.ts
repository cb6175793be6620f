import { type ExecTarget, type TypedGraph, type TypedNode, wiresInto } from '../../graph/checks/typed-graph.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { GraphScope } from '../../graph/signatures/node-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import { defaultOf } from '../../graph/types/type-table.js';
import { share } from '../../graph/types/values.js';
import { heldAs, parameterRegisters } from '../bytecode/value-layout.js';
import { Cursor } from './code-builder.js';
import type { Instrumenter } from './instrumenter.js';
import { Block, type BlockEntry, type Register, whole } from './ir.js';

const kept = (name: string, pin: Pin): Register =>
  whole({ kind: 'kept', type: pin.type, name, initial: share(defaultOf(pin)) });

interface NodeRecord {
  readonly blocks: Map<string, Block>;
  readonly state: Map<string, Register>;
}

/** What the nodes of one graph share while it is lowered. */
export class GraphLowering {
  readonly scope: GraphScope;
  readonly cursor = new Cursor();
  readonly entries: BlockEntry[] = [];
  /** The nodes that something has been found to run. It grows while it is worked through. */
  readonly reached: Set<TypedNode>;
  readonly #nodes = new Map<TypedNode, NodeRecord>();
  readonly #locals = new Map<Pin, Register>();
  readonly #typedNodes: readonly TypedNode[];
  #readOutputs?: Set<string>;

  constructor(
    { scope, entries, nodes }: TypedGraph,
    readonly instrumenter?: Instrumenter,
  ) {
    this.#typedNodes = nodes;
    this.scope = scope;
    this.reached = new Set([...entries, ...nodes.filter(({ shape }) => shape.plays)]);
  }

  blockOf({ node, pin }: ExecTarget): Block {
    this.reached.add(node);
    const { blocks } = this.#recordOf(node);
    const block = blocks.get(pin) ?? new Block();
    blocks.set(pin, block);
    return block;
  }

  stateOf(node: TypedNode, pin: Pin): Register {
    const { state } = this.#recordOf(node);
    const register = state.get(pin.name) ?? kept(`${node.name}.${pin.name}`, pin);
    state.set(pin.name, register);
    return register;
  }

  isRead(node: TypedNode, output: Pin): boolean {
    this.#readOutputs ??= new Set(
      this.#typedNodes.flatMap((each) => wiresInto(each)).map((wire) => `${wire.node.name}.${wire.pin.name}`),
    );
    return this.#readOutputs.has(`${node.name}.${output.name}`);
  }

  /** Each use of a macro has locals of its own, which `prefix` tells apart. */
  localOf(pin: Pin, prefix = ''): Register {
    const register = this.#locals.get(pin) ?? kept(prefix + pin.name, pin);
    this.#locals.set(pin, register);
    return register;
  }

  start(signature: FunctionSignature): Register[] {
    const block = new Block();
    this.entries.push({ signature, block });
    this.cursor.block = block;
    const parameters = [...signature.inputs, ...signature.outputs];
    parameterRegisters(parameters).forEach((register, index) => {
      this.#locals.set(parameters[index], whole({ kind: 'parameter', type: heldAs(parameters[index]), register }));
    });
    return signature.inputs.map((pin) => this.localOf(pin));
  }

  #recordOf(node: TypedNode): NodeRecord {
    const record = this.#nodes.get(node) ?? { blocks: new Map(), state: new Map() };
    this.#nodes.set(node, record);
    return record;
  }
}
