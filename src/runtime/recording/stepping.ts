// What each way of stepping means. A step's level is its call, and how deep it is in macros.
import type { RecordedCall } from './holders.js';
import type { Goal } from './lookout.js';
import type { Stop } from './probes.js';
import type { Recording, Step } from './recording.js';

/** Says whether a step is one of the instance that is being watched. */
export type Watched = (step: Step) => boolean;

const stopOf = ({ probe }: Step): Stop => probe.stop as Stop;
const depthOf = (step: Step): number => stopOf(step).uses.length;

const isResumption = (step: Step, wait: Stop, { self }: RecordedCall): boolean =>
  step.probe.kind === 'resume' && stopOf(step).id === wait.id && step.call.self.instance === self.instance;

/** The node that a call ended by waiting at, if it did. */
function lastWait({ step }: RecordedCall): Stop | undefined {
  return step?.kind === 'arrive' && step.stop?.waits ? step.stop : undefined;
}

/**
 * The next step in a call that is no deeper in macros than this. If the call ends first, it goes on after the wait that
 * it ended at, or else in its caller, or else with whatever runs next.
 */
function nextAtLevel(first: RecordedCall | undefined, deepest: number, watched: Watched): Goal {
  let [call, depth] = [first, deepest];
  return (step) => {
    while (call && call.endedAt >= 0 && call.endedAt < step.at) {
      const wait = lastWait(call);
      if (!wait) [call, depth] = [call.caller, call.from?.stop?.uses.length ?? 0];
      else if (isResumption(step, wait, call)) ({ call } = step);
      else return false;
    }
    return call ? step.call === call && depthOf(step) <= depth : watched(step);
  };
}

export const over = (from: Step, watched: Watched): Goal => nextAtLevel(from.call, depthOf(from), watched);

/** The very next node of the event. Once that has ended, the end of the wait that this is, or else whatever runs next. */
export function into(from: Step, watched: Watched): Goal {
  const stop = stopOf(from);
  let event = from.call;
  while (event.caller) event = event.caller;
  const isWithin = ({ at }: Step): boolean => event.endedAt < 0 || at < event.endedAt;
  const isWait = stop.waits && from.probe.kind === 'arrive';
  return (step) => isWithin(step) || (isWait ? isResumption(step, stop, from.call) : watched(step));
}

export function out(from: Step, watched: Watched): Goal {
  const { call } = from;
  if (depthOf(from) > 0) return nextAtLevel(call, depthOf(from) - 1, watched);
  if (call.caller) return nextAtLevel(call.caller, call.from?.stop?.uses.length ?? 0, watched);
  return (step) => step.at > call.endedAt && call.endedAt >= 0 && watched(step);
}

/** The reverse of `over`. Undefined at the start of the recording. */
export function back(recording: Recording, from: Step, watched: Watched): Step | undefined {
  const { call, at, probe } = from;
  const before = (accepts: Goal): Step | undefined => recording.stepBefore(at, accepts);
  if (probe.kind === 'resume') {
    const { id } = stopOf(from);
    const wait = before(
      (step) =>
        step.probe.kind === 'arrive' && stopOf(step).id === id && step.call.self.instance === call.self.instance,
    );
    if (wait) return wait;
  }
  if (probe.kind !== 'start' && probe.kind !== 'resume')
    return before((step) => step.call === call && depthOf(step) <= depthOf(from));
  return before(call.caller ? (step) => step.call === call.caller : watched);
}
