import type { SceneComponent } from '../components/scene-component.js';

/** What draws a world. It is called in the middle of a frame, so it only takes notes, and never changes the world. */
export interface SceneObserver {
  /** The component has been registered, or something about its looks has changed. */
  changed(component: SceneComponent): void;
  /** It is not told of another move until the component's `worldTransform` has been read. */
  moved(component: SceneComponent): void;
  removed(component: SceneComponent): void;
}

/** Tells whatever draws a world what has changed in it. With no observer it keeps nothing and does nothing. */
export class Scene {
  #observers: readonly SceneObserver[] = [];

  get observerCount(): number {
    return this.#observers.length;
  }

  /** Returns a function that removes the observer. It hears nothing of the components that are already there. */
  observe(observer: SceneObserver): () => void {
    this.#observers = [...this.#observers, observer];
    return () => {
      this.#observers = this.#observers.filter((other) => other !== observer);
    };
  }

  changed(component: SceneComponent): void {
    for (const observer of this.#observers) observer.changed(component);
  }

  moved(component: SceneComponent): void {
    for (const observer of this.#observers) observer.moved(component);
  }

  removed(component: SceneComponent): void {
    for (const observer of this.#observers) observer.removed(component);
  }
}
