// Gives the nodes of one graph their literals and wires.
import { postOrder } from '../../checks/depth-first.js';
import type { NodeDocument } from '../../documents/documents.js';
import type { NewNode, Sheet } from '../../edits/nodes/sheet.js';
import { Fault } from '../../problems.js';
import type { NodeSignature } from '../../signatures/node-signature.js';
import type { PinType } from '../../types/pin-type.js';
import type { Form, Translation } from '../forms/form.js';
import { placeholderForm } from '../forms/placeholder.js';
import { allPins, isExec, KNOT, type UnrealNode, type UnrealPin } from '../text/selection.js';
import type { Source } from './adapters.js';
import { type Fitting, fitNode } from './fitting.js';

/** A node of Unreal's, and the one that it has become. */
export interface Placed {
  readonly node: UnrealNode;
  readonly form: Form;
  readonly id: string;
}

/** What the wiring has to say about Unreal's nodes. */
export interface Verdicts {
  /** Ours cannot stand for it after all. */
  refuse(node: UnrealNode, why: string): void;
  /** A part of it is left to a placeholder. */
  lacks(node: UnrealNode, what: string): void;
  note(node: UnrealNode, text: string): void;
}

/** Where a node that is put in goes, from the one that it serves. */
const BESIDE = { x: -176, y: 96, step: 64 };

/** One graph while it is being wired. */
export class GraphWiring {
  readonly fittings = new Map<UnrealNode, Fitting>();
  /** The node of Unreal's that each of ours is there for. */
  readonly origins = new Map<string, UnrealNode>();
  readonly #extras = new Map<UnrealNode, number>();
  readonly #standIns = new Map<UnrealPin, Source>();

  constructor(
    readonly sheet: Sheet,
    readonly placed: ReadonlyMap<UnrealNode, Placed>,
    readonly translation: Translation,
    readonly verdicts: Verdicts,
  ) {
    const feeders = (node: UnrealNode): UnrealNode[] =>
      allPins(node).flatMap((pin) => (pin.isOutput || isExec(pin) ? [] : pin.links.map((far) => far.node)));
    for (const node of postOrder(placed.keys(), feeders)) this.#fit(node);
  }

  #fit(node: UnrealNode): void {
    const placed = this.placed.get(node);
    if (!placed) return;
    const { types } = this.translation;
    const document = this.sheet.node(placed.id);
    const signature = types.catalog.findNode(document.type) as NodeSignature;
    const setting = { scope: this.sheet.survey.scope, types, wiredType: (input: UnrealPin) => this.#wiredType(input) };
    const fitting = fitNode(node, placed.form, document, signature, setting);
    this.origins.set(placed.id, node);
    if (fitting instanceof Fault) this.verdicts.refuse(node, fitting.text);
    else this.fittings.set(node, fitting);
  }

  /** Whether an output gives anything. That of a reroute which nothing feeds does not. */
  isLive(output: UnrealPin): boolean {
    const { node } = output;
    return this.placed.has(node) && (node.kind !== KNOT || this.fittings.get(node)?.parts.has(output) === true);
  }

  #wiredType(input: UnrealPin): PinType | undefined {
    const output = input.links.find((far) => this.isLive(far));
    return output && this.#typeAt(output);
  }

  #typeAt(output: UnrealPin): PinType {
    const ours = this.fittings.get(output.node)?.parts.get(output)?.pin.type;
    return ours ?? this.translation.types.declarable(output.type);
  }

  /** Adds a node that Unreal had no need of, near the one that it serves. Gives its id. */
  addBeside(served: UnrealNode, node: NewNode): string {
    const count = this.#extras.get(served) ?? 0;
    const { x, y } = this.sheet.positionOf(this.placed.get(served)?.id ?? '');
    const id = this.sheet.add(node, { x: x + BESIDE.x, y: y + BESIDE.y + count * BESIDE.step });
    this.#extras.set(served, count + 1);
    this.origins.set(id, served);
    return id;
  }

  /** A placeholder for one wired pin that our node lacks, as `node.Pin`. */
  standInFor(pin: UnrealPin): Source {
    const known = this.#standIns.get(pin);
    if (known) return known;
    const { node } = placeholderForm(pin.node, this.translation.types, [pin]);
    const [{ name }] = node.pins?.[pin.isOutput ? 'outputs' : 'inputs'] ?? [];
    const source = {
      end: `${this.addBeside(pin.node, node)}.${name}`,
      type: this.translation.types.declarable(pin.type),
    };
    this.#standIns.set(pin, source);
    this.verdicts.lacks(pin.node, `its pin ${pin.label ?? pin.name}`);
    return source;
  }

  sourceAt(output: UnrealPin): Source {
    const part = this.fittings.get(output.node)?.parts.get(output);
    if (!part) return this.standInFor(output);
    return { end: `${this.placed.get(output.node)?.id}.${part.path}`, type: part.pin.type };
  }

  update(node: UnrealNode, change: (document: NodeDocument) => Partial<NodeDocument>): void {
    this.sheet.update((this.placed.get(node) as Placed).id, change);
  }
}
