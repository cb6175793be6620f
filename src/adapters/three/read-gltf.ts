import { type AnimationClip, type Object3D, Texture } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { pathBeside, unpackModel } from '../../graph/project/model-files.js';
import type { ProjectFiles } from '../../graph/project/project-files.js';
import { decodeImage } from './images.js';

export interface ReadScene {
  readonly scene: Object3D;
  readonly animations: readonly AnimationClip[];
  /** One with bones of its own, which shares the geometry and the materials. */
  copy(): Object3D;
}

const bytesOfDataUri = (uri: string): Uint8Array =>
  Uint8Array.from(atob(uri.slice(uri.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));

/** Reads a model's looks. `onMissing` hears why a picture is left out. */
export async function readGltf(
  files: ProjectFiles,
  path: string,
  onMissing: (thrown: unknown) => void,
): Promise<ReadScene> {
  const { json, binary } = unpackModel<object>(await files.readBytes(path));
  const bytesAt = async (uri: string): Promise<Uint8Array> =>
    uri.startsWith('data:') ? bytesOfDataUri(uri) : files.readBytes(pathBeside(path, uri, files.paths));

  // The loader would fetch whatever address a file names. With these two replaced, it reads the project and no more.
  const readFromProject = (parser: GLTFParser): { name: string } => {
    const textures = new Map<number, Promise<Texture>>();
    const readTexture = async (index: number): Promise<Texture> => {
      const { uri, bufferView } = parser.json.images[index];
      const bytes = uri === undefined ? parser.getDependency('bufferView', bufferView) : bytesAt(uri);
      return Object.assign(new Texture(await decodeImage(await bytes, false)), { needsUpdate: true });
    };
    parser.loadBuffer = async (index) => {
      const { uri } = parser.json.buffers[index];
      return new Uint8Array(uri === undefined ? (binary ?? []) : await bytesAt(uri)).buffer;
    };
    parser.loadImageSource = (index) => {
      const texture = textures.get(index) ?? readTexture(index);
      if (!textures.has(index)) texture.catch(onMissing);
      textures.set(index, texture);
      return texture.then((shared) => shared.clone());
    };
    return { name: 'project' };
  };

  const { scene, animations } = await new GLTFLoader().register(readFromProject).parseAsync(JSON.stringify(json), '');
  // A level has its own.
  for (const light of scene.getObjectsByProperty('isLight', true)) light.visible = false;
  scene.updateMatrixWorld(true);
  return { scene, animations, copy: () => clone(scene) };
}
