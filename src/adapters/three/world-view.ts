import { Box3, type Camera, Group, type Mesh, type Raycaster, Scene } from 'three';
import { MeshComponent } from '../../framework/components/mesh-component.js';
import { SceneComponent } from '../../framework/components/scene-component.js';
import type { SceneObserver } from '../../framework/scene/scene.js';
import { BillboardComponent } from '../../framework/scenery/billboard-component.js';
import { LightComponent } from '../../framework/scenery/lights.js';
import { ParticleSystemComponent } from '../../framework/scenery/particle-system-component.js';
import { TextRenderComponent } from '../../framework/scenery/text-render-component.js';
import type { World } from '../../framework/world/world.js';
import { UP, type Vector } from '../../math/vector.js';
import { Batches } from './batches.js';
import { DebugLinesView } from './debug-lines.js';
import { Lights, LightVisual } from './lights.js';
import { Looks } from './looks.js';
import { MeshVisual } from './mesh-visual.js';
import { ParticleMaterials, ParticleVisual } from './particles.js';
import { BillboardVisual, TextVisual } from './signs.js';
import { Sky } from './sky.js';
import { fromDirection, fromPosition } from './space.js';
import type { Studio, Visual } from './visual.js';

export interface ViewOptions {
  /** To share models and images with other views of the same project. */
  readonly looks?: Looks;
  /** By default, what a player can see. Call `refreshAll` when it changes its mind. */
  shows?(component: SceneComponent): boolean;
  /** The side of the picture that the sun's shadows are drawn on, in pixels. */
  readonly shadowSize?: number;
}

export interface Pick {
  readonly component: SceneComponent;
  readonly location: Vector;
  /** On the side that the ray came from. */
  readonly normal: Vector;
}

/** How far ahead of a player shadows are centred, in metres. */
const USUAL_FOCUS = 12;

function visualFor(component: SceneComponent, studio: Studio): Visual | undefined {
  if (component instanceof MeshComponent) return new MeshVisual(component, studio);
  if (component instanceof LightComponent) return new LightVisual(component, studio);
  if (component instanceof ParticleSystemComponent) return new ParticleVisual(component, studio);
  if (component instanceof TextRenderComponent) return new TextVisual(component, studio);
  return component instanceof BillboardComponent ? new BillboardVisual(component, studio) : undefined;
}

/** A world as three.js objects. It does work only for what has changed, and nothing in it ever reaches play. */
export class WorldView implements SceneObserver {
  /** The actors, without the sky. */
  readonly root = new Group();
  readonly scene = new Scene().add(this.root);
  readonly looks: Looks;
  readonly #studio: Studio;
  readonly #sky = new Sky(this.scene);
  readonly #debugLines: DebugLinesView;
  readonly #visuals = new Map<SceneComponent, Visual>();
  readonly #animated = new Set<Visual>();
  readonly #changed = new Set<SceneComponent>();
  readonly #moved = new Set<SceneComponent>();
  readonly #stops: readonly (() => void)[];

  constructor(
    readonly world: World,
    private readonly options: ViewOptions = {},
  ) {
    const { root } = this;
    const { looks = new Looks(world.services.media), shadowSize = 2048 } = options;
    const [batches, particleMaterials] = [new Batches(root, looks), new ParticleMaterials(looks)];
    this.looks = looks;
    this.#debugLines = new DebugLinesView(this.scene, world.debugLines);
    this.#studio = { root, looks, batches, particleMaterials, lights: new Lights(shadowSize) };
    this.#stops = [world.scene.observe(this), looks.arrived.add(() => this.refreshAll())];
    this.refreshAll();
  }

  changed(component: SceneComponent): void {
    this.#changed.add(component);
  }

  moved(component: SceneComponent): void {
    if (this.#visuals.has(component)) this.#moved.add(component);
  }

  removed(component: SceneComponent): void {
    if (this.#visuals.has(component)) this.#changed.add(component);
    else this.#changed.delete(component);
  }

  refreshAll(): void {
    for (const level of this.world.levels)
      for (const actor of level.members)
        for (const component of actor.components) if (component instanceof SceneComponent) this.changed(component);
  }

  /** Catches up with the world. */
  update(): void {
    for (const component of this.#changed) this.#refresh(component);
    for (const component of this.#moved) this.#visuals.get(component)?.place();
    this.#changed.clear();
    this.#moved.clear();
    this.#studio.batches.flush();
  }

  /** Call it before each picture. `focus` is how far ahead the camera's interest lies, in metres. */
  prepare(camera: Camera, focus = USUAL_FOCUS): void {
    const { lights } = this.#studio;
    this.update();
    for (const visual of this.#animated) visual.animate?.();
    this.#debugLines.update();
    lights.choose(camera, focus);
    this.#sky.update(this.world.persistentLevel.worldSettings, lights.sun, 'isPerspectiveCamera' in camera);
  }

  /** The meshes that draw a component, where they are in the world. Each is only good until the next. */
  solidsOf(component: SceneComponent): Iterable<Mesh> {
    this.update();
    return this.#visuals.get(component)?.solids?.() ?? [];
  }

  /** Grows a box to hold what a component draws. */
  measure(component: SceneComponent, bounds: Box3): void {
    for (const { geometry, matrixWorld } of this.solidsOf(component)) {
      if (!geometry.boundingBox) geometry.computeBoundingBox();
      bounds.union(new Box3().copy(geometry.boundingBox as Box3).applyMatrix4(matrixWorld));
    }
  }

  /** The nearest thing along a ray, by what is drawn and not by what collides. */
  pick(raycaster: Raycaster, counts: (component: SceneComponent) => boolean = () => true): Pick | undefined {
    let [nearest, found] = [Number.POSITIVE_INFINITY, undefined as Pick | undefined];
    this.update();
    for (const [component, visual] of this.#visuals) {
      for (const solid of (counts(component) && visual.solids?.()) || []) {
        const [hit] = raycaster.intersectObject(solid, false);
        if (!(hit?.distance < nearest)) continue;
        const normal = hit.face?.normal.clone().transformDirection(solid.matrixWorld.clone().invert().transpose());
        if (normal && normal.dot(raycaster.ray.direction) > 0) normal.negate();
        nearest = hit.distance;
        found = { component, location: fromPosition(hit.point), normal: normal ? fromDirection(normal) : UP };
      }
    }
    return found;
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    for (const visual of this.#visuals.values()) visual.dispose();
    for (const each of [this.#visuals, this.#animated, this.#changed, this.#moved]) each.clear();
    this.#studio.batches.flush();
    this.#studio.particleMaterials.dispose();
    this.#sky.dispose();
    this.#debugLines.dispose();
  }

  #refresh(component: SceneComponent): void {
    const isShown = component.isRegistered && (this.options.shows?.(component) ?? component.isDrawn);
    const visual = this.#visuals.get(component) ?? (isShown ? visualFor(component, this.#studio) : undefined);
    if (!visual) return;
    if (isShown) {
      this.#visuals.set(component, visual);
      if (visual.animate) this.#animated.add(visual);
      visual.refresh();
      this.#moved.add(component);
    } else {
      this.#visuals.delete(component);
      this.#animated.delete(visual);
      visual.dispose();
    }
  }
}
