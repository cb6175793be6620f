import { type Mesh, type Object3D, RepeatWrapping, type SkinnedMesh, SRGBColorSpace, Texture } from 'three';
import type { MediaLibrary } from '../../framework/media/media-library.js';
import { Signal } from '../../framework/signal.js';
import { NameMap, quote } from '../../graph/names.js';
import type { Problem } from '../../graph/problems.js';
import { type MediaFile, mediaAt } from '../../graph/project/project-files.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { loadingProblem } from '../../runtime/media-problems.js';
import { decodeImage } from './images.js';
import type { ReadScene } from './read-gltf.js';
import { builtInMesh, checker, standInMesh } from './shapes.js';

export interface ModelLook extends ReadScene {
  readonly meshes: readonly Mesh[];
  /** It has no skin and no morph targets, so its copies can be drawn together. */
  readonly isRigid: boolean;
  readonly isBuiltIn: boolean;
}

interface Entry<T> {
  readonly name: string;
  /** Undefined until it has been read, and null if it could not be. */
  value?: T | null;
}

export const meshesOf = (scene: Object3D): Mesh[] => scene.getObjectsByProperty('isMesh', true) as Mesh[];

function lookOf(read: ReadScene, isBuiltIn = false): ModelLook {
  const meshes = meshesOf(read.scene);
  const isRigid = meshes.every((mesh) => !(mesh as SkinnedMesh).isSkinnedMesh && !mesh.morphTargetInfluences);
  return { ...read, meshes, isRigid, isBuiltIn };
}

const sceneOf = (mesh: Mesh): ReadScene => ({ scene: mesh, animations: [], copy: () => mesh.clone() });

const asWrapping = (texture: Texture): Texture =>
  Object.assign(texture, { colorSpace: SRGBColorSpace, wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 4 });

/** The models and images of a project as three.js has them. Each is on the GPU only while something holds it. */
export class Looks {
  /** A file has been read, or has turned out to be broken. */
  readonly arrived = new Signal<void>();
  /** Those that play could not have found, since it never reads a file's looks. */
  readonly problems: Problem[] = [];
  readonly #models = new NameMap<Entry<ModelLook>>();
  readonly #images = new NameMap<Entry<Texture>>();
  readonly #reading = new Set<Promise<unknown>>();
  readonly #holders = new Map<{ dispose(): void }, number>();
  readonly #standIn = lookOf(sceneOf(standInMesh()));

  constructor(private readonly media: MediaLibrary) {
    media.released.add((name) => {
      for (const entries of [this.#models, this.#images]) entries.delete(name);
    });
    this.#images.add({ name: 'Checker', value: asWrapping(checker()) });
  }

  /** Undefined while it is being read. One that is missing or broken is the stand-in. */
  model(name: string): ModelLook | undefined {
    const { value } = this.#models.get(name) ?? this.#addModel(name);
    return value === null ? this.#standIn : value;
  }

  /** Undefined while it is being read, and null if there is none. */
  image(name: string | null): Texture | null | undefined {
    return name === null ? null : (this.#images.get(name) ?? this.#addImage(name)).value;
  }

  /** Reads all that play has loaded, so that nothing is drawn late. */
  async preload(): Promise<void> {
    for (const { name, kind } of this.media.loaded) if (kind !== 'sound') this[kind](name);
    await Promise.all(this.#reading);
  }

  /** Returns a function that lets go. What nothing holds leaves the GPU, and goes back when it is next drawn. */
  hold(resources: readonly { dispose(): void }[]): () => void {
    const count = (change: number): void => {
      for (const resource of resources) {
        const holders = (this.#holders.get(resource) ?? 0) + change;
        this.#holders.set(resource, holders);
        if (holders === 0 && this.#holders.delete(resource)) resource.dispose();
      }
    };
    count(1);
    return () => count(-1);
  }

  #addModel(name: string): Entry<ModelLook> {
    const builtIn = mediaAt(name) ? undefined : builtInMesh(name);
    const entry: Entry<ModelLook> = { name, value: builtIn ? lookOf(sceneOf(builtIn), true) : null };
    const file = this.media.peek(name);
    // Until play has loaded it, it may yet do so.
    if (mediaAt(name) && !(file && this.media.isReady(file))) return entry;
    this.#models.add(entry);
    const onMissing = (thrown: unknown): void => {
      const text = `The model ${quote(name)} is drawn without a picture of its own. ${thrownMessage(thrown)}`;
      this.problems.push({ kind: 'warning', text, file: file?.path });
    };
    const read = async (path: string): Promise<ModelLook> =>
      lookOf(await (await import('./read-gltf.js')).readGltf(this.media.files, path, onMissing));
    if (file?.model) this.#read(entry, file, read);
    return entry;
  }

  #addImage(name: string): Entry<Texture> {
    const entry: Entry<Texture> = { name, value: null };
    const file = this.media.peek(name);
    const read = async (path: string): Promise<Texture> => {
      const bitmap = await decodeImage(await this.media.files.readBytes(path), true);
      return asWrapping(Object.assign(new Texture(bitmap), { needsUpdate: true }));
    };
    this.#images.add(entry);
    if (file) this.#read(entry, file, read);
    return entry;
  }

  #read<T>(entry: Entry<T>, file: MediaFile, read: (path: string) => Promise<T>): void {
    if (file.path === undefined) return;
    entry.value = undefined;
    const fail = (thrown: unknown): null => {
      this.problems.push(loadingProblem(file, thrownMessage(thrown)));
      return null;
    };
    const reading = read(file.path)
      .catch(fail)
      .then((value) => {
        entry.value = value;
        this.#reading.delete(reading);
        this.arrived.tell();
      });
    this.#reading.add(reading);
  }
}
