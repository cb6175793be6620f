import type { Object3D } from 'three';
import { Batch, type BatchKind } from './batch.js';
import type { Looks } from './looks.js';

/** A view's batches: one of each kind that it shows. */
export class Batches {
  readonly #batches = new Map<string, Batch>();

  constructor(
    private readonly root: Object3D,
    private readonly looks: Looks,
  ) {}

  of(kind: BatchKind): Batch {
    const { model, texture, isTranslucent, castsShadow, isMirrored } = kind;
    const key = `${model.scene.id} ${texture?.id} ${isTranslucent} ${castsShadow} ${isMirrored}`;
    const batch = this.#batches.get(key) ?? new Batch(kind, this.root, this.looks);
    this.#batches.set(key, batch);
    return batch;
  }

  /** Only now does an empty batch go, so that an actor which is constructed again finds its own. */
  flush(): void {
    for (const [key, batch] of this.#batches) {
      if (batch.size > 0) batch.flush();
      else if (this.#batches.delete(key)) batch.dispose();
    }
  }
}
