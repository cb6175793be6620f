// What actors and components hear when the cursor or a finger is on them, and the switches that let them hear it.
import { InputKeyType } from '../../graph/input/keys.js';
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { EventOptions, PropertyOptions } from '../../runtime/definitions/define-class.js';
import { type NativePin, pin } from '../../runtime/definitions/pin.js';
import { PRIMITIVE } from '../physics/hit-result.js';
import type { PlayerController } from '../players/player-controller.js';

/** An actor has the event. Both it and the component have the dispatcher, which first says which of them it is. */
export interface PointerEvent {
  readonly event: string;
  readonly dispatcher: string;
  readonly inputs: readonly NativePin[];
}

const pointerEvent = (event: string, dispatcher: string, ...inputs: NativePin[]): PointerEvent => ({
  event,
  dispatcher,
  inputs,
});

const FINGER = pin.int('Finger');

export const POINTER_EVENTS = {
  clicked: pointerEvent('ActorOnClicked', 'OnClicked', pin.enum('ButtonPressed', InputKeyType)),
  released: pointerEvent('ActorOnReleased', 'OnReleased', pin.enum('ButtonReleased', InputKeyType)),
  cursorEnter: pointerEvent('ActorBeginCursorOver', 'OnBeginCursorOver'),
  cursorLeave: pointerEvent('ActorEndCursorOver', 'OnEndCursorOver'),
  touchBegin: pointerEvent('BeginInputTouch', 'OnInputTouchBegin', FINGER),
  touchEnd: pointerEvent('EndInputTouch', 'OnInputTouchEnd', FINGER),
  touchEnter: pointerEvent('TouchEnter', 'OnInputTouchEnter', FINGER),
  touchLeave: pointerEvent('TouchLeave', 'OnInputTouchLeave', FINGER),
} as const;

const ALL = Object.values(POINTER_EVENTS);

const pins = { FingerIndex: FINGER.name };

const dispatchersOf = (touched: NativePin): EventOptions[] =>
  ALL.map(({ dispatcher, inputs }) => ({
    name: dispatcher,
    inputs: [touched, ...inputs],
    unreal: [{ name: dispatcher, pins }],
  }));

export const ACTOR_POINTER_EVENTS: readonly EventOptions[] = ALL.map(({ event, dispatcher, inputs }) => ({
  name: event,
  inputs,
  unreal: inputs.includes(FINGER) ? [{ name: `ReceiveActor${dispatcher}`, pins }] : [],
}));
export const ACTOR_POINTER_DISPATCHERS = dispatchersOf(pin.object('TouchedActor', WELL_KNOWN.actor));
export const COMPONENT_POINTER_DISPATCHERS = dispatchersOf(pin.object('TouchedComponent', PRIMITIVE));

export const POINTER_EVENT_NAMES: ReadonlySet<string> = new Set(ALL.flatMap((each) => [each.event, each.dispatcher]));

/** The controller's fields that turn those events on, with their names in graphs. */
export const POINTER_SWITCHES = {
  enableClickEvents: 'EnableClickEvents',
  enableMouseOverEvents: 'EnableMouseOverEvents',
  enableTouchEvents: 'EnableTouchEvents',
  enableTouchOverEvents: 'EnableTouchOverEvents',
} as const;

export type PointerSwitch = keyof typeof POINTER_SWITCHES;

const switchFor = (field: PointerSwitch, doc: string): PropertyOptions<PlayerController> => ({
  pin: pin.bool(POINTER_SWITCHES[field]),
  field,
  doc,
  editable: true,
});

export const POINTER_PROPERTIES: readonly PropertyOptions<PlayerController>[] = [
  {
    pin: pin.bool('ShowMouseCursor'),
    field: 'showMouseCursor',
    doc: 'The player sees the cursor and can point with it.',
    editable: true,
  },
  switchFor('enableClickEvents', 'What is under the cursor hears when it is clicked.'),
  switchFor('enableMouseOverEvents', 'Things hear when the cursor comes over them, and when it leaves.'),
  switchFor('enableTouchEvents', 'What is under a finger hears when it comes down, and when it lifts.'),
  switchFor('enableTouchOverEvents', 'Things hear when a finger comes over them, and when it leaves.'),
  {
    pin: pin.array(pin.enum('ClickEventKeys', InputKeyType)),
    field: 'clickEventKeys',
    doc: 'The buttons that click.',
    editable: true,
  },
];
