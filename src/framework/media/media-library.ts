import { findNamed, NameMap, nameKey, quote } from '../../graph/names.js';
import { type Problem, Refusal } from '../../graph/problems.js';
import { type MediaFile, mediaAt, type ProjectFiles } from '../../graph/project/project-files.js';
import type { Build } from '../../runtime/build.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { findingFault, loadingProblem, MEDIA_CONSEQUENCES } from '../../runtime/media-problems.js';
import type { Log } from '../log.js';
import { Signal } from '../signal.js';
import { type Model, STAND_IN_MODEL } from './model.js';
import { wavLength } from './wav.js';

/** Reads the model at a path of the project. Rejects with a message for the user. */
export type ModelReader = (files: ProjectFiles, path: string) => Promise<Model>;

interface Loaded extends MediaFile {
  readonly model?: Model;
  /** A sound's length. Infinity where its format gives us none. */
  readonly seconds?: number;
}

/** What play needs to know of a project's models and sounds. It is loaded ahead, so that nothing in a frame waits. */
export class MediaLibrary {
  /** Tells the name of a file that is no longer loaded. */
  readonly released = new Signal<string>();
  readonly #holders = new Map<string, number>();
  readonly #loads = new NameMap<{ readonly name: string; readonly done: Promise<unknown> }>();
  readonly #loaded = new NameMap<Loaded>();

  constructor(
    /** A live edit replaces it. */
    public build: Build,
    private readonly readModel: ModelReader,
  ) {}

  /** Never rejects. Gives the problems of the files that no earlier call asked for. */
  async load(wanted: Iterable<MediaFile>): Promise<Problem[]> {
    const problems: Problem[] = [];
    for (const file of wanted) {
      if (!mediaAt(file.name)) continue;
      const load = this.#loads.get(file.name) ?? { name: file.name, done: this.#load(file, problems) };
      this.#loads.add(load);
      await load.done;
    }
    return problems;
  }

  /** Keeps files loaded until as many `release` calls have named them. */
  hold(files: readonly MediaFile[]): void {
    for (const { name } of files) this.#holders.set(nameKey(name), (this.#holders.get(nameKey(name)) ?? 0) + 1);
  }

  /** Forgets those that nothing holds any more, unless they are among `lasting`. */
  release(files: readonly MediaFile[], lasting: readonly MediaFile[]): void {
    for (const { name } of files) {
      const left = (this.#holders.get(nameKey(name)) ?? 1) - 1;
      this.#holders.set(nameKey(name), left);
      if (left > 0 || findNamed(lasting, name) || !this.#loads.has(name)) continue;
      for (const each of [this.#loads, this.#loaded]) each.delete(name);
      this.released.tell(name);
    }
  }

  /** Whether there is nothing of it to wait for: it is built in, loaded, or known to be broken. */
  isReady({ name }: MediaFile): boolean {
    return !mediaAt(name) || this.#loaded.has(name);
  }

  /** Undefined for None and for a built-in shape. One that is broken or not loaded is the stand-in. */
  modelNamed(name: string | null, log: Log): Model | undefined {
    if (name === null || !mediaAt(name)) return undefined;
    return this.#find(name, 'model', log)?.model ?? STAND_IN_MODEL;
  }

  /** For a renderer, which reads a file's looks for itself. */
  get files(): ProjectFiles {
    return this.build.project.files;
  }

  /** Those that play has asked for. */
  get loaded(): MediaFile[] {
    return [...this.#loaded];
  }

  /** For a renderer: the file of that name, with its model if that has been loaded. It logs nothing and loads nothing. */
  peek(name: string): (MediaFile & { readonly model?: Model }) | undefined {
    return this.#loaded.get(name) ?? this.build.catalog.media.get(name);
  }

  /** In seconds: 0 for a sound that is broken or not loaded, and Infinity where the length cannot be told. */
  soundLength(name: string, log: Log): number {
    return this.#find(name, 'sound', log)?.seconds ?? 0;
  }

  #find(name: string, kind: MediaFile['kind'], log: Log): Loaded | undefined {
    const loaded = this.#loaded.get(name);
    if (loaded) return loaded;
    const what = `The ${kind} ${quote(name)} is not loaded, since no Blueprint or level names it`;
    log.report('warning', `${what}, so ${MEDIA_CONSEQUENCES[kind]}. Await game.loadMedia(${quote(name)}) first.`);
    return undefined;
  }

  async #load(file: MediaFile, problems: Problem[]): Promise<void> {
    try {
      const read = await this.#read(file);
      if (this.#loads.has(file.name)) this.#loaded.add({ ...file, ...read });
    } catch (thrown) {
      this.#loaded.add(file);
      problems.push(loadingProblem(file, thrownMessage(thrown)));
    }
  }

  async #read(file: MediaFile): Promise<Partial<Loaded>> {
    const { name, kind, path = '' } = file;
    const { files } = this;
    const fault = findingFault(this.build, file);
    if (fault) throw new Refusal(fault);
    if (kind === 'model') return { model: await this.readModel(files, path) };
    if (kind === 'image') return {};
    return { seconds: /\.wav$/i.test(name) ? wavLength(await files.readBytes(path)) : Number.POSITIVE_INFINITY };
  }
}
