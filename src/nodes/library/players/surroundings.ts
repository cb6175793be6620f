// What a pawn can see, and where it can walk.
import { Actor } from '../../../framework/actors/actor.js';
import { eyesOf } from '../../../framework/ai/sight.js';
import { randomReachablePoint } from '../../../framework/ai/wandering.js';
import { Controller } from '../../../framework/players/controller.js';
import { Pawn } from '../../../framework/players/pawn.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import type { Pose } from '../../../math/moves.js';
import { hasDirection } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const RESULT = 'ReturnValue';
const VIEW_WORDS = ['look', 'aim', 'camera'];

function viewPointOf(actor: Actor): Pose {
  const controller = actor instanceof Pawn ? actor.controller : actor;
  return (controller instanceof PlayerController && controller.cameraManager?.view) || eyesOf(actor);
}

export const GetActorEyesViewPoint = defineNode({
  name: 'GetActorEyesViewPoint',
  category: 'Actor',
  doc: "Where a pawn's eyes are, and where it looks. For another actor, its location and rotation.",
  keywords: VIEW_WORDS,
  pure: true,
  inputs: [pin.target(Actor)],
  outputs: [pin.vector('OutLocation'), pin.rotator('OutRotation')],
  run(actor) {
    const { location, rotation } = eyesOf(actor);
    return { OutLocation: location, OutRotation: rotation };
  },
});

export const GetPlayerViewPoint = defineNode({
  name: 'GetPlayerViewPoint',
  category: 'Players',
  doc: "Where a player's camera is, and which way it faces. For an AI controller, its pawn's eyes.",
  keywords: VIEW_WORDS,
  pure: true,
  inputs: [pin.target(Controller)],
  outputs: [pin.vector('Location'), pin.rotator('Rotation')],
  run(controller) {
    const { location, rotation } = viewPointOf(controller);
    return { Location: location, Rotation: rotation };
  },
});

export const GetBaseAimRotation = membersOf(Pawn, 'Pawn').getter(
  'Get Base Aim Rotation',
  "Which way a pawn aims: as its player's camera does, or else as its eyes do.",
  VIEW_WORDS,
  pin.rotator(RESULT),
  (pawn) => viewPointOf(pawn).rotation,
);

export const LineOfSightTo = defineNode({
  name: 'LineOfSightTo',
  category: 'AI',
  doc: "Whether nothing hides an actor from a controller's pawn, whichever way that faces. A View Point other than zero stands for its eyes.",
  keywords: ['see', 'visible', 'vision'],
  pure: true,
  usesPhysics: true,
  inputs: [pin.target(Controller), pin.object('Other', Actor), pin.vector('ViewPoint')],
  outputs: [pin.bool(RESULT)],
  run: (controller, other, from) =>
    other !== null && controller.hasLineOfSightTo(other, hasDirection(from) ? from : undefined),
});

export const GetRandomReachablePointInRadius = defineNode({
  name: 'GetRandomReachablePointInRadius',
  label: 'Get Random Reachable Point in Radius',
  unreal: ['NavigationSystem', 'NavigationSystemV1'].flatMap((owner) =>
    ['ReachablePointIn', 'PointInNavigable', 'LocationInNavigable'].flatMap((kind) => {
      const name = `${owner}.GetRandom${kind}Radius`;
      // The oldest form gives only the place.
      return [name, { name, pins: { ReturnValue: 'RandomLocation' } }];
    }),
  ),
  category: 'AI',
  doc: 'A random spot on the ground that a straight walk from the origin leads to. If it finds none, it gives the origin and false.',
  keywords: ['wander', 'roam', 'patrol', 'navigation'],
  pure: true,
  random: true,
  usesPhysics: true,
  inputs: [pin.vector('Origin'), pin.float('Radius', 1000)],
  outputs: [pin.vector('RandomLocation'), pin.bool(RESULT)],
  run(origin, radius, { world }) {
    const found = randomReachablePoint(world, origin, radius);
    return { RandomLocation: found ?? origin, ReturnValue: found !== undefined };
  },
});
