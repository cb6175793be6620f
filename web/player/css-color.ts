import type { Color } from '../../src/math/color.js';

export const cssColor = ({ r, g, b, a }: Color): string => `color(srgb-linear ${r} ${g} ${b} / ${a})`;
