import type { Editor } from '../editor.js';

export type ToolMode = 'translate' | 'rotate' | 'scale';

/** How things are moved, in every viewport. */
export interface Tools {
  readonly mode: ToolMode;
  readonly isLocal: boolean;
  readonly snaps: boolean;
  /** In centimetres, in degrees, and as a factor. */
  readonly steps: Readonly<Record<ToolMode, number>>;
  readonly showsGrid: boolean;
}

const KEY = 'viewport tools';
const USUAL: Tools = {
  mode: 'translate',
  isLocal: false,
  snaps: true,
  steps: { translate: 10, rotate: 15, scale: 0.25 },
  showsGrid: true,
};

export const toolsOf = ({ preferences }: Editor): Tools => preferences.get<Tools>(KEY) ?? USUAL;

export function setTools(editor: Editor, changes: Partial<Tools>): void {
  editor.preferences.set(KEY, { ...toolsOf(editor), ...changes });
  editor.store.announce();
}

export const snapped = (value: number, { snaps, steps }: Tools, mode: ToolMode): number =>
  snaps ? Math.round(value / steps[mode]) * steps[mode] : Math.round(value * 100) / 100;
