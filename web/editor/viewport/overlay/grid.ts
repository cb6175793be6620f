import { type Camera, DoubleSide, Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import { METRES, toPosition } from '../../../../src/adapters/three/space.js';
import type { Eye } from '../eye.js';

const vertexShader = `
  varying vec3 place;
  void main() {
    place = (modelMatrix * vec4(position, 1.0)).xyz;
    // A little towards the eye, so that it shows on a floor at the same height.
    vec4 seen = viewMatrix * vec4(place, 1.0);
    gl_Position = projectionMatrix * (isOrthographic ? seen + vec4(0.0, 0.0, 0.02, 0.0) : vec4(seen.xyz * 0.997, 1.0));
  }`;

const fragmentShader = `
  uniform vec3 centre;
  uniform float reach, spacing;
  varying vec3 place;
  float lines(float gap) {
    vec2 cell = place.xz / gap, pixel = fwidth(cell), away = abs(fract(cell - 0.5) - 0.5) / pixel;
    return (1.0 - min(min(away.x, away.y), 1.0)) * (1.0 - smoothstep(0.03, 0.25, max(pixel.x, pixel.y)));
  }
  void main() {
    vec2 axis = 1.0 - min(abs(place.zx) / fwidth(place.zx), 1.0);
    vec4 ink = vec4(0.9, 0.93, 1.0, max(0.14 * lines(spacing), 0.3 * lines(spacing * 10.0)));
    ink = mix(mix(ink, vec4(0.95, 0.3, 0.3, 0.7), axis.x), vec4(0.4, 0.85, 0.35, 0.7), axis.y);
    gl_FragColor = vec4(ink.rgb, ink.a * (1.0 - smoothstep(0.3, 1.0, distance(place.xz, centre.xz) / reach)));
  }`;

/** The ground at height 0. Its lines are a power of ten apart, whichever suits how far away the eye is. */
export class Grid extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor() {
    const uniforms = { centre: { value: new Vector3() }, reach: { value: 1 }, spacing: { value: 1 } };
    const flat = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    super(
      new PlaneGeometry(2, 2, 8, 8).rotateX(-Math.PI / 2),
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...flat }),
    );
  }

  follow({ focus, distance, isTop }: Eye, camera: Camera): void {
    const metres = Math.max(distance * METRES, isTop ? 0 : Math.abs(camera.position.y));
    const { centre, reach, spacing } = this.material.uniforms;
    reach.value = Math.max(20, metres * 4);
    spacing.value = 10 ** Math.floor(Math.log10(metres / 3));
    centre.value = toPosition(focus, this.position).setY(0);
    this.scale.setScalar(reach.value);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
