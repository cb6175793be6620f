import { LightComponent, PointLightComponent, SpotLightComponent } from '../../../framework/scenery/lights.js';
import { LightActor } from '../../../framework/scenery/scenery-actors.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Lights';
const { getter, setter } = membersOf(LightComponent, category);
const placed = membersOf(LightActor, category);
const spot = membersOf(SpotLightComponent, category);

export const SetIntensity = setter(
  'Set Intensity',
  'Changes how bright a light is.',
  ['brightness', 'dim', 'lamp'],
  pin.float('NewIntensity'),
  'intensity',
);
export const SetLightColor = setter(
  'Set Light Color',
  'Changes the colour of a light.',
  ['colour', 'tint', 'lamp'],
  pin.color('NewLightColor'),
  'lightColor',
);
export const GetLightColor = getter(
  'Get Light Color',
  'The colour of a light.',
  ['colour', 'lamp'],
  pin.color('ReturnValue'),
  (it) => it.lightColor,
);
export const SetCastShadows = setter(
  'Set Cast Shadows',
  'Says whether things in a light throw shadows.',
  ['shade', 'lamp'],
  pin.bool('NewValue'),
  'castsShadows',
);
export const SetAttenuationRadius = membersOf(PointLightComponent, category).setter(
  'Set Attenuation Radius',
  'Changes how far a point or a spot light reaches.',
  ['range', 'distance'],
  pin.float('NewRadius'),
  'attenuationRadius',
);
export const SetInnerConeAngle = spot.setter(
  'Set Inner Cone Angle',
  'Changes how many degrees from its middle a spot light starts to fade.',
  ['beam', 'flashlight'],
  pin.float('NewInnerConeAngle'),
  'innerConeAngle',
);
export const SetOuterConeAngle = spot.setter(
  'Set Outer Cone Angle',
  'Changes how many degrees from its middle a spot light ends.',
  ['beam', 'flashlight'],
  pin.float('NewOuterConeAngle'),
  'outerConeAngle',
);
export const GetLightComponent = placed.getter(
  'Get Light Component',
  'The component that shines, of a placed light of any kind.',
  ['lamp'],
  pin.object('ReturnValue', LightComponent),
  (it) => it.lightComponent,
);
export const SetLightEnabled = placed.action(
  ['Set Light Enabled', 'Light.SetEnabled'],
  'Switches a placed light on or off.',
  ['lamp'],
  [pin.bool('SetEnabled')],
  ({ lightComponent }, isOn) => {
    lightComponent.isVisible = isOn;
  },
);
export const ToggleLightEnabled = placed.action(
  ['Toggle Light Enabled', 'Light.ToggleEnabled'],
  'Switches a placed light off if it is on, and on if it is off.',
  ['lamp'],
  [],
  ({ lightComponent }) => {
    lightComponent.isVisible = !lightComponent.isVisible;
  },
);
