import { Actor } from '../../../framework/actors/actor.js';
import { ActorComponent } from '../../../framework/components/actor-component.js';
import { TickGroup, WorldObject } from '../../../framework/world-object.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';
import { membersOf } from '../members.js';

const category = 'Tick';
const RESULT = 'ReturnValue';
const actor = membersOf(Actor, category);
const component = membersOf(ActorComponent, category);
const either = membersOf(WorldObject, category);
const [ENABLED, INTERVAL] = [pin.bool('Enabled'), pin.float('TickInterval')];

export const SetActorTickEnabled = actor.setter(
  'Set Actor Tick Enabled',
  "Turns an actor's Tick on or off. Its components, timers and waits go on.",
  ['disable', 'stop'],
  ENABLED,
  'isTickEnabled',
);
export const IsActorTickEnabled = actor.getter(
  'Is Actor Tick Enabled',
  "Whether an actor's Tick is on.",
  ['ticking'],
  pin.bool(RESULT),
  (it) => it.isTickEnabled,
);
export const SetActorTickInterval = actor.setter(
  'Set Actor Tick Interval',
  "Sets the seconds between an actor's ticks. 0 means each frame.",
  ['rate', 'frequency'],
  INTERVAL,
  'tickInterval',
);
export const GetActorTickInterval = actor.getter(
  'Get Actor Tick Interval',
  "The seconds between an actor's ticks.",
  ['rate', 'frequency'],
  pin.float(RESULT),
  (it) => it.tickInterval,
);

export const SetComponentTickEnabled = component.setter(
  'Set Component Tick Enabled',
  "Turns a component's Tick on or off.",
  ['disable', 'stop'],
  ENABLED,
  'isTickEnabled',
);
export const IsComponentTickEnabled = component.getter(
  'Is Component Tick Enabled',
  "Whether a component's Tick is on.",
  ['ticking'],
  pin.bool(RESULT),
  (it) => it.isTickEnabled,
);
export const SetComponentTickInterval = component.setter(
  'Set Component Tick Interval',
  "Sets the seconds between a component's ticks. 0 means each frame.",
  ['rate', 'frequency'],
  INTERVAL,
  'tickInterval',
);
export const GetComponentTickInterval = component.getter(
  'Get Component Tick Interval',
  "The seconds between a component's ticks.",
  ['rate', 'frequency'],
  pin.float(RESULT),
  (it) => it.tickInterval,
);

export const SetTickGroup = either.setter(
  'Set Tick Group',
  'Chooses the part of the frame in which an actor or a component ticks.',
  ['order', 'physics'],
  pin.enum('NewTickGroup', TickGroup),
  'tickGroup',
);
export const SetTickableWhenPaused = either.setter(
  'Set Tickable when Paused',
  'Lets an actor or a component go on while the game is paused.',
  ['pause', 'menu'],
  pin.bool('TickableWhenPaused'),
  'ticksWhenPaused',
);
export const GetTickableWhenPaused = either.getter(
  'Get Tickable when Paused',
  'Whether an actor or a component goes on while the game is paused.',
  ['pause', 'menu'],
  pin.bool(RESULT),
  (it) => it.ticksWhenPaused,
);

function prerequisiteNode(
  verb: 'Add' | 'Remove',
  kind: typeof Actor | typeof ActorComponent,
  word: string,
): NativeNode {
  const other = `${word === 'Actor' ? 'an actor' : 'a component'}`;
  return either.action(
    `${verb} Tick Prerequisite ${word}`,
    verb === 'Add'
      ? `Makes ${other} tick before the target does.`
      : `Stops the target from waiting for ${other} to tick.`,
    ['order', 'after', 'depend'],
    [pin.object<WorldObject>(`Prerequisite${word}`, kind)],
    (waiter, prerequisite, { warn }) => {
      if (!prerequisite) warn(`Nothing changed, because Prerequisite${word} is None. Wire in ${other}.`);
      else if (verb === 'Add') waiter.addTickPrerequisite(prerequisite);
      else waiter.removeTickPrerequisite(prerequisite);
    },
  );
}

export const AddTickPrerequisiteActor = prerequisiteNode('Add', Actor, 'Actor');
export const AddTickPrerequisiteComponent = prerequisiteNode('Add', ActorComponent, 'Component');
export const RemoveTickPrerequisiteActor = prerequisiteNode('Remove', Actor, 'Actor');
export const RemoveTickPrerequisiteComponent = prerequisiteNode('Remove', ActorComponent, 'Component');

export const SetGamePaused = defineNode({
  name: 'SetGamePaused',
  unreal: [{ name: 'PlayerController.SetPause', pins: { bPause: 'Paused' } }],
  category,
  doc: 'Stops or restarts game time, from the next frame. Only what is marked to run when paused goes on.',
  keywords: ['pause', 'resume', 'freeze'],
  inputs: [pin.bool('Paused')],
  outputs: [pin.bool(RESULT)],
  run(paused, { world }) {
    const changes = world.isPaused !== paused;
    world.isPaused = paused;
    return changes;
  },
});

export const IsGamePaused = formulas(category, pin.bool)(
  'Is Game Paused',
  'Whether the game is paused.',
  ['frozen'],
  [],
  ({ world }) => world.isPaused,
);

export const SetGlobalTimeDilation = defineNode({
  name: 'SetGlobalTimeDilation',
  category,
  doc: 'Sets how fast game time runs, from the next frame: 0.5 is slow motion.',
  keywords: ['slow', 'speed', 'slomo'],
  inputs: [pin.float('TimeDilation')],
  run(dilation, { world }) {
    world.timeDilation = dilation;
  },
});

export const GetGlobalTimeDilation = formulas(category, pin.float)(
  'Get Global Time Dilation',
  'How fast game time runs.',
  ['slow', 'speed'],
  [],
  ({ world }) => world.timeDilation,
);
export const GetActorTimeDilation = actor.getter(
  'Get Actor Time Dilation',
  "How fast time runs for an actor: its own dilation times the game's.",
  ['slow', 'speed'],
  pin.float(RESULT),
  (it) => it.customTimeDilation * it.world.timeDilation,
);
