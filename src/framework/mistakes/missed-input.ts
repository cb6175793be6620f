// Warns at the moment when a key, a click or movement input comes to nothing, in a way that cannot have been meant.
import { type InputRules, partsOf } from '../../graph/input/input-mappings.js';
import type { Key } from '../../graph/input/keys.js';
import type { Vector2 } from '../../math/vector.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import type { PointerEvent } from '../input/pointer-events.js';
import { OBJECT_TYPES } from '../physics/channels.js';
import { PRIMITIVE } from '../physics/hit-result.js';
import type { Pawn } from '../players/pawn.js';
import type { PlayerController } from '../players/player-controller.js';
import type { World } from '../world/world.js';
import { listensFor } from './listening.js';

const usesKey = ({ trigger }: InputRules, key: Key): boolean =>
  partsOf(trigger).some((part) =>
    part.kind === 'axis' ? part.scales.has(key) : part.chords.some((chord) => chord.key === key),
  );

const hearsKey = ({ inputEvents }: ScriptClass, key: Key): boolean =>
  inputEvents.some(({ signature }) => usesKey(signature.hears as InputRules, key));

/** A key has gone down that only a pawn listens for, and the player is never going to get one. */
export function warnOfNoPawn(world: World, key: Key): void {
  const { playerController: player, players, services, outline, input } = world;
  if (!player || player.hasHadPawn || outline?.mayRun('Possess', 'RestartPlayer')) return;
  const { receivers, bindings } = input.routing;
  if (receivers.inOrder().some((actor) => bindings.of(actor).some((each) => usesKey(each, key)))) return;
  const warn = (name: string, advice: string): void =>
    services.log.report(
      'warning',
      `${name} listens for ${key.name}, but the player possesses no pawn. ${advice}`,
      'no pawn',
    );
  const placed = [...players.pawns].find(({ scriptClass }) => hearsKey(scriptClass, key));
  if (placed) {
    warn(placed.name, 'Set its AutoPossessPlayer to "Player0".');
    return;
  }
  // A level without a PlayerStart, or with rules of its own, may be a menu that is meant to have no pawn.
  if (world.gameMode?.className !== 'GameMode' || !world.getActorOfClass('PlayerStart')) return;
  const unused = [...services.catalog.classes].find(
    (each) => each.isA('Pawn') && hearsKey(services.classes.get(each), key),
  );
  if (unused)
    warn(unused.name, 'Make it the DefaultPawnClass of a GameMode, and name that in the project setting "gameMode".');
}

/** Input from earlier frames is still pending. */
export function warnOfUnusedMovement(pawn: Pawn): void {
  const { outline, services } = pawn.world;
  if (pawn.movementComponent || outline?.mayRun('ConsumeMovementInputVector', 'GetPendingMovementInputVector')) return;
  const text = `Add Movement Input does not move ${pawn.name}, which has no movement component. Give it a FloatingPawnMovement, or base it on Character.`;
  services.log.report('warning', text, `no movement ${pawn.className}`, { actor: pawn.name });
}

/** One whose response has been changed from its preset's is out of reach on purpose. */
const isPointedAtOrHidden = (solid: PrimitiveComponent): boolean =>
  solid.getResponseTo('Visibility') === 'Block' || solid.changedResponses.has('Visibility');

/** A click or a touch may have gone right through something that listens for it. */
export function warnOfClickThrough(player: PlayerController, at: Vector2, { event, dispatcher }: PointerEvent): void {
  const nearest = player.playerInput.traceAt(at, { objectTypes: OBJECT_TYPES })?.HitComponent;
  if (!nearest || !listensFor(nearest, { events: [event], dispatchers: [dispatcher] })) return;
  const { name, owner, world } = nearest;
  if (
    owner
      .getComponentsByClass<PrimitiveComponent>(PRIMITIVE)
      .some((each) => each.activeCollision !== 'NoCollision' && isPointedAtOrHidden(each))
  )
    return;
  const text = `${owner.name} would have heard ${dispatcher}, but its ${name} does not block Visibility. Set that response to Block.`;
  world.services.log.report('warning', text, `click through ${owner.className}`, { actor: owner.name });
}
