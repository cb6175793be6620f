import { cosDegrees } from '../../math/elementary.js';
import { axesOf } from '../../math/rotator.js';
import { dot, length, subtract } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import { ActorComponent } from '../components/actor-component.js';
import { Controller } from '../players/controller.js';
import { Pawn } from '../players/pawn.js';
import { setting } from '../setting.js';
import { MICROSECOND } from '../world/timers.js';
import { eyesOf, isInLineOfSight } from './sight.js';

/** Looks out for pawns: from its actor, or on a controller from that controller's pawn. */
export class PawnSensingComponent extends ActorComponent {
  static override readonly definition: ClassDefinition = defineClass<PawnSensingComponent>({
    name: 'PawnSensingComponent',
    doc: 'Looks out for pawns, and calls On See Pawn again and again for each one that is in sight.',
    usesPhysics: true,
    properties: [
      setting(pin.float('SightRadius'), 'How far it sees, in centimetres.'),
      setting(pin.float('PeripheralVisionAngle'), 'How far it sees to each side, in degrees. 180 is all around.'),
      setting(pin.float('SensingInterval'), 'The seconds between looks.'),
      setting(pin.bool('OnlySensePlayers'), "It takes no notice of pawns that are not a player's."),
    ],
    dispatchers: [{ name: 'OnSeePawn', inputs: [pin.object('Pawn', Pawn)] }],
  });

  sightRadius = 5000;
  peripheralVisionAngle = 90;
  sensingInterval = 0.5;
  onlySensePlayers = true;
  #sinceLook = 0;

  /** It is near enough, in front, not hidden, and its middle or its eyes are not behind anything. */
  canSee(pawn: Pawn): boolean {
    const watcher: Actor | null = this.owner instanceof Controller ? this.owner.pawn : this.owner;
    if (!watcher || pawn === watcher || pawn.isHidden || !pawn.isValid) return false;
    const way = subtract(pawn.location, watcher.location);
    const { forward } = axesOf(watcher.transform.rotation);
    const least = cosDegrees(Math.min(180, this.peripheralVisionAngle)) * length(way);
    if (!(length(way) <= this.sightRadius && dot(way, forward) >= least - 1e-9)) return false;
    return isInLineOfSight(watcher, eyesOf(watcher).location, pawn);
  }

  override tickComponent(deltaSeconds: number): void {
    this.#sinceLook += deltaSeconds;
    if (this.#sinceLook < this.sensingInterval - MICROSECOND) return;
    this.#sinceLook = 0;
    const { lifecycle, players } = this.world;
    const pawns = this.onlySensePlayers ? players.controllers.flatMap(({ pawn }) => pawn ?? []) : [...players.pawns];
    for (const pawn of pawns) if (this.isValid && this.canSee(pawn)) lifecycle.broadcast(this, 'OnSeePawn', pawn);
  }
}
