import { type Chord, outdoes } from '../../graph/input/chords.js';
import { type AxisTrigger, type KeyedTrigger, partsOf, type ValueTrigger } from '../../graph/input/input-mappings.js';
import { ANY_KEY, type Key, NO_KEY } from '../../graph/input/keys.js';
import { type Vector, vector, ZERO_VECTOR } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import { warnOfNoPawn } from '../mistakes/missed-input.js';
import type { World } from '../world/world.js';
import type { WorldObject } from '../world-object.js';
import { isActuated } from './action-phases.js';
import { type Binding, Bindings, MOVED } from './bindings.js';
import type { Devices } from './devices.js';
import { Receivers } from './receivers.js';

/** A binding has heard a key go down, and is owed its release. */
interface Hold {
  readonly binding: Binding;
  readonly key: Key;
  isOver: boolean;
}

const isTaken = (key: Key, taken: ReadonlySet<Key>): boolean =>
  taken.has(key) || (key.form === 'button' && taken.has(ANY_KEY));

/** Takes keys and axes to the bindings that get them. */
export class Routing {
  readonly receivers: Receivers;
  readonly bindings = new Bindings();
  readonly #holds = new Set<Hold>();
  /** The value bindings that heard a press in this frame, so that the shortest tap is not lost. */
  readonly #justHeard = new Set<Binding>();
  /** The value bindings that last got something other than 0, and so are owed a 0. */
  readonly #underWay = new Set<Binding>();

  constructor(private readonly world: World) {
    this.receivers = new Receivers(world);
  }

  private get devices(): Devices {
    return this.world.services.devices;
  }

  forget(object: WorldObject): void {
    this.receivers.forget(object);
    this.bindings.forget(object);
  }

  /** Who hears a press is settled before any does. So a key that hands input to another actor is not heard by both. */
  press(key: Key): void {
    const hearers: Binding[] = [];
    for (const { bindings, taken } of this.#descend('buttons')) {
      if (isTaken(key, taken)) break;
      const chordsOf = ({ trigger }: Binding): readonly Chord[] =>
        partsOf(trigger)
          .flatMap((part) => (part.kind === 'axis' ? [] : this.devices.keysOf(part).chords))
          .filter((chord) => this.devices.completes(chord, key));
      const rivals = bindings.flatMap(chordsOf);
      const isBest = (chord: Chord): boolean => !rivals.some((rival) => outdoes(rival, chord));
      hearers.push(...bindings.filter((binding) => chordsOf(binding).some(isBest)));
    }
    if (hearers.length === 0) warnOfNoPawn(this.world, key);
    for (const binding of hearers) {
      if (!this.#isListening(binding)) continue;
      const isFirst = !this.#isHeldByAnotherKey(binding);
      this.#holds.add({ binding, key, isOver: false });
      if (binding.read) this.#justHeard.add(binding);
      else if (isFirst) binding.fire?.(1, key.name);
    }
  }

  release(key: Key): void {
    for (const hold of this.#holds) hold.isOver ||= hold.key === key;
    this.settleHolds();
  }

  /** Fires Released where a key has come up, or its actor has lost the input. In a pause that waits, like all else. */
  settleHolds(): void {
    if (this.#holds.size === 0) return;
    const receiving = new Set(this.receivers.inOrder());
    for (const hold of this.#holds) {
      const { binding, key } = hold;
      const isListening = this.#isListening(binding);
      if (isListening && !hold.isOver && receiving.has(binding.object.actor)) continue;
      if (isListening && this.#isPausedOut(binding)) continue;
      this.#holds.delete(hold);
      if (isListening && !this.#isHeldByAnotherKey(binding)) binding.fire?.(0, key.name);
    }
  }

  /** A finger that is down has moved. */
  slide(finger: Key): void {
    for (const { binding, key, isOver } of [...this.#holds]) {
      const isIts = key === finger && !isOver && binding.trigger.kind === 'touch';
      if (isIts && this.#isListening(binding) && !this.#isPausedOut(binding)) binding.fire?.(MOVED, key.name);
    }
  }

  /** Fires every binding to an axis or a value, also with 0. */
  runAxes(): void {
    if (this.#underWay.size > 0 || this.receivers.mayInclude(this.#polls)) this.#fireAxes();
  }

  readonly #polls = (actor: Actor): boolean => this.bindings.of(actor).some(isPolled);

  #fireAxes(): void {
    const due = new Map<Binding, number | Vector>();
    for (const { bindings, taken } of this.#descend('axes')) {
      for (const binding of bindings) {
        const { trigger } = binding;
        if (trigger.kind === 'axis') due.set(binding, this.#sum(trigger, taken));
        else if (trigger.kind === 'value') due.set(binding, this.#readingFor(binding, trigger, taken));
      }
    }
    if (this.#justHeard.size > 0) this.#justHeard.clear();
    for (const binding of this.#underWay)
      if (!due.has(binding) && !this.#isPausedOut(binding)) due.set(binding, ZERO_VECTOR);
    for (const [binding, value] of due) {
      if (typeof value !== 'number' && isActuated(value)) this.#underWay.add(binding);
      else this.#underWay.delete(binding);
      if (!this.#isListening(binding)) continue;
      if (typeof value === 'number') binding.fire?.(value, NO_KEY);
      else binding.read?.(value);
    }
  }

  /** An action or some axes, as far as their keys get to this actor. */
  readingAt(actor: Actor, { action, axes }: ValueTrigger): Vector {
    for (const { actor: receiver, taken } of this.#descend(action ? 'buttons' : 'axes')) {
      if (receiver !== actor) continue;
      const isDown = (chord: Chord): boolean =>
        !isTaken(chord.key, taken) && this.devices.valueOf(chord.key) > 0 && this.devices.completes(chord, chord.key);
      return action ? vector(Number(this.devices.keysOf(action).chords.some(isDown)), 0, 0) : this.#sums(axes, taken);
    }
    return ZERO_VECTOR;
  }

  /** What a binding of this actor to the axis would get. */
  axisValueFor(actor: Actor, axis: AxisTrigger): number {
    for (const level of this.#descend('axes')) if (level.actor === actor) return this.#sum(axis, level.taken);
    return 0;
  }

  /** Each receiver in turn, with its bindings that are awake and the keys that those above it consume. */
  *#descend(
    of: 'buttons' | 'axes',
  ): Generator<{ actor: Actor; bindings: readonly Binding[]; taken: ReadonlySet<Key> }> {
    const taken = new Set<Key>();
    for (const actor of this.receivers.inOrder(of)) {
      const bindings = this.bindings.of(actor).filter((each) => !this.#isPausedOut(each));
      yield { actor, bindings, taken };
      for (const { consumes, trigger } of bindings)
        if (consumes) for (const part of partsOf(trigger)) this.#take(part, taken);
    }
  }

  #take(part: KeyedTrigger, taken: Set<Key>): void {
    const trigger = this.devices.keysOf(part);
    if (trigger.kind === 'axis') for (const key of trigger.scales.keys()) taken.add(key);
    else for (const chord of trigger.chords) if (this.devices.completes(chord, chord.key)) taken.add(chord.key);
  }

  /** An action counts only for a binding that heard its press. So a key that hands input on does not start it there. */
  #readingFor(binding: Binding, { action, axes }: ValueTrigger, taken: ReadonlySet<Key>): Vector {
    if (!action) return this.#sums(axes, taken);
    return vector(Number(this.#justHeard.has(binding) || this.#isHeld(binding)), 0, 0);
  }

  #sums(axes: readonly AxisTrigger[], taken: ReadonlySet<Key>): Vector {
    const [x = 0, y = 0, z = 0] = axes.map((axis) => this.#sum(axis, taken));
    return vector(x, y, z);
  }

  #isHeld(binding: Binding): boolean {
    return [...this.#holds].some((hold) => hold.binding === binding);
  }

  #sum(axis: AxisTrigger, taken: ReadonlySet<Key>): number {
    let sum = 0;
    for (const [key, scale] of this.devices.keysOf(axis).scales)
      if (!isTaken(key, taken)) sum += this.devices.valueOf(key) * scale;
    return sum;
  }

  #isHeldByAnotherKey(binding: Binding): boolean {
    const countsAsOne = binding.isPaired && binding.trigger.kind === 'action';
    return countsAsOne && this.#isHeld(binding);
  }

  #isListening({ object, isRemoved }: Binding): boolean {
    return !isRemoved && object.isValid && object.actor.lifeStage === 'playing';
  }

  #isPausedOut({ runsWhenPaused }: Binding): boolean {
    return this.world.clock.isHeld && !runsWhenPaused;
  }
}

const isPolled = ({ trigger }: Binding): boolean => trigger.kind === 'axis' || trigger.kind === 'value';
