// What the text uses of the world around its Blueprint: input mappings and placed actors.
import { castDraft } from 'immer';
import type { Entry, InputSetDocument, PlacedActorDocument } from '../../documents/documents.js';
import type { Transaction } from '../../edits/transaction.js';
import { findNamed, NameMap } from '../../names.js';
import type { ClassSignature } from '../../signatures/class-signature.js';
import { memberName } from '../matching/spelling.js';
import type { Finding } from '../report.js';
import { keysForAction, keysForAxis } from './input-guesses.js';

/** New actors stand in rows, clear of the origin and of each other. */
const ROWS = { firstX: 600, spacing: 300, length: 10 };

export class Surroundings {
  readonly assumed: Finding[] = [];
  readonly #actions = new NameMap<Entry<readonly string[]>>();
  readonly #axes = new NameMap<Entry<readonly Entry<number>[]>>();
  readonly #sets = new NameMap<InputSetDocument>();
  readonly #actors = new NameMap<PlacedActorDocument>();

  /** `asset` is the one that is pasted into. */
  constructor(
    private readonly transaction: Transaction,
    private readonly asset: string,
  ) {}

  #say(what: string, name: string, keys: readonly string[]): void {
    this.assumed.push({
      text: `Input ${what} ${name}, ${keys.length > 0 ? `on ${keys.join(', ')}` : 'with no keys yet'}`,
    });
  }

  action(wanted: string): string {
    const name = memberName(wanted);
    if (findNamed(this.transaction.project.settings.input?.actions ?? [], name) || this.#actions.has(name)) return name;
    const value = keysForAction(name);
    this.#actions.add({ name, value });
    this.#say('action', name, value);
    return name;
  }

  axis(wanted: string): string {
    const name = memberName(wanted);
    if (findNamed(this.transaction.project.settings.input?.axes ?? [], name) || this.#axes.has(name)) return name;
    const value = keysForAxis(name);
    this.#axes.add({ name, value });
    this.#say(
      'axis',
      name,
      value.map((key) => key.name),
    );
    return name;
  }

  /** For a mapping context. Since the keys are the project's own, it has none of its own to switch on. */
  inputSet(wanted: string): string {
    const name = memberName(wanted);
    if (findNamed(this.transaction.project.settings.input?.sets ?? [], name) || this.#sets.has(name)) return name;
    this.#sets.add({ name, actions: [], axes: [] });
    this.assumed.push({ text: `Input set ${name}, which changes no keys` });
    return name;
  }

  /** Undefined unless it is a level that is pasted into, and such an actor can be placed. */
  actor(wanted: string, placed: ClassSignature | undefined): string | undefined {
    const [level, name] = [this.transaction.asset(this.asset), memberName(wanted)];
    if (level.kind !== 'level') return undefined;
    if (findNamed(level.document.actors, name) || this.#actors.has(name)) return name;
    if (!placed || placed.spawnFault()) return undefined;
    const { firstX, spacing, length } = ROWS;
    const index = level.document.actors.length + this.#actors.size;
    const location = [firstX + Math.floor(index / length) * spacing, (index % length) * spacing, 50];
    this.#actors.add({
      name,
      class: placed.name,
      transform: new Map([['location', location]]),
      values: [],
      components: [],
    });
    this.assumed.push({ asset: level.name, text: `Placed actor ${name} (${placed.name}), at ${location.join(', ')}` });
    return name;
  }

  flush(): void {
    const { input = { actions: [], axes: [], axisKeys: [] } } = this.transaction.project.settings;
    const [actions, axes] = [
      [...input.actions, ...this.#actions],
      [...input.axes, ...this.#axes],
    ];
    const sets = this.#sets.size > 0 ? [...(input.sets ?? []), ...this.#sets] : input.sets;
    if (this.#actions.size + this.#axes.size + this.#sets.size > 0)
      this.transaction.change(({ settings }) => (settings.input = castDraft({ ...input, actions, axes, sets })));
    const actors = [...this.#actors];
    if (actors.length > 0)
      this.transaction.changeAsset(this.asset, (level) => {
        if (level.kind === 'level') level.document.actors = level.document.actors.concat(castDraft(actors));
      });
  }
}
