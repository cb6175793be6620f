import type { EventOptions, PropertyOptions } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';

/** These stand on Actor's prototype, so that only an actor which changes one pays for it. */
export const NET_DEFAULTS = {
  replicatesMovement: true,
  isAlwaysRelevant: false,
  isOnlyRelevantToOwner: false,
  netCullDistance: 15_000,
  netUpdateFrequency: 100,
} satisfies Partial<Actor>;

export const NET_PROPERTIES: readonly PropertyOptions<Actor>[] = [
  {
    pin: pin.bool('Replicates'),
    field: 'replicates',
    doc: 'A server keeps a copy of it on each client. It also begins play after the actors that do not replicate.',
    editable: true,
    readOnly: true,
  },
  {
    pin: pin.bool('ReplicateMovement'),
    field: 'replicatesMovement',
    doc: 'If it replicates, its copies follow it as it moves. Otherwise they only start where it is.',
    editable: true,
  },
  {
    pin: pin.bool('AlwaysRelevant'),
    field: 'isAlwaysRelevant',
    doc: 'If it replicates, each client gets it, however far away.',
    editable: true,
  },
  {
    pin: pin.bool('OnlyRelevantToOwner'),
    field: 'isOnlyRelevantToOwner',
    doc: 'If it replicates, only the player who owns it gets it.',
    editable: true,
  },
  {
    pin: pin.float('NetCullDistance'),
    field: 'netCullDistance',
    doc: 'If it replicates, the players who are within so many centimetres get it.',
    editable: true,
  },
  {
    pin: pin.float('NetUpdateFrequency'),
    field: 'netUpdateFrequency',
    doc: 'If it replicates, how many times a second its changes are sent at the most.',
    editable: true,
  },
];

/** For the GameInstance, the PlayerController and level blueprints. */
export const CONNECTION_LOST: EventOptions = { name: 'ConnectionLost', inputs: [pin.string('Reason')] };
