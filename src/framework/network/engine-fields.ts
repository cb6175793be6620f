// What the engine sends of its own actors and components, besides their variables.
import { types } from '../../graph/types/pin-type.js';
import type { Transform } from '../../math/transform.js';
import { Actor } from '../actors/actor.js';
import { WorldSettings } from '../actors/world-settings.js';
import type { ViewRequest } from '../cameras/player-camera-manager.js';
import { ViewTargetBlendFunction } from '../cameras/view-blend.js';
import { Character } from '../characters/character.js';
import { MovementMode } from '../characters/character-motion.js';
import { ActorComponent } from '../components/actor-component.js';
import type { ChildActorComponent } from '../components/child-actor-component.js';
import { SceneComponent } from '../components/scene-component.js';
import type { Pawn } from '../players/pawn.js';
import { PlayerController } from '../players/player-controller.js';
import { PlayerState } from '../players/player-state.js';
import { mirrorPossession } from '../players/possession.js';
import type { WorldObject } from '../world-object.js';
import { NOWHERE, type Placement } from './client/gliding.js';
import type { Field } from './fields.js';
import { type Form, formOf, ROUNDED_ROTATOR, ROUNDED_VECTOR, SCENE_COMPONENT, VECTOR } from './forms.js';
import { isOfLevel } from './references.js';

const BOOL = formOf<boolean>(types.bool);
const FLOAT = formOf<number>(types.float);
const NAME = formOf<string>(types.name);
const CURVE = formOf<(typeof ViewTargetBlendFunction.entries)[number]>(ViewTargetBlendFunction);
const referenceTo = <T extends WorldObject>(className: string): Form<T | null> =>
  formOf<T | null>(types.object(className));
const ACTOR = referenceTo<Actor>('Actor');
const PAWN = referenceTo<Pawn>('Pawn');

const field = <Holder extends WorldObject, T>(
  form: Form<T>,
  read: Field<Holder, T>['read'],
  write: Field<Holder, T>['write'],
  isLive?: Field<Holder, T>['isLive'],
): Field<Holder> => ({ form, read, write, isLive });

const plain = <Holder extends WorldObject, Key extends keyof Holder>(
  key: Key,
  form: Form<Holder[Key]>,
): Field<Holder> =>
  field<Holder, Holder[Key]>(
    form,
    (holder) => holder[key],
    (holder, value) => Object.assign(holder, { [key]: value }),
  );

/** What it hangs from, if the clients have that too. */
function knownParentOf({ attachParent: parent, world }: SceneComponent): SceneComponent | null {
  if (parent?.owner.level.stage !== 'shown' || !(parent.owner.replicates || isOfLevel(parent.owner))) return null;
  return parent.replicates || !world.components.wasAddedInPlay(parent) ? parent : null;
}

/** Relative to the parent that is sent with it. */
const poseOf = (component: SceneComponent): Transform =>
  knownParentOf(component) ? component.relativeTransform : component.worldTransform;

function placement<Holder extends WorldObject>(
  placedOf: (holder: Holder) => SceneComponent | null,
  isLive?: (holder: Holder) => boolean,
): Field<Holder>[] {
  const part = <Key extends keyof Placement>(
    key: Key,
    form: Form<Placement[Key]>,
    read: (component: SceneComponent) => Placement[Key],
    when?: typeof isLive,
  ): Field<Holder> =>
    field<Holder, Placement[Key]>(
      form,
      (holder) => {
        const component = placedOf(holder);
        return component ? read(component) : NOWHERE[key];
      },
      (holder, value, gliding) => gliding.aim(placedOf(holder), key, value),
      when,
    );
  return [
    part('parent', SCENE_COMPONENT, knownParentOf),
    part('socket', NAME, ({ attachSocket }) => attachSocket),
    part('location', ROUNDED_VECTOR, (component) => poseOf(component).location, isLive),
    part('rotation', ROUNDED_ROTATOR, (component) => poseOf(component).rotation, isLive),
    part('scale', VECTOR, (component) => poseOf(component).scale, isLive),
  ];
}

/** Owners may change places in one update, and the chain must not close in between. */
const OWNER: Field<Actor, Actor | null> = {
  form: ACTOR,
  read: (actor) => actor.owner,
  clear: (actor) => Object.assign(actor, { owner: null }),
  write(actor, owner) {
    // Only an actor that is no longer sent can still name this one.
    for (let above = owner; above; above = above.owner) if (above.owner === actor) above.owner = null;
    actor.owner = owner;
  },
};

const OF_ACTORS: readonly Field<Actor>[] = [
  OWNER,
  plain<Actor, 'instigator'>('instigator', ACTOR),
  plain<Actor, 'isHidden'>('isHidden', BOOL),
  plain<Actor, 'isCollisionEnabled'>('isCollisionEnabled', BOOL),
  plain<Actor, 'customTimeDilation'>('customTimeDilation', FLOAT),
  plain<Actor, 'replicatesMovement'>('replicatesMovement', BOOL),
  plain<Actor, 'netUpdateFrequency'>('netUpdateFrequency', FLOAT),
  field(
    referenceTo<ChildActorComponent>('ChildActorComponent'),
    (actor: Actor) => actor.parentComponent ?? null,
    (actor, parent) => parent?.adopt(actor),
  ),
  ...placement<Actor>(
    (actor) => actor.rootComponent,
    (actor) => actor.replicatesMovement || actor.attachParentActor !== null,
  ),
  field(
    ROUNDED_VECTOR,
    (actor: Actor) => actor.velocity,
    (actor, velocity, gliding) => gliding.aim(actor.rootComponent, 'velocity', velocity),
    (actor) => actor.replicatesMovement,
  ),
];

/** A client works these out for its own character, with the rest of each move. */
const OF_CHARACTERS: readonly Field<Character>[] = [
  field(
    formOf<MovementMode>(MovementMode),
    ({ movement }: Character) => movement.movementMode,
    (character, movementMode) => character.isLocallyControlled || Object.assign(character.movement, { movementMode }),
  ),
  field(
    BOOL,
    (character: Character) => character.isCrouched,
    (character, isCrouched) => character.isLocallyControlled || character.movement.adoptStance(isCrouched),
  ),
];

const VIEW: Form<ViewRequest> = {
  pack({ target, options: { seconds = 0, curve = 'Linear', exponent = 0, lockOutgoing = false } }, to) {
    to.object(target);
    to.float(seconds);
    CURVE.pack(curve, to);
    to.float(exponent);
    BOOL.pack(lockOutgoing, to);
  },
  unpack: (from) => ({
    target: ACTOR.unpack(from),
    options: {
      seconds: from.float(),
      curve: CURVE.unpack(from),
      exponent: from.float(),
      lockOutgoing: BOOL.unpack(from),
    },
  }),
};

const NO_VIEW: ViewRequest = { target: null, options: {} };

const OF_PLAYERS: readonly Field<PlayerController>[] = [
  plain<PlayerController, 'ownState'>('ownState', referenceTo<PlayerState>('PlayerState')),
  field(PAWN, (player: PlayerController) => player.pawn, mirrorPossession),
  field(
    formOf<string | null>(types.class('HUDActor')),
    (player: PlayerController) => player.hudClass,
    (player, hudClass) => (player.hud?.className ?? null) === hudClass || player.setHUD(hudClass),
  ),
  field(
    VIEW,
    ({ cameraManager }: PlayerController) => cameraManager?.request ?? NO_VIEW,
    ({ cameraManager }, { target, options }) => cameraManager?.setViewTarget(target, options),
  ),
  field(
    BOOL,
    (player: PlayerController) => player.isMoveInputIgnored,
    (player, isIgnored) => Object.assign(player.serverIgnores, { move: isIgnored }),
  ),
  field(
    BOOL,
    (player: PlayerController) => player.isLookInputIgnored,
    (player, isIgnored) => Object.assign(player.serverIgnores, { look: isIgnored }),
  ),
];

const OF_PLAYER_STATES: readonly Field<PlayerState>[] = [
  field(
    PAWN,
    (state: PlayerState) => state.pawn,
    (state, mirroredPawn) => Object.assign(state, { mirroredPawn }),
  ),
];

const isPersistent = ({ level, world }: Actor): boolean => level === world.persistentLevel;

const OF_SETTINGS: readonly Field<WorldSettings>[] = [
  field(
    BOOL,
    (settings: WorldSettings) => isPersistent(settings) && settings.world.isPaused,
    (settings, isPaused) => isPersistent(settings) && Object.assign(settings.world, { isPaused }),
  ),
];

const OF_COMPONENTS: readonly Field<ActorComponent>[] = [
  field(
    BOOL,
    (component: ActorComponent) => component.isActive,
    (component, isActive) => (isActive ? component.activate() : component.deactivate()),
  ),
];

/** A root goes with its actor. */
const OF_SCENE_COMPONENTS = placement<SceneComponent>((each) => (each === each.owner.rootComponent ? null : each));

export function engineFieldsOf(object: WorldObject): Field[] {
  const table: readonly (readonly [abstract new () => WorldObject, readonly Field<never>[]])[] = [
    [Actor, OF_ACTORS],
    [Character, OF_CHARACTERS],
    [PlayerController, OF_PLAYERS],
    [PlayerState, OF_PLAYER_STATES],
    [WorldSettings, OF_SETTINGS],
    [ActorComponent, OF_COMPONENTS],
    [SceneComponent, OF_SCENE_COMPONENTS],
  ];
  return table.flatMap(([holder, fields]) => (object instanceof holder ? (fields as readonly Field[]) : []));
}
