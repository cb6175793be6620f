import { FINGERS } from '../../graph/input/keys.js';
import type { InputSink } from './input-sink.js';

/** In pixels from an element's top left corner. */
export function positionIn(element: Element, { clientX, clientY }: MouseEvent): [number, number] {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Each new touch gets the lowest finger that is free. */
export function listenToTouches(surface: HTMLElement, { send, signal }: InputSink): void {
  const pointers: (number | undefined)[] = Array(FINGERS).fill(undefined);
  const onPointer = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch') return;
    // Or the browser would make a mouse click of it too.
    event.preventDefault();
    const index = pointers.indexOf(event.type === 'pointerdown' ? undefined : event.pointerId);
    if (index < 0) return;
    const isDown = event.type === 'pointerdown' || event.type === 'pointermove';
    pointers[index] = isDown ? event.pointerId : undefined;
    send({ kind: 'touch', finger: index + 1, position: isDown ? positionIn(surface, event) : null });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    surface.addEventListener(type, onPointer, { signal });
}
