import { inverseTransformPoint } from '../../math/transform.js';
import { ONE_VECTOR, type Vector, vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Actor } from '../actors/actor.js';

/** A box that keeps some levels loaded while a player is in it. It needs no physics. */
export class LevelStreamingVolume extends Actor {
  static override readonly definition: ClassDefinition = defineClass<LevelStreamingVolume>({
    name: 'LevelStreamingVolume',
    doc: 'A box that keeps some levels loaded while a player is in it.',
    properties: [
      { pin: pin.array(pin.level('Levels')), field: 'levels', doc: 'The levels that it loads.', editable: true },
      { pin: pin.vector('Extent'), field: 'extent', doc: 'Half of its size along each axis.', editable: true },
      {
        pin: pin.float('Margin'),
        field: 'margin',
        doc: 'How far outside it a player has to go before they unload.',
        editable: true,
      },
      {
        pin: pin.bool('MakesVisible'),
        field: 'makesVisible',
        doc: 'If not, it only loads them ahead, and another volume shows them.',
        editable: true,
      },
    ],
  });

  levels: string[] = [];
  extent: Vector = vector(1000, 1000, 1000);
  margin = 200;
  makesVisible = true;
  /** @internal */
  isOccupied = false;

  override beginPlay(): void {
    this.world.proximity.volumes.add(this);
  }

  override endPlay(): void {
    this.world.proximity.volumes.delete(this);
    this.isOccupied = false;
  }

  /** @internal */
  holds(point: Vector): boolean {
    const { transform, extent } = this;
    const within = inverseTransformPoint({ ...transform, scale: ONE_VECTOR }, point);
    const slack = this.isOccupied ? Math.max(0, this.margin) : 0;
    return (['x', 'y', 'z'] as const).every(
      (axis) => Math.abs(within[axis]) <= Math.abs(extent[axis] * transform.scale[axis]) + slack,
    );
  }
}
