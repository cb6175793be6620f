// What is on screen, each with a list of what it shows, so that the stage redraws only what an edit has touched.

import { html } from 'lit';
import { endKey } from '../../../../src/graph/edits/nodes/wiring.js';
import { nameKey } from '../../../../src/graph/names.js';
import type { GraphCanvas } from '../graph-canvas.js';
import type { Figure } from '../scene/figure.js';
import { type Box, overlaps } from '../scene/geometry.js';
import type { PlacedWire, Scene } from '../scene/scene.js';
import { wirePath } from '../scene/wire-path.js';
import { watchesIn } from '../watches.js';
import { commentTemplate } from './comment-template.js';
import type { PlacedDrawing, WireDrawing } from './lit-plugin.js';
import { nodeTemplate } from './node-template.js';
import { pinColor, wireTemplate } from './wire-template.js';

export const wireId = ({ from, to }: PlacedWire): string => `${endKey(from)} ${endKey(to)}`;

export function nodeDrawings(canvas: GraphCanvas, scene: Scene, view: Box): PlacedDrawing[] {
  const { isDetailed } = canvas.camera;
  const { held, aim } = canvas.wiring;
  const watches = watchesIn(canvas.editor, canvas.graphAddress);
  // Taking away the node that has the focus would leave the keyboard nowhere.
  const ids = new Set([...scene.nodesIn(view), ...canvas.keyboardFocus.nodes]);
  return [...ids].flatMap((id) => {
    const [figure, at] = [scene.figureOf(id) as Figure, scene.boxOf(id)];
    if (!at) return [];
    const [marks, change] = [canvas.marks.on(id), canvas.marks.changes.of(id)];
    const state = {
      isSelected: canvas.selected.nodes.has(id),
      isDetailed,
      problems: canvas.problemsOn(id),
      marks,
      change,
    };
    const problems = state.problems.map(({ kind, text }) => kind + text).join();
    const watched = watches.filter((key) => key.split('.')[1] === nameKey(id)).join();
    const values = watched && canvas.editor.player.current ? canvas.marks : undefined;
    const wiring = isDetailed ? [held, aim?.node === id && aim] : [];
    return {
      id: `node ${id}`,
      layer: 'node',
      at,
      shows: [
        figure.node,
        figure.key,
        scene.survey.scope.catalog,
        state.isSelected,
        isDetailed,
        problems,
        watched,
        values,
        marks.breakpoint,
        marks.cursor,
        marks.heat,
        change,
        ...wiring,
      ],
      template: () => nodeTemplate(canvas, figure, state),
    };
  });
}

export function commentDrawings(canvas: GraphCanvas, scene: Scene, view: Box): PlacedDrawing[] {
  return scene.comments.flatMap((comment) => {
    const [at, isSelected] = [scene.commentBoxOf(comment), canvas.selected.comments.has(comment.name)];
    if (!overlaps(view, at)) return [];
    return {
      id: `comment ${comment.name}`,
      layer: 'comment',
      at,
      shows: [comment, at.width, at.height, isSelected, canvas.camera.isDetailed],
      template: () => commentTemplate(canvas, comment, at, isSelected),
    };
  });
}

const GHOST = { width: 160, height: 56 };

export function ghostDrawings({ marks }: GraphCanvas, view: Box): PlacedDrawing[] {
  return marks.changes.ghosts
    .map(({ id, title, x, y }): PlacedDrawing & { at: Box } => ({
      id: `ghost ${id}`,
      layer: 'comment',
      at: { x, y, ...GHOST },
      shows: [title],
      template: () =>
        html`<div class="ghost" data-change="removed" role="img" aria-label="${title}, removed" style="width: ${GHOST.width}px; height: ${GHOST.height}px">${title}</div>`,
    }))
    .filter(({ at }) => overlaps(view, at));
}

export function wireDrawings(canvas: GraphCanvas, scene: Scene, view: Box): WireDrawing[] {
  const { marks } = canvas;
  return scene.wiresIn(view).map((wire) => {
    const { from, to, kind } = wire;
    const [output, input] = [scene.pinAt(from), scene.pinAt(to)];
    const isStale = output?.isStale || input?.isStale || scene.isClashing(wire);
    const look = {
      path: wirePath(wire.start, wire.end),
      color: isStale ? 'var(--error)' : pinColor(output ?? {}),
      classes: [
        kind,
        isStale && 'stale',
        canvas.wiring.isMoving(wire) && 'lifted',
        !canvas.camera.isDetailed && 'far',
        marks.hasFired(from) && 'fired',
        marks.changes.isNewWire(from, to) && 'added',
      ]
        .filter(Boolean)
        .join(' '),
    };
    const id = wireId(wire);
    return {
      id,
      source: from.node,
      target: to.node,
      shows: Object.values(look),
      template: () => wireTemplate(id, look),
    };
  });
}
