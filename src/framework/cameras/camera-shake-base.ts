import { type Rotator, rotator } from '../../math/rotator.js';
import { type Vector, vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { LooseObject } from '../data-objects.js';
import { setting } from '../setting.js';
import type { CameraShakeOptions } from './camera-shake.js';

/** A Blueprint that is based on it describes a shake in its defaults. */
export class CameraShakeBase extends LooseObject {
  static override readonly definition: ClassDefinition = defineClass<CameraShakeBase>({
    name: 'CameraShakeBase',
    doc: 'Describes a shake of the view, for Play Camera Shake.',
    blueprintable: true,
    unreal: ['CameraShake', 'MatineeCameraShake', 'LegacyCameraShake', 'DefaultCameraShakeBase'],
    properties: [
      setting(pin.float('Duration'), 'The seconds that it lasts. With 0, it goes on until it is stopped.'),
      setting(pin.vector('LocationAmplitude'), 'The most that the view moves forward, right and up.'),
      setting(pin.rotator('RotationAmplitude'), 'The most degrees that the view turns.'),
      setting(pin.float('Frequency'), 'About how many swings a second.'),
      setting(pin.float('BlendInTime'), 'The seconds that it takes to build up.'),
      setting(pin.float('BlendOutTime'), 'The seconds that it takes to die down.'),
    ],
  });

  duration = 0.5;
  locationAmplitude: Vector = vector(0, 5, 5);
  rotationAmplitude: Rotator = rotator(1, 1, 0);
  frequency = 10;
  blendInTime = 0;
  blendOutTime = 0.2;

  get options(): CameraShakeOptions {
    const { duration: seconds, locationAmplitude: location, rotationAmplitude: rotation, frequency } = this;
    return {
      seconds,
      location,
      rotation,
      frequency,
      blendIn: this.blendInTime,
      blendOut: this.blendOutTime,
      kind: this.className,
    };
  }
}
