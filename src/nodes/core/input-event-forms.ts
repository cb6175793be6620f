// What all input events share: their settings, where they may stand, and how the engine calls them.
import type { NodeDocument } from '../../graph/documents/documents.js';
import type { InputMappings, InputTrigger } from '../../graph/input/input-mappings.js';
import { findNamed, quote } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import { type FunctionSignature, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { NodeEditing, Offering } from '../../graph/signatures/node-editing.js';
import {
  type GraphScope,
  type NodeDescription,
  type NodeShape,
  type NodeSignature,
  THEN,
} from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import { constant } from '../../runtime/compiler/code-builder.js';
import { Block } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { lowerEvent } from './event-chains.js';
import { literalOn } from './literal-types.js';

export const CONSUME: Pin = { name: 'ConsumeInput', type: types.bool, default: true };
export const WHEN_PAUSED: Pin = { name: 'ExecuteWhenPaused', type: types.bool, default: false };
export const OVERRIDE: Pin = { name: 'OverrideParentBinding', type: types.bool, default: true };
export const HOLD: Pin = { name: 'HoldSeconds', type: types.float, default: 0 };
export const SETTINGS = [CONSUME, WHEN_PAUSED, OVERRIDE];
export const EDGES = ['Pressed', 'Released'];

/** How one kind of input event looks, what the engine calls it with, and how it goes on from there. */
export interface Form {
  readonly outline: NodeShape<never>;
  readonly parameters: readonly Pin[];
  lower(emit: NodeEmitter<FunctionSignature>): void;
}

export const eachFrame = (value: Pin): Form => ({
  outline: { execOutputs: [THEN], inputs: SETTINGS, outputs: [value] },
  parameters: [value],
  lower: lowerEvent,
});

const IS_EXIT = rawNative('IsExit', [types.string, types.string], types.bool, (a: string, b: string) => a === b);

/** The engine says first by which exec output it is to go on. */
export const withExits = (exits: readonly string[], inputs: readonly Pin[], outputs: readonly Pin[]): Form => ({
  outline: { execOutputs: exits, inputs, outputs },
  parameters: [{ name: 'Exit', type: types.string }, ...outputs],
  lower(emit) {
    const [exit, ...values] = emit.start(emit.subject);
    for (const [index, output] of emit.outputs().entries()) emit.move(output, values[index]);
    for (const name of exits.slice(0, -1)) {
      const other = new Block();
      emit.onlyIf(emit.callNative(IS_EXIT, [exit, constant(name, types.string)])[0], other);
      emit.proceed(name);
      emit.at(other);
    }
    emit.proceed(exits.at(-1));
  },
});

function placementFault(
  node: NodeDocument,
  settings: readonly Pin[],
  { self, function: within, macro }: GraphScope,
): Fault | undefined {
  if (within || macro) return new Fault('Only an event graph can hold events. Move this to one.');
  if (!self.isA(WELL_KNOWN.actor) && !self.isA(WELL_KNOWN.component))
    return new Fault('Only actors and their components get input. Move this to the player controller.');
  const wired = settings.find(({ name }) => findNamed(node.from, name));
  return wired && new Fault(`${quote(wired.name)} is fixed before play, so it cannot take a wire. Set it on the node.`);
}

export const byName = (names: readonly string[]): Offering[] =>
  names.map((of) => ({ of, keywords: [of.toLowerCase()] }));

/** `formFor` is for an event whose pins depend on what it listens to. */
export function inputEvent<Trigger extends InputTrigger>(
  description: Omit<NodeDescription, 'category'> & NodeEditing,
  of: NodeSignature['of'],
  form: Form,
  find: (mappings: InputMappings, name: string) => Trigger | Fault,
  formFor: (trigger: Trigger) => Form = () => form,
): NodeDefinition {
  const settings = form.outline.inputs ?? [];
  return defineIntrinsic<FunctionSignature>({
    ...description,
    category: 'Input',
    of,
    advanced: settings.map(({ name }) => name),
    outline: form.outline,
    shape(node, scope) {
      const trigger = placementFault(node, settings, scope) ?? find(scope.catalog.input, node.of ?? '');
      if (trigger instanceof Fault) return trigger;
      const { outline, parameters } = formFor(trigger);
      const given = ({ name }: Pin): unknown => literalOn(node, name) ?? findNamed(settings, name)?.default;
      const event: FunctionSignature = {
        name: `${scope.self.name}.${scope.graph}.${node.name}`,
        owner: scope.self.name,
        inputs: parameters,
        outputs: [],
        pure: false,
        hears: {
          trigger,
          consumes: given(CONSUME) === true,
          runsWhenPaused: given(WHEN_PAUSED) === true,
          isPaired: EDGES.every((edge) => findNamed(node.next, edge)),
          replacesParents: given(OVERRIDE) === true,
          holdSeconds: settings.includes(HOLD) ? Number(given(HOLD)) : undefined,
        },
      };
      return { ...outline, subject: event, starts: event, idle: true, needsInput: true };
    },
    lower: form.lower,
  });
}
