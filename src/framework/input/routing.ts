import { type Chord, outdoes } from '../../graph/input/chords.js';
import type { AxisTrigger } from '../../graph/input/input-mappings.js';
import { ANY_KEY, type Key, NO_KEY } from '../../graph/input/keys.js';
import type { Actor } from '../actors/actor.js';
import { warnOfNoPawn } from '../mistakes/missed-input.js';
import type { World } from '../world/world.js';
import type { WorldObject } from '../world-object.js';
import { type Binding, Bindings } from './bindings.js';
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
        trigger.kind === 'axis'
          ? []
          : this.devices.keysOf(trigger).chords.filter((chord) => this.devices.completes(chord, key));
      const rivals = bindings.flatMap(chordsOf);
      const isBest = (chord: Chord): boolean => !rivals.some((rival) => outdoes(rival, chord));
      hearers.push(...bindings.filter((binding) => chordsOf(binding).some(isBest)));
    }
    if (hearers.length === 0) warnOfNoPawn(this.world, key);
    for (const binding of hearers) {
      if (!this.#isListening(binding)) continue;
      const isFirst = !this.#isHeldByAnotherKey(binding);
      this.#holds.add({ binding, key, isOver: false });
      if (isFirst) binding.fire(1, key.name);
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
      if (isListening && !this.#isHeldByAnotherKey(binding)) binding.fire(0, key.name);
    }
  }

  /** Fires every axis binding, also with 0. */
  runAxes(): void {
    if (!this.receivers.inOrder('axes').some((actor) => this.bindings.of(actor).some(isAxis))) return;
    const due: [Binding, number][] = [];
    for (const { bindings, taken } of this.#descend('axes'))
      for (const binding of bindings) if (isAxis(binding)) due.push([binding, this.#sum(binding.trigger, taken)]);
    for (const [binding, value] of due) if (this.#isListening(binding)) binding.fire(value, NO_KEY);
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
      for (const binding of bindings) {
        if (!binding.consumes) continue;
        const trigger = this.devices.keysOf(binding.trigger);
        if (trigger.kind === 'axis') for (const key of trigger.scales.keys()) taken.add(key);
        else for (const chord of trigger.chords) if (this.devices.completes(chord, chord.key)) taken.add(chord.key);
      }
    }
  }

  #sum(axis: AxisTrigger, taken: ReadonlySet<Key>): number {
    let sum = 0;
    for (const [key, scale] of this.devices.keysOf(axis).scales)
      if (!isTaken(key, taken)) sum += this.devices.valueOf(key) * scale;
    return sum;
  }

  #isHeldByAnotherKey(binding: Binding): boolean {
    const countsAsOne = binding.isPaired && binding.trigger.kind === 'action';
    return countsAsOne && [...this.#holds].some((hold) => hold.binding === binding);
  }

  #isListening({ object, isRemoved }: Binding): boolean {
    return !isRemoved && object.isValid && object.actor.lifeStage === 'playing';
  }

  #isPausedOut({ runsWhenPaused }: Binding): boolean {
    return this.world.clock.isHeld && !runsWhenPaused;
  }
}

const isAxis = (binding: Binding): binding is Binding & { trigger: AxisTrigger } => binding.trigger.kind === 'axis';
