import { Fault, Refusal } from '../../../graph/problems.js';
import { type ClassSignature, type Values, WELL_KNOWN } from '../../../graph/signatures/class-signature.js';
import { defineIntrinsic } from '../../../runtime/definitions/node-definition.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { callWithExposed, makingPins, makingShape } from '../../core/exposed-pins.js';
import { pinsOfVariables } from '../../core/members.js';
import { classOffers } from '../../core/offers.js';

const OUTLINE = { ...makingPins(WELL_KNOWN.userWidget, null, []), needsPlay: true };
const OWN_PINS = OUTLINE.inputs ?? [];

function create([className]: [string | null], values: Values, { world }: NodeContext): unknown {
  const { catalog, widgets } = world.services;
  const signature = catalog.classes.get(className ?? '');
  if (!signature) throw new Refusal('No widget was made, because the Class is None. Choose a class.');
  return widgets.create(signature, values);
}

export const CreateWidget = defineIntrinsic<ClassSignature>({
  name: 'CreateWidget',
  unreal: ['K2Node_CreateWidget'],
  offers: ({ catalog }) =>
    classOffers(catalog, (each) => each.widgetFault() === undefined && each.name !== WELL_KNOWN.userWidget),
  title: (of) => `Create Widget ${of}`,
  category: 'Widgets',
  doc: 'Makes a widget, which shows once it is added to the viewport or a panel. Each Expose on Spawn variable is a pin.',
  keywords: ['hud', 'menu', 'ui', 'construct', 'new'],
  of: { names: 'a class of widget', optional: true },
  outline: OUTLINE,
  declaredPins: ({ of = WELL_KNOWN.userWidget }, { catalog }) => pinsOfVariables(catalog.classes.get(of), OWN_PINS),
  shape({ of }, { catalog }) {
    const made = catalog.findClass(of ?? WELL_KNOWN.userWidget);
    if (made instanceof Fault) return made;
    if (!made.isA(WELL_KNOWN.widget)) return new Fault(made.widgetFault() ?? '');
    const shape = makingShape(made, of !== undefined);
    return shape instanceof Fault ? shape : { ...shape, needsPlay: true };
  },
  lower: (emit) => callWithExposed(emit, 'CreateWidget', OWN_PINS, create),
});
