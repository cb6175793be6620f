import type { IconNode } from 'lucide';
import {
  BufferGeometry,
  type Camera,
  Color,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Points,
  type PointsMaterial,
  type Raycaster,
  Vector2,
  type Vector3,
} from 'three';
import { toPosition } from '../../../../src/adapters/three/space.js';
import { CameraComponent } from '../../../../src/framework/cameras/camera-component.js';
import { ArrowComponent } from '../../../../src/framework/components/arrow-component.js';
import { MeshComponent } from '../../../../src/framework/components/mesh-component.js';
import { SceneComponent } from '../../../../src/framework/components/scene-component.js';
import { ShapeComponent } from '../../../../src/framework/components/shape-components.js';
import { SplineComponent } from '../../../../src/framework/components/spline-component.js';
import type { SceneObserver } from '../../../../src/framework/scene/scene.js';
import { AudioComponent } from '../../../../src/framework/scenery/audio-component.js';
import { BillboardComponent } from '../../../../src/framework/scenery/billboard-component.js';
import { LightComponent } from '../../../../src/framework/scenery/lights.js';
import { ParticleSystemComponent } from '../../../../src/framework/scenery/particle-system-component.js';
import { TextRenderComponent } from '../../../../src/framework/scenery/text-render-component.js';
import type { World } from '../../../../src/framework/world/world.js';
import type { Vector } from '../../../../src/math/vector.js';
import { componentLook } from '../../components/component-look.js';
import { actorLook } from '../../level/actor-look.js';
import { BADGE_SIZE, badgeMaterial } from './badges.js';
import { SELECTION_COLOR } from './outline.js';
import { wiresOf } from './wires.js';

const [BADGE, WIRE, SELECTED] = ['white', '#58f0a8', SELECTION_COLOR].map((each) => new Color(each));
const UNSEEN = [LightComponent, CameraComponent, AudioComponent, ParticleSystemComponent];
const OUTLINED = [ShapeComponent, ArrowComponent, SplineComponent];
/** How near to a line a click has to be, in pixels. */
const WIRE_REACH = 4;

const isSeen = (part: unknown): boolean =>
  part instanceof MeshComponent
    ? part.isVisible && part.mesh !== null
    : part instanceof TextRenderComponent || (part instanceof BillboardComponent && part.sprite !== null);

function iconOf(component: SceneComponent): IconNode | undefined {
  const { owner } = component;
  if (component === owner.rootComponent && !owner.components.some(isSeen))
    return actorLook(owner.scriptClass.signature).icon;
  return UNSEEN.some((kind) => component instanceof kind)
    ? componentLook(component.scriptClass.signature).icon
    : undefined;
}

interface Dot {
  readonly component: SceneComponent;
  readonly position: Vector3;
  readonly color: Color;
}

function fill(object: Points | LineSegments, dots: readonly Dot[]): void {
  const attribute = (of: (dot: Dot) => Iterable<number>): Float32BufferAttribute =>
    new Float32BufferAttribute(
      dots.flatMap((dot) => [...of(dot)]),
      3,
    );
  object.geometry.dispose();
  object.geometry = new BufferGeometry()
    .setAttribute(
      'position',
      attribute(({ position }) => position),
    )
    .setAttribute(
      'color',
      attribute(({ color }) => color),
    );
  object.visible = dots.length > 0;
}

/** Icons and lines for the components of a world that draw nothing themselves. */
export class Marks implements SceneObserver {
  readonly root = new Group();
  readonly #lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, toneMapped: false }),
  );
  readonly #badges = new Map<IconNode, Points<BufferGeometry, PointsMaterial>>();
  readonly #marked = new Map<SceneComponent, IconNode | undefined>();
  readonly #changed = new Set<SceneComponent>();
  readonly #stop: () => void;
  #selected: readonly SceneComponent[] = [];
  #drawn: { readonly badges: Dot[]; readonly ends: Dot[] } | undefined;

  constructor(
    world: World,
    private readonly includes: (component: SceneComponent) => boolean,
  ) {
    this.root.add(this.#lines);
    this.#stop = world.scene.observe(this);
    for (const { members } of world.levels)
      for (const { components } of members)
        for (const component of components) if (component instanceof SceneComponent) this.changed(component);
  }

  changed(component: SceneComponent): void {
    this.#changed.add(component);
  }

  moved(component: SceneComponent): void {
    if (this.#marked.has(component)) this.#drawn = undefined;
  }

  removed(component: SceneComponent): void {
    this.#changed.delete(component);
    if (this.#marked.delete(component)) this.#drawn = undefined;
  }

  /** `density` is how many pixels are drawn for one of the page's. */
  update(selection: readonly SceneComponent[], density: number): void {
    for (const component of this.#changed) {
      const icon = iconOf(component);
      this.removed(component);
      if (!component.isRegistered || !this.includes(component)) continue;
      if (icon || OUTLINED.some((kind) => component instanceof kind)) this.#marked.set(component, icon);
      this.moved(component);
    }
    const selected = selection.filter((component) => this.#marked.has(component));
    const isSame =
      selected.length === this.#selected.length && selected.every((each, at) => each === this.#selected[at]);
    this.#selected = selected;
    if (!isSame || !this.#drawn) this.#redraw(new Set(selected));
    for (const { material } of this.#badges.values()) material.size = BADGE_SIZE * density;
  }

  /** The one whose icon is at a point of a screen of this size, both in pixels. */
  badgeAt(point: Vector2, size: Vector2, camera: Camera): SceneComponent | undefined {
    const near = (this.#drawn?.badges ?? []).map(({ component, position }) => {
      const { x, y, z } = position.clone().project(camera);
      const away = new Vector2((x + 1) / 2, (1 - y) / 2).multiply(size).distanceTo(point);
      return { component, away: Math.abs(z) > 1 ? Number.POSITIVE_INFINITY : away };
    });
    return near.filter(({ away }) => away <= BADGE_SIZE / 2).sort((a, b) => a.away - b.away)[0]?.component;
  }

  /** `pixel` gives how wide a pixel is at some distance along the ray. */
  wireAlong({ ray }: Raycaster, farthest: number, pixel: (distance: number) => number): SceneComponent | undefined {
    const [ends, nearest] = [this.#drawn?.ends ?? [], ray.origin.clone()];
    return ends.find(({ position }, index) => {
      if (index % 2 === 1) return false;
      const away = Math.sqrt(ray.distanceSqToSegment(position, ends[index + 1].position, nearest));
      const distance = nearest.distanceTo(ray.origin);
      return away < WIRE_REACH * pixel(distance) && distance < farthest + away;
    })?.component;
  }

  dispose(): void {
    this.#stop();
    for (const { geometry, material } of [this.#lines, ...this.#badges.values()])
      for (const each of [geometry, material, material.map]) each?.dispose();
  }

  #redraw(selected: ReadonlySet<SceneComponent>): void {
    const marked = [...this.#marked.keys()];
    const dot = (component: SceneComponent, location: Vector, usual: Color): Dot => ({
      component,
      position: toPosition(location),
      color: selected.has(component) ? SELECTED : usual,
    });
    const ends = marked.flatMap((each) => wiresOf(each, selected.has(each)).map((end) => dot(each, end, WIRE)));
    const badges = marked.filter((each) => this.#marked.get(each)).map((each) => dot(each, each.worldLocation, BADGE));
    fill(this.#lines, ends);
    for (const icon of this.#marked.values())
      if (icon && !this.#badges.has(icon))
        this.#badges.set(icon, new Points(new BufferGeometry(), badgeMaterial(icon)));
    for (const [icon, points] of this.#badges) {
      fill(
        points,
        badges.filter(({ component }) => this.#marked.get(component) === icon),
      );
      this.root.add(Object.assign(points, { renderOrder: 1 }));
    }
    this.#drawn = { badges, ends };
  }
}
