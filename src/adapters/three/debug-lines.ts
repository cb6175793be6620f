import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments, type Object3D } from 'three';
import type { DebugDrawings, DebugLines } from '../../framework/scene/debug-drawings.js';
import { toColor, toPosition } from './space.js';

/** All of a world's debug lines as one object, which is in the scene only while there are any. */
export class DebugLinesView {
  readonly #object = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, toneMapped: false, fog: false }),
  );
  #revision = 0;

  constructor(
    private readonly parent: Object3D,
    private readonly lines: DebugDrawings<DebugLines>,
  ) {}

  update(): void {
    const { lines } = this;
    if (lines.revision === this.#revision) return;
    this.#revision = lines.revision;
    const { all } = lines;
    const positions = all.flatMap(({ ends }) => ends.flatMap((end) => toPosition(end).toArray()));
    const colors = all.flatMap(({ ends, color }) => ends.flatMap(() => toColor(color).toArray()));
    this.#object.geometry.dispose();
    this.#object.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('color', new Float32BufferAttribute(colors, 3));
    if (all.length > 0) this.parent.add(this.#object);
    else this.#object.removeFromParent();
  }

  dispose(): void {
    this.#object.geometry.dispose();
    this.#object.material.dispose();
  }
}
