// Input that is read as a value in each frame: an action, an axis, or several axes as a vector.
import { actionType, actionValue, PHASES } from '../../framework/input/action-phases.js';
import type { NodeContext } from '../../framework/node-context.js';
import { WorldObject } from '../../framework/world-object.js';
import type { InputMappings, ValueTrigger } from '../../graph/input/input-mappings.js';
import { Fault } from '../../graph/problems.js';
import type { NodeEditing } from '../../graph/signatures/node-editing.js';
import { type NodeDescription, type NodeSignature, spaced } from '../../graph/signatures/node-signature.js';
import { type PinType, types } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import { type Vector, ZERO_VECTOR } from '../../math/vector.js';
import { lowerNative } from '../../runtime/definitions/native-nodes.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import {
  byName,
  CONSUME,
  eachFrame,
  type Form,
  HOLD,
  inputEvent,
  OVERRIDE,
  WHEN_PAUSED,
  withExits,
} from './input-event-forms.js';

/** What the `of` of an event and of its getter names, and what they make of a reading. */
interface Source {
  readonly of: NodeSignature['of'];
  readonly offers: NodeEditing['offers'];
  readonly usualType: PinType;
  find(mappings: InputMappings, name: string): ValueTrigger | Fault;
  typeOf(trigger: ValueTrigger): PinType;
  convert(trigger: ValueTrigger, reading: Vector): Value;
}

const ACTION: Source = {
  of: {
    names: "an action or an axis in the project's settings, or a pair of axes such as Move for Move_X and Move_Y",
    refersTo(name, { catalog: { input } }) {
      const found = input.findValue(name);
      if (found instanceof Fault || found.action) return [{ kind: 'inputAction', name }];
      return found.axes.length === 1 ? [{ kind: 'inputAxis', name }] : [];
    },
  },
  offers: ({ catalog: { input } }) =>
    byName([...new Set([...input.actionNames, ...input.projectAxes.map(({ name }) => name), ...input.vectorNames])]),
  usualType: types.bool,
  find: (mappings, name) => mappings.findValue(name),
  typeOf: actionType,
  convert: actionValue,
};

const VECTOR: Source = {
  of: { names: 'a pair of axes, such as Mouse2D, or Move for Move_X and Move_Y', refersTo: () => [] },
  offers: ({ catalog }) => byName(catalog.input.vectorNames),
  usualType: types.vector,
  find: (mappings, name) => mappings.findVector(name),
  typeOf: () => types.vector,
  convert: (_trigger, reading) => reading,
};

const inPhases = (type: PinType): Form =>
  withExits(
    PHASES,
    [HOLD, { ...CONSUME, default: false }, WHEN_PAUSED, { ...OVERRIDE, default: false }],
    [
      { name: 'ActionValue', type },
      { name: 'ElapsedSeconds', type: types.float },
      { name: 'TriggeredSeconds', type: types.float },
    ],
  );

export const EnhancedInputAction = inputEvent(
  {
    name: 'EnhancedInputAction',
    unreal: ['K2Node_EnhancedInputAction'],
    offers: ACTION.offers,
    doc: 'Starts a chain as the player starts an action or pushes an axis, in each frame while that lasts, and as it ends.',
    keywords: ['held', 'hold', 'move', 'look', 'mapping'],
  },
  ACTION.of,
  inPhases(ACTION.usualType),
  ACTION.find,
  (trigger) => inPhases(actionType(trigger)),
);

export const InputVectorAxis = inputEvent(
  {
    name: 'InputVectorAxis',
    unreal: ['K2Node_InputVectorAxisEvent'],
    offers: VECTOR.offers,
    doc: 'Starts a chain in each frame, with a pair of axes as the X and Y of a vector.',
    keywords: ['stick', 'analog', 'mouse', '2d'],
  },
  VECTOR.of,
  eachFrame({ name: 'AxisValue', type: types.vector }),
  VECTOR.find,
);

const getter = (source: Source, description: Omit<NodeDescription, 'category'> & NodeEditing): NodeDefinition =>
  defineIntrinsic<ValueTrigger>({
    ...description,
    category: 'Input',
    of: source.of,
    offers: source.offers,
    outline: { outputs: [{ name: 'ReturnValue', type: source.usualType }] },
    shape({ of = '' }, { catalog }) {
      const trigger = source.find(catalog.input, of);
      if (trigger instanceof Fault) return trigger;
      return { outputs: [{ name: 'ReturnValue', type: source.typeOf(trigger) }], subject: trigger, needsInput: true };
    },
    lower(emit) {
      const trigger = emit.subject;
      const read = ({ self, world }: NodeContext): Value =>
        source.convert(
          trigger,
          self instanceof WorldObject ? world.input.routing.readingAt(self.actor, trigger) : ZERO_VECTOR,
        );
      lowerNative(emit, rawNative(description.name, [], source.typeOf(trigger), read));
    },
  });

export const GetInputActionValue = getter(ACTION, {
  name: 'GetInputActionValue',
  unreal: ['K2Node_GetInputActionValue'],
  title: (of) => `Get Action Value ${spaced(of)}`,
  doc: 'Whether an action is held, or how far an axis or a pair of them is pushed. Zero while this actor receives no input.',
  keywords: ['enhanced', 'held', 'stick'],
});

export const GetInputVectorAxisValue = getter(VECTOR, {
  name: 'GetInputVectorAxisValue',
  unreal: ['K2Node_GetInputVectorAxisValue'],
  title: (of) => `Get Vector Axis ${spaced(of)}`,
  doc: 'A pair of axes as the X and Y of a vector, or zero while this actor receives no input.',
  keywords: ['stick', 'analog', 'mouse', '2d'],
});
