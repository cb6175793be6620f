// What collides with what.
import type { UnrealName } from '../../graph/signatures/unreal-names.js';
import { defineEnum, knownAs } from '../../runtime/definitions/pin.js';

/** Unreal has an enum for each of the two kinds of channel, whose entries are only numbered. */
const numbered = (name: string, channels: readonly string[]): UnrealName => ({
  name: `E${name}`,
  pins: Object.fromEntries(channels.map((channel, index) => [`${name}${index + 1}`, channel])),
});

/** The first six are what a thing can be. The last two are what a trace can look along. */
export const CollisionChannel = knownAs(
  defineEnum('CollisionChannel', [
    'WorldStatic',
    'WorldDynamic',
    'Pawn',
    'PhysicsBody',
    'Vehicle',
    'Destructible',
    'Visibility',
    'Camera',
  ]),
  numbered('TraceTypeQuery', ['Visibility', 'Camera']),
  numbered('ObjectTypeQuery', ['WorldStatic', 'WorldDynamic', 'Pawn', 'PhysicsBody', 'Vehicle', 'Destructible']),
);
export const CollisionResponse = defineEnum('CollisionResponse', ['Ignore', 'Overlap', 'Block']);
export const CollisionEnabled = defineEnum('CollisionEnabled', [
  'NoCollision',
  'QueryOnly',
  'PhysicsOnly',
  'QueryAndPhysics',
]);
export const CollisionPreset = defineEnum('CollisionPreset', [
  'NoCollision',
  'BlockAll',
  'OverlapAll',
  'BlockAllDynamic',
  'OverlapAllDynamic',
  'IgnoreOnlyPawn',
  'OverlapOnlyPawn',
  'Pawn',
  'Spectator',
  'CharacterMesh',
  'PhysicsActor',
  'Destructible',
  'InvisibleWall',
  'InvisibleWallDynamic',
  'Trigger',
  'Ragdoll',
  'Vehicle',
  'UI',
]);

/** A kind of thing, or a kind of trace, that others respond to. */
export type CollisionChannel = (typeof CollisionChannel.entries)[number];
/** A pair takes the weaker of its two responses. */
export type CollisionResponse = (typeof CollisionResponse.entries)[number];
/** Queries are traces, sweeps and overlaps. Physics is simulated bodies. */
export type CollisionEnabled = (typeof CollisionEnabled.entries)[number];
/** A ready-made set of collision settings. */
export type CollisionPreset = (typeof CollisionPreset.entries)[number];

export const OBJECT_TYPES: readonly CollisionChannel[] = CollisionChannel.entries.slice(0, 6);

type Responses = Readonly<Partial<Record<CollisionChannel, CollisionResponse>>>;

/** What has been changed from a preset. */
export interface CollisionChanges {
  readonly enabled?: CollisionEnabled;
  readonly objectType?: CollisionChannel;
  readonly responses?: Responses;
}

/** Never changed, only replaced, so that all the components which keep a preset share one. */
export interface CollisionProfile {
  readonly preset: CollisionPreset;
  readonly changes: CollisionChanges;
  readonly enabled: CollisionEnabled;
  readonly objectType: CollisionChannel;
  readonly responses: Required<Responses>;
}

type Row = [enabled: CollisionEnabled, objectType: CollisionChannel, usual: CollisionResponse, others?: Responses];

const ROWS: Readonly<Record<CollisionPreset, Row>> = {
  NoCollision: ['NoCollision', 'WorldStatic', 'Block', { Visibility: 'Ignore', Camera: 'Ignore' }],
  BlockAll: ['QueryAndPhysics', 'WorldStatic', 'Block'],
  OverlapAll: ['QueryOnly', 'WorldStatic', 'Overlap'],
  BlockAllDynamic: ['QueryAndPhysics', 'WorldDynamic', 'Block'],
  OverlapAllDynamic: ['QueryOnly', 'WorldDynamic', 'Overlap'],
  IgnoreOnlyPawn: ['QueryOnly', 'WorldDynamic', 'Block', { Pawn: 'Ignore', Vehicle: 'Ignore' }],
  OverlapOnlyPawn: ['QueryOnly', 'WorldDynamic', 'Block', { Pawn: 'Overlap', Vehicle: 'Overlap', Camera: 'Ignore' }],
  Pawn: ['QueryAndPhysics', 'Pawn', 'Block', { Visibility: 'Ignore' }],
  Spectator: ['QueryOnly', 'Pawn', 'Ignore', { WorldStatic: 'Block' }],
  CharacterMesh: ['QueryOnly', 'Pawn', 'Block', { Pawn: 'Ignore', Vehicle: 'Ignore', Visibility: 'Ignore' }],
  PhysicsActor: ['QueryAndPhysics', 'PhysicsBody', 'Block'],
  Destructible: ['QueryAndPhysics', 'Destructible', 'Block'],
  InvisibleWall: ['QueryAndPhysics', 'WorldStatic', 'Block', { Visibility: 'Ignore' }],
  InvisibleWallDynamic: ['QueryAndPhysics', 'WorldDynamic', 'Block', { Visibility: 'Ignore' }],
  Trigger: ['QueryOnly', 'WorldDynamic', 'Overlap', { Visibility: 'Ignore' }],
  Ragdoll: ['QueryAndPhysics', 'PhysicsBody', 'Block', { Pawn: 'Ignore', Visibility: 'Ignore' }],
  Vehicle: ['QueryAndPhysics', 'Vehicle', 'Block'],
  UI: ['QueryOnly', 'WorldDynamic', 'Overlap', { Visibility: 'Block' }],
};

export const toAllChannels = (response: CollisionResponse): Required<Responses> =>
  Object.fromEntries(CollisionChannel.entries.map((channel) => [channel, response])) as Required<Responses>;

export function profileOf(preset: CollisionPreset, changes: CollisionChanges = {}): CollisionProfile {
  const [enabled, objectType, usual, others] = ROWS[preset];
  const responses = { ...toAllChannels(usual), ...others, ...changes.responses };
  return { preset, changes, enabled, objectType, ...changes, responses };
}

export const PRESETS = Object.fromEntries(
  CollisionPreset.entries.map((preset) => [preset, profileOf(preset)]),
) as Readonly<Record<CollisionPreset, CollisionProfile>>;

/** Whether what has been changed makes any difference. */
export function differsFromPreset({ preset, enabled, objectType, responses }: CollisionProfile): boolean {
  const plain = PRESETS[preset];
  const differs = CollisionChannel.entries.some((channel) => responses[channel] !== plain.responses[channel]);
  return differs || enabled !== plain.enabled || objectType !== plain.objectType;
}

/** The weaker of the two responses. */
export function responseBetween(a: CollisionProfile, b: CollisionProfile): CollisionResponse {
  const [one, other] = [a.responses[b.objectType], b.responses[a.objectType]];
  return one === 'Block' || other === 'Ignore' ? other : one;
}

export const allowsQueries = (enabled: CollisionEnabled): boolean =>
  enabled === 'QueryOnly' || enabled === 'QueryAndPhysics';

export const allowsPhysics = (enabled: CollisionEnabled): boolean =>
  enabled === 'PhysicsOnly' || enabled === 'QueryAndPhysics';
