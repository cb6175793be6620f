// The materials of meshes. What a graph can change is given for each instance, so that changing it splits no batch.
import { Material, type MeshStandardMaterial, Texture, type WebGLProgramParametersWithUniforms } from 'three';
import type { MeshComponent } from '../../framework/components/mesh-component.js';
import { clamp } from '../../math/scalar.js';

/** Tint and opacity; glow and tiling; roughness and metalness. */
export const SURFACE_SIZE = 10;

export const SURFACE_PARTS = [
  { name: 'surfaceTint', size: 4, offset: 0 },
  { name: 'surfaceGlow', size: 4, offset: 4 },
  { name: 'surfaceFinish', size: 2, offset: 8 },
] as const;

/** A model keeps its own roughness and metalness. */
export function surfaceOf(component: MeshComponent, isBuiltIn: boolean): number[] {
  const { baseColor: tint, emissiveColor: glow, opacity, roughness, metallic, baseTexture, textureTiling } = component;
  const tiling = baseTexture === null ? 1 : textureTiling;
  const finish = (isBuiltIn ? [roughness, metallic] : [1, 1]).map((share) => clamp(share, 0, 1));
  const numbers = [tint.r, tint.g, tint.b, clamp(opacity, 0, 1), glow.r, glow.g, glow.b, tiling, ...finish];
  return numbers.map((number) => (Number.isFinite(number) ? Math.max(0, number) : 0));
}

const declare = (kind: string, prefix = ''): string =>
  SURFACE_PARTS.map(({ name, size }) => `${kind} vec${size} ${prefix}${name};\n`).join('');

const VERTEX = `
  ${SURFACE_PARTS.map(({ name }) => `v${name} = ${name};`).join(' ')}
  #ifdef USE_MAP
    vMapUv *= surfaceGlow.w;
  #endif`;

// With no picture of the surroundings to mirror, metal would be black. It mirrors the light of the sky instead.
const SKY_REFLECTION = `
  #if defined(STANDARD) && !defined(USE_ENVMAP) && NUM_HEMI_LIGHTS > 0
    vec3 mirrored = getHemisphereLightIrradiance(hemisphereLights[0], reflect(-geometryViewDir, geometryNormal));
    reflectedLight.indirectSpecular += mirrored * RECIPROCAL_PI * mix(vec3(0.03), diffuseColor.rgb, metalnessFactor);
  #endif`;

const FRAGMENT = {
  color_fragment: 'diffuseColor *= vsurfaceTint;',
  metalnessmap_fragment: 'roughnessFactor *= vsurfaceFinish.x; metalnessFactor *= vsurfaceFinish.y;',
  emissivemap_fragment: 'totalEmissiveRadiance += vsurfaceGlow.rgb;',
  lights_fragment_end: SKY_REFLECTION,
};

const after = (source: string, [chunk, code]: [string, string]): string =>
  source.replace(`#include <${chunk}>`, `$&\n${code}`);

function addSurface(shader: WebGLProgramParametersWithUniforms, surface: Float32Array | undefined): void {
  const varyings = declare('varying', 'v');
  const given = declare(surface ? 'uniform' : 'attribute');
  shader.vertexShader = given + varyings + after(shader.vertexShader, ['uv_vertex', VERTEX]);
  shader.fragmentShader = varyings + Object.entries(FRAGMENT).reduce(after, shader.fragmentShader);
  for (const { name, size, offset } of surface ? SURFACE_PARTS : [])
    shader.uniforms[name] = { value: surface?.subarray(offset, offset + size) };
}

/** What sets one material apart from another, and so cannot differ within a batch. */
export interface Coating {
  readonly texture: Texture | null;
  readonly isTranslucent: boolean;
}

/** A copy of a model's material. It reads `surface` if that is given, and else the attributes of each instance. */
export function coat(original: Material | Material[], coating: Coating, surface?: Float32Array): Material {
  const material = (original instanceof Material ? original : original[0]).clone() as MeshStandardMaterial;
  if (coating.texture) Object.assign(material, { map: coating.texture, alphaTest: 0.1 });
  if (coating.isTranslucent) Object.assign(material, { transparent: true, depthWrite: false });
  material.onBeforeCompile = (shader) => addSurface(shader, surface);
  material.customProgramCacheKey = () => (surface ? 'one surface' : 'instanced surfaces');
  return material;
}

export const texturesOf = (material: Material): Texture[] =>
  Object.values(material).filter((value) => value instanceof Texture);
