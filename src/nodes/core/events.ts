import type { NodeDocument } from '../../graph/documents/documents.js';
import { findNamed, quote, sameName, suggest } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import { canBeEvent, type FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { DeclaredPins, Item } from '../../graph/signatures/items.js';
import { type GraphScope, type NodeShape, THEN } from '../../graph/signatures/node-signature.js';
import { types } from '../../graph/types/pin-type.js';
import type { EventValue, ObjectValue } from '../../graph/types/values.js';
import { selfRegister } from '../../runtime/compiler/places.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { EVENT_PIN, lowerEvent } from './event-chains.js';
import { itemOf, pinsOfStart } from './members.js';

function eventShape(event: FunctionSignature, scope: GraphScope): NodeShape<FunctionSignature> | Fault {
  if (scope.macro)
    return new Fault(
      'A macro cannot hold events, since it is copied wherever it is used. Move this to an event graph.',
    );
  if (scope.function)
    return new Fault('A function starts at its Entry node, and cannot hold events. Move this to an event graph.');
  if (!canBeEvent(event))
    return new Fault(`${event.name} is a function. Override it with a function graph of that name.`);
  return { execOutputs: [THEN], outputs: event.inputs, subject: event, starts: event };
}

const refersTo = (of: string, { self }: GraphScope): (Item | undefined)[] => [
  itemOf('function', self.functions.get(of)),
];

const declaredPins = ({ of = '' }: NodeDocument, { self }: GraphScope): DeclaredPins =>
  pinsOfStart('function', self.functions.get(of));
const EVENT_WORDS = new Map([
  ['BeginPlay', ['start']],
  ['Tick', ['update', 'frame']],
]);

export const Event = defineIntrinsic<FunctionSignature>({
  name: 'Event',
  unreal: ['K2Node_Event'],
  offers: ({ self }) =>
    self.functions.names().map((of) => ({ of, keywords: [of.toLowerCase(), ...(EVENT_WORDS.get(of) ?? [])] })),
  title: (of) => `Event ${of}`,
  category: 'Events',
  doc: 'Starts a chain when something happens to this actor, such as BeginPlay, Tick or EndPlay.',
  keywords: ['beginplay', 'tick', 'endplay', 'start', 'update'],
  of: { names: 'an event, such as BeginPlay', refersTo },
  declaredPins,
  outline: { execOutputs: [THEN] },
  shape({ of = '' }, scope) {
    const inherited = [...scope.self.functions].filter(({ owner }) => owner !== scope.self.name);
    const event = findNamed(inherited, of);
    if (!event) {
      const input = scope.catalog.input.misplaced(of);
      if (input) return input;
      const names = inherited.filter(canBeEvent).map(({ name }) => name);
      return new Fault(
        `There is no event ${quote(of)} to answer. ${suggest(of, names, 'For an event of your own, use CustomEvent.')}`,
      );
    }
    const shape = eventShape(event, scope);
    return shape instanceof Fault ? shape : { ...shape, idle: true };
  },
  lower: lowerEvent,
});

export const CustomEvent = defineIntrinsic<FunctionSignature>({
  name: 'CustomEvent',
  unreal: ['K2Node_CustomEvent'],
  offers: () => [
    { of: 'CustomEvent', title: 'Add Custom Event', keywords: ['customevent', 'event', 'signal'], isNew: true },
  ],
  title: (of) => of,
  category: 'Events',
  doc: 'Starts a chain when a Call node, or code, calls it by name.',
  keywords: ['signal', 'handler'],
  of: { names: 'the new event', refersTo },
  declaredPins,
  declaresEvent: true,
  outline: { execOutputs: [THEN], outputs: [EVENT_PIN] },
  shape({ of = '' }, scope) {
    const event = scope.self.functions.get(of);
    if (of.includes('.')) return new Fault(`The name ${quote(of)} holds a dot, which names cannot. Rename it.`);
    if (event?.raisedByEngine)
      return new Fault(`${event.name} is one of the engine's events. Use an Event node, or rename this one.`);
    const shape = eventShape(event ?? { name: of, owner: '', inputs: [], outputs: [], pure: false }, scope);
    if (shape instanceof Fault) return shape;
    const { outputs = [] } = shape;
    const isTaken = outputs.some(({ name }) => sameName(name, EVENT_PIN.name));
    // Like an Event node, an override does not take its parent's place until it is wired.
    return { ...shape, outputs: isTaken ? outputs : [EVENT_PIN, ...outputs], idle: event?.owner !== scope.self.name };
  },
  lower: lowerEvent,
  recall(emit, pin) {
    if (pin !== EVENT_PIN) return undefined;
    const { name } = emit.subject;
    const bind = (target: ObjectValue): EventValue => ({ target, name });
    return emit.callNative(rawNative(`Bind${name}`, [types.object('Object')], types.event, bind), [
      selfRegister(emit),
    ])[0];
  },
});
