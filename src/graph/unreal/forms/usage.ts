import { nameKey } from '../../names.js';
import type { ObjectPath } from '../text/paths.js';
import { referenceOf } from '../text/references.js';
import { allNodes, originOf, type Selection, type UnrealNode, type UnrealPin } from '../text/selection.js';

/** What a selection as a whole does with the things that one of its nodes names. */
export class Usage {
  readonly owner: ObjectPath | undefined;
  readonly #set = new Set<string>();
  readonly #read = new Map<string, UnrealPin>();
  readonly #readers = new Map<UnrealNode, UnrealPin[]>();

  constructor(selection: Selection) {
    this.owner = selection.owner;
    for (const node of allNodes(selection)) {
      const key = nameKey(referenceOf(node).name);
      if (node.kind === 'K2Node_VariableSet') this.#set.add(key);
      if (node.kind === 'K2Node_VariableGet' && referenceOf(node).isOnSelf && node.pins.length > 0)
        this.#read.set(key, node.pins.find(({ isOutput }) => isOutput) ?? node.pins[0]);
      if (node.kind === 'K2Node_Knot') continue;
      for (const input of node.pins.filter(({ isOutput }) => !isOutput)) {
        const origin = originOf(input)?.node;
        if (origin)
          this.#readers
            .set(origin, this.#readers.get(origin) ?? [])
            .get(origin)
            ?.push(input);
      }
    }
  }

  isSet(variable: string): boolean {
    return this.#set.has(nameKey(variable));
  }

  /** The output of some node that reads a variable of self. */
  readingOf(variable: string): UnrealPin | undefined {
    return this.#read.get(nameKey(variable));
  }

  /** The inputs that a node feeds, behind any reroutes. */
  readersOf(node: UnrealNode): readonly UnrealPin[] {
    return this.#readers.get(node) ?? [];
  }
}
