import { MathUtils, Matrix4, OrthographicCamera, PerspectiveCamera } from 'three';
import type { CameraView } from '../../framework/cameras/camera-view.js';
import { axesOf } from '../../math/rotator.js';
import { METRES, toDirection, toPosition } from './space.js';

export type ViewCamera = PerspectiveCamera | OrthographicCamera;

/** In metres. */
const [NEAR, FAR] = [0.1, 5000];

function lensOf({ projection, fieldOfView, orthoWidth }: CameraView, aspect: number): ViewCamera {
  const half = (orthoWidth * METRES) / 2;
  if (projection === 'Orthographic') return new OrthographicCamera(-half, half, half / aspect, -half / aspect, 0, FAR);
  // Ours is measured across the screen, and three's from top to bottom.
  const upright = 2 * Math.atan(Math.tan(MathUtils.degToRad(fieldOfView) / 2) / aspect);
  return new PerspectiveCamera(MathUtils.radToDeg(upright), aspect, NEAR, FAR);
}

/** `aspect` is the screen's width over its height. */
export function cameraOf(view: CameraView, aspect: number): ViewCamera {
  const camera = lensOf(view, aspect);
  const { forward, right, up } = axesOf(view.rotation);
  const basis = new Matrix4().makeBasis(toDirection(right), toDirection(up), toDirection(forward).negate());
  camera.quaternion.setFromRotationMatrix(basis);
  toPosition(view.location, camera.position);
  camera.updateMatrixWorld();
  return camera;
}
