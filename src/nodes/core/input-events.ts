import type { NodeContext } from '../../framework/node-context.js';
import { WorldObject } from '../../framework/world-object.js';
import { ANY_FINGER, type AxisTrigger } from '../../graph/input/input-mappings.js';
import { InputKeyType, KEYS } from '../../graph/input/keys.js';
import { Fault } from '../../graph/problems.js';
import { type NodeShape, type NodeSignature, spaced } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import { lowerNative } from '../../runtime/definitions/native-nodes.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { byName, EDGES, eachFrame, type Form, inputEvent, SETTINGS, withExits } from './input-event-forms.js';

const category = 'Input';

const KEY: Pin = { name: 'Key', type: InputKeyType };

const BUTTON: Form = {
  outline: { execOutputs: EDGES, inputs: SETTINGS, outputs: [KEY] },
  parameters: [{ name: 'IsPressed', type: types.bool }, KEY],
  lower(emit) {
    const [isPressed, key] = emit.start(emit.subject);
    emit.move(emit.output(KEY), key);
    emit.onlyIf(isPressed, emit.exit('Released'));
    emit.proceed('Pressed');
  },
};

export const InputKey = inputEvent(
  {
    name: 'InputKey',
    unreal: ['K2Node_InputKey', 'K2Node_InputDebugKey'],
    title: (of) => `${spaced(of)} Key`,
    offers: () =>
      KEYS.names().map((of) => ({ of, category: 'Keys', keywords: [of.toLowerCase(), 'keyboard', 'press', 'input'] })),
    doc: 'Starts a chain when a key or a button of the keyboard, the mouse or the gamepad is pressed, and when it is released.',
    keywords: ['keyboard', 'key', 'button', 'press', 'mouse', 'gamepad'],
  },
  { names: 'a key, such as SpaceBar or Ctrl+S', refersTo: () => [] },
  BUTTON,
  (mappings, name) => mappings.findKey(name),
);

export const InputAction = inputEvent(
  {
    name: 'InputAction',
    unreal: ['K2Node_InputAction'],
    offers: ({ catalog }) => byName(catalog.input.actionNames),
    doc: "Starts a chain when a key of one of the project's actions is pressed, and when it is released.",
    keywords: ['action', 'button', 'press', 'mapping'],
  },
  { names: "an action in the project's settings", refersTo: (name) => [{ kind: 'inputAction', name }] },
  BUTTON,
  (mappings, name) => mappings.findAction(name),
);

const AN_AXIS: NodeSignature['of'] = {
  names: "an axis in the project's settings, or a key such as MouseX",
  refersTo: (name) => [{ kind: 'inputAxis', name }],
};

export const InputAxis = inputEvent(
  {
    name: 'InputAxis',
    unreal: ['K2Node_InputAxisEvent', 'K2Node_InputAxisKeyEvent'],
    offers: ({ catalog }) => byName(catalog.input.axisNames),
    doc: 'Starts a chain in each frame, with how far the player is pushing an axis: 0 when nothing is pushed.',
    keywords: ['axis', 'stick', 'analog', 'mouse', 'move', 'mapping'],
  },
  AN_AXIS,
  eachFrame({ name: 'AxisValue', type: types.float }),
  (mappings, name) => mappings.findAxis(name),
);

const AXIS_RESULT: NodeShape<never> = { outputs: [{ name: 'ReturnValue', type: types.float }] };

export const GetInputAxisValue = defineIntrinsic<AxisTrigger>({
  name: 'GetInputAxisValue',
  unreal: ['K2Node_GetInputAxisValue', 'K2Node_GetInputAxisKeyValue'],
  title: (of) => `Get Axis ${spaced(of)}`,
  offers: ({ catalog }) => byName(catalog.input.axisNames),
  category,
  doc: 'How far the player is pushing an axis in this frame, or 0 while this actor receives no input.',
  keywords: ['axis', 'stick', 'analog'],
  of: AN_AXIS,
  outline: AXIS_RESULT,
  shape({ of = '' }, { catalog }) {
    const axis = catalog.input.findAxis(of);
    return axis instanceof Fault ? axis : { ...AXIS_RESULT, subject: axis, needsInput: true };
  },
  lower(emit) {
    const axis = emit.subject;
    const read = ({ self, world }: NodeContext): number =>
      self instanceof WorldObject ? world.input.routing.axisValueFor(self.actor, axis) : 0;
    lowerNative(emit, rawNative('GetInputAxisValue', [], types.float, read));
  },
});

export const InputTouch = inputEvent(
  {
    name: 'InputTouch',
    unreal: ['K2Node_InputTouch'],
    doc: 'Starts a chain when any finger comes down, moves or lifts, with where it is in pixels and which it is, from 1 to 10.',
    keywords: ['finger', 'tap', 'swipe', 'mobile'],
  },
  undefined,
  withExits([...EDGES, 'Moved'], SETTINGS, [
    { name: 'Location', type: types.vector },
    { name: 'FingerIndex', type: types.int },
  ]),
  () => ANY_FINGER,
);
