import type { PinType } from '../../../src/graph/types/pin-type.js';
import type { Value } from '../../../src/graph/types/values.js';
import type { Editor } from '../editor.js';

/** What the editor of one value is given. The editors of its parts get the same, for each part. */
export interface Field<V extends Value = Value, T extends PinType = PinType> {
  readonly type: T;
  readonly value: V;
  /** Its accessible name. */
  readonly label: string;
  /** It has to fit on a pin. */
  readonly compact: boolean;
  readonly editor: Editor;
  /** What the other things that are edited along with this one have, where that differs. */
  readonly others?: readonly V[];
  /** The level whose actors a reference may name. */
  readonly level?: string;
  /** Changes in a row with the same `gesture` are one step to undo. `part` is the one number of a tuple that changed. */
  change(value: V, gesture?: object, part?: string): void;
}

export const isMixed = ({ others }: Pick<Field, 'others'>): boolean => others !== undefined && others.length > 0;

export const MIXED = 'Multiple';

/** What a box for typing shows. */
export const shownText = (field: Pick<Field, 'others'>, text: string): { text: string; placeholder?: string } =>
  isMixed(field) ? { text: '', placeholder: MIXED } : { text };

/** Draws the editor of any value. Those of containers and structs are handed it, to draw their parts with. */
export type DrawField = (field: Field) => unknown;
