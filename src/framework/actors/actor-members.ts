import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { ClassOptions } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { DAMAGE_DISPATCHERS, DAMAGE_EVENTS } from '../damage/damage-events.js';
import { AutoReceiveInput } from '../input/actor-input.js';
import { ACTOR_POINTER_DISPATCHERS, ACTOR_POINTER_EVENTS } from '../input/pointer-events.js';
import { NET_PROPERTIES } from '../network/net-settings.js';
import { ACTOR_COLLISION_DISPATCHERS, ACTOR_COLLISION_EVENTS } from '../physics/collision-events.js';
import { SpawnCollisionHandling } from '../physics/spawn-collision.js';
import type { Actor } from './actor.js';
import { EndPlayReason } from './end-play-reason.js';

/** What graphs and files see of every actor. */
export const ACTOR_MEMBERS: Pick<ClassOptions<Actor>, 'properties' | 'events' | 'dispatchers'> = {
  properties: [
    {
      pin: pin.float('InitialLifeSpan'),
      field: 'initialLifeSpan',
      doc: 'Seconds from BeginPlay until the actor is destroyed. 0 means never.',
      editable: true,
    },
    ...NET_PROPERTIES,
    {
      pin: pin.array(pin.name('Tags')),
      field: 'tags',
      doc: 'Words to find the actor by. Letter case makes no difference.',
      editable: true,
    },
    {
      pin: pin.float('CustomTimeDilation'),
      field: 'customTimeDilation',
      doc: "How fast its ticks and timelines run, and its components': 0.5 is slow motion.",
      editable: true,
    },
    {
      pin: pin.bool('ActorHiddenInGame'),
      field: 'isHidden',
      unreal: ['bHidden'],
      doc: 'None of its components is drawn. They still collide.',
      editable: true,
    },
    {
      pin: pin.bool('ActorEnableCollision'),
      field: 'isCollisionEnabled',
      doc: 'When it is off, none of its components collides.',
      editable: true,
    },
    {
      pin: pin.enum('AutoReceiveInput', AutoReceiveInput),
      field: 'autoReceiveInput',
      doc: 'With Player0, its key, action and axis events fire without an Enable Input node.',
      editable: true,
      readOnly: true,
    },
    {
      pin: pin.enum('SpawnCollisionHandlingMethod', SpawnCollisionHandling),
      field: 'spawnCollisionHandling',
      doc: 'What to do if something blocks the place where it is spawned.',
      editable: true,
      readOnly: true,
    },
    {
      pin: pin.bool('CanBeDamaged'),
      field: 'canBeDamaged',
      doc: 'When it is off, damage fires none of its events.',
      editable: true,
    },
    {
      pin: pin.object('RootComponent', WELL_KNOWN.sceneComponent),
      field: 'rootComponent',
      doc: "The component whose transform is the actor's.",
      readOnly: true,
    },
  ],
  events: [
    { name: WELL_KNOWN.constructionScript, isFirm: true, unreal: ['UserConstructionScript'] },
    { name: 'Destroyed', isFirm: true },
    { name: 'FellOutOfWorld' },
    ...ACTOR_COLLISION_EVENTS,
    ...ACTOR_POINTER_EVENTS,
    ...DAMAGE_EVENTS,
  ],
  dispatchers: [
    { name: 'OnEndPlay', inputs: [pin.object('Actor', WELL_KNOWN.actor), pin.enum('EndPlayReason', EndPlayReason)] },
    { name: 'OnDestroyed', inputs: [pin.object('DestroyedActor', WELL_KNOWN.actor)] },
    ...ACTOR_COLLISION_DISPATCHERS,
    ...ACTOR_POINTER_DISPATCHERS,
    ...DAMAGE_DISPATCHERS,
  ],
};
