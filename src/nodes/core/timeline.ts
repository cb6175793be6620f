import type { NodeContext } from '../../framework/node-context.js';
import {
  type Playback,
  TIMELINE_COMMANDS,
  type TimelineCommand,
  TimelineDirection,
  timelineEvent,
} from '../../framework/world/timelines.js';
import type { World } from '../../framework/world/world.js';
import { TIMELINE_OUTPUTS } from '../../graph/checks/declare-timelines.js';
import { quote, suggest } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import type { FunctionSignature, TimelineSignature } from '../../graph/signatures/class-signature.js';
import { type Item, memberOf, partsOf } from '../../graph/signatures/items.js';
import { EXEC, type GraphScope, type NodeShape, STEP } from '../../graph/signatures/node-signature.js';
import { type Pin, type PinType, types } from '../../graph/types/pin-type.js';
import { constant } from '../../runtime/compiler/code-builder.js';
import { lowerNative } from '../../runtime/definitions/native-nodes.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { itemOf } from './members.js';

const NEW_TIME: Pin = { name: 'NewTime', type: types.float };

/** Play is the main exec input, and so is called Exec. */
const EXEC_INPUTS = TIMELINE_COMMANDS.map((command) => (command === 'Play' ? EXEC : command));

function timelineShape(timeline: TimelineSignature): NodeShape<TimelineSignature> {
  const { update, finished, direction } = TIMELINE_OUTPUTS;
  return {
    execInputs: EXEC_INPUTS,
    execOutputs: [update, finished, ...timeline.events.map(({ name }) => name)],
    inputs: [NEW_TIME],
    outputs: [{ name: direction, type: TimelineDirection }, ...timeline.curves],
    subject: timeline,
    plays: timeline,
    latent: true,
  };
}

function findTimeline(of: string | undefined = '', { self: { timelines } }: GraphScope): TimelineSignature | Fault {
  const advice = (): string => suggest(of, timelines.names(), "Add it to this Blueprint's timelines.");
  return timelines.get(of) ?? new Fault(`There is no timeline ${quote(of)}. ${advice()}`);
}

const refersTo = (of: string, { self }: GraphScope): (Item | undefined)[] => [
  itemOf('timeline', self.timelines.get(of)),
];

export const Timeline = defineIntrinsic<TimelineSignature>({
  name: 'Timeline',
  unreal: [{ name: 'K2Node_Timeline', pins: { Play: EXEC } }],
  member: 'timeline',
  offers: ({ self }) => [
    { of: 'NewTimeline', title: 'Add Timeline', keywords: ['timeline', 'animate', 'tween'], isNew: true },
    ...self.timelines.names().map((of) => ({ of })),
  ],
  title: (of) => of,
  pinLabels: { Exec: 'Play' },
  category: 'Timelines',
  doc: "Plays one of the Blueprint's timelines: each frame it gives each track's value and fires Update. Exec is Play.",
  keywords: ['animate', 'tween', 'curve'],
  of: { names: 'a timeline', refersTo },
  declaredPins({ of = '' }, { self }) {
    const timeline = self.timelines.get(of);
    if (!timeline) return {};
    const item = memberOf('timeline', timeline);
    return { outputs: partsOf(item, 'track', timeline.curves), execOutputs: partsOf(item, 'track', timeline.events) };
  },
  outline: timelineShape({ name: '', owner: '', length: 0, loop: false, autoplay: false, curves: [], events: [] }),
  shape({ of }, scope) {
    const timeline = findTimeline(of, scope);
    if (timeline instanceof Fault) return timeline;
    if (timeline.owner === scope.self.name) return timelineShape(timeline);
    return new Fault(
      `The node of ${timeline.name} belongs in ${timeline.owner}. Here, use a node such as PlayTimeline.`,
    );
  },
  lower(emit) {
    const timeline = emit.subject;
    const eventFor = (output = '', inputs: readonly Pin[] = []): FunctionSignature => ({
      ...emit.resumption(output, inputs),
      name: timelineEvent(timeline, output),
    });
    for (const [index, command] of TIMELINE_COMMANDS.entries()) {
      emit.enter(EXEC_INPUTS[index]);
      const run = (time: number, { world: { timelines }, self }: NodeContext): void =>
        timelines.pulse(timelines.playbackOf(self, timeline), command, time);
      const native = { name: `Timeline${command}`, inputs: [NEW_TIME], outputs: [], pure: false, raw: true, run };
      emit.callNative(native, command === 'SetNewTime' ? emit.read() : [constant(0, types.float)]);
      emit.endChain();
    }

    emit.storeOutputsIn(eventFor('', emit.outputPins));
    for (const output of emit.node.next.keys()) {
      emit.start(eventFor(output));
      emit.proceed(output);
    }
  },
});

type Control = (playback: Playback, value: never, timelines: World['timelines']) => unknown;

/** A node's name, and then those of the functions that Unreal's timeline component has for the same. */
type Naming = readonly [name: string, ...unreal: string[]];

/** A node that works on the timeline which `of` names, from any graph. With a result, it is pure. */
function control(
  [name, ...known]: Naming,
  doc: string,
  pins: { input?: Pin; result?: PinType },
  work: Control,
): NodeDefinition {
  const inputs = pins.input ? [pins.input] : [];
  const outputs = pins.result ? [{ name: 'ReturnValue', type: pins.result }] : [];
  const outline = { ...(pins.result ? {} : STEP), inputs, outputs };
  return defineIntrinsic<TimelineSignature>({
    name,
    category: 'Timelines',
    doc,
    keywords: ['timeline', 'animation'],
    unreal: known.map((each) => ({ name: `TimelineComponent.${each}`, pins: { NewPosition: NEW_TIME.name } })),
    of: { names: 'a timeline', refersTo },
    member: 'timeline',
    offers: ({ self }) => self.timelines.names().map((of) => ({ of })),
    outline,
    shape({ of }, scope) {
      const subject = findTimeline(of, scope);
      return subject instanceof Fault ? subject : { ...outline, subject };
    },
    lower(emit) {
      const timeline = emit.subject;
      const run = (...parameters: unknown[]): unknown => {
        const { world, self } = parameters.at(-1) as NodeContext;
        return work(world.timelines.playbackOf(self, timeline), parameters[0] as never, world.timelines);
      };
      lowerNative(emit, { name, inputs, outputs, pure: pins.result !== undefined, raw: true, run });
    },
  });
}

const command = (name: string, pulse: TimelineCommand, doc: string): NodeDefinition =>
  control([name, pulse], doc, {}, (playback, _, timelines) => timelines.pulse(playback, pulse));

export const PlayTimeline = command('PlayTimeline', 'Play', 'Plays a timeline on from where it is.');
export const PlayTimelineFromStart = command(
  'PlayTimelineFromStart',
  'PlayFromStart',
  'Plays a timeline from its start.',
);
export const ReverseTimeline = command('ReverseTimeline', 'Reverse', 'Plays a timeline backwards from where it is.');
export const ReverseTimelineFromEnd = command(
  'ReverseTimelineFromEnd',
  'ReverseFromEnd',
  'Plays a timeline backwards from its end.',
);
export const StopTimeline = command('StopTimeline', 'Stop', 'Stops a timeline where it is.');
export const SetTimelinePosition = control(
  ['SetTimelinePosition', 'SetNewTime', 'SetPlaybackPosition'],
  'Puts a timeline at a time, and fires its Update.',
  { input: NEW_TIME },
  (playback, time, timelines) => timelines.pulse(playback, 'SetNewTime', time),
);

export const SetTimelinePlayRate = control(
  ['SetTimelinePlayRate', 'SetPlayRate'],
  'Sets how fast a timeline plays: 2 is twice as fast.',
  { input: { name: 'NewRate', type: types.float, default: 1 } },
  (playback, rate: number) => {
    playback.rate = Math.max(0, Math.min(rate || 0, Number.MAX_SAFE_INTEGER));
  },
);
export const SetTimelineLooping = control(
  ['SetTimelineLooping', 'SetLooping'],
  'Sets whether a timeline starts again at its end.',
  { input: { name: 'NewLooping', type: types.bool } },
  (playback, loop: boolean) => {
    playback.loop = loop;
  },
);
export const IsTimelinePlaying = control(
  ['IsTimelinePlaying', 'IsPlaying'],
  'Whether a timeline is moving, either way.',
  { result: types.bool },
  (playback, _, timelines) => timelines.isPlaying(playback),
);
export const IsTimelineReversing = control(
  ['IsTimelineReversing', 'IsReversing'],
  'Whether a timeline is moving backwards.',
  { result: types.bool },
  (playback, _, timelines) => timelines.isPlaying(playback) && playback.isReversed,
);
export const IsTimelineLooping = control(
  ['IsTimelineLooping', 'IsLooping'],
  'Whether a timeline starts again at its end.',
  { result: types.bool },
  ({ loop }) => loop,
);
export const GetTimelinePlayRate = control(
  ['GetTimelinePlayRate', 'GetPlayRate'],
  'How fast a timeline plays: 1 unless it has been set.',
  { result: types.float },
  ({ rate }) => rate,
);
export const GetTimelinePosition = control(
  ['GetTimelinePosition', 'GetPlaybackPosition'],
  'The time that a timeline is at, in seconds.',
  { result: types.float },
  ({ time }) => time,
);
export const GetTimelineLength = control(
  ['GetTimelineLength', 'GetTimelineLength'],
  "A timeline's length in seconds.",
  { result: types.float },
  ({ timeline }) => timeline.length,
);

export { TimelineDirection };
