import { PLACEABLE_KINDS } from '../../level/placeables.js';
import { droppedAsset, isDraggingAsset } from '../../ui/dragged-asset.js';
import type { Viewport } from '../viewport.js';

/** Takes what is dragged out of Content or the Place list, and actors that are pasted. */
export function listenToDrops(viewport: Viewport, signal: AbortSignal): void {
  const { commands, store } = viewport.editor;
  const accept = (event: DragEvent): void => {
    if (viewport.isLevel && isDraggingAsset(event, ...PLACEABLE_KINDS)) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    const asset = droppedAsset(event);
    if (!asset) return;
    event.preventDefault();
    store.open(viewport.address);
    viewport.focus();
    commands.run('level.place', { asset, at: { clientX: event.clientX, clientY: event.clientY } });
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (store.active?.asset !== viewport.address.asset || store.active?.kind !== 'viewport') return;
    if (!document.activeElement?.matches('cy-viewport, cy-outliner [role=treeitem]')) return;
    event.preventDefault();
    commands.run('actors.paste', event.clipboardData?.getData('text/plain') ?? '');
  };
  viewport.addEventListener('dragenter', accept, { signal });
  viewport.addEventListener('dragover', accept, { signal });
  viewport.addEventListener('drop', onDrop, { signal });
  document.addEventListener('paste', onPaste, { signal });
}
