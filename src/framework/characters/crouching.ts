import { add } from '../../math/vector.js';
import type { Character } from './character.js';
import { upBy } from './floors.js';
import { sound } from './steering.js';

const lossOf = ({ capsule, movement }: Character): number =>
  Math.max(0, capsule.capsuleHalfHeight - Math.max(capsule.capsuleRadius, sound(movement.crouchedHalfHeight)));

/** Makes a character's capsule lower while it asks for that, and tall again once there is room. */
export class Stance {
  /** What the capsule's half height has lost, before scaling. Absent while it stands. */
  #lost: number | undefined;

  get isCrouched(): boolean {
    return this.#lost !== undefined;
  }

  /** Takes a stance that the server has found room for. The capsule's middle stays where it is. */
  adopt(character: Character, isCrouched: boolean, isQuiet: boolean): void {
    if (isCrouched === this.isCrouched) return;
    const lost = isCrouched ? lossOf(character) : undefined;
    this.#resize(character, (this.#lost ?? 0) - (lost ?? 0), 0, lost, isQuiet);
  }

  update(character: Character, isQuiet: boolean): void {
    const { capsule, movement, wantsToCrouch } = character;
    const { movementMode: mode } = movement;
    const crouches = wantsToCrouch && mode !== 'Flying';
    if (mode === 'None' || crouches === this.isCrouched) return;
    if (crouches) {
      const lost = lossOf(character);
      this.#resize(character, -lost, mode === 'Walking' ? 1 : 0, lost, isQuiet);
      return;
    }
    const gained = this.#lost ?? 0;
    const rise = gained * Math.abs(capsule.worldTransform.scale.z);
    const shape = {
      kind: 'capsule',
      radius: capsule.scaledCapsuleRadius,
      halfHeight: capsule.scaledCapsuleHalfHeight + rise,
    } as const;
    const anchor = (mode === 'Walking' ? [1] : [0, 1, -1]).find((each) => {
      const place = add(capsule.worldLocation, upBy(each * rise));
      return !capsule.sweep(place, place, { shape, findsInitialOverlaps: true });
    });
    if (anchor !== undefined) this.#resize(character, gained, anchor, undefined, isQuiet);
  }

  /** `anchor` says what stays where it is: 1 the feet, 0 the middle, and -1 the head. */
  #resize(character: Character, change: number, anchor: number, lost: number | undefined, isQuiet: boolean): void {
    const { capsule, mesh, world } = character;
    const scaled = change * Math.abs(capsule.worldTransform.scale.z);
    this.#lost = lost;
    capsule.capsuleHalfHeight += change;
    capsule.worldLocation = add(capsule.worldLocation, upBy(anchor * scaled));
    if (mesh.isValid && mesh.attachParent === capsule)
      mesh.relativeLocation = add(mesh.relativeLocation, upBy(-change));
    if (isQuiet) return;
    world.lifecycle.raise(
      character,
      this.isCrouched ? 'OnStartCrouch' : 'OnEndCrouch',
      Math.abs(change),
      Math.abs(scaled),
    );
  }
}
