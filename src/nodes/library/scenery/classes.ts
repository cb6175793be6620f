// Apart from their nodes, so that a built game which uses none of those can leave them out.
export { CameraShakeBase } from '../../../framework/cameras/camera-shake-base.js';
export { Material } from '../../../framework/scenery/material.js';
