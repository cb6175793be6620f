import { DoubleSide, Matrix4, Mesh, MeshBasicMaterial } from 'three';
import type { MeshComponent } from '../../framework/components/mesh-component.js';
import { SkeletalMeshComponent } from '../../framework/scenery/skeletal-mesh-component.js';
import type { Batch, BatchMember } from './batch.js';
import type { ModelLook } from './looks.js';
import { PosedModel } from './posed-model.js';
import { placeObject, toMatrix } from './space.js';
import { type Coating, surfaceOf } from './surfaces.js';
import type { Studio, Visual } from './visual.js';

/** Stands for one mesh of one instance at a time. It is never drawn. */
const solid = new Mesh(undefined, new MeshBasicMaterial({ side: DoubleSide }));

/** A static or a skeletal mesh. It joins a batch, unless it needs a pose of its own. */
export class MeshVisual implements Visual, BatchMember {
  readonly matrix = new Matrix4();
  surface: readonly number[] = [];
  #model: ModelLook | undefined;
  #coating: Coating = { texture: null, isTranslucent: false };
  #batch: Batch | undefined;
  #isMirrored: boolean | undefined;
  #posed: PosedModel | undefined;

  constructor(
    private readonly component: MeshComponent,
    private readonly studio: Studio,
  ) {}

  refresh(): void {
    const { component } = this;
    const { looks, root } = this.studio;
    const model = component.mesh === null ? undefined : looks.model(component.mesh);
    const coating = { texture: looks.image(component.baseTexture) ?? null, isTranslucent: component.opacity < 1 };
    const animated = component instanceof SkeletalMeshComponent && model?.animations.length ? component : undefined;
    const isSame = coating.texture === this.#coating.texture && coating.isTranslucent === this.#coating.isTranslucent;
    if (model !== this.#model || !isSame) this.dispose();
    [this.#model, this.#coating, this.#isMirrored] = [model, coating, undefined];
    this.surface = surfaceOf(component, model?.isBuiltIn ?? false);
    if (!model || (model.isRigid && !animated)) return;
    this.#posed ??= new PosedModel(model, coating, looks);
    if (!this.#posed.object.parent) root.add(this.#posed.object);
    this.#posed.surface.set(this.surface);
    for (const mesh of this.#posed.meshes) mesh.castShadow = component.castsShadow;
    if (animated) this.#posed.pose(animated.animationName, animated.position);
  }

  place(): void {
    const { worldTransform, castsShadow } = this.component;
    const model = this.#model;
    if (this.#posed) placeObject(this.#posed.object, worldTransform);
    if (this.#posed || !model) return;
    const { x, y, z } = worldTransform.scale;
    const isMirrored = x * y * z < 0;
    if (isMirrored !== this.#isMirrored) {
      const batch = this.studio.batches.of({ ...this.#coating, model, castsShadow, isMirrored });
      if (batch !== this.#batch) this.#batch?.remove(this);
      [this.#batch, this.#isMirrored] = [batch, isMirrored];
    }
    toMatrix(worldTransform, this.matrix);
    this.#batch?.put(this);
  }

  *solids(): Iterable<Mesh> {
    if (this.#posed) return yield* this.#posed.meshes;
    for (const { geometry, matrixWorld } of this.#model?.meshes ?? []) {
      solid.geometry = geometry;
      solid.matrixWorld.multiplyMatrices(this.matrix, matrixWorld);
      yield solid;
    }
  }

  dispose(): void {
    this.#batch?.remove(this);
    this.#posed?.dispose();
    this.#batch = this.#posed = undefined;
  }
}
