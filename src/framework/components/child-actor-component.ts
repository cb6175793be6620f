import { type ClassSignature, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass, type NativeClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import { findClass } from '../finding.js';
import { SceneComponent } from './scene-component.js';

function replicatesByDefault(signature: ClassSignature): boolean {
  const property = [...signature.defaults.keys()].find(
    ({ name, kind }) => name === 'Replicates' && kind === 'property',
  );
  return property !== undefined && signature.defaultOf(property) === true;
}

/** Makes another actor a part of its own. The child is constructed, begins and ends when this component does. */
export class ChildActorComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<ChildActorComponent>({
    name: 'ChildActorComponent',
    doc: 'Makes another actor a part of this one.',
    properties: [
      {
        pin: pin.class('ChildActorClass', WELL_KNOWN.actor),
        field: 'childActorClass',
        doc: 'The class of the actor that it makes.',
        editable: true,
      },
      {
        pin: pin.object('ChildActor', WELL_KNOWN.actor),
        field: 'childActor',
        doc: 'The actor that it made.',
        readOnly: true,
      },
    ],
  });

  #className: string | null = null;
  #child: Actor | null = null;

  /** Null while it is not registered or has no class, and once the child has been destroyed. */
  get childActor(): Actor | null {
    return this.#child?.isValid ? this.#child : null;
  }

  /** Setting it replaces the child with a fresh one, even of the same class. Throws if there is no such class. */
  get childActorClass(): string | null {
    return this.#className;
  }

  set childActorClass(actorClass: NativeClass<Actor> | string | null) {
    // A class's default is set before the component has an actor.
    this.#className = actorClass && (this.owner ? findClass(actorClass, this.world.services).name : String(actorClass));
    this.#destroyChild();
    this.#createChild();
  }

  /** @internal The server's child has come to this client. */
  adopt(child: Actor): void {
    this.#child = Object.assign(child, { parentComponent: this });
  }

  override onRegister(): void {
    this.#createChild();
  }

  override initializeComponent(): void {
    this.#catchUp();
  }

  override beginPlay(): void {
    this.#catchUp();
  }

  /** For any other reason the whole level is ending, and the child ends with that reason in its own turn. */
  override endPlay(reason: EndPlayReason): void {
    if (reason === 'Destroyed') this.#destroyChild();
  }

  /** In a level that is being hidden, the child is hidden too, and kept. */
  override onUnregister(): void {
    if (this.owner.level.stage !== 'hiding' || this.owner.isDoomed) this.#destroyChild();
  }

  get #wantsChild(): boolean {
    return !this.#child && this.isRegistered && this.lifeStage !== 'ended' && this.owner.lifeStage !== 'ended';
  }

  #createChild(): void {
    if (this.#className === null || !this.#wantsChild) return;
    const { destruction, services, spawning } = this.world;
    const signature = findClass(this.#className, services);
    if (!this.owner.hasAuthority && replicatesByDefault(signature)) return;
    for (let above: Actor | undefined = this.owner; above; above = above.parentComponent?.owner) {
      if (above.scriptClass.signature !== signature) continue;
      const where = `${this.name} of ${this.owner.className}`;
      const text = `${signature.name} would contain itself, so ${where} makes no child. Give it another ChildActorClass.`;
      services.log.report('error', text, text, { actor: this.owner.name });
      return;
    }
    const child = spawning.beginChild(signature, this);
    if (!child) return;
    // Its postActorCreated has run, which may have changed anything.
    if (!this.#wantsChild) {
      destruction.discard(child);
      return;
    }
    this.#child = child;
    spawning.constructChild(child);
    this.#catchUp();
  }

  /** Takes the child as far through its life as this component is. */
  #catchUp(): void {
    if (this.#child && !this.#child.followsServer && this.lifeStage !== 'new')
      this.world.spawning.advanceChild(this.#child, this.lifeStage === 'playing');
  }

  #destroyChild(): void {
    const child = this.#child;
    this.#child = null;
    if (child && !child.followsServer) this.world.destruction.discard(child);
  }
}
