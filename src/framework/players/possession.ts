// Joins and parts controllers and pawns. Each does all its work before it raises an event, since an event may possess,
// let go of or destroy either of them. The later events of a change that has been overtaken are left out.
import { rotator } from '../../math/rotator.js';
import type { Actor } from '../actors/actor.js';
import type { Controller } from './controller.js';
import type { Pawn } from './pawn.js';

const isGone = (actor: Actor): boolean => actor.lifeStage === 'ended';

function faultOf(controller: Controller, pawn: Pawn): string | undefined {
  if (isGone(controller) || isGone(pawn)) return 'One of them has been destroyed. Test it with Is Valid first.';
  if (controller.world !== pawn.world) return 'They are in different worlds.';
  if (controller.lifeStage === 'unfinished' || pawn.lifeStage === 'unfinished')
    return 'One of them has not finished spawning.';
  return undefined;
}

function release(controller: Controller, pawn: Pawn): void {
  controller.possessedPawn = null;
  // The pawn still knows its controller here, so that the view which it had can be worked out.
  controller.pawnChanged(pawn);
  pawn.possessor = null;
  for (const each of [pawn, pawn.movementComponent]) each?.removeTickPrerequisite(controller);
  pawn.consumeMovementInput();
}

function hold(controller: Controller, pawn: Pawn): void {
  controller.possessedPawn = pawn;
  pawn.possessor = controller;
  for (const each of [pawn, pawn.movementComponent]) each?.addTickPrerequisite(controller);
}

function part(controller: Controller): void {
  const pawn = controller.possessedPawn;
  if (!pawn) return;
  const { lifecycle } = controller.world;
  release(controller, pawn);
  if (pawn.owner === controller) pawn.owner = null;

  lifecycle.guard(pawn, 'unpossessed', () => pawn.unpossessed(controller));
  lifecycle.raise(pawn, 'Unpossessed', controller);
  lifecycle.guard(controller, 'onUnPossess', () => controller.onUnPossess(pawn));
  lifecycle.raise(controller, 'OnUnPossess', pawn);
}

function join(controller: Controller, pawn: Pawn): void {
  const { lifecycle } = controller.world;
  hold(controller, pawn);
  pawn.owner = controller;
  const { pitch, yaw } = pawn.transform.rotation;
  controller.controlRotation = rotator(pitch, yaw, 0);
  controller.pawnChanged(null);

  const events = [
    () => lifecycle.guard(controller, 'onPossess', () => controller.onPossess(pawn)),
    () => lifecycle.guard(pawn, 'possessed', () => pawn.possessed(controller)),
    () => lifecycle.raise(pawn, 'Possessed', controller),
    () => lifecycle.raise(controller, 'OnPossess', pawn),
  ];
  for (const raise of events) if (controller.possessedPawn === pawn) raise();
}

export function possess(controller: Controller, pawn: Pawn): void {
  const { lifecycle, services } = controller.world;
  const before = controller.possessedPawn;
  if (before === pawn || controller.followsServer || pawn.followsServer) return;
  const fault = faultOf(controller, pawn);
  if (fault) {
    services.log.report('warning', `${controller.name} did not possess ${pawn.name}. ${fault}`, fault);
    return;
  }
  part(controller);
  if (pawn.possessor !== controller) pawn.possessor?.unPossess();
  if (controller.possessedPawn) return;
  const isFree = !pawn.possessor && !faultOf(controller, pawn);
  if (isFree) join(controller, pawn);
  const after = isFree ? pawn : null;
  if (controller.possessedPawn === after && before !== after)
    lifecycle.broadcast(controller, 'OnPossessedPawnChanged', before, after);
}

export function unPossess(controller: Controller): void {
  const before = controller.possessedPawn;
  if (controller.followsServer) return;
  part(controller);
  if (before && !controller.possessedPawn)
    controller.world.lifecycle.broadcast(controller, 'OnPossessedPawnChanged', before, null);
}

/** On a client: the server has given its player this pawn. The events of possession are the server's alone. */
export function mirrorPossession(controller: Controller, pawn: Pawn | null): void {
  const before = controller.possessedPawn;
  if (before === pawn) return;
  if (before) release(controller, before);
  if (pawn) {
    hold(controller, pawn);
    controller.pawnChanged(null);
  }
  controller.world.lifecycle.broadcast(controller, 'OnPossessedPawnChanged', before, pawn);
}
