import { type Color, WHITE } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, knownAs, pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import { type ColorInput, readColor } from '../given.js';
import { drawnFields } from '../scene/drawn-fields.js';

export const HorizontalTextAlignment = knownAs(
  defineEnum('HorizontalTextAlignment', ['Left', 'Center', 'Right']),
  'HorizTextAligment',
);
export const VerticalTextAlignment = knownAs(
  defineEnum('VerticalTextAlignment', ['TextTop', 'TextCenter', 'TextBottom']),
  'VerticalTextAligment',
);

/** Words that stand in the world. They face along its forward axis. */
export class TextRenderComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<TextRenderComponent>({
    name: 'TextRenderComponent',
    doc: 'Words that stand in the world, like a sign.',
    properties: [
      { pin: pin.text('Text'), field: 'text', doc: 'What it says.', editable: true },
      {
        pin: pin.color('TextRenderColor'),
        field: 'textRenderColor',
        doc: 'The colour of the letters.',
        editable: true,
      },
      { pin: pin.float('WorldSize'), field: 'worldSize', doc: 'How tall a line is, before scaling.', editable: true },
      {
        pin: pin.enum('HorizontalAlignment', HorizontalTextAlignment),
        field: 'horizontalAlignment',
        doc: "Which part of each line lies at the component's location.",
        editable: true,
      },
      {
        pin: pin.enum('VerticalAlignment', VerticalTextAlignment),
        field: 'verticalAlignment',
        doc: "Which part of the text lies at the component's height.",
        editable: true,
      },
    ],
  });

  static {
    drawnFields(TextRenderComponent, {
      text: 'Text',
      worldSize: 26,
      horizontalAlignment: 'Left',
      verticalAlignment: 'TextBottom',
    });
  }

  declare text: string;
  declare worldSize: number;
  declare horizontalAlignment: (typeof HorizontalTextAlignment.entries)[number];
  declare verticalAlignment: (typeof VerticalTextAlignment.entries)[number];
  #textRenderColor: Color = WHITE;

  get textRenderColor(): Color {
    return this.#textRenderColor;
  }

  set textRenderColor(given: ColorInput) {
    this.#textRenderColor = readColor(given, 'textRenderColor');
    this.renderStateChanged();
  }
}
