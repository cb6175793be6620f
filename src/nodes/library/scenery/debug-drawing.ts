import { Actor } from '../../../framework/actors/actor.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { type Color, WHITE } from '../../../math/color.js';
import {
  arrowOutline,
  boxOutline,
  capsuleOutline,
  circleOutline,
  crossOutline,
  sphereOutline,
} from '../../../math/outlines.js';
import { rotatorFacing } from '../../../math/rotator.js';
import { isFiniteVector, subtract, type Vector, vector } from '../../../math/vector.js';
import { type Arguments, defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';

const category = 'Debug Drawing';
const keywords = ['show', 'visualize', 'gizmo'];
const [CENTER, ROTATION, DURATION] = [pin.vector('Center'), pin.rotator('Rotation'), pin.float('Duration')];
const [ENDS, RADIUS] = [[pin.vector('LineStart'), pin.vector('LineEnd')] as const, pin.float('Radius', 100)];

const drawing = <const Inputs extends readonly NativePin[]>(
  shape: string,
  what: string,
  inputs: Inputs,
  outline: NoInfer<(...parameters: Arguments<Inputs>) => Vector[]>,
  colorPin = 'LineColor',
): NativeNode =>
  defineNode<readonly NativePin[]>({
    name: `DrawDebug${shape}`,
    category,
    doc: `Shows ${what} in the world for some seconds, or with 0 for one frame.`,
    keywords,
    inputs: [...inputs, pin.color(colorPin, WHITE), DURATION],
    run(...parameters) {
      const [color, seconds, { world }] = parameters.slice(inputs.length) as [Color, number, NodeContext];
      const ends = outline(...(parameters.slice(0, inputs.length) as Arguments<Inputs>));
      if (ends.every(isFiniteVector)) world.debugLines.add({ ends, color }, seconds);
    },
  });

export const DrawDebugLine = drawing('Line', 'a line', ENDS, (start, end) => [start, end]);
export const DrawDebugArrow = drawing('Arrow', 'an arrow', [...ENDS, pin.float('ArrowSize', 100)], (start, tip, size) =>
  arrowOutline(start, tip, rotatorFacing(subtract(tip, start)), Math.sqrt(Math.abs(size))),
);
export const DrawDebugPoint = drawing(
  'Point',
  'a small cross',
  [pin.vector('Position'), pin.float('Size', 10)],
  crossOutline,
  'PointColor',
);
export const DrawDebugSphere = drawing('Sphere', 'the outline of a sphere', [CENTER, RADIUS], sphereOutline);
export const DrawDebugCircle = drawing(
  'Circle',
  'a circle',
  [CENTER, RADIUS, pin.vector('YAxis', vector(0, 1, 0)), pin.vector('ZAxis', vector(0, 0, 1))],
  circleOutline,
);
export const DrawDebugBox = drawing('Box', 'the edges of a box', [CENTER, pin.vector('Extent'), ROTATION], boxOutline);
export const DrawDebugCapsule = drawing(
  'Capsule',
  'the outline of a capsule',
  [CENTER, pin.float('HalfHeight'), RADIUS, ROTATION],
  capsuleOutline,
);

export const DrawDebugString = defineNode({
  name: 'DrawDebugString',
  category,
  doc: 'Shows words at a place in the world, or so far from an actor, for some seconds, or with 0 for one frame.',
  keywords: [...keywords, 'label', 'text'],
  inputs: [
    pin.vector('TextLocation'),
    pin.string('Text'),
    pin.object('TestBaseActor', Actor),
    pin.color('TextColor', WHITE),
    DURATION,
  ],
  run: (location, text, actor, color, seconds, { world }) =>
    world.debugLabels.add({ text, location, actor, color }, seconds),
});

export const FlushPersistentDebugLines = defineNode({
  name: 'FlushPersistentDebugLines',
  category,
  doc: 'Takes away every debug line and shape.',
  keywords: ['clear'],
  run: ({ world }) => world.debugLines.clear(),
});

export const FlushDebugStrings = defineNode({
  name: 'FlushDebugStrings',
  category,
  doc: 'Takes away the words of every Draw Debug String.',
  keywords: ['clear'],
  run: ({ world }) => world.debugLabels.clear(),
});
