import { PrimitiveComponent } from '../../../framework/components/primitive-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { PhysicsHandleComponent } from '../../../framework/physics/physics-handle-component.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const { action, setter } = membersOf(PhysicsHandleComponent, 'Physics');
const WORDS = ['handle', 'carry', 'hold', 'pick up'];
const COMPONENT = pin.object('Component', PrimitiveComponent);
const [NEW_LOCATION, NEW_ROTATION] = [pin.vector('NewLocation'), pin.rotator('NewRotation')];

function isGiven(component: PrimitiveComponent | null, { warn }: NodeContext): component is PrimitiveComponent {
  if (!component?.isValid) warn('Nothing was grabbed, because the Component is None or has been destroyed.');
  return component?.isValid ?? false;
}

export const GrabComponent = action(
  'Grab Component',
  'Has a physics handle take hold of a simulated body at a place, and maybe keep it turned as it is.',
  WORDS,
  [COMPONENT, pin.vector('GrabLocation'), pin.bool('ConstrainRotation')],
  (handle, component, at, holdsRotation, context) =>
    isGiven(component, context) && handle.grab(component, at, holdsRotation ? component.worldRotation : undefined),
);
export const GrabComponentAtLocation = action(
  'Grab Component at Location',
  'Has a physics handle take hold of a simulated body at a place. The body turns freely.',
  WORDS,
  [COMPONENT, pin.vector('GrabLocation')],
  (handle, component, at, context) => isGiven(component, context) && handle.grab(component, at),
);
export const GrabComponentAtLocationWithRotation = action(
  'Grab Component at Location with Rotation',
  'Has a physics handle take hold of a simulated body at a place, and turn it to a rotation.',
  WORDS,
  [COMPONENT, pin.vector('Location'), pin.rotator('Rotation')],
  (handle, component, at, rotation, context) => isGiven(component, context) && handle.grab(component, at, rotation),
);
export const ReleaseComponent = action(
  'Release Component',
  'Has a physics handle let go.',
  ['handle', 'drop', 'throw'],
  [],
  (handle) => handle.release(),
);
export const SetTargetLocation = setter(
  'Set Target Location',
  'Says where a physics handle is to carry what it holds.',
  WORDS,
  NEW_LOCATION,
  'targetLocation',
);
export const SetTargetRotation = setter(
  'Set Target Rotation',
  'Says how a physics handle is to turn what it has grabbed with a rotation.',
  WORDS,
  NEW_ROTATION,
  'targetRotation',
);
export const SetTargetLocationAndRotation = action(
  'Set Target Location and Rotation',
  'Says where a physics handle is to carry what it holds, and how to turn it.',
  WORDS,
  [NEW_LOCATION, NEW_ROTATION],
  (handle, targetLocation, targetRotation) => Object.assign(handle, { targetLocation, targetRotation }),
);
