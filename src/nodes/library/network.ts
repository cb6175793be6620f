import { Actor } from '../../framework/actors/actor.js';
import { ActorComponent } from '../../framework/components/actor-component.js';
import type { NetMode } from '../../framework/network/role.js';
import { Controller } from '../../framework/players/controller.js';
import { GameState } from '../../framework/players/game-state.js';
import { Pawn } from '../../framework/players/pawn.js';
import { PlayerController } from '../../framework/players/player-controller.js';
import { Refusal } from '../../graph/problems.js';
import { defineNode } from '../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../runtime/definitions/node-definition.js';
import { pin } from '../../runtime/definitions/pin.js';
import { membersOf } from './members.js';

const category = 'Network';
const keywords = ['server', 'client', 'multiplayer'];

const ofActor = membersOf(Actor, category);

export const HasAuthority = ofActor.getter(
  'Has Authority',
  'Whether this machine decides what happens to the actor. In a game with one player it always does.',
  keywords,
  pin.bool('ReturnValue'),
  (actor) => actor.hasAuthority,
);

export const SwitchHasAuthority = defineNode({
  name: 'SwitchHasAuthority',
  category,
  doc: 'Goes on by Authority on the machine that decides what happens to the actor, and by Remote on any other.',
  keywords,
  unreal: ['ActorMacros.Switch Has Authority'],
  inputs: [pin.target(Actor)],
  branches: ['Authority', 'Remote'],
  run: (actor) => (actor.hasAuthority ? 'Authority' : 'Remote'),
});

export const IsLocallyControlled = membersOf(Pawn, category).getter(
  'Is Locally Controlled',
  "Whether a controller on this machine possesses a pawn: its player's, or an AI that it runs.",
  keywords,
  pin.bool('ReturnValue'),
  (pawn) => pawn.isLocallyControlled,
);

const ofController = membersOf(Controller, category);

export const IsLocalController = ofController.getter(
  'Is Local Controller',
  'Whether a controller is run by this machine. In a game with one player, each is.',
  keywords,
  pin.bool('ReturnValue'),
  (controller) => controller.isLocal,
);
export const IsLocalPlayerController = ofController.getter(
  'Is Local Player Controller',
  'Whether a controller is that of the player at this machine.',
  keywords,
  pin.bool('ReturnValue'),
  (controller) => controller instanceof PlayerController && controller.isLocal,
);

const modeTest = (name: string, doc: string, ...modes: NetMode[]): NativeNode =>
  defineNode({
    name,
    category,
    doc,
    keywords,
    pure: true,
    outputs: [pin.bool('ReturnValue')],
    run: ({ world }) => modes.includes(world.netMode),
  });

export const IsServer = modeTest(
  'IsServer',
  'Whether this machine decides: it is a server, or a game with one player.',
  'Server',
  'Standalone',
);
export const IsDedicatedServer = modeTest(
  'IsDedicatedServer',
  'Whether this machine is a server, which has no player and no screen.',
  'Server',
);
export const IsClient = modeTest(
  'IsClient',
  "Whether this machine's level is that of a server which it has joined.",
  'Client',
);
export const IsStandalone = modeTest(
  'IsStandalone',
  'Whether this is a game with one player and no server.',
  'Standalone',
);

export const SetReplicates = ofActor.action(
  'Set Replicates',
  'On a server, starts or stops sending an actor to the clients.',
  keywords,
  [pin.bool('InReplicates')],
  (actor, replicates) => actor.setReplicates(replicates),
);
export const SetReplicateMovement = ofActor.setter(
  'Set Replicate Movement',
  "On a server, decides whether an actor's copies follow it as it moves.",
  keywords,
  pin.bool('InReplicateMovement'),
  'replicatesMovement',
);
export const ForceNetUpdate = ofActor.action(
  'Force Net Update',
  "On a server, sends an actor's changes in this frame, whatever its NetUpdateFrequency.",
  keywords,
  [],
  (actor) => actor.forceNetUpdate(),
);
export const SetIsReplicated = membersOf(ActorComponent, category).setter(
  'Set Is Replicated',
  'On a server, has a component sent to the clients with its actor. Once it has been sent, it stays so.',
  keywords,
  pin.bool('ShouldReplicate'),
  'replicates',
);

export const GetServerWorldTimeSeconds = membersOf(GameState, category).getter(
  'Get Server World Time Seconds',
  "The server's game time. On a client it is behind by as long as a message takes.",
  [...keywords, 'clock'],
  pin.float('ReturnValue'),
  (state) => state.serverTimeSeconds,
);

export const KickPlayer = membersOf(PlayerController, category).action(
  'Kick Player',
  "On a server, sends a player away. The reason goes to that client's ConnectionLost.",
  [...keywords, 'disconnect', 'remove'],
  [pin.string('Reason')],
  (player, reason) => void player.kick(reason || undefined),
);

export const JoinGame = defineNode({
  name: 'JoinGame',
  category,
  doc: "Connects to a server, whose level then opens here. Options go to its GameMode's Login. A failure raises ConnectionLost.",
  keywords: [...keywords, 'connect', 'session', 'online'],
  inputs: [pin.string('Address'), pin.string('Options')],
  run(address, options, { world, warn }) {
    const { network } = world.services;
    if (address.trim() === '')
      throw new Refusal('Join Game needs the address that the server printed, such as ws://127.0.0.1:2567.');
    if (network.isInUse)
      warn('This machine is in a match already, or on its way to one. A client can use Leave Game first.');
    else void network.join(address, options);
  },
});

export const LeaveGame = defineNode({
  name: 'LeaveGame',
  category,
  doc: "On a client, leaves the server and opens a level alone. Without a name, that is the project's start level.",
  keywords: [...keywords, 'disconnect', 'quit', 'menu'],
  inputs: [pin.level('LevelName')],
  run(level, { world }) {
    const { network, travel, levels } = world.services;
    if (world.netMode === 'Server') return;
    network.leave();
    travel.request(level || levels.startAddress, false);
  },
});
