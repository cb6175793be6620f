import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import { holdsTag } from '../finding.js';
import { listOnDemand } from '../list-on-demand.js';
import type { World } from '../world/world.js';
import { DEFAULT_TICK, type TickSettings, WorldObject } from '../world-object.js';

const COMPONENT_TICK: TickSettings = { ...DEFAULT_TICK, group: 'DuringPhysics' };

/** A part of an actor. */
export class ActorComponent extends WorldObject {
  static override readonly definition: ClassDefinition = defineClass<ActorComponent>({
    name: WELL_KNOWN.component,
    doc: 'A part of an actor.',
    abstract: true,
    blueprintable: true,
    properties: [
      {
        pin: pin.array(pin.name('ComponentTags')),
        field: 'componentTags',
        doc: 'Words to find the component by. Letter case makes no difference.',
        editable: true,
      },
      {
        pin: pin.bool('AutoActivate'),
        field: 'isActive',
        doc: 'Whether it starts out active. One that is not does not tick.',
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.bool('Replicates'),
        field: 'replicates',
        doc: 'If its actor replicates, the clients are sent its place and its settings too.',
        editable: true,
        readOnly: true,
      },
    ],
    dispatchers: [
      { name: 'OnComponentActivated', inputs: [pin.object('Component', WELL_KNOWN.component), pin.bool('Reset')] },
      { name: 'OnComponentDeactivated', inputs: [pin.object('Component', WELL_KNOWN.component)] },
    ],
  });

  static {
    ActorComponent.prototype.replicates = false;
    listOnDemand(ActorComponent, 'componentTags');
  }

  /** If its actor replicates, the clients are sent its place and its settings too. */
  declare replicates: boolean;
  /** @internal */
  override tickSettings: TickSettings = COMPONENT_TICK;
  /** @internal It never goes back. */
  lifeStage: 'new' | 'initialized' | 'playing' | 'ended' = 'new';

  /** The actor that it is a part of. */
  readonly owner: Actor = undefined as never;
  /** One that is not registered does not tick, draw or collide. */
  readonly isRegistered: boolean = false;
  /** One that is not active does not tick. */
  readonly isActive: boolean = true;
  /** Words to find the component by. */
  declare componentTags: string[];

  get world(): World {
    return this.owner.world;
  }

  /** @internal */
  get actor(): Actor {
    return this.owner;
  }

  /** Letter case makes no difference. */
  hasTag(tag: string): boolean {
    return holdsTag(this.componentTags, tag);
  }

  /** Puts it in the world. If its actor is in play, it begins at once. */
  register(): void {
    this.world.components.register(this);
  }

  unregister(): void {
    this.world.components.unregister(this);
  }

  /** With `reset`, one that is already active starts again. */
  activate(reset = false): void {
    if (!this.isActive || reset) this.world.components.setActive(this, true, reset);
  }

  deactivate(): void {
    if (this.isActive) this.world.components.setActive(this, false, false);
  }

  /** Ends its play and takes it out of its actor. What was attached to it stays where it is. */
  destroy(): void {
    this.world.components.destroy(this);
  }

  /** The first step of registering. `createRenderState` and `onCreatePhysicsState` follow. */
  onRegister(): void {}

  createRenderState(): void {}

  onCreatePhysicsState(): void {}

  /** The first step of unregistering. `destroyRenderState` and `onUnregister` follow. */
  onDestroyPhysicsState(): void {}

  destroyRenderState(): void {}

  onUnregister(): void {}

  /** Runs once the whole actor has been constructed. */
  initializeComponent(): void {}

  /** Runs each frame, before the Blueprint's Tick. A component that has neither costs nothing per frame. */
  tickComponent?(deltaSeconds: number): void;

  /** @internal Its `tickComponent` has nothing to do for now. Refresh its tick when that changes. */
  get isResting(): boolean {
    return false;
  }

  /** Runs when `activate` or `deactivate` has changed something, and not for the state that it starts in. */
  onActiveChanged(_reset: boolean): void {}
}
