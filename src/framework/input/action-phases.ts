import type { ValueTrigger } from '../../graph/input/input-mappings.js';
import { type PinType, types } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import type { Vector } from '../../math/vector.js';
import { MICROSECOND } from '../world/timers.js';

export const PHASES = ['Triggered', 'Started', 'Ongoing', 'Canceled', 'Completed'] as const;

type Phase = (typeof PHASES)[number];

/** By the number of axes. */
const FORMS: readonly (readonly [PinType, (reading: Vector) => Value])[] = [
  [types.bool, ({ x }) => x !== 0],
  [types.float, ({ x }) => x],
  [types.vector2, ({ x, y }) => ({ x, y })],
  [types.vector, (reading) => reading],
];

export const actionType = ({ axes }: ValueTrigger): PinType => FORMS[axes.length][0];
export const actionValue = ({ axes }: ValueTrigger, reading: Vector): Value => FORMS[axes.length][1](reading);

export const isActuated = ({ x, y, z }: Vector): boolean => x !== 0 || y !== 0 || z !== 0;

/** How far one listener has come with an action that the player starts, keeps up and lets go of. */
export class ActionPhases {
  elapsedSeconds = 0;
  triggeredSeconds = 0;
  #state: 'idle' | 'held' | 'triggered' = 'idle';

  constructor(private readonly holdSeconds: number) {}

  /** What happens in a frame of so many seconds. */
  advance(isOn: boolean, seconds: number): Phase[] {
    const before = this.#state;
    if (!isOn) {
      this.#state = 'idle';
      return before === 'idle' ? [] : [before === 'held' ? 'Canceled' : 'Completed'];
    }
    this.elapsedSeconds = before === 'idle' ? 0 : this.elapsedSeconds + seconds;
    this.triggeredSeconds = before === 'triggered' ? this.triggeredSeconds + seconds : 0;
    this.#state = this.elapsedSeconds + MICROSECOND >= this.holdSeconds ? 'triggered' : 'held';
    if (this.#state === 'held') return [before === 'idle' ? 'Started' : 'Ongoing'];
    return before === 'idle' ? ['Started', 'Triggered'] : ['Triggered'];
  }
}
