import { type Camera, DirectionalLight, MathUtils, Matrix4, PointLight, SpotLight, Vector3 } from 'three';
import {
  DirectionalLightComponent,
  type LightComponent,
  PointLightComponent,
  SpotLightComponent,
} from '../../framework/scenery/lights.js';
import { axesOf } from '../../math/rotator.js';
import { clamp } from '../../math/scalar.js';
import { METRES, toColor, toDirection, toPosition } from './space.js';
import type { Studio, Visual } from './visual.js';

/** three.js's intensity for each of ours. A lamp of 5000 is then as bright at two metres as a sun of 10. */
const [SUN_POWER, LAMP_POWER] = [0.24, (0.24 * 10 * 4) / 5000];

/** Each light makes every pixel cost more, and each shadow draws the level again. The nearest lamps are chosen. */
const MOST = { suns: 4, lamps: 16, lampShadows: 3 };

/** The sun's shadows cover a square around what the camera looks at. This is half its side, in metres. */
const [SHADOW_REACH, LARGEST_REACH] = [18, 300];

function lightFor(component: LightComponent): DirectionalLight | PointLight | SpotLight {
  if (component instanceof SpotLightComponent) return new SpotLight();
  return component instanceof DirectionalLightComponent ? new DirectionalLight() : new PointLight();
}

export class LightVisual implements Visual {
  readonly light: DirectionalLight | PointLight | SpotLight;
  /** The way that it shines. */
  readonly direction = new Vector3();

  constructor(
    readonly component: LightComponent,
    private readonly studio: Studio,
  ) {
    this.light = lightFor(component);
    Object.assign(this.light.shadow, { bias: -0.0002, normalBias: 0.03, radius: 1.5 });
    studio.root.add(this.light);
    studio.lights.all.add(this);
  }

  refresh(): void {
    const { component, light } = this;
    toColor(component.lightColor, light.color);
    const intensity = Number.isFinite(component.intensity) ? Math.max(0, component.intensity) : 0;
    light.intensity = intensity * (light instanceof DirectionalLight ? SUN_POWER : LAMP_POWER);
    if (component instanceof PointLightComponent && !(light instanceof DirectionalLight)) {
      light.distance = clamp(component.attenuationRadius * METRES || 0, 0.2, 1000);
      light.shadow.camera.near = 0.1;
    }
    if (component instanceof SpotLightComponent && light instanceof SpotLight) {
      const outer = clamp(component.outerConeAngle || 0, 1, 89);
      light.angle = MathUtils.degToRad(outer);
      light.penumbra = clamp(1 - component.innerConeAngle / outer || 0, 0, 1);
    }
  }

  place(): void {
    const { location, rotation } = this.component.worldTransform;
    toDirection(axesOf(rotation).forward, this.direction);
    this.shineFrom(toPosition(location));
  }

  shineFrom(position: Vector3): void {
    const { light } = this;
    light.position.copy(position);
    if (light instanceof PointLight) return;
    light.target.position.addVectors(position, this.direction);
    light.target.updateMatrixWorld();
  }

  /** Releases the shadow's picture when there is to be none. */
  castShadow(casts: boolean): void {
    const { light } = this;
    if (light.castShadow && !casts) {
      light.shadow.dispose();
      light.shadow.map = null;
    }
    light.castShadow = casts;
  }

  dispose(): void {
    this.light.removeFromParent().dispose();
    this.studio.lights.all.delete(this);
  }
}

/** Decides which of a view's lights shine, and which throw shadows. */
export class Lights {
  readonly all = new Set<LightVisual>();

  constructor(private readonly sunShadowSize: number) {}

  get sun(): LightVisual | undefined {
    return [...this.all].find(({ light }) => light instanceof DirectionalLight);
  }

  /** `distance` is how far ahead the camera's interest lies, in metres. */
  choose(camera: Camera, distance: number): void {
    const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
    const focus = camera.getWorldDirection(new Vector3()).multiplyScalar(distance).add(eye);
    const suns = [...this.all].filter(({ light }) => light instanceof DirectionalLight);
    const away = ({ light }: LightVisual): number => light.position.distanceTo(eye) - (light as PointLight).distance;
    const lamps = [...this.all].filter((each) => !suns.includes(each)).sort((a, b) => away(a) - away(b));
    const shining = [...suns.slice(0, MOST.suns), ...lamps.slice(0, MOST.lamps)];
    const casting = (lights: LightVisual[]): LightVisual[] =>
      lights.filter((each) => shining.includes(each) && each.component.castsShadows);
    const [sun] = casting(suns);
    const casters = [sun, ...casting(lamps).slice(0, MOST.lampShadows)];
    for (const each of this.all) {
      each.light.visible = shining.includes(each);
      each.castShadow(casters.includes(each));
    }
    if (sun) this.#aimShadow(sun, focus, clamp(1.25 * distance, SHADOW_REACH, LARGEST_REACH));
  }

  #aimShadow(sun: LightVisual, focus: Vector3, reach: number): void {
    const { shadow } = sun.light as DirectionalLight;
    const texel = (2 * reach) / this.sunShadowSize;
    // Moving it by whole pixels keeps the edges of shadows from crawling.
    const turn = new Matrix4().lookAt(new Vector3(), sun.direction, shadow.camera.up);
    focus.applyMatrix4(turn.clone().transpose()).divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(turn);
    sun.shineFrom(focus.addScaledVector(sun.direction, -3 * reach));
    shadow.mapSize.setScalar(this.sunShadowSize);
    shadow.normalBias = 1.5 * texel;
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: 6 * reach });
    shadow.camera.updateProjectionMatrix();
  }
}
