import type { IconNode } from 'lucide';
import { CanvasTexture, PointsMaterial, SRGBColorSpace } from 'three';

/** Across, in pixels of the page. */
export const BADGE_SIZE = 28;

const SIDE = 64;

/** The outline that an element of an icon draws. */
function pathOf([tag, attributes]: IconNode[number]): Path2D {
  const number = (name: string): number => Number(attributes[name] ?? 0);
  const path = new Path2D(tag === 'polyline' ? `M${attributes.points}` : String(attributes.d ?? ''));
  if (tag === 'circle') path.arc(number('cx'), number('cy'), number('r'), 0, 2 * Math.PI);
  if (tag === 'rect') path.roundRect(number('x'), number('y'), number('width'), number('height'), number('rx'));
  if (tag === 'line') path.moveTo(number('x1'), number('y1'));
  if (tag === 'line') path.lineTo(number('x2'), number('y2'));
  return path;
}

/** Draws points as an icon on a dark disc, at one size however far away they are. Their colours tint the icon. */
export function badgeMaterial(icon: IconNode): PointsMaterial {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.assign(context, {
    fillStyle: '#14171cd0',
    strokeStyle: 'white',
    lineWidth: 2,
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.arc(SIDE / 2, SIDE / 2, SIDE / 2 - 1, 0, 2 * Math.PI);
  context.fill();
  context.setTransform(1.6, 0, 0, 1.6, SIDE / 2 - 19.2, SIDE / 2 - 19.2);
  for (const element of icon) context.stroke(pathOf(element));
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const flat = { sizeAttenuation: false, depthTest: false, transparent: true, toneMapped: false };
  return new PointsMaterial({ map, size: BADGE_SIZE, vertexColors: true, ...flat });
}
