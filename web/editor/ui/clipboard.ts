import { Refusal } from '../../../src/graph/problems.js';

function denied(): never {
  throw new Refusal('The browser did not let the editor use the clipboard. Allow it in the settings for this page.');
}

export const writeClipboard = (text: string): Promise<void> => navigator.clipboard.writeText(text).catch(denied);

export const readClipboard = (): Promise<string> => navigator.clipboard.readText().catch(denied);
