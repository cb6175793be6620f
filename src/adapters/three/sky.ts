import { Color, Fog, HemisphereLight, Mesh, PlaneGeometry, type Scene, ShaderMaterial, Vector3 } from 'three';
import type { WorldSettings } from '../../framework/actors/world-settings.js';
import type { LightVisual } from './lights.js';
import { METRES, toColor } from './space.js';

const VERTEX = `
  varying vec3 sight;
  void main() {
    vec3 ahead = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0);
    sight = (isOrthographic ? vec3(0.0, 0.0, -1.0) : ahead) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }`;

const FRAGMENT = `
  uniform vec3 sky, horizon, ground, sunColor, toSun;
  varying vec3 sight;
  void main() {
    vec3 way = normalize(sight);
    float above = 1.0 - max(way.y, 0.0), nearSun = max(dot(way, toSun), 0.0);
    vec3 color = mix(sky, horizon, above * above * above * above);
    color += sunColor * (0.25 * pow(nearSun, 40.0) + smoothstep(0.9994, 0.9997, nearSun));
    gl_FragColor = vec4(mix(color, ground, smoothstep(0.0, 0.25, -way.y)), 1.0);
    #include <colorspace_fragment>
  }`;

/** Taking the fog away would compile every material again, so it is moved out of sight. */
const NO_FOG = 1e8;

/** The sky, its light, and the fog. */
export class Sky {
  readonly #colors = { sky: new Color(), horizon: new Color(), ground: new Color(), sunColor: new Color() };
  readonly #toSun = new Vector3();
  readonly #light = new HemisphereLight();
  readonly #fog = new Fog(0);
  readonly #backdrop: Mesh<PlaneGeometry, ShaderMaterial>;

  constructor(scene: Scene) {
    const given = Object.entries({ ...this.#colors, toSun: this.#toSun }).map(([name, value]) => [name, { value }]);
    const uniforms = Object.fromEntries(given);
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthWrite: false,
    });
    // After all that is solid, so that only the pixels which are left are worked out.
    this.#backdrop = Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
      frustumCulled: false,
      renderOrder: 1,
    });
    scene.add(this.#backdrop, this.#light);
    scene.fog = this.#fog;
  }

  update(settings: WorldSettings, sun: LightVisual | undefined, hasFog: boolean): void {
    const { sky, horizon, ground, sunColor } = this.#colors;
    toColor(settings.skyColor, sky);
    toColor(settings.horizonColor, horizon);
    toColor(settings.groundColor, ground);
    if (sun) sunColor.copy(sun.light.color).multiplyScalar(Math.min(1, sun.light.intensity));
    else sunColor.set(0);
    if (sun) this.#toSun.copy(sun.direction).negate();
    this.#light.color.lerpColors(sky, horizon, 0.8);
    this.#light.groundColor.lerpColors(ground, horizon, 0.15);
    this.#light.intensity = 1.9 * Math.max(0, settings.skyLightIntensity || 0);
    const far = hasFog && settings.fogDistance > 0 ? Math.min(NO_FOG, settings.fogDistance * METRES) : NO_FOG;
    Object.assign(this.#fog, { near: far / 8, far }).color.copy(horizon);
  }

  dispose(): void {
    this.#backdrop.geometry.dispose();
    this.#backdrop.material.dispose();
  }
}
