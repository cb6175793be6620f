import { chordOf } from '../ui/keys.js';

const CHORDS = ['Escape', 'Pause', 'Alt+P', 'Alt+N', 'Ctrl+S', 'Ctrl+K'];

/** The few keys that still work the editor while the game has the keyboard. */
export const isEditorKey = (event: KeyboardEvent): boolean => CHORDS.includes(chordOf(event));
