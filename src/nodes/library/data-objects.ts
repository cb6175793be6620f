import { constructionFault, constructObject, sharedObject } from '../../framework/data-objects.js';
import type { NodeContext } from '../../framework/node-context.js';
import { Fault, Refusal } from '../../graph/problems.js';
import { type ClassSignature, type Values, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { GraphScope, NodeShape } from '../../graph/signatures/node-signature.js';
import { types } from '../../graph/types/pin-type.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { callWithExposed, makingPins, makingShape } from '../core/exposed-pins.js';
import { pinsOfVariables } from '../core/members.js';
import { classOffers } from '../core/offers.js';

export { DataObject } from '../../framework/data-objects.js';

const category = 'Objects';
const offers = ({ catalog }: GraphScope): { of?: string }[] =>
  classOffers(catalog, (each) => each.kind === 'blueprint' && constructionFault(each) === undefined);

const OUTLINE = makingPins(WELL_KNOWN.object, null, []);
const OWN_PINS = OUTLINE.inputs ?? [];

function construct([className]: [string | null], values: Values, { world: { services } }: NodeContext): unknown {
  const signature = services.catalog.classes.get(className ?? '');
  if (!signature) throw new Refusal('No object was made, because the Class is None. Choose a class.');
  return constructObject(services, signature, values);
}

export const ConstructObject = defineIntrinsic<ClassSignature>({
  name: 'ConstructObject',
  offers,
  title: (of) => `Construct ${of}`,
  category,
  doc: 'Makes an object that is no actor, such as one of a Blueprint based on DataObject. Each Expose on Spawn variable is a pin.',
  keywords: ['create', 'new', 'instantiate'],
  unreal: ['K2Node_GenericCreateObject'],
  of: { names: 'a class', optional: true },
  outline: OUTLINE,
  declaredPins: ({ of = '' }, { catalog }) => pinsOfVariables(catalog.classes.get(of), OWN_PINS),
  shape({ of }, { catalog }) {
    const made = catalog.findClass(of ?? WELL_KNOWN.object);
    if (made instanceof Fault) return made;
    const fault = made.abstract ? undefined : constructionFault(made);
    return fault ? new Fault(fault) : makingShape(made, of !== undefined);
  },
  lower: (emit) => callWithExposed(emit, 'ConstructObject', OWN_PINS, construct),
});

const giving = (className: string): NodeShape<never> => ({
  outputs: [{ name: 'ReturnValue', type: types.object(className) }],
});

export const GetSharedObject = defineIntrinsic<ClassSignature>({
  name: 'GetSharedObject',
  offers,
  title: (of) => `Get Shared ${of}`,
  category,
  doc: 'The one object of a class that the whole game shares, as Unreal shares an asset. It is made when it is first wanted.',
  keywords: ['asset', 'singleton', 'data'],
  of: { names: 'a class' },
  outline: giving(WELL_KNOWN.object),
  shape({ of = '' }, { catalog }) {
    const found = catalog.findClass(of);
    if (found instanceof Fault) return found;
    const fault = constructionFault(found);
    return fault ? new Fault(fault) : { ...giving(found.name), subject: found };
  },
  lower(emit) {
    const { name } = emit.subject;
    const find = ({ world: { services } }: NodeContext): unknown =>
      sharedObject(services, services.catalog.classes.get(name) as ClassSignature);
    emit.callNative(rawNative(`GetShared${name}`, [], emit.outputPins[0].type, find), [], emit.outputs());
  },
});
