import type { Actor } from '../../framework/actors/actor.js';
import type { ActorComponent } from '../../framework/components/actor-component.js';
import type { NodeContext } from '../../framework/node-context.js';
import { findNamed } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import { type ClassSignature, type Variable, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type NodeShape, STEP, spaced } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import type { Transform } from '../../math/transform.js';
import { selfRegister } from '../../runtime/compiler/places.js';
import { onTarget } from '../../runtime/compiler/targets.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { literalOn } from './literal-types.js';
import { pinsOfVariables, targetPin } from './members.js';
import { classOffers } from './offers.js';

const RELATIVE_TRANSFORM: Pin = { name: 'RelativeTransform', type: types.transform };

function addShape(className: string, chosen: string | null, exposed: readonly Pin[]): NodeShape<never> {
  const inputs = [
    targetPin(WELL_KNOWN.actor),
    { name: 'Class', type: types.class(className), default: chosen },
    { name: 'ManualAttachment', type: types.bool },
    RELATIVE_TRANSFORM,
  ];
  return {
    ...STEP,
    inputs: [...inputs, ...exposed.filter(({ name }) => !findNamed(inputs, name))],
    outputs: [{ name: 'ReturnValue', type: types.object(className) }],
  };
}

const OUTLINE = addShape(WELL_KNOWN.component, null, []);
const OWN_PINS = OUTLINE.inputs?.length ?? 0;

type Parameters = [Actor, string | null, boolean, Transform, ...unknown[]];

function add(
  given: readonly Variable[],
  isPlaced: boolean,
  [owner, className, isManual, transform, ...rest]: Parameters,
): ActorComponent | null {
  const { world, warn } = rest.pop() as NodeContext;
  const signature = world.services.catalog.classes.get(className ?? '');
  const fault = signature ? world.components.faultOf(owner, signature) : 'The Class is None. Choose one.';
  if (fault || !signature) {
    warn(`No component was added. ${fault}`);
    return null;
  }
  const component = world.components.add(owner, {
    signature,
    values: new Map(given.map((variable, index) => [variable, rest[index] as Value])),
    transform: isPlaced ? transform : undefined,
    attachTo: isManual ? null : undefined,
  });
  component.register();
  return component;
}

export const AddComponentByClass = defineIntrinsic<ClassSignature>({
  name: 'AddComponentByClass',
  unreal: ['K2Node_AddComponent', 'K2Node_AddComponentByClass'],
  offers: ({ catalog }) => classOffers(catalog, ({ abstract }) => !abstract),
  title: (of) => `Add ${spaced(of)}`,
  advanced: ['ManualAttachment'],
  label: 'Add Component by Class',
  category: 'Components',
  doc: 'Gives an actor another component, in a Construction Script or in play. Each editable value of its class is a pin.',
  keywords: ['addcomponent', 'addstaticmeshcomponent', 'create', 'new'],
  of: { names: 'a component class', optional: true },
  outline: OUTLINE,
  declaredPins: (_node, _scope, shape) => pinsOfVariables(shape?.subject, OUTLINE.inputs ?? []),
  shape(node, { catalog }) {
    const literal = literalOn(node, 'Class');
    const named = node.of ?? (typeof literal === 'string' ? literal : undefined);
    const added = catalog.findClass(named ?? WELL_KNOWN.component, WELL_KNOWN.component);
    if (added instanceof Fault) return added;
    if (!added.isA(WELL_KNOWN.component))
      return new Fault(`${added.name} is not a component class. Choose one such as StaticMeshComponent.`);
    const exposed = [...added.variables]
      .filter(({ editable, exposeOnSpawn }) => named !== undefined && (editable || exposeOnSpawn))
      .map((variable) => ({
        name: variable.name,
        formerNames: variable.formerNames,
        type: variable.type,
        default: added.defaultOf(variable),
      }));
    return { ...addShape(added.name, named === undefined ? null : added.name, exposed), subject: added };
  },
  lower(emit) {
    // A pin that is left alone keeps the default of the class that is added, which may be a subclass of this one.
    const inputs = emit.inputs.filter((pin, index) => index < OWN_PINS || emit.node.feeds.has(pin));
    const given = inputs.slice(OWN_PINS).map(({ name }) => emit.subject.variables.get(name) as Variable);
    const isPlaced = emit.node.feeds.has(RELATIVE_TRANSFORM);
    const run = (...parameters: Parameters): ActorComponent | null => add(given, isPlaced, parameters);
    const native = { name: 'AddComponentByClass', inputs, outputs: emit.outputPins, pure: false, raw: true, run };
    const [target, ...others] = inputs;
    emit.evaluate();
    const outputs = emit.outputs();
    onTarget(
      emit,
      target,
      others.map((pin) => emit.value(pin)),
      outputs,
      (owner, values) => emit.callNative(native, [owner ?? selfRegister(emit), ...values], outputs),
    );
    emit.proceed();
  },
});
