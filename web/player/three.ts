// The entry `cyanotype/three`: a game inside a three.js scene and a loop that belong to somebody else.
import { type Camera, Matrix4, type Object3D } from 'three';
import { Looks } from '../../src/adapters/three/looks.js';
import { fromMatrix, toMatrix } from '../../src/adapters/three/space.js';
import { WorldView } from '../../src/adapters/three/world-view.js';
import type { Actor } from '../../src/framework/actors/actor.js';
import type { Game } from '../../src/framework/game.js';
import type { SpawnOptions } from '../../src/framework/world/spawn-options.js';
import { setWorldTransform } from '../../src/math/moves.js';
import type { NativeClass } from '../../src/runtime/definitions/define-class.js';
import type { ProjectClasses } from '../../src/runtime/objects/typed.js';

type AdoptOptions = Pick<SpawnOptions, 'values' | 'owner'>;

interface Adopted {
  readonly object: Object3D;
  readonly actor: Actor;
  /** Where it was left, which tells whether the host has moved it since. */
  readonly left: Matrix4;
}

/** Shows a game's actors in a scene. A unit of the scene is a metre, and its Y is the game's Z. The sky is the host's. */
export class GameScene {
  readonly #game: Game;
  readonly #parent: Object3D;
  readonly #looks: Looks;
  readonly #adopted = new Set<Adopted>();
  #view: WorldView | undefined;

  /** The game needs a level open. */
  constructor(game: Game, scene: Object3D) {
    [this.#game, this.#parent, this.#looks] = [game, scene, new Looks(game.world.services.media)];
  }

  /**
   * Spawns an actor where an object is, and keeps the two together: whichever has moved takes the other along. The object
   * leaves the scene when the actor is destroyed.
   */
  adopt<Name extends keyof ProjectClasses>(
    object: Object3D,
    actorClass: Name,
    options?: AdoptOptions,
  ): ProjectClasses[Name];
  adopt<T extends Actor = Actor>(object: Object3D, actorClass?: NativeClass<T> | string, options?: AdoptOptions): T;
  adopt<T extends Actor>(
    object: Object3D,
    actorClass: NativeClass<T> | string = 'Actor',
    options: AdoptOptions = {},
  ): T {
    object.updateWorldMatrix(true, false);
    const actor = this.#game.world.spawnActorDeferred(actorClass, options);
    this.#game.world.finishSpawningActor(actor, fromMatrix(object.matrixWorld));
    this.#adopted.add({ object, actor, left: object.matrixWorld.clone() });
    return actor;
  }

  /** Call it after each `game.tick`, before the scene is drawn with this camera. */
  update(camera: Camera): void {
    const { world } = this.#game;
    if (this.#view?.world !== world) {
      this.#dropView();
      this.#view = new WorldView(world, { looks: this.#looks });
      this.#parent.add(this.#view.root);
    }
    for (const adopted of this.#adopted) this.#follow(adopted);
    camera.updateWorldMatrix(true, false);
    this.#view.prepare(camera);
  }

  /** Takes what it drew out of the scene. Adopted objects stay where they are. */
  dispose(): void {
    this.#adopted.clear();
    this.#dropView();
  }

  #dropView(): void {
    this.#view?.root.removeFromParent();
    this.#view?.dispose();
    this.#view = undefined;
  }

  #follow(adopted: Adopted): void {
    const { object, actor, left } = adopted;
    if (!actor.isValid) {
      this.#adopted.delete(adopted);
      object.removeFromParent();
      return;
    }
    object.updateWorldMatrix(true, false);
    if (object.matrixWorld.equals(left)) {
      const within = object.parent?.matrixWorld.clone().invert() ?? new Matrix4();
      within.multiply(toMatrix(actor.transform)).decompose(object.position, object.quaternion, object.scale);
      object.updateMatrix();
      object.updateWorldMatrix(false, false);
    } else actor.rootComponent?.move(setWorldTransform, fromMatrix(object.matrixWorld));
    left.copy(object.matrixWorld);
  }
}
