import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
} from 'three';
import type { Looks, ModelLook } from './looks.js';
import { type Coating, coat, SURFACE_PARTS, SURFACE_SIZE, texturesOf } from './surfaces.js';

/** What the members of a batch have in common. */
export interface BatchKind extends Coating {
  readonly model: ModelLook;
  readonly castsShadow: boolean;
  readonly isMirrored: boolean;
}

export interface BatchMember {
  readonly matrix: Matrix4;
  readonly surface: readonly number[];
}

const FIRST_ROOM = 16;
const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const scratch = new Matrix4();

/** Draws any number of copies of a model, with one call for each of its meshes. */
export class Batch {
  readonly #members: BatchMember[] = [];
  readonly #slots = new Map<BatchMember, number>();
  readonly #stale = new Set<number>();
  readonly #materials: readonly Material[];
  readonly #letGo: () => void;
  #meshes: readonly InstancedMesh[] = [];
  #surfaces: InstancedInterleavedBuffer | undefined;

  constructor(
    private readonly kind: BatchKind,
    private readonly root: Object3D,
    looks: Looks,
  ) {
    this.#materials = kind.model.meshes.map(({ material }) => coat(material, kind));
    this.#letGo = looks.hold([...this.#materials, ...this.#materials.flatMap(texturesOf)]);
  }

  get size(): number {
    return this.#members.length;
  }

  /** Adds it, or notes that it has changed. */
  put(member: BatchMember): void {
    if (!this.#slots.has(member)) this.#slots.set(member, this.#members.push(member) - 1);
    this.#stale.add(this.#slots.get(member) as number);
  }

  /** The last member takes its slot. */
  remove(member: BatchMember): void {
    const slot = this.#slots.get(member) as number;
    const last = this.#members.pop() as BatchMember;
    this.#slots.delete(member);
    this.#stale.delete(this.size);
    if (last === member) return;
    this.#members[slot] = last;
    this.#slots.set(last, slot);
    this.#stale.add(slot);
  }

  /** Hands three.js the slots that have changed. */
  flush(): void {
    if (this.size > (this.#surfaces?.count ?? 0)) this.#grow();
    for (const mesh of this.#meshes) mesh.count = this.size;
    const surfaces = this.#surfaces;
    if (!surfaces || this.#stale.size === 0) return;
    let [first, last] = [this.size, 0];
    for (const slot of this.#stale) {
      this.#write(slot);
      [first, last] = [Math.min(first, slot), Math.max(last, slot)];
    }
    this.#stale.clear();
    for (const buffer of [surfaces, ...this.#meshes.map(({ instanceMatrix }) => instanceMatrix)]) {
      const size = buffer.array.length / buffer.count;
      // Ranges pile up until the next picture, which may be long in coming.
      const isPiling = buffer.updateRanges.length > FIRST_ROOM;
      if (isPiling) buffer.clearUpdateRanges();
      buffer.addUpdateRange(isPiling ? 0 : first * size, isPiling ? buffer.array.length : (last - first + 1) * size);
      buffer.needsUpdate = true;
    }
  }

  dispose(): void {
    this.#dropMeshes();
    this.#letGo();
  }

  #write(slot: number): void {
    const { matrix, surface } = this.#members[slot];
    this.#surfaces?.set(surface, slot * SURFACE_SIZE);
    for (const [index, mesh] of this.#meshes.entries()) {
      scratch.multiplyMatrices(matrix, this.kind.model.meshes[index].matrixWorld);
      mesh.setMatrixAt(slot, mesh.scale.x < 0 ? scratch.premultiply(MIRROR) : scratch);
    }
  }

  #grow(): void {
    const room = Math.max(FIRST_ROOM, 2 * this.size);
    this.#dropMeshes();
    const surfaces = new InstancedInterleavedBuffer(new Float32Array(room * SURFACE_SIZE), SURFACE_SIZE);
    this.#surfaces = surfaces.setUsage(DynamicDrawUsage);
    this.#meshes = this.kind.model.meshes.map((part, index) => this.#instance(part, this.#materials[index], surfaces));
    for (const mesh of this.#meshes) this.root.add(mesh);
    for (const slot of this.#members.keys()) this.#stale.add(slot);
  }

  #instance(part: Mesh, material: Material, surfaces: InstancedInterleavedBuffer): InstancedMesh {
    const geometry = part.geometry.clone();
    for (const { name, size, offset } of SURFACE_PARTS)
      geometry.setAttribute(name, new InterleavedBufferAttribute(surfaces, size, offset));
    const mesh = new InstancedMesh(geometry, material, surfaces.count);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    // A mirrored instance would be drawn inside out. So the whole mesh is mirrored, and each instance once more.
    if (this.kind.isMirrored !== part.matrixWorld.determinant() < 0) mesh.scale.x = -1;
    return Object.assign(mesh, { frustumCulled: false, castShadow: this.kind.castsShadow, receiveShadow: true });
  }

  #dropMeshes(): void {
    for (const mesh of this.#meshes) {
      mesh.removeFromParent().geometry.dispose();
      mesh.dispose();
    }
    this.#meshes = [];
  }
}
