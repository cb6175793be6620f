// The built-in models and images. Each model is a metre across, with its origin in the middle.
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
  type Texture,
} from 'three';

const SHAPES = new Map<string, () => BufferGeometry>([
  ['Cube', () => new BoxGeometry()],
  ['Sphere', () => new SphereGeometry(0.5, 32, 20)],
  ['Cylinder', () => new CylinderGeometry(0.5, 0.5, 1, 32)],
  ['Cone', () => new ConeGeometry(0.5, 1, 32)],
  ['Plane', () => new PlaneGeometry().rotateX(-Math.PI / 2)],
]);

/** Its material leaves everything to the component. */
export function builtInMesh(name: string): Mesh | undefined {
  const geometry = SHAPES.get(name)?.();
  const material = new MeshStandardMaterial({ roughness: 1, metalness: 1 });
  if (name === 'Plane') material.side = DoubleSide;
  return geometry && new Mesh(geometry, material);
}

/** Two squares by two, in white and a grey. */
export function checker(grey = 215): Texture {
  const size = 64;
  const shade = (pixel: number): number => (pixel % size < size / 2 === pixel < (size * size) / 2 ? 255 : grey);
  const data = Uint8Array.from({ length: size * size * 4 }, (_, at) => (at % 4 === 3 ? 255 : shade(at >> 2)));
  const filters = { generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter };
  return Object.assign(new DataTexture(data, size, size), filters, { needsUpdate: true });
}

/** Nobody would choose these colours, so it is seen at once that a model is missing. */
export const standInMesh = (): Mesh =>
  new Mesh(new BoxGeometry(), new MeshStandardMaterial({ color: 0xff00cc, map: checker(20) }));
