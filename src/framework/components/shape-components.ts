// The invisible shapes that triggers and characters are made of.

import { type Vector, vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { readVector, type VectorInput } from '../given.js';
import { type CollisionProfile, PRESETS } from '../physics/channels.js';
import { extentOfShape, scaleShape, type TraceShape } from '../physics/shapes.js';
import { drawnFields } from '../scene/drawn-fields.js';
import { PrimitiveComponent } from './primitive-component.js';

/** A simple shape, which overlaps everything until it is told otherwise. */
export abstract class ShapeComponent extends PrimitiveComponent {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'ShapeComponent',
    doc: 'An invisible shape that collides.',
    abstract: true,
    usesPhysics: true,
  });

  static {
    drawnFields(ShapeComponent, { isHiddenInGame: true });
  }

  /** @internal */
  override profile: CollisionProfile = PRESETS.OverlapAllDynamic;

  /** @internal */
  protected abstract get unscaledShape(): TraceShape;

  /** @internal */
  protected resized(): void {
    this.shapeChanged();
    this.renderStateChanged();
  }

  /** @internal */
  override get collisionShape(): TraceShape {
    return scaleShape(this.unscaledShape, this.worldTransform.scale);
  }
}

const USUAL_EXTENT = vector(32, 32, 32);

export class BoxComponent extends ShapeComponent {
  static override readonly definition: ClassDefinition = defineClass<BoxComponent>({
    name: 'BoxComponent',
    doc: 'An invisible box that collides.',
    properties: [
      {
        pin: pin.vector('BoxExtent'),
        field: 'boxExtent',
        unreal: ['UnscaledBoxExtent'],
        doc: 'Half of its size along each axis.',
        editable: true,
      },
    ],
  });

  #extent: Vector = USUAL_EXTENT;

  /** Half of its size along each axis, before scaling. */
  get boxExtent(): Vector {
    return this.#extent;
  }

  set boxExtent(extent: VectorInput) {
    this.#extent = readVector(extent, 'boxExtent');
    this.resized();
  }

  get scaledBoxExtent(): Vector {
    return extentOfShape(this.collisionShape);
  }

  /** @internal */
  protected get unscaledShape(): TraceShape {
    return { kind: 'box', extent: this.#extent };
  }
}

export class SphereComponent extends ShapeComponent {
  static override readonly definition: ClassDefinition = defineClass<SphereComponent>({
    name: 'SphereComponent',
    doc: 'An invisible sphere that collides.',
    properties: [
      {
        pin: pin.float('SphereRadius'),
        field: 'sphereRadius',
        unreal: ['UnscaledSphereRadius'],
        doc: 'From its middle to its edge.',
        editable: true,
      },
    ],
  });

  #radius = 32;

  /** Before scaling. */
  get sphereRadius(): number {
    return this.#radius;
  }

  set sphereRadius(radius: number) {
    this.#radius = radius;
    this.resized();
  }

  /** It takes the least of its three scales. */
  get scaledSphereRadius(): number {
    return extentOfShape(this.collisionShape).x;
  }

  /** @internal */
  protected get unscaledShape(): TraceShape {
    return { kind: 'sphere', radius: this.#radius };
  }
}

export class CapsuleComponent extends ShapeComponent {
  static override readonly definition: ClassDefinition = defineClass<CapsuleComponent>({
    name: 'CapsuleComponent',
    doc: 'An invisible upright pill that collides.',
    properties: [
      {
        pin: pin.float('CapsuleRadius'),
        field: 'capsuleRadius',
        unreal: ['UnscaledCapsuleRadius'],
        doc: 'Half of its width.',
        editable: true,
      },
      {
        pin: pin.float('CapsuleHalfHeight'),
        field: 'capsuleHalfHeight',
        unreal: ['UnscaledCapsuleHalfHeight'],
        doc: 'From its middle to its very top.',
        editable: true,
      },
    ],
  });

  #radius = 22;
  #halfHeight = 44;

  /** Before scaling. */
  get capsuleRadius(): number {
    return this.#radius;
  }

  set capsuleRadius(radius: number) {
    this.#radius = radius;
    this.resized();
  }

  /** From its middle to its very top, before scaling. */
  get capsuleHalfHeight(): number {
    return this.#halfHeight;
  }

  set capsuleHalfHeight(halfHeight: number) {
    this.#halfHeight = halfHeight;
    this.resized();
  }

  /** It takes the lesser of its X and Y scales. */
  get scaledCapsuleRadius(): number {
    return extentOfShape(this.collisionShape).x;
  }

  /** Never less than the radius. */
  get scaledCapsuleHalfHeight(): number {
    return extentOfShape(this.collisionShape).z;
  }

  /** @internal */
  protected get unscaledShape(): TraceShape {
    return { kind: 'capsule', radius: this.#radius, halfHeight: this.#halfHeight };
  }
}
