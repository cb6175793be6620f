// A composition from above, with X up and Y to the right, as the top view has it.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { LevelDocument } from '../../../src/graph/documents/documents.js';
import { nameKey } from '../../../src/graph/names.js';
import { outlineOf, reachOf, type TileOutline } from '../../../src/graph/project/tiles.js';
import type { Editor } from '../editor.js';
import type { ViewedLevel } from './level-views.js';

const OUTLINES = new WeakMap<LevelDocument, TileOutline | undefined>();

function outlineFor(document: LevelDocument): TileOutline | undefined {
  if (!OUTLINES.has(document)) OUTLINES.set(document, outlineOf(document));
  return OUTLINES.get(document);
}

/** The left, the top, the width and the height of a tile, with some room all round. */
const boxOf = ({ bounds: [least, most] }: TileOutline, room = 0): number[] => [
  least[1] - room,
  -most[0] - room,
  most[1] - least[1] + 2 * room,
  most[0] - least[0] + 2 * room,
];

export function tileMap({ levels: views, player }: Editor, levels: readonly ViewedLevel[]): TemplateResult {
  const { composition } = levels[0].asset.document;
  const tiles = levels.flatMap((level) => {
    const outline = level.role === 'tile' ? outlineFor(level.asset.document) : undefined;
    return outline && composition ? { level, outline, reach: reachOf(outline, composition) } : [];
  });
  if (tiles.length === 0) return html`<p class="empty">Each other level in this one's folder shows here as a tile.</p>`;
  const world = player.game?.world;
  const states = new Map(world?.streaming.levels.map(({ name, state }) => [nameKey(name), state]));
  const boxes = tiles.map(({ outline, reach, level }) => boxOf(outline, level.isCurrent ? reach : 200));
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  const dot = Math.max(right - left, bottom - top) / 60;
  const shapes = tiles.map(({ level: { name, isCurrent, isShown }, outline, reach }) => {
    const [[x, y, width, height], around] = [boxOf(outline, dot / 4), boxOf(outline, reach)];
    return svg`<g class="tile ${isCurrent ? 'current' : ''} ${isShown ? 'shown' : ''}" data-state=${states.get(nameKey(name)) ?? nothing}>
      <rect class="ground" x=${x} y=${y} width=${width} height=${height} @click=${() => views.makeCurrent(name)}><title>${name}, loaded within ${reach / 100} m</title></rect>
      <rect class="reach" x=${around[0]} y=${around[1]} width=${around[2]} height=${around[3]} rx=${reach}></rect>
    </g>`;
  });
  const at = world?.playerController?.pawn?.location;
  return html`<svg class="tile-map" role="img" aria-label="Map of the tiles" viewBox="${left} ${top} ${right - left} ${bottom - top}">
    ${shapes}${at ? svg`<circle cx=${at.y} cy=${-at.x} r=${dot}></circle>` : nothing}
  </svg>`;
}
