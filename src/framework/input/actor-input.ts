import type { InputMappings, InputRules, InputTrigger } from '../../graph/input/input-mappings.js';
import { Fault, Refusal } from '../../graph/problems.js';
import { entriesOf, refuse } from '../../graph/types/traits.js';
import { defineEnum } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import { refuseUnknownOptions } from '../given.js';
import type { Binding } from './bindings.js';
import type { Routing } from './routing.js';

export const AutoReceiveInput = defineEnum('AutoReceiveInput', ['Disabled', 'Player0']);

export type AutoReceiveInput = (typeof AutoReceiveInput.entries)[number];

export interface BindingOptions {
  /** Keeps the keys from the actors that come later in the order. True by default. */
  readonly consume?: boolean;
  /** Also listens while the game is paused. */
  readonly whenPaused?: boolean;
}

/** Each function gets the name of the key. */
export interface ButtonBinding extends BindingOptions {
  readonly pressed?: (key: string) => void;
  readonly released?: (key: string) => void;
}

const OPTIONS = ['consume', 'whenPaused'];

/** An actor's side of input. Its bindings fire only while it receives input, and end with it. */
export class ActorInput {
  readonly #actor: Actor;

  /** @internal */
  constructor(actor: Actor) {
    this.#actor = actor;
  }

  /** Whether input reaches the actor at all. One before it may still consume a key. */
  get isReceiving(): boolean {
    return this.#routing.receivers.inOrder().includes(this.#actor);
  }

  /** Puts the actor first in line. For a pawn, a player controller or a level blueprint, it only undoes `disable`. */
  enable(): void {
    this.#routing.receivers.enable(this.#actor);
  }

  disable(): void {
    this.#routing.receivers.disable(this.#actor);
  }

  /** Listens to a key, such as `SpaceBar` or `Ctrl+S`. Returns a function that stops listening. */
  bindKey(key: string, binding: ButtonBinding): () => void {
    return this.#bindButton(this.#find('findKey', key), binding);
  }

  /** Listens to an action of the project's settings. Returns a function that stops listening. */
  bindAction(action: string, binding: ButtonBinding): () => void {
    return this.#bindButton(this.#find('findAction', action), binding);
  }

  /** Calls the listener each frame with the value of an axis or a key. Returns a function that stops that. */
  bindAxis(axis: string, listener: (value: number) => void, options: BindingOptions = {}): () => void {
    const trigger = this.#find('findAxis', axis);
    if (typeof listener !== 'function') refuse('a function to call with the value', listener);
    refuseUnknownOptions(options, OPTIONS, 'binding');
    return this.#bind({ trigger, isPaired: false }, options, (value) => listener(value));
  }

  /** The value of an axis or a key as the actor gets it: 0 while it receives no input. */
  getAxisValue(axis: string): number {
    const trigger = this.#find('findAxis', axis);
    return trigger.kind === 'axis' ? this.#routing.axisValueFor(this.#actor, trigger) : 0;
  }

  get #routing(): Routing {
    return this.#actor.world.input.routing;
  }

  #find(method: keyof InputMappings & `find${string}`, name: string): InputTrigger {
    if (typeof name !== 'string') refuse('a name', name);
    const found = this.#actor.world.services.catalog.input[method](name);
    if (found instanceof Fault) throw new Refusal(found.text);
    return found;
  }

  #bindButton(trigger: InputTrigger, binding: ButtonBinding): () => void {
    if (!entriesOf(binding)) refuse('what to do, such as { pressed: () => this.jump() }', binding);
    refuseUnknownOptions(binding, ['pressed', 'released', ...OPTIONS], 'binding');
    const { pressed, released } = binding;
    for (const each of [pressed, released])
      if (each !== undefined && typeof each !== 'function') refuse('a function to call', each);
    const isPaired = pressed !== undefined && released !== undefined;
    return this.#bind({ trigger, isPaired }, binding, (value, key) => (value === 1 ? pressed : released)?.(key));
  }

  #bind(
    rules: Pick<InputRules, 'trigger' | 'isPaired'>,
    options: BindingOptions,
    call: NonNullable<Binding['fire']>,
  ): () => void {
    const object = this.#actor;
    const { consume = true, whenPaused = false } = options;
    const what = `The binding to ${rules.trigger.name}`;
    return this.#routing.bindings.add({
      ...rules,
      consumes: consume,
      runsWhenPaused: whenPaused,
      object,
      fire: (value, key) => object.world.lifecycle.guard(object, what, () => call(value, key)),
    });
  }
}
