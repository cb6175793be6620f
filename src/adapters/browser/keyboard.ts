import type { InputSink } from './input-sink.js';
import { keyOfCode } from './key-codes.js';

const FIELDS =
  'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=button], [type=range])';

/** Reloading, full screen and the developer tools stay the browser's, though the game hears of them too. */
const BROWSER_KEYS = new Set(['F5', 'F11', 'F12']);

/** Ctrl with one of these zooms, reloads or reaches the address bar. Shift+Tab is the keyboard's way out of the game. */
function isForBrowser({ code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  if (code === 'Tab') return shiftKey;
  return BROWSER_KEYS.has(code) || ((ctrlKey || metaKey) && /^(Key[RL]|Digit0|Equal|Minus)$/.test(code));
}

/** Sends the keys that are pressed while the focus is in an element. The page around it hears only those that it `keeps`. */
export function listenToKeyboard(
  element: HTMLElement,
  { send, signal }: InputSink,
  keeps: (event: KeyboardEvent) => boolean,
): void {
  const down = new Set<string>();
  const release = (...keys: string[]): void => {
    for (const key of keys) if (down.delete(key)) send({ kind: 'release', key });
  };
  const onDown = (event: KeyboardEvent): void => {
    if (keeps(event)) return;
    event.stopPropagation();
    const target = event.composedPath()[0] as Element;
    const key = keyOfCode(event.code)?.name;
    if (!key || event.isComposing || (target.matches(FIELDS) && key !== 'Escape')) return;
    // A widget that has the focus goes on working from the keyboard.
    if (target === element && !isForBrowser(event)) event.preventDefault();
    if (event.repeat) return;
    down.add(key);
    send({ kind: 'press', key });
  };
  const onUp = ({ code }: KeyboardEvent): void => {
    // A Mac does not tell of keys that come up while Cmd is down.
    if (code.startsWith('Meta')) release(...down);
    else release(keyOfCode(code)?.name ?? '');
  };
  element.addEventListener('keydown', onDown, { signal });
  // The key may come up elsewhere, as when the widget that had the focus has gone.
  addEventListener('keyup', onUp, { signal, capture: true });
}
