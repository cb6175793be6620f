import { quote } from '../../../graph/names.js';
import { types } from '../../../graph/types/pin-type.js';
import * as math from '../../../math/color.js';
import { pursueColor } from '../../../math/pursuit.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { breaking, making } from './in-registers.js';
import { describing, formulasIn, pursuits, TOLERANCE } from './spatial-formulas.js';

const describe = describing('Color');
const formula = formulasIn('Color');
const pursuit = pursuits(formula.color, pin.color);
const { color, float, string, vector } = pin;
const [A, B, IN_COLOR] = [color('A'), color('B'), color('InColor')];

function constant(word: string, r: number, g: number, b: number, a = 1): NativeNode {
  const doc = `The colour (${r}, ${g}, ${b}), with an alpha of ${a}.`;
  return formula.color(`Linear Color ${word}`, doc, [word.toLowerCase(), 'colour'], [], () => math.color(r, g, b, a));
}

export const LinearColorWhite = constant('White', 1, 1, 1);
export const LinearColorGray = constant('Gray', 0.5, 0.5, 0.5);
export const LinearColorBlack = constant('Black', 0, 0, 0);
export const LinearColorRed = constant('Red', 1, 0, 0);
export const LinearColorGreen = constant('Green', 0, 1, 0);
export const LinearColorBlue = constant('Blue', 0, 0, 1);
export const LinearColorYellow = constant('Yellow', 1, 1, 0);
export const LinearColorTransparent = constant('Transparent', 0, 0, 0, 0);

export const MakeColor = making(
  describe(['Make Color', 'MakeLinearColor'], 'A colour from its red, green, blue and alpha.', [
    'colour',
    'rgb',
    'makelinearcolor',
  ]),
  types.color,
);

export const BreakColor = breaking(
  describe(['Break Color', 'BreakLinearColor'], 'The red, green, blue and alpha of a colour.', [
    'colour',
    'split',
    'breaklinearcolor',
  ]),
  IN_COLOR,
);

export const HSVToRGB = formula.color(
  'HSV to RGB',
  'A colour from a hue in degrees, and a saturation and a value from 0 to 1.',
  ['colour', 'hue', 'rainbow'],
  [float('H'), float('S'), float('V'), float('A', 1)],
  (h, s, v, a) => math.colorFromHsv({ h, s, v, a }),
);

export const RGBToHSV = defineNode({
  ...describe('RGB to HSV', "A colour's hue in degrees, its saturation, its value and its alpha.", ['colour', 'hue']),
  pure: true,
  inputs: [IN_COLOR],
  outputs: [float('H'), float('S'), float('V'), float('A')],
  run(original) {
    const { h, s, v, a } = math.hsvOf(original);
    return { H: h, S: s, V: v, A: a };
  },
});

export const LerpLinearColor = formula.color(
  ['Lerp (LinearColor)', 'LinearColorLerp'],
  'A colour between A and B, blended channel by channel.',
  ['colour', 'blend', 'mix', 'fade'],
  [A, B, float('Alpha')],
  math.lerpColors,
);

export const LerpUsingHSVLinearColor = formula.color(
  ['Lerp Using HSV (LinearColor)', 'LinearColorLerpUsingHSV'],
  'A colour between A and B, whose hue takes the short way round the colour wheel.',
  ['colour', 'blend', 'hue'],
  [A, B, float('Alpha')],
  math.lerpColorsByHsv,
);

export const CInterpTo = pursuit(
  'CInterp To',
  'A step towards a colour that slows as it gets near, or the whole way if the speed is 0.',
  ['colour', 'smooth', 'fade', 'interpolate'],
  pursueColor,
);

export const LuminanceLinearColor = formula.float(
  ['Luminance (LinearColor)', 'LinearColor_GetLuminance'],
  'How bright a colour looks, from 0 for black to 1 for white.',
  ['colour', 'luminance', 'brightness'],
  [IN_COLOR],
  math.luminance,
);

export const DesaturateLinearColor = formula.color(
  ['Desaturate (LinearColor)', 'LinearColor_Desaturated'],
  'A colour faded towards the grey that is as bright, all the way at 1.',
  ['colour', 'desaturate', 'greyscale', 'grayscale'],
  [IN_COLOR, float('InDesaturation')],
  math.desaturate,
);

export const NewOpacityLinearColor = formula.color(
  ['New Opacity (LinearColor)', 'LinearColor_ToNewOpacity'],
  'The same colour with another alpha.',
  ['colour', 'alpha', 'transparency'],
  [IN_COLOR, float('InOpacity')],
  (original, a) => ({ ...original, a }),
);

export const NearEqualLinearColor = formula.bool(
  ['Near Equal (LinearColor)', 'LinearColor_IsNearEqual'],
  'Whether no channel of two colours differs by more than the tolerance.',
  ['colour', 'nearly', 'same'],
  [A, B, float('Tolerance', TOLERANCE)],
  (a, b, tolerance) => math.colorGap(a, b) <= tolerance,
);

export const ToHex = formula.string(
  ['To Hex', 'ToHex_LinearColor'],
  'A colour as the sRGB code RRGGBBAA.',
  ['colour', 'hexadecimal', 'html'],
  [IN_COLOR],
  math.hexOf,
);

export const FromHex = formula.color(
  'From Hex',
  'The colour that an sRGB code such as #F80, #FF8800 or FF880080 stands for.',
  ['colour', 'hexadecimal', 'html'],
  [string('HexString')],
  (text, context) => {
    const read = math.colorFromHex(text);
    if (!read)
      context.warn(
        `${quote(text)} is not a colour code, so the result is black. Write one such as #FF8800.`,
        'not a colour',
      );
    return read ?? math.color(0, 0, 0, 1);
  },
);

export const ToLinearColorVector = formula.color(
  ['To LinearColor (Vector)', 'Conv_VectorToLinearColor'],
  "An opaque colour with a vector's X, Y and Z as its red, green and blue.",
  ['colour', 'convert'],
  [vector('InVec')],
  ({ x, y, z }) => math.color(x, y, z, 1),
);

export const ToLinearColorFloat = formula.color(
  ['To LinearColor (Float)', 'Conv_FloatToLinearColor', 'Conv_DoubleToLinearColor'],
  'An opaque grey with one number for its red, green and blue.',
  ['colour', 'convert'],
  [float('InFloat')],
  (grey) => math.color(grey, grey, grey, 1),
);

export const ToVectorLinearColor = formula.vector(
  ['To Vector (LinearColor)', 'Conv_LinearColorToVector'],
  "A vector with a colour's red, green and blue as its X, Y and Z.",
  ['colour', 'convert'],
  [color('InLinearColor')],
  ({ r, g, b }) => ({ x: r, y: g, z: b }),
);
