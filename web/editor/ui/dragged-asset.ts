// What a row of Content carries while it is dragged to a field or into a viewport.
import type { AssetKind } from '../../../src/graph/documents/formats.js';
import type { MediaKind } from '../../../src/graph/types/pin-type.js';

export interface DraggedAsset {
  readonly kind: AssetKind | MediaKind;
  /** As a value names it: `BP_Door`, or `Fox.glb`. */
  readonly name: string;
}

const TYPE = 'application/x-cyanotype-asset';

/** The text for each type of a drag. Until the drop a browser shows only the types, so one of them tells the kind. */
export const dragDataOf = ({ kind, name }: DraggedAsset): Record<string, string> => ({
  [TYPE]: JSON.stringify({ kind, name }),
  [`${TYPE}.${kind}`]: name,
});

/** Whether an asset of one of these kinds is being dragged. It can be asked at any time during the drag. */
export const isDraggingAsset = ({ dataTransfer }: DragEvent, ...kinds: DraggedAsset['kind'][]): boolean =>
  kinds.some((kind) => dataTransfer?.types.includes(`${TYPE}.${kind}`));

/** Only at the drop. It may come from another tab, so this project need not have it. */
export function droppedAsset({ dataTransfer }: DragEvent): DraggedAsset | undefined {
  try {
    const { kind, name } = JSON.parse(dataTransfer?.getData(TYPE) ?? '');
    return typeof kind === 'string' && typeof name === 'string' ? ({ kind, name } as DraggedAsset) : undefined;
  } catch {
    return undefined;
  }
}
