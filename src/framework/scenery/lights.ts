import { type Color, WHITE } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import { type ColorInput, readColor } from '../given.js';
import { drawnFields } from '../scene/drawn-fields.js';

/** What every light has. */
export class LightComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<LightComponent>({
    name: 'LightComponent',
    doc: 'A light of any kind. Hiding it turns it off.',
    abstract: true,
    unreal: ['LightComponentBase'],
    properties: [
      { pin: pin.float('Intensity'), field: 'intensity', doc: 'How bright it is.', editable: true },
      { pin: pin.color('LightColor'), field: 'lightColor', doc: 'The colour of its light.', editable: true },
      {
        pin: pin.bool('CastShadows'),
        field: 'castsShadows',
        doc: 'Whether things in its light throw shadows.',
        editable: true,
      },
    ],
  });

  static {
    drawnFields(LightComponent, { intensity: 5000, castsShadows: true });
  }

  /** Daylight is 10 for a directional light, and 5000 for a point or a spot light at 200 cm. */
  declare intensity: number;
  declare castsShadows: boolean;
  #lightColor: Color = WHITE;

  get lightColor(): Color {
    return this.#lightColor;
  }

  set lightColor(given: ColorInput) {
    this.#lightColor = readColor(given, 'lightColor');
    this.renderStateChanged();
  }
}

/** Shines in all directions, as a bulb does. */
export class PointLightComponent extends LightComponent {
  static override readonly definition: ClassDefinition = defineClass<PointLightComponent>({
    name: 'PointLightComponent',
    doc: 'Shines in all directions, as a bulb does.',
    unreal: ['LocalLightComponent', 'RectLightComponent'],
    properties: [
      {
        pin: pin.float('AttenuationRadius'),
        field: 'attenuationRadius',
        doc: 'How far its light reaches.',
        editable: true,
      },
    ],
  });

  static {
    drawnFields(PointLightComponent, { attenuationRadius: 1000 });
  }

  declare attenuationRadius: number;
}

/** Shines in a cone around its forward axis. */
export class SpotLightComponent extends PointLightComponent {
  static override readonly definition: ClassDefinition = defineClass<SpotLightComponent>({
    name: 'SpotLightComponent',
    doc: 'Shines forwards in a cone, as a torch does.',
    properties: [
      {
        pin: pin.float('InnerConeAngle'),
        field: 'innerConeAngle',
        doc: 'How many degrees from its middle the light starts to fade.',
        editable: true,
      },
      {
        pin: pin.float('OuterConeAngle'),
        field: 'outerConeAngle',
        doc: 'How many degrees from its middle the light ends.',
        editable: true,
      },
    ],
  });

  static {
    drawnFields(SpotLightComponent, { innerConeAngle: 0, outerConeAngle: 44 });
  }

  declare innerConeAngle: number;
  declare outerConeAngle: number;
}

/** Lights the whole level along its forward axis, as the sun does. Its location makes no difference. */
export class DirectionalLightComponent extends LightComponent {
  static override readonly definition: ClassDefinition = defineClass<DirectionalLightComponent>({
    name: 'DirectionalLightComponent',
    doc: 'Lights the whole level from one direction, as the sun does.',
  });

  static {
    drawnFields(DirectionalLightComponent, { intensity: 10 });
  }
}
