import { Spline } from '../../math/spline.js';
import { transformPoint } from '../../math/transform.js';
import { type Vector, vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { readVector, type VectorInput } from '../given.js';
import { setting } from '../setting.js';
import { SceneComponent } from './scene-component.js';

/** A smooth path through some points, for things to follow. Players do not see it. */
export class SplineComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<SplineComponent>({
    name: 'SplineComponent',
    doc: 'A smooth path through some points, such as for a platform or a patrol to follow. Players do not see it.',
    properties: [
      setting(pin.array(pin.vector('SplinePoints')), 'The places that it goes through, as it sees them itself.'),
      setting(pin.bool('ClosedLoop'), 'It goes on from the last point to the first.'),
      setting(pin.float('Duration'), 'The time that stands for its end in Get Location at Time.'),
    ],
  });

  duration = 1;
  #points: readonly Vector[] = [ZERO_VECTOR, vector(100, 0, 0)];
  #isLoop = false;
  #path: Spline | undefined;

  /** In its own space. To change them, set the whole array. */
  get splinePoints(): Vector[] {
    return [...this.#points];
  }

  set splinePoints(points: readonly VectorInput[]) {
    this.#points = points.map((point) => readVector(point, 'splinePoints'));
    this.#reshaped();
  }

  get closedLoop(): boolean {
    return this.#isLoop;
  }

  set closedLoop(isLoop: boolean) {
    this.#isLoop = isLoop;
    this.#reshaped();
  }

  /** In the world. */
  get length(): number {
    return this.path.length;
  }

  /** In the world. A distance beyond an end gives that end. */
  locationAtDistance(distance: number): Vector {
    return this.path.locationAt(this.path.keyAtDistance(distance));
  }

  /** @internal In the world. */
  get path(): Spline {
    const { worldTransform } = this;
    this.#path ??= new Spline(
      this.#points.map((point) => transformPoint(worldTransform, point)),
      this.#isLoop,
    );
    return this.#path;
  }

  /** @internal */
  override onMoved(): void {
    this.#path = undefined;
  }

  #reshaped(): void {
    this.#path = undefined;
    this.renderStateChanged();
  }
}
