// Gathers all the triangles of a model, as they lie when no animation plays.
import { type mat4, type Node, Primitive, type Skin } from '@gltf-transform/core';
import type { Model } from '../../framework/media/model.js';
import { LIMITS } from '../../graph/limits.js';
import { checkCount } from '../../graph/project/model-files.js';
import { cross, dot, vector } from '../../math/vector.js';
import { TO_OUR_AXES } from './axes.js';
import { damaged } from './read-document.js';

/** Column by column. */
type Matrix = readonly number[];

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

const times = (a: Matrix, b: Matrix): Matrix =>
  a.map((_, at) => [0, 1, 2, 3].reduce((sum, n) => sum + a[n * 4 + (at % 4)] * b[at - (at % 4) + n], 0));

const apply = (m: Matrix, [x, y, z]: readonly number[]): number[] =>
  [0, 1, 2].map((row) => m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12]);

const mirrors = (m: Matrix): boolean =>
  dot(cross(vector(m[0], m[1], m[2]), vector(m[4], m[5], m[6])), vector(m[8], m[9], m[10])) < 0;

const vertexCount = (primitive: Primitive): number => primitive.getAttribute('POSITION')?.getCount() ?? 0;

function triangleCount(primitive: Primitive): number {
  const corners = vertexCount(primitive) && (primitive.getIndices()?.getCount() ?? vertexCount(primitive));
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(0, corners - 2) : 0;
}

function cornersOf(primitive: Primitive, triangle: number): number[] {
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return [triangle * 3, triangle * 3 + 1, triangle * 3 + 2];
  if (mode === TRIANGLE_FAN) return [triangle + 1, triangle + 2, 0];
  return [triangle, triangle + 1 + (triangle % 2), triangle + 2 - (triangle % 2)];
}

/** What each joint of a skin does to a vertex. Undefined for one that is not in the scene. */
function jointMatrices(skin: Skin, worlds: ReadonlyMap<Node, Matrix>): (Matrix | undefined)[] {
  const binds = skin.getInverseBindMatrices();
  return skin.listJoints().map((joint, index) => {
    const world = worlds.get(joint);
    return world && binds ? times(world, binds.getElement(index, [] as number[])) : world;
  });
}

/** Says where a vertex lies. A skinned one follows its joints, and not the node that holds the mesh. */
function placer(
  primitive: Primitive,
  world: Matrix,
  skin?: readonly (Matrix | undefined)[],
): (vertex: number) => number[] {
  const [positions, joints, weights] = ['POSITION', 'JOINTS_0', 'WEIGHTS_0'].map((it) => primitive.getAttribute(it));
  const point = (vertex: number): number[] => positions?.getElement(vertex, [] as number[]) ?? [];
  if (!skin || !joints || !weights) return (vertex) => apply(world, point(vertex));
  return (vertex) => {
    const [at, shares, sum] = [point(vertex), weights.getElement(vertex, [] as number[]), [0, 0, 0]];
    for (const [slot, joint] of joints.getElement(vertex, [] as number[]).entries()) {
      if (shares[slot] === 0) continue;
      const matrix = skin[joint];
      if (!matrix) throw damaged('a joint of its skin is not in its scene');
      for (const [axis, part] of apply(matrix, at).entries()) sum[axis] += part * shares[slot];
    }
    return sum;
  };
}

/** `nodes` has each after its parent. */
export function readGeometry(nodes: readonly Node[]): Pick<Model, 'vertices' | 'triangles'> {
  const worlds = new Map<Node, Matrix>();
  const pieces: { node: Node; primitive: Primitive }[] = [];
  let [allVertices, allTriangles, allPieces] = [0, 0, 0];
  for (const node of nodes) {
    const parent = worlds.get(node.getParentNode() as Node);
    const own: mat4 = node.getMatrix();
    worlds.set(node, parent ? times(parent, own) : own);
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    allPieces += primitives.length;
    checkCount(allPieces, LIMITS.modelParts, 'parts');
    for (const primitive of primitives.filter((each) => triangleCount(each) > 0)) {
      pieces.push({ node, primitive });
      allVertices += vertexCount(primitive);
      allTriangles += triangleCount(primitive);
    }
  }
  checkCount(allTriangles, LIMITS.modelTriangles, 'triangles');
  checkCount(allVertices, LIMITS.modelTriangles * 3, 'vertices');

  const [vertices, triangles] = [new Float32Array(allVertices * 3), new Uint32Array(allTriangles * 3)];
  const skins = new Map<Skin | null, (Matrix | undefined)[]>();
  let [firstVertex, firstTriangle] = [0, 0];
  for (const { node, primitive } of pieces) {
    const [world, skin] = [worlds.get(node) as Matrix, node.getSkin()];
    if (skin && !skins.has(skin)) skins.set(skin, jointMatrices(skin, worlds));
    const [place, indices] = [placer(primitive, world, skins.get(skin)), primitive.getIndices()?.getArray()];
    const [ownVertices, ownTriangles] = [vertexCount(primitive), triangleCount(primitive)];
    // The swap of axes turns every triangle inside out, and so does a node that mirrors.
    const isInsideOut = !mirrors(world);
    for (let vertex = 0; vertex < ownVertices; vertex++)
      vertices.set(TO_OUR_AXES.location(place(vertex)), (firstVertex + vertex) * 3);
    for (let triangle = 0; triangle < ownTriangles; triangle++) {
      for (const [corner, at] of cornersOf(primitive, triangle).entries()) {
        const vertex = indices?.[at] ?? at;
        if (!(vertex >= 0 && vertex < ownVertices)) throw damaged('a triangle has a corner that does not exist');
        triangles[(firstTriangle + triangle) * 3 + (isInsideOut ? 2 - corner : corner)] = firstVertex + vertex;
      }
    }
    firstVertex += ownVertices;
    firstTriangle += ownTriangles;
  }
  if (!vertices.every(Number.isFinite)) throw damaged('a vertex is not a number');
  return { vertices, triangles };
}
