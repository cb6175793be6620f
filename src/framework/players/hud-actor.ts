import { Refusal } from '../../graph/problems.js';
import type { Color } from '../../math/color.js';
import type { Vector2 } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Info } from '../actors/info.js';
import { setting } from '../setting.js';

/** Something on the screen for one frame. Lengths are pixels, from the top left. */
export type Mark = { readonly at: Vector2; readonly color: Color } & (
  | { readonly kind: 'text'; readonly text: string; readonly scale: number }
  | { readonly kind: 'patch'; readonly size: Vector2; readonly texture: string | null }
  | { readonly kind: 'line'; readonly to: Vector2; readonly thickness: number }
);

const MOST_MARKS = 2000;

/** A player's own actor for making widgets, and for drawing straight on the screen. */
export class HUDActor extends Info {
  static override readonly definition: ClassDefinition = defineClass<HUDActor>({
    name: 'HUDActor',
    doc: "A player's own actor for making widgets, and for drawing straight on the screen.",
    chosenBy: "the GameMode's HUDClass",
    unreal: ['HUD'],
    properties: [setting(pin.bool('ShowHUD'), 'If not, it gets no DrawHUD.')],
    events: [{ name: 'DrawHUD', inputs: [pin.int('SizeX'), pin.int('SizeY')] }],
  });

  showHUD = true;
  /** What it drew in the last frame, from the back to the front. */
  readonly marks: Mark[] = [];
  #isDrawing = false;

  /** Throws outside DrawHUD. */
  draw(mark: Mark): void {
    if (!this.#isDrawing) throw new Refusal('A HUD can only draw during its DrawHUD event. Move this there.');
    if (this.marks.length >= MOST_MARKS)
      throw new Refusal(`A HUD can draw ${MOST_MARKS} things in a frame at the most.`);
    this.marks.push(mark);
  }

  /** @internal */
  redraw(): void {
    const { x, y } = this.world.services.devices.viewport;
    this.marks.length = 0;
    this.#isDrawing = true;
    if (this.showHUD) this.world.lifecycle.raise(this, 'DrawHUD', Math.round(x), Math.round(y));
    this.#isDrawing = false;
  }
}
