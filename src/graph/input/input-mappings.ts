import type { InputDocument } from '../documents/documents.js';
import { NameMap, nearestName, quote, suggest } from '../names.js';
import { Fault, Problems, type Spot } from '../problems.js';
import type { ProjectDocuments } from '../project/load-project.js';
import { type Chord, parseChord } from './chords.js';
import { ANY_KEY, findKey, KEYS, type Key, PAIRED_KEYS } from './keys.js';

/** Something that is pressed and released: one key, an action with any number of them, or any finger. */
export interface ButtonTrigger {
  readonly kind: 'key' | 'action' | 'touch';
  readonly name: string;
  readonly chords: readonly Chord[];
}

/** A number that is the sum of some keys' values, each times its scale. */
export interface AxisTrigger {
  readonly kind: 'axis';
  readonly name: string;
  readonly scales: ReadonlyMap<Key, number>;
}

/** Something that is read in each frame: an action, or else up to three axes as the parts of a vector. */
export interface ValueTrigger {
  readonly kind: 'value';
  readonly name: string;
  readonly action?: ButtonTrigger;
  readonly axes: readonly AxisTrigger[];
}

/** What has keys of its own. */
export type KeyedTrigger = ButtonTrigger | AxisTrigger;

export type InputTrigger = KeyedTrigger | ValueTrigger;

export const partsOf = (trigger: InputTrigger): readonly KeyedTrigger[] =>
  trigger.kind !== 'value' ? [trigger] : trigger.action ? [trigger.action] : trigger.axes;

export const ANY_FINGER: ButtonTrigger = {
  kind: 'touch',
  name: 'Touch',
  chords: [...KEYS].filter(({ device }) => device === 'touch').map((key) => ({ name: key.name, key, modifiers: [] })),
};

export interface InputSet {
  readonly name: string;
  /** For some of the project's actions and axes, the same with other keys. */
  readonly replacements: ReadonlyMap<KeyedTrigger, KeyedTrigger>;
}

/** What a binding listens to, and how. */
export interface InputRules<Trigger extends InputTrigger = InputTrigger> {
  readonly trigger: Trigger;
  /** Its keys go no further than its actor. */
  readonly consumes: boolean;
  readonly runsWhenPaused: boolean;
  /** It listens to both Pressed and Released, so an action's keys count as one. */
  readonly isPaired: boolean;
  /** Present if it hears a value in phases: for how long the player has to keep that up before it triggers. */
  readonly holdSeconds?: number;
}

/** How the number that a device gives for an axis key becomes the key's value. */
export interface Tuning {
  readonly deadZone: number;
  readonly sensitivity: number;
}

function defaultTuning({ name, form }: Key): Tuning {
  return { deadZone: form === 'stick' ? 0.25 : 0, sensitivity: name === 'MouseX' || name === 'MouseY' ? 0.07 : 1 };
}

const AXIS_KEYS = [...KEYS].filter(({ form }) => form !== 'button');

const asAxis = (key: Key): AxisTrigger => ({ kind: 'axis', name: key.name, scales: new Map([[key, 1]]) });

/** The actions and axes of a project's settings. */
export class InputMappings {
  readonly sets = new NameMap<InputSet>();
  readonly #actions = new NameMap<ButtonTrigger>();
  readonly #axes = new NameMap<AxisTrigger>();
  readonly #tunings = new Map(AXIS_KEYS.map((key) => [key, defaultTuning(key)]));

  constructor(settings?: ProjectDocuments['settings'], problems: Problems = new Problems()) {
    if (settings?.document.input) this.#declare(settings.document.input, settings.spot.at('input'), problems);
  }

  /** An action or axis with a wrong key is declared without it, so that the nodes which name it are not blamed. */
  #declare({ axisKeys, sets = [], ...usual }: InputDocument, spot: Spot, problems: Problems): void {
    const sound = <T>(found: T | Fault, ...path: (string | number)[]): T[] => {
      if (!(found instanceof Fault)) return [found];
      problems.error(spot.at(...path), found.text);
      return [];
    };
    const triggersOf = (
      { actions, axes }: Pick<InputDocument, 'actions' | 'axes'>,
      ...path: string[]
    ): KeyedTrigger[] => [
      ...actions.map(({ name, value }): KeyedTrigger => {
        const chords = value.flatMap((text, index) =>
          sound(parseChord(text, 'Put it under "axes".'), ...path, 'actions', name, index),
        );
        return { kind: 'action', name, chords };
      }),
      ...axes.map(({ name, value }): KeyedTrigger => {
        const scales = value.flatMap((each) =>
          sound(findScaledKey(each.name), ...path, 'axes', name, each.name).map((key) => [key, each.value] as const),
        );
        return { kind: 'axis', name, scales: new Map(scales) };
      }),
    ];
    for (const trigger of triggersOf(usual)) {
      if (trigger.kind === 'axis') this.#axes.add(trigger);
      else this.#actions.add(trigger);
    }
    for (const { name, ...set } of sets) {
      const replacements = triggersOf(set, 'sets', name).flatMap((trigger) => {
        const [kind, declared] =
          trigger.kind === 'axis' ? (['axis', this.#axes] as const) : (['action', this.#actions] as const);
        const found = declared.get(trigger.name) ?? missing(kind, trigger.name, declared.names());
        return sound<KeyedTrigger>(found, 'sets', name, kind === 'axis' ? 'axes' : 'actions', trigger.name).map(
          (each) => [each, trigger] as const,
        );
      });
      this.sets.add({ name, replacements: new Map(replacements) });
    }
    for (const { name, deadZone, sensitivity } of axisKeys) {
      for (const key of sound(findAxisKey(name), 'axisKeys', name)) {
        const usual = defaultTuning(key);
        if (deadZone && key.form === 'motion')
          problems.error(spot.at('axisKeys', name), `Only a stick or a trigger has a dead zone. Remove "deadZone".`);
        this.#tunings.set(key, { deadZone: deadZone ?? usual.deadZone, sensitivity: sensitivity ?? usual.sensitivity });
      }
    }
  }

  get actionNames(): string[] {
    return this.#actions.names();
  }

  get projectAxes(): AxisTrigger[] {
    return [...this.#axes];
  }

  /** The project's axes, and then the keys that are axes themselves. */
  get axisNames(): string[] {
    return [...this.#axes.names(), ...AXIS_KEYS.map(({ name }) => name)];
  }

  /** The pairs of the project's axes, and then those of keys. */
  get vectorNames(): string[] {
    const stems = this.#axes.names().flatMap((name) => /^(.+)_X$/i.exec(name)?.[1] ?? []);
    return [...stems.filter((stem) => this.#axes.has(`${stem}_Y`)), ...PAIRED_KEYS.names()];
  }

  tuningOf(axisKey: Key): Tuning {
    return this.#tunings.get(axisKey) as Tuning;
  }

  /** A button, with any modifiers. */
  findKey(text: string): ButtonTrigger | Fault {
    const chord = parseChord(text, 'Listen to it as an axis, with InputAxis.');
    if (!(chord instanceof Fault)) return { kind: 'key', name: chord.name, chords: [chord] };
    return this.misplaced(text) ?? chord;
  }

  findAction(name: string): ButtonTrigger | Fault {
    return this.#actions.get(name) ?? this.misplaced(name) ?? missing('action', name, this.#actions.names());
  }

  /** One of the project's axes, or else a key. */
  findAxis(name: string): AxisTrigger | Fault {
    const key = KEYS.get(name);
    const found = this.#axes.get(name) ?? (key && asAxis(key));
    const keyNames = AXIS_KEYS.map((each) => each.name);
    const candidates = nearestName(name, keyNames) ? [...this.#axes.names(), ...keyNames] : this.#axes.names();
    return found ?? this.misplaced(name) ?? missing('axis', name, candidates);
  }

  /** The axes `name_X` and `name_Y`, with `name_Z` if there is one, or else a pair of keys such as Mouse2D. */
  findVector(name: string): ValueTrigger | Fault {
    const [x, y, z] = ['X', 'Y', 'Z'].map((part) => this.#axes.get(`${name}_${part}`));
    if (x && y) return { kind: 'value', name: x.name.slice(0, -2), axes: z ? [x, y, z] : [x, y] };
    const pair = PAIRED_KEYS.get(name);
    if (pair) return { kind: 'value', name: pair.name, axes: pair.keys.map(asAxis) };
    const advice = suggest(name, this.vectorNames, `Add the axes ${name}_X and ${name}_Y in the project's settings.`);
    return new Fault(`There is no pair of input axes ${quote(name)}. ${advice}`);
  }

  /** An action, an axis, or what `findVector` finds. */
  findValue(name: string): ValueTrigger | Fault {
    const action = this.#actions.get(name);
    if (action) return { kind: 'value', name: action.name, action, axes: [] };
    const axis = this.findAxis(name);
    if (!(axis instanceof Fault)) return { kind: 'value', name: axis.name, axes: [axis] };
    const vector = this.findVector(name);
    if (!(vector instanceof Fault)) return vector;
    return missing('action', name, [...this.actionNames, ...this.#axes.names(), ...this.vectorNames]);
  }

  /** A key that stands for the action or axis of this name, if there is one. */
  keyBehind(name: string): Key | undefined {
    return this.#actions.get(name)?.chords[0]?.key ?? this.#axes.get(name)?.scales.keys().next().value;
  }

  /** Which node listens to this name, if it is an action, an axis or a button that was given to another. */
  misplaced(name: string): Fault | undefined {
    if (this.#actions.has(name)) return new Fault(`${quote(name)} is an action. Listen to it with InputAction.`);
    if (this.#axes.has(name)) return new Fault(`${quote(name)} is an axis. Listen to it with InputAxis.`);
    const isButton = KEYS.get(name)?.form === 'button';
    return isButton ? new Fault(`${quote(name)} is a key. Listen to it with InputKey.`) : undefined;
  }
}

function missing(kind: 'action' | 'axis', name: string, names: readonly string[]): Fault {
  const add = `A new one goes in cyanotype.json, under "input" and "${kind === 'axis' ? 'axes' : 'actions'}".`;
  const advice = [suggest(name, names, ''), add].filter(Boolean).join(' ');
  return new Fault(`There is no input ${kind} ${quote(name)}. ${advice}`);
}

/** A key that an axis can be made of. */
export function findScaledKey(name: string): Key | Fault {
  const key = findKey(name);
  return key === ANY_KEY ? new Fault('An axis cannot be made of AnyKey. Name the keys.') : key;
}

/** A stick, a trigger or a motion. */
export function findAxisKey(name: string): Key | Fault {
  const key = findKey(name);
  if (key instanceof Fault || key.form !== 'button') return key;
  return new Fault(`${key.name} is a button, which is only up or down. Choose a key such as Gamepad_LeftX or MouseX.`);
}
