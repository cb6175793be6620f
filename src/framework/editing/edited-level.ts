import { type CheckedLevel, PlacedActor } from '../../graph/checks/check-level.js';
import type { Literals, PlacedActorDocument } from '../../graph/documents/documents.js';
import type { Json } from '../../graph/json/json.js';
import { NameMap, nameFault, quote, suggest } from '../../graph/names.js';
import { Problems, Refusal, Spot } from '../../graph/problems.js';
import { ObjectValue } from '../../graph/types/values.js';
import type { NativeClass } from '../../runtime/definitions/define-class.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { Actor } from '../actors/actor.js';
import { findClass } from '../finding.js';
import type { Game } from '../game.js';
import type { TransformInput } from '../given.js';
import { refuseUnknownOptions } from '../given.js';
import type { GameServices } from '../services.js';
import { World } from '../world/world.js';
import { AuthoredLevel } from './authored-level.js';

/** What a level says of an actor. */
export interface ActorChanges {
  readonly transform?: TransformInput;
  /** A reference to another actor of the level may be that actor, or its name. */
  readonly values?: Readonly<Record<string, unknown>>;
}

export interface PlayOptions {
  /** The player gets no pawn, so the level plays by itself. */
  readonly simulate?: boolean;
}

type GameStarter = (level: CheckedLevel, options: PlayOptions) => Game;

const NO_FILE = new Spot({ file: '', lineOf: () => undefined });

/** A copy in which each actor is its name, so that a duplicated level refers to its own actors and not to these. */
function byName(value: unknown): unknown {
  if (value instanceof ObjectValue) return value.name;
  if (typeof value !== 'object' || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, byName);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, byName(inner)]));
}

/**
 * A level as an editor has it: its actors are constructed, but never begin play. What was authored is kept apart from
 * them, so nothing that a Construction Script or a play did ever gets into it.
 */
export class EditedLevel {
  readonly world: World;
  readonly #authored: AuthoredLevel;
  readonly #startGame: GameStarter;
  #playing: Game | undefined;

  /** @internal */
  constructor(checked: CheckedLevel, script: ScriptClass, services: GameServices, startGame: GameStarter) {
    this.#startGame = startGame;
    this.world = new World(checked.name, services);
    this.world.phase = 'editing';
    this.#authored = new AuthoredLevel(this.world.persistentLevel, checked, script);
  }

  /** Adds an actor to the level, and constructs it. Throws if the name is taken or a value does not fit. */
  place<T extends Actor = Actor>(name: string, actorClass: NativeClass<T> | string, changes: ActorChanges = {}): T {
    const signature = findClass(actorClass, this.world.services);
    const isTaken = this.#authored.actors.has(name);
    const fault = isTaken
      ? `There is already an actor named ${quote(name)}. Choose another name.`
      : (nameFault(name) ?? signature.spawnFault());
    if (fault) throw new Refusal(fault);
    const document = { name, class: signature.name, values: [], components: [] };
    return this.#author(new PlacedActor(document, signature, NO_FILE), changes) as T;
  }

  /** Moves an actor or changes its values, and constructs it again. Throws, and changes nothing, if one does not fit. */
  edit(name: string, changes: ActorChanges): void {
    this.#author(this.#find(name), changes);
  }

  /** Constructs an actor again, from fresh variables and components. It stays the same object. */
  rerunConstruction(name: string): void {
    this.#authored.put(this.#find(name));
  }

  /** Copies the level into the world of a new game, and begins play there. A play that is under way is stopped. */
  play(options: PlayOptions = {}): Game {
    this.stop();
    this.#playing = this.#startGame(this.#authored.checked, options);
    return this.#playing;
  }

  /** Ends the play with `EndPlayInEditor`. */
  stop(): void {
    this.#playing?.end('EndPlayInEditor');
    this.#playing = undefined;
  }

  #find(name: string): PlacedActor {
    const { actors } = this.#authored;
    const placed = actors.get(name);
    if (!placed) throw new Refusal(`This level has no actor ${quote(name)}. ${suggest(name, actors.names())}`);
    return placed;
  }

  #author(before: PlacedActor, changes: ActorChanges): Actor {
    refuseUnknownOptions(changes, ['transform', 'values'], 'editing');
    const { actors } = this.#authored;
    // Values from code are read by the same rules as a file's, so they can stand where those do.
    const given = Object.entries(changes.values ?? {}).map(([name, value]) => ({ name, value: byName(value) as Json }));
    const values: Literals = [...new NameMap([...before.document.values, ...given])];
    const transform = (byName(changes.transform) as Json | undefined) ?? before.document.transform;
    const document: PlacedActorDocument = { ...before.document, transform, values };
    const after = before.revised(document);
    const problems = new Problems();
    after.edits(this.world.services.catalog.withActors(actors), problems);
    if (problems.all.length > 0) throw new Refusal(problems.all.map(({ text }) => text).join('\n'));
    return this.#authored.put(after);
  }
}
