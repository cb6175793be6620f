import { type AnimationAction, AnimationMixer, Group, LoopOnce, type Mesh, type SkinnedMesh } from 'three';
import { findNamed } from '../../graph/names.js';
import { type Looks, type ModelLook, meshesOf } from './looks.js';
import { type Coating, coat, SURFACE_SIZE, texturesOf } from './surfaces.js';

/** A copy of a model that is drawn by itself, so that it can take a pose of its own. */
export class PosedModel {
  readonly object = new Group();
  readonly meshes: readonly Mesh[];
  readonly surface = new Float32Array(SURFACE_SIZE);
  readonly #mixer: AnimationMixer;
  readonly #letGo: () => void;
  #action: AnimationAction | undefined;

  constructor(
    readonly model: ModelLook,
    readonly coating: Coating,
    looks: Looks,
  ) {
    const scene = model.copy();
    this.object.add(scene);
    this.meshes = meshesOf(scene);
    this.#mixer = new AnimationMixer(scene);
    const held = this.meshes.flatMap((mesh) => {
      const material = coat(mesh.material, coating, this.surface);
      const { skeleton } = Object.assign(mesh as SkinnedMesh, { material, receiveShadow: true });
      // Its bounds are those of one pose.
      mesh.frustumCulled = !skeleton;
      return [mesh.geometry, material, ...texturesOf(material), ...(skeleton ? [skeleton] : [])];
    });
    this.#letGo = looks.hold(held);
  }

  /** The time is play's, so that what is drawn is what collides. With no such animation, it is at rest. */
  pose(animation: string, seconds: number): void {
    const clip = findNamed(this.model.animations, animation);
    if (clip !== this.#action?.getClip()) {
      this.#action?.stop();
      this.#action = clip && this.#mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
    }
    if (this.#action) Object.assign(this.#action, { time: seconds, paused: true });
    this.#mixer.update(0);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#letGo();
  }
}
