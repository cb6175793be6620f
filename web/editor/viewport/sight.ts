import { Box3, Plane, Raycaster, Scene, Vector2, Vector3, type WebGLRenderer } from 'three';
import { cameraOf, type ViewCamera } from '../../../src/adapters/three/camera.js';
import type { Renderer } from '../../../src/adapters/three/renderer.js';
import { fromPosition, METRES, toPosition } from '../../../src/adapters/three/space.js';
import type { WorldView } from '../../../src/adapters/three/world-view.js';
import type { SceneComponent } from '../../../src/framework/components/scene-component.js';
import type { World } from '../../../src/framework/world/world.js';
import { UP, type Vector } from '../../../src/math/vector.js';
import type { Arrangement } from './arrangement.js';
import { type Eye, FIRST_EYE, viewOf } from './eye.js';
import { Gizmo } from './overlay/gizmo.js';
import { Grid } from './overlay/grid.js';
import { Marks } from './overlay/marks.js';
import { Outline } from './overlay/outline.js';
import { wiresOf } from './overlay/wires.js';
import type { Tools } from './tools.js';

export type PagePoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

export interface Surface {
  readonly location: Vector;
  readonly normal: Vector;
}

interface Shown {
  readonly view: WorldView;
  readonly marks: Marks;
}

/** Past this many times the eye's own distance, the ground is too far away to put something on. */
const FARTHEST_GROUND = 8;

/** A world as one canvas shows it, and what lies under each point of that. */
export class Sight {
  eye: Eye = FIRST_EYE;
  readonly gizmo = new Gizmo();
  readonly #grid = new Grid();
  readonly #outline = new Outline();
  readonly #overlay = new Scene().add(this.#grid);
  #shown: Shown | undefined;
  /** Kept until the next world has been drawn, so that the shaders which they share are not compiled again. */
  #retired: Shown[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly renderer: Renderer,
    private readonly arrangement: Arrangement,
  ) {}

  get view(): WorldView | undefined {
    return this.#shown?.view;
  }

  get size(): Vector2 {
    return new Vector2(Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight));
  }

  get camera(): ViewCamera {
    return cameraOf(viewOf(this.eye), this.size.width / this.size.height);
  }

  show(world: World | undefined): void {
    if (world === this.view?.world) return;
    if (this.#shown) this.#retired.push(this.#shown);
    this.#shown?.marks.root.removeFromParent();
    this.#shown = world && {
      view: this.renderer.view(world, world.phase === 'editing' ? { shows: ({ isVisible }) => isVisible } : {}),
      marks: new Marks(world, (component) => this.arrangement.includes(component)),
    };
    if (this.#shown) this.#overlay.add(this.#shown.marks.root);
  }

  draw(tools: Tools): void {
    if (!this.#shown) return;
    const { arrangement, camera, eye, gizmo, size } = this;
    const { view, marks } = this.#shown;
    const selected = arrangement.selected(view.world);
    const pivot = view.world.phase === 'editing' ? arrangement.pivot(view.world) : undefined;
    gizmo.show(pivot?.worldTransform, tools, camera, size.height);
    this.#grid.follow(eye, camera);
    this.#grid.visible = tools.showsGrid;
    function* solids(): ReturnType<WorldView['solidsOf']> {
      for (const component of selected) yield* view.solidsOf(component);
    }
    const overlay = (gl: WebGLRenderer): void => {
      marks.update(selected, gl.domElement.width / size.width);
      gl.render(this.#overlay, camera);
      this.#outline.draw(gl, camera, solids());
      gl.render(gizmo.scene, camera);
    };
    const focus = eye.isTop ? camera.position.distanceTo(toPosition(eye.focus)) : eye.distance * METRES;
    this.renderer.draw(this.canvas, { view, camera, focus, overlay });
    this.#release();
  }

  /** From -1 to 1, rightwards and upwards. */
  pointerAt(point: PagePoint): Vector2 {
    const { x, y } = this.#pixelAt(point).divide(this.size);
    return new Vector2(2 * x - 1, 1 - 2 * y);
  }

  /** Undefined for what is behind the eye. */
  pagePointOf(location: Vector, camera = this.camera): PagePoint | undefined {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { x, y, z } = toPosition(location).project(camera);
    return Math.abs(z) > 1
      ? undefined
      : { clientX: left + ((x + 1) * width) / 2, clientY: top + ((1 - y) * height) / 2 };
  }

  /** An icon comes first, then a line, and then a mesh. */
  componentAt(point: PagePoint): SceneComponent | undefined {
    if (!this.#shown) return undefined;
    const [{ view, marks }, { camera, size, eye }, caster] = [this.#shown, this, this.#casterAt(point)];
    const solid = view.pick(caster, (component) => this.arrangement.includes(component));
    const farthest = solid ? toPosition(solid.location).distanceTo(caster.ray.origin) : Number.POSITIVE_INFINITY;
    const atFocus = (viewOf(eye).orthoWidth * METRES) / size.width;
    const pixel = (distance: number): number => (eye.isTop ? atFocus : (atFocus * distance) / (eye.distance * METRES));
    return (
      marks.badgeAt(this.#pixelAt(point), size, camera) ?? marks.wireAlong(caster, farthest, pixel) ?? solid?.component
    );
  }

  /** Where something that is dropped there lands: on a mesh, else on the ground, else in the air. */
  surfaceAt(point: PagePoint): Surface {
    const caster = this.#casterAt(point);
    const [{ ray }, reach] = [caster, this.eye.distance * METRES];
    const ground = ray.distanceToPlane(new Plane(new Vector3(0, 1, 0))) ?? Number.POSITIVE_INFINITY;
    const distance = this.eye.isTop || ground < FARTHEST_GROUND * reach ? ground : reach;
    return this.view?.pick(caster) ?? { location: fromPosition(ray.at(distance, new Vector3())), normal: UP };
  }

  /** In three.js's space: of what they draw, else of their lines, else of where they are. */
  boundsOf(components: readonly SceneComponent[]): Box3 {
    const bounds = new Box3();
    for (const component of components) this.view?.measure(component, bounds);
    const lines = components.flatMap((component) => wiresOf(component, false));
    const points = bounds.isEmpty() ? [...lines, ...components.map(({ worldLocation }) => worldLocation)] : [];
    for (const point of points) bounds.expandByPoint(toPosition(point));
    return bounds;
  }

  dispose(): void {
    this.show(undefined);
    this.#release();
    for (const each of [this.gizmo, this.#grid, this.#outline]) each.dispose();
  }

  #release(): void {
    for (const { view, marks } of this.#retired.splice(0)) for (const each of [view, marks]) each.dispose();
  }

  #pixelAt({ clientX, clientY }: PagePoint): Vector2 {
    const { left, top } = this.canvas.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  }

  #casterAt(point: PagePoint): Raycaster {
    const caster = new Raycaster();
    caster.setFromCamera(this.pointerAt(point), this.camera);
    return caster;
  }
}
