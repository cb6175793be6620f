import type { NodeContext } from '../../framework/node-context.js';
import { originOf, type TypedNode, wiresInto } from '../../graph/checks/typed-graph.js';
import { quote, suggest } from '../../graph/names.js';
import { ECHO, Fault, Refusal } from '../../graph/problems.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { type Item, memberOf } from '../../graph/signatures/items.js';
import {
  type GraphScope,
  type NodeDescription,
  type NodeShape,
  STEP,
  spaced,
  THEN,
} from '../../graph/signatures/node-signature.js';
import { isUnknown, type Pin, types } from '../../graph/types/pin-type.js';
import type { ValueScope } from '../../graph/types/traits.js';
import type { EventValue } from '../../graph/types/values.js';
import type { Native } from '../../runtime/bytecode/bytecode.js';
import { lowerNative } from '../../runtime/definitions/native-nodes.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { bind, listenerFault, unbind } from '../../runtime/objects/dispatchers.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { EVENT_PIN, lowerEvent } from './event-chains.js';
import { itemOf, memberName, noSuchMember, pinsOfStart, refersToMember, targetPin } from './members.js';
import { boundEventOffers, membersOf } from './offers.js';

interface Binding {
  readonly dispatcher: FunctionSignature;
  readonly classes: ValueScope;
}

type Naming = Required<Pick<NodeDescription, 'name' | 'label' | 'unreal'>>;

type Change = (object: ScriptObject, binding: Binding, event: EventValue | null, context: NodeContext) => void;

/** Where the event is wired straight in, a mismatch shows before play. */
function checkListener(node: TypedNode<Binding>): Fault | undefined {
  const [wire] = wiresInto(node, [EVENT_PIN]);
  if (!wire)
    return new Fault('Nothing is wired into "Event". Wire in the Event pin of a CustomEvent or a CreateEvent node.');
  const event = originOf(wire)?.node.shape.subject as Partial<FunctionSignature> | undefined;
  const { dispatcher, classes } = node.shape.subject as Binding;
  const fault = event?.inputs && listenerFault(event as FunctionSignature, dispatcher, classes);
  return fault ? new Fault(fault) : undefined;
}

function binder(naming: Naming, doc: string, pins: readonly Pin[], change: Change): NodeDefinition {
  const { name, label } = naming;
  return defineIntrinsic<Binding>({
    ...naming,
    member: 'dispatcher',
    offers: (scope, held) => membersOf(scope, held, ({ dispatchers }) => dispatchers),
    title: (of) => label.replace('Dispatcher', spaced(of)),
    category: 'Dispatchers',
    doc,
    keywords: ['delegate', 'listen', 'subscribe'],
    of: {
      names: 'a dispatcher',
      refersTo: refersToMember(({ owner, name }) => itemOf('dispatcher', owner.dispatchers.get(name))),
    },
    outline: { ...STEP, inputs: [targetPin('Object'), ...pins] },
    shape({ of }, scope) {
      const member = memberName(of, scope);
      if (member instanceof Fault) return member;
      const dispatcher = member.owner.dispatchers.get(member.name);
      if (!dispatcher) return noSuchMember(member, 'dispatcher', member.owner.dispatchers.names(), scope);
      return {
        ...STEP,
        inputs: [targetPin(dispatcher.owner), ...pins],
        subject: { dispatcher, classes: scope.catalog },
        acceptsMany: true,
      };
    },
    check: pins.length > 0 ? checkListener : undefined,
    lower(emit) {
      const { inputs, subject } = emit;
      const run = (object: ScriptObject, ...rest: [EventValue | null, NodeContext] | [NodeContext]): void =>
        change(object, subject, rest.length === 2 ? rest[0] : null, rest.at(-1) as NodeContext);
      lowerNative(emit, { name, inputs, outputs: [], pure: true, raw: true, run } satisfies Native);
    },
  });
}

export const BindEvent = binder(
  { name: 'BindEvent', label: 'Bind Event to Dispatcher', unreal: ['K2Node_AddDelegate', 'K2Node_AssignDelegate'] },
  'Has an event run whenever a dispatcher is called. Binding it again changes nothing.',
  [EVENT_PIN],
  (object, { dispatcher, classes }, event, { warn }) => {
    const listener = event && (event.target as ScriptObject).scriptClass.signature.functions.get(event.name);
    const fault = listener && listenerFault(listener, dispatcher, classes);
    if (fault) throw new Refusal(fault);
    if (event && listener) bind(object, dispatcher, event);
    else warn('Nothing was bound, because the Event is empty. Give it an event first.');
  },
);

export const UnbindEvent = binder(
  { name: 'UnbindEvent', label: 'Unbind Event from Dispatcher', unreal: ['K2Node_RemoveDelegate'] },
  'Stops one event from listening to a dispatcher.',
  [EVENT_PIN],
  (object, { dispatcher }, event) => {
    if (event) unbind(object, dispatcher, event);
  },
);

export const UnbindAllEvents = binder(
  { name: 'UnbindAllEvents', label: 'Unbind All Events from Dispatcher', unreal: ['K2Node_ClearDelegate'] },
  "Stops everything from listening to one object's dispatcher.",
  [],
  (object, { dispatcher }) => unbind(object, dispatcher),
);

export const CreateEvent = defineIntrinsic<FunctionSignature>({
  name: 'CreateEvent',
  unreal: ['K2Node_CreateDelegate'],
  title: (of) => `Create Event: ${spaced(of)}`,
  offers: (scope, held) => membersOf(scope, held, ({ functions }) => functions),
  category: 'Dispatchers',
  doc: 'Gives a function or custom event of an object as an event to bind or to set a timer for. Unlike an Event pin, it works in functions.',
  keywords: ['delegate'],
  of: {
    names: 'a function or a custom event',
    refersTo: refersToMember(({ owner, name }) => itemOf('function', owner.functions.get(name))),
  },
  outline: { inputs: [targetPin('Object')], outputs: [EVENT_PIN] },
  shape({ of }, scope) {
    const member = memberName(of, scope);
    if (member instanceof Fault) return member;
    const event = member.owner.functions.get(member.name);
    if (!event || event.raisedByEngine) return noSuchMember(member, 'function', member.owner.functions.names(), scope);
    return { inputs: [targetPin(event.owner)], outputs: [EVENT_PIN], subject: event };
  },
  lower(emit) {
    const { name } = emit.subject;
    lowerNative(
      emit,
      rawNative(
        `Bind${name}`,
        [emit.inputs[0].type],
        types.event,
        (target: ScriptObject): EventValue => ({ target, name }),
      ),
    );
  },
});

function boundShape(id: string, of: string, scope: GraphScope): NodeShape<FunctionSignature> | Fault {
  const { self, placedActors, graph } = scope;
  const [ownerName, name] = of.split('.');
  if (scope.function || scope.macro) return new Fault('Only an event graph can hold events. Move this to one.');
  if (name === undefined)
    return new Fault('Write "of" as Owner.Dispatcher, where the owner is a component or a placed actor.');
  const component = self.components.get(ownerName);
  const owner = component ?? placedActors?.get(ownerName);
  if (!owner) {
    const advice = suggest(ownerName, [...self.components.names(), ...(placedActors?.names() ?? [])]);
    return new Fault(`There is no ${placedActors ? 'placed actor' : 'component'} ${quote(ownerName)}. ${advice}`);
  }
  if (component && isUnknown(component.variable.type)) return ECHO;
  const dispatcher = owner.class.dispatchers.get(name);
  if (!dispatcher)
    return new Fault(
      `${owner.name} has no dispatcher ${quote(name)}. ${suggest(name, owner.class.dispatchers.names())}`,
    );
  const boundTo = { owner: owner.name, isPlaced: !component, dispatcher };
  const event = { ...dispatcher, name: `${self.name}.${graph}.${id}`, owner: self.name, boundTo };
  return { execOutputs: [THEN], outputs: event.inputs, subject: event, starts: event, idle: true };
}

function refersToBound(of: string, { self, placedActors }: GraphScope): (Item | undefined)[] {
  const [ownerName, name = ''] = of.split('.');
  const [component, placed] = [self.components.get(ownerName), placedActors?.get(ownerName)];
  return [
    component
      ? memberOf('component', component.variable)
      : placed && memberOf('actor', { owner: self, name: placed.name }),
    itemOf('dispatcher', (component ?? placed)?.class.dispatchers.get(name)),
  ];
}

export const BoundEvent = defineIntrinsic<FunctionSignature>({
  name: 'BoundEvent',
  unreal: ['K2Node_ComponentBoundEvent', 'K2Node_ActorBoundEvent'],
  offers: boundEventOffers,
  title: (of, owner) => `${spaced(of)} (${owner})`,
  category: 'Events',
  doc: 'Starts a chain when a dispatcher of a component or of a placed actor is called. It is bound before any BeginPlay.',
  keywords: ['delegate', 'listen'],
  of: { names: 'a dispatcher, as Owner.Dispatcher', refersTo: refersToBound },
  declaredPins: (_node, _scope, shape) => pinsOfStart('dispatcher', shape?.subject?.boundTo?.dispatcher),
  outline: { execOutputs: [THEN] },
  shape: ({ name, of = '' }, scope) => boundShape(name, of, scope),
  lower: lowerEvent,
});
