// Opens a glTF file. The library believes every size that a file states, so they are checked before it sees them.

import { Accessor, BufferUtils, type Document, type GLTF, Logger, WebIO } from '@gltf-transform/core';
import { LIMITS } from '../../graph/limits.js';
import { quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { checkCount, pathBeside, type UnpackedModel, unpackModel } from '../../graph/project/model-files.js';
import type { ProjectFiles } from '../../graph/project/project-files.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** Extensions that change nothing of a model's shape, or that need no decoder. */
const HARMLESS = /^(KHR_mesh_quantization|KHR_lights_punctual|(KHR|EXT)_(materials|texture)_\w+)$/;

export const damaged = (how: string): Refusal => new Refusal(`It is damaged: ${how}. Export it again.`);

async function readBuffers(
  { json, binary }: UnpackedModel<GLTF.IGLTF>,
  files: ProjectFiles,
  path: string,
): Promise<Uint8Array[]> {
  const buffers: Uint8Array[] = [];
  let total = 0;
  checkCount(json.buffers?.length ?? 0, LIMITS.modelBuffers, 'buffers');
  for (const { uri } of json.buffers ?? []) {
    const isInline = uri?.startsWith('data:');
    const inFile = uri === undefined ? binary : isInline ? BufferUtils.createBufferFromDataURI(uri) : undefined;
    const bytes = uri === undefined || isInline ? inFile : await files.readBytes(pathBeside(path, uri, files.paths));
    if (!bytes) throw damaged('it has no binary part');
    total += bytes.length;
    checkCount(total, LIMITS.mediaBytes, 'bytes');
    buffers.push(bytes);
  }
  return buffers;
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

function checkAccessors({ accessors = [], bufferViews = [] }: GLTF.IGLTF, buffers: readonly Uint8Array[]): void {
  for (const { buffer, byteOffset = 0, byteLength } of bufferViews) {
    if (!(isCount(byteOffset) && isCount(byteLength) && byteOffset + byteLength <= buffers[buffer].length))
      throw damaged('its data is cut short');
  }
  let numbers = 0;
  for (const { type, componentType, count, bufferView, byteOffset = 0, sparse } of accessors) {
    if (!isCount(count) || (sparse && !(isCount(sparse.count) && sparse.count <= count)))
      throw damaged('a count in it is wrong');
    numbers += count * Accessor.getElementSize(type);
    checkCount(numbers, LIMITS.modelNumbers, 'numbers');
    if (bufferView === undefined) continue;
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const { byteLength, byteStride = size } = bufferViews[bufferView];
    if (!(isCount(byteOffset) && isCount(byteStride) && byteOffset + (count - 1) * byteStride + size <= byteLength))
      throw damaged('its data is cut short');
  }
}

/** All but its looks, which are the renderer's business. So a missing texture is no error here. */
function shapeOf(json: GLTF.IGLTF): GLTF.IGLTF {
  const { bufferViews, accessors, skins, animations, scenes, scene } = json;
  const buffers = json.buffers?.map(({ byteLength }, index) => ({ byteLength, uri: String(index) }));
  const nodes = json.nodes?.map((node) => ({ ...node, camera: undefined }));
  const meshes = json.meshes?.map(({ primitives }) => ({
    primitives: primitives.map(({ attributes, indices, mode }) => {
      const needed = Object.entries(attributes).filter(([name]) => /^(POSITION|JOINTS_0|WEIGHTS_0)$/.test(name));
      return { attributes: Object.fromEntries(needed), indices, mode };
    }),
  }));
  const lists = [
    [accessors, nodes, meshes, skins, animations, scenes],
    meshes?.map(({ primitives }) => primitives),
    nodes?.map(({ children }) => children),
    skins?.map(({ joints }) => joints),
    animations?.flatMap(({ channels, samplers }) => [channels, samplers]),
    scenes?.map((each) => each.nodes),
  ].flat();
  const parts = lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
  checkCount(parts, LIMITS.modelParts, 'parts');
  const asset = { version: '2.0' };
  return { asset, buffers, bufferViews, accessors, meshes, nodes, skins, animations, scenes, scene };
}

export async function readDocument(files: ProjectFiles, path: string): Promise<Document> {
  const file = unpackModel<GLTF.IGLTF>(await files.readBytes(path));
  const { json } = file;
  if (!/^2\./.test(json.asset.version)) throw new Refusal('Only glTF 2 can be read. Export it again as that.');
  const unread = json.extensionsRequired?.find((name) => !HARMLESS.test(name));
  if (unread !== undefined)
    throw new Refusal(`It needs the extension ${quote(String(unread))}. Export it without compression or extensions.`);
  const shape = shapeOf(json);
  const buffers = await readBuffers(file, files, path);
  checkAccessors(shape, buffers);
  // Every buffer is handed over, so there is nothing for it to fetch.
  const resources = Object.fromEntries((buffers as Bytes[]).entries());
  return new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readJSON({ json: shape, resources });
}
