import {
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type Texture,
} from 'three';
import type { ParticleSystemComponent } from '../../framework/scenery/particle-system-component.js';
import { lerpColors } from '../../math/color.js';
import { lerp } from '../../math/scalar.js';
import type { Looks } from './looks.js';
import { MOST_PARTICLES, ParticleSwarm } from './particle-swarm.js';
import { METRES } from './space.js';
import type { Studio, Visual } from './visual.js';

const VERTEX = `
  attribute vec4 centreAndSize, tint;
  varying vec4 vTint;
  varying vec2 corner;
  void main() {
    vTint = tint;
    corner = position.xy;
    vec4 seen = modelViewMatrix * vec4(centreAndSize.xyz, 1.0);
    gl_Position = projectionMatrix * (seen + vec4(position.xy * centreAndSize.w, 0.0, 0.0));
  }`;

const FRAGMENT = `
  uniform sampler2D picture;
  uniform bool isDot;
  varying vec4 vTint;
  varying vec2 corner;
  void main() {
    vec4 round = vec4(1.0, 1.0, 1.0, 1.0 - smoothstep(0.3, 0.5, length(corner)));
    gl_FragColor = vTint * (isDot ? round : texture2D(picture, corner + 0.5));
    #include <colorspace_fragment>
  }`;

/** They last as long as their view, or each burst of sparks would compile a shader. */
export class ParticleMaterials {
  readonly #materials = new Map<Texture | null, ShaderMaterial>();
  readonly #holds: (() => void)[] = [];

  constructor(private readonly looks: Looks) {}

  of(picture: Texture | null): ShaderMaterial {
    const known = this.#materials.get(picture);
    if (known) return known;
    const uniforms = { picture: { value: picture }, isDot: { value: !picture } };
    const shaders = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const material = new ShaderMaterial({ ...shaders, transparent: true, depthWrite: false });
    this.#materials.set(picture, material);
    this.#holds.push(this.looks.hold(picture ? [material, picture] : [material]));
    return material;
  }

  dispose(): void {
    for (const letGo of this.#holds.splice(0)) letGo();
  }
}

const STRIDE = 8;

export class ParticleVisual implements Visual {
  readonly #buffer = new InstancedInterleavedBuffer(new Float32Array(MOST_PARTICLES * STRIDE), STRIDE);
  readonly #mesh = new Mesh(new InstancedBufferGeometry());
  #swarm: ParticleSwarm;

  constructor(
    private readonly emitter: ParticleSystemComponent,
    private readonly studio: Studio,
  ) {
    this.#swarm = new ParticleSwarm(emitter, this.#mesh.id);
    this.#buffer.setUsage(DynamicDrawUsage);
    this.#mesh.geometry
      .setIndex([0, 1, 2, 0, 2, 3])
      .setAttribute('position', new Float32BufferAttribute([-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0], 3))
      .setAttribute('centreAndSize', new InterleavedBufferAttribute(this.#buffer, 4, 0))
      .setAttribute('tint', new InterleavedBufferAttribute(this.#buffer, 4, 4));
    this.#mesh.frustumCulled = false;
    studio.root.add(this.#mesh);
  }

  refresh(): void {}

  /** Time stands still in an editor, so there it shows one moment of what it will do. */
  place(): void {
    const { emitter } = this;
    if (emitter.world.phase !== 'editing') return;
    this.#swarm = new ParticleSwarm(emitter, 1);
    this.#swarm.advanceTo(emitter.lifetime * (emitter.burstCount > 0 ? 0.4 : 1), true);
  }

  animate(): void {
    const { emitter, studio } = this;
    const swarm = this.#swarm;
    if (emitter.isRunning) swarm.advanceTo(emitter.age, emitter.isActive);
    else if (emitter.world.phase !== 'editing') swarm.particles = [];
    const { startColor, endColor, startSize, endSize, lifetime, sprite, worldTransform } = emitter;
    for (const [index, particle] of swarm.particles.entries()) {
      const share = (swarm.age - particle.born) / lifetime;
      const { x, y, z } = swarm.locationOf(particle);
      const size = lerp(startSize, endSize, share) * Math.abs(worldTransform.scale.z);
      const { r, g, b, a } = lerpColors(startColor, endColor, share);
      this.#buffer.set([x * METRES, z * METRES, y * METRES, size * METRES, r, g, b, a], index * STRIDE);
    }
    const count = swarm.particles.length;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, count * STRIDE);
    this.#buffer.needsUpdate = true;
    this.#mesh.material = studio.particleMaterials.of(studio.looks.image(sprite) ?? null);
    this.#mesh.geometry.instanceCount = count;
    this.#mesh.visible = count > 0;
  }

  dispose(): void {
    this.#mesh.removeFromParent().geometry.dispose();
  }
}
