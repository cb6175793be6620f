import { addressKey } from '../../store/addresses.js';
import type { GraphCanvas } from '../graph-canvas.js';
import { type Box, boundsOf, encloses, grown, type Point } from '../scene/geometry.js';
import type { Scene } from '../scene/scene.js';
import { type Camera, type Framing, READABLE_ZOOM } from './camera.js';

/** A graph with more nodes than this cannot be read all at once, so nothing is gained by measuring them. */
const MOST_AT_ONCE = 60;

/** Seeing the whole of a graph is worth somewhat smaller letters. */
const LEGIBLE_ZOOM = 0.6;

const NEAR = 500;

/** Of the topmost event that does something, else of the topmost event, else of the topmost node. */
function startOf({ graph, survey, corners }: Scene): Point | undefined {
  const starts = graph.nodes.filter(({ name }) => survey.nodeNamed(name)?.shape.starts);
  const nodes = [starts.filter(({ next }) => next.length > 0), starts].find(({ length }) => length > 0) ?? graph.nodes;
  return nodes.flatMap(({ name }) => corners.get(name) ?? []).sort((a, b) => a.y - b.y || a.x - b.x)[0];
}

/** The first view of a graph: all of it if that can be read, and else its start. */
function showStart(camera: Camera, scene: Scene): void {
  const all = scene.graph.nodes.length <= MOST_AT_ONCE ? scene.boundsOf() : undefined;
  if (all && camera.zoomFor(all) >= LEGIBLE_ZOOM) {
    camera.startAt(all, camera.zoomFor(all));
    return;
  }
  const start = { ...(startOf(scene) ?? { x: 0, y: 0 }), width: 1, height: 1 };
  const around = scene.comments.map((each) => scene.commentBoxOf(each)).filter((box) => encloses(box, start));
  const titled = around.filter(({ x, y }) => start.x - x < camera.width / 3 && start.y - y < camera.height / 3);
  camera.startAt(boundsOf([start, ...titled]) ?? start, READABLE_ZOOM);
}

/** Leaves the view alone if the box can already be seen and read, and only nudges it for one that is just outside. */
function reveal(camera: Camera, box: Box): void {
  const { k } = camera.framing;
  if (camera.isDetailed && encloses(camera.view, box)) return;
  const isNear = camera.isDetailed && camera.zoomFor(box) >= k && encloses(grown(camera.view, NEAR), box);
  if (isNear) camera.scrollTo(box);
  else camera.fit(box, Math.min(camera.zoomFor(box), Math.max(k, READABLE_ZOOM)));
}

/** Moves the camera when the user has not: to where a graph was left, and to a selection that was made from afar. */
export class Framer {
  #hasBegun = false;
  #revealed = 0;

  constructor(private readonly canvas: GraphCanvas) {}

  get #key(): string {
    return `view ${addressKey(this.canvas.address)}`;
  }

  remember(): void {
    this.canvas.editor.preferences.set(this.#key, this.canvas.camera.framing);
  }

  follow(isActive: boolean): void {
    const { camera, scene, editor, selected } = this.canvas;
    const { reveals } = editor.store;
    if (!isActive) this.#revealed = reveals;
    if (!scene || !camera.hasRoom) return;
    if (!this.#hasBegun) {
      const kept = editor.preferences.get<Framing>(this.#key);
      if (kept && Number.isFinite(kept.x + kept.y + kept.k)) camera.framing = kept;
      else showStart(camera, scene);
    }
    const box = reveals === this.#revealed ? undefined : scene.boundsOf([...selected.nodes], [...selected.comments]);
    if (box) reveal(camera, box);
    [this.#hasBegun, this.#revealed] = [true, reveals];
  }
}
