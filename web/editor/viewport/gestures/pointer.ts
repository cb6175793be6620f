// What the mouse does in a viewport.
import { hasCtrl } from '../../ui/keys.js';
import type { Grip, SelectMode } from '../arrangement.js';
import { type Eye, look, orbit, pan, zoom } from '../eye.js';
import type { PagePoint, Sight } from '../sight.js';
import { toolsOf } from '../tools.js';
import type { Viewport } from '../viewport.js';
import { startFlying } from './flying.js';

/** What a press turns into. */
interface Gesture {
  move(event: PointerEvent, x: number, y: number): void;
  /** The button came up where it went down. */
  click?(): void;
  end?(isCancelled: boolean): void;
}

/** A press that goes no further than this many pixels is a click. */
const CLICK_REACH = 4;
const VERBS = { translate: 'Move', rotate: 'Rotate', scale: 'Scale' };

const modeOf = (event: MouseEvent): SelectMode => (hasCtrl(event) ? 'toggle' : event.shiftKey ? 'add' : 'only');

function steering(viewport: Viewport, sight: Sight, turn?: (eye: Eye, x: number, y: number) => Eye): Gesture {
  return {
    move(_event, x, y) {
      const { eye } = viewport;
      viewport.eye = turn && !eye.isTop ? turn(eye, x, y) : pan(eye, x, y, sight.size.width);
    },
  };
}

function flying(viewport: Viewport, sight: Sight, press: PointerEvent, signal: AbortSignal): Gesture {
  let hasFlown = false;
  if (!viewport.eye.isTop)
    startFlying(viewport, signal, () => {
      hasFlown = true;
    });
  return { ...steering(viewport, sight, look), click: () => hasFlown || viewport.showMenu(press) };
}

/** With Alt, it is copies that move. */
function handling(viewport: Viewport, sight: Sight, press: PointerEvent): Gesture {
  const { editor, arrangement } = viewport;
  const [world, gesture] = [viewport.world, {}];
  const copies = press.altKey && arrangement.duplicate !== undefined;
  const label = copies ? 'Duplicate' : VERBS[toolsOf(editor).mode];
  let grip: Grip | undefined;
  const takeHold = (): Grip | undefined => {
    if (!world || !copies) return world && arrangement.grip(world);
    const made = editor.edit(label, (transaction) => arrangement.duplicate?.(transaction, world), gesture);
    made?.select();
    return made?.grip;
  };
  return {
    move(event) {
      const shift = sight.gizmo.drag(sight.pointerAt(event), toolsOf(editor));
      grip ??= takeHold();
      editor.edit(label, (transaction) => grip?.put(transaction, shift), gesture);
    },
    end(isCancelled) {
      sight.gizmo.release();
      if (isCancelled) editor.store.takeBack(gesture);
    },
  };
}

/** A click takes what is under it, and a drag each actor whose origin is in the box. */
function selecting(viewport: Viewport, sight: Sight, press: PointerEvent): Gesture {
  const { arrangement } = viewport;
  const box = Object.assign(document.createElement('div'), { className: 'viewport-box' });
  const isInBox = (point: PagePoint | undefined, { left, right, top, bottom }: DOMRect): boolean =>
    point !== undefined &&
    point.clientX >= left &&
    point.clientX <= right &&
    point.clientY >= top &&
    point.clientY <= bottom;
  return {
    click: () => arrangement.select([sight.componentAt(press) ?? []].flat(), modeOf(press)),
    move({ clientX, clientY }) {
      const { left, top } = viewport.getBoundingClientRect();
      const [x, y] = [Math.min(clientX, press.clientX) - left, Math.min(clientY, press.clientY) - top];
      const [width, height] = [Math.abs(clientX - press.clientX), Math.abs(clientY - press.clientY)];
      Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      if (!box.isConnected) viewport.append(box);
    },
    end(isCancelled) {
      if (!box.isConnected) return;
      const [area, { camera }] = [box.getBoundingClientRect(), sight];
      const roots = (viewport.world?.actors ?? []).flatMap((actor) => actor.rootComponent ?? []);
      const inside = roots.filter(
        (root) => arrangement.includes(root) && isInBox(sight.pagePointOf(root.worldLocation, camera), area),
      );
      box.remove();
      if (!isCancelled) arrangement.select(inside, modeOf(press));
    },
  };
}

function gestureOf(viewport: Viewport, sight: Sight, press: PointerEvent, signal: AbortSignal): Gesture {
  if (press.button === 2) return flying(viewport, sight, press, signal);
  if (press.button === 1) return steering(viewport, sight);
  if (!viewport.editor.eyedropper.isActive && sight.gizmo.grab(sight.pointerAt(press)))
    return handling(viewport, sight, press);
  if (press.altKey) return steering(viewport, sight, orbit);
  const picking = selecting(viewport, sight, press);
  return press.pointerType === 'touch' ? { ...steering(viewport, sight, orbit), click: picking.click } : picking;
}

function follow(viewport: Viewport, sight: Sight, canvas: HTMLElement, press: PointerEvent): void {
  const following = new AbortController();
  const { signal } = following;
  const gesture = gestureOf(viewport, sight, press, signal);
  let last: PagePoint | undefined;
  const onMove = (event: PointerEvent): void => {
    const from = last ?? press;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (!last && Math.hypot(x, y) < CLICK_REACH) return;
    last = event;
    gesture.move(event, x, y);
  };
  const end = (isCancelled: boolean): void => {
    following.abort();
    gesture.end?.(isCancelled);
    if (!last && !isCancelled) gesture.click?.();
    viewport.redraw();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    end(true);
  };
  canvas.setPointerCapture(press.pointerId);
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', () => end(false), { signal });
  canvas.addEventListener('lostpointercapture', () => end(true), { signal });
  addEventListener('keydown', onKey, { signal, capture: true });
}

export function listenToPointer(viewport: Viewport, sight: Sight, canvas: HTMLElement, signal: AbortSignal): void {
  const onPress = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    viewport.editor.store.open(viewport.address);
    viewport.focus();
    viewport.catchUp();
    follow(viewport, sight, canvas, event);
  };
  const onHover = (event: PointerEvent): void => {
    if (event.buttons === 0 && sight.gizmo.hover(sight.pointerAt(event))) viewport.redraw();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const [{ x, y }, { width, height }] = [sight.pointerAt(event), sight.size];
    // A pinch comes as a wheel with Ctrl, in much smaller steps.
    const turned = Math.max(-200, Math.min(200, event.deltaY * (event.ctrlKey || event.deltaMode > 0 ? 10 : 1)));
    viewport.eye = zoom(viewport.eye, 1.0015 ** turned, (x * width) / 2, (-y * height) / 2, width);
  };
  canvas.addEventListener('pointerdown', onPress, { signal });
  canvas.addEventListener('pointermove', onHover, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
