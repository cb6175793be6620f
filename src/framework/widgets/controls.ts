// The widgets that show something, and those that a player uses.
import { type Color, color, WHITE } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, knownAs, pin } from '../../runtime/definitions/pin.js';
import { PanelWidget } from './panels.js';
import { editable, Widget } from './widget.js';

export const TextJustification = knownAs(defineEnum('TextJustification', ['Left', 'Center', 'Right']), 'TextJustify');
export const TextCommit = defineEnum('TextCommit', ['Default', 'OnEnter', 'OnUserMovedFocus', 'OnCleared']);

const ACCENT = color(0.02, 0.2, 0.66, 1);

export abstract class TextWidget extends Widget {
  static override readonly definition: ClassDefinition = defineClass<TextWidget>({
    name: 'TextWidget',
    doc: 'A widget with words in it.',
    abstract: true,
    properties: [
      editable(pin.text('Text'), 'text', 'What it says.'),
      editable(
        pin.color('TextColor'),
        'textColor',
        'The colour of its letters.',
        'ColorAndOpacity',
        'DefaultColorAndOpacity',
        'ForegroundColor',
      ),
      editable(pin.float('FontSize'), 'fontSize', 'The size of its letters.'),
      editable(pin.bool('Bold'), 'isBold', 'Whether its letters are heavy.'),
    ],
  });

  text = '';
  textColor: Color = WHITE;
  fontSize = 24;
  isBold = false;
}

export class TextBlock extends TextWidget {
  static override readonly definition: ClassDefinition = defineClass<TextBlock>({
    name: 'TextBlock',
    doc: 'Some words.',
    unreal: ['RichTextBlock'],
    properties: [
      editable(pin.enum('Justification', TextJustification), 'justification', 'The side that its lines keep to.'),
    ],
  });

  override text = 'Text';
  justification: (typeof TextJustification.entries)[number] = 'Left';
}

export class ButtonWidget extends PanelWidget {
  static override readonly definition: ClassDefinition = defineClass<ButtonWidget>({
    name: 'ButtonWidget',
    doc: 'Something to click. It shows its text, and any widgets that it holds.',
    unreal: ['Button'],
    properties: TextWidget.definition.properties as never,
    dispatchers: ['OnClicked', 'OnPressed', 'OnReleased', 'OnHovered', 'OnUnhovered'].map((name) => ({ name })),
  });

  text = 'Button';
  textColor: Color = WHITE;
  fontSize = 24;
  isBold = false;
  override backgroundColor: Color = ACCENT;
  override padding = 12;
  override spacing = 8;
  override cornerRadius = 8;
  /** @internal The pointer is on it. */
  isHovered = false;
  /** @internal After `letGo`, the click that follows is of the same press. */
  press: 'none' | 'held' | 'letGo' = 'none';
}

export class ImageWidget extends Widget {
  static override readonly definition: ClassDefinition = defineClass<ImageWidget>({
    name: 'ImageWidget',
    doc: 'A picture, or with none, a patch of colour.',
    unreal: ['Image'],
    properties: [
      editable(pin.asset('Texture', 'image'), 'texture', 'The picture.'),
      editable(pin.color('Color'), 'color', 'Its colour, which tints a picture.', 'ColorAndOpacity', 'BrushTintColor'),
      editable(pin.float('CornerRadius'), 'cornerRadius', 'How round its corners are.'),
    ],
  });

  texture: string | null = null;
  color: Color = WHITE;
  cornerRadius = 0;
  override size = { x: 64, y: 64 };
}

export class ProgressBar extends Widget {
  static override readonly definition: ClassDefinition = defineClass<ProgressBar>({
    name: 'ProgressBar',
    doc: 'A bar that is partly filled, as for health.',
    properties: [
      editable(pin.float('Percent'), 'percent', 'How full it is, from 0 to 1.'),
      editable(pin.color('FillColor'), 'fillColor', 'The colour of the part that is filled.', 'FillColorAndOpacity'),
      editable(pin.color('BackgroundColor'), 'backgroundColor', 'The colour of the rest.'),
    ],
  });

  percent = 0;
  fillColor: Color = ACCENT;
  backgroundColor: Color = color(0, 0, 0, 0.5);
}

export class SliderWidget extends Widget {
  static override readonly definition: ClassDefinition = defineClass<SliderWidget>({
    name: 'SliderWidget',
    doc: 'A number that the player drags.',
    unreal: ['Slider'],
    properties: [
      editable(pin.float('Value'), 'value', 'Where it is.'),
      editable(pin.float('MinValue'), 'minValue', 'Its value at the left.'),
      editable(pin.float('MaxValue'), 'maxValue', 'Its value at the right.'),
      editable(pin.float('StepSize'), 'stepSize', 'How far it goes in one step.'),
      editable(pin.color('Color'), 'color', 'The colour of its handle.', 'SliderHandleColor'),
    ],
    dispatchers: [{ name: 'OnValueChanged', inputs: [pin.float('Value')] }],
  });

  value = 0;
  minValue = 0;
  maxValue = 1;
  stepSize = 0.05;
  color: Color = ACCENT;
}

export class CheckBox extends TextWidget {
  static override readonly definition: ClassDefinition = defineClass<CheckBox>({
    name: 'CheckBox',
    doc: 'Something that the player turns on and off, with its text beside it.',
    properties: [editable(pin.bool('IsChecked'), 'isChecked', 'Whether it is on.', 'Checked')],
    dispatchers: [{ name: 'OnCheckStateChanged', inputs: [pin.bool('IsChecked')] }],
  });

  isChecked = false;
}

export class EditableTextBox extends TextWidget {
  static override readonly definition: ClassDefinition = defineClass<EditableTextBox>({
    name: 'EditableTextBox',
    doc: 'A line that the player types in.',
    unreal: ['EditableText', 'MultiLineEditableText', 'MultiLineEditableTextBox'],
    properties: [
      editable(pin.text('HintText'), 'hintText', 'What it shows while it is empty.'),
      editable(pin.bool('IsReadOnly'), 'isReadOnly', 'The player cannot change it.'),
      editable(pin.bool('IsPassword'), 'isPassword', 'It shows dots in place of its letters.'),
    ],
    dispatchers: [
      { name: 'OnTextChanged', inputs: [pin.text('Text')] },
      { name: 'OnTextCommitted', inputs: [pin.text('Text'), pin.enum('CommitMethod', TextCommit)] },
    ],
  });

  hintText = '';
  isReadOnly = false;
  isPassword = false;
}

export class ComboBox extends Widget {
  static override readonly definition: ClassDefinition = defineClass<ComboBox>({
    name: 'ComboBox',
    doc: 'A list that drops down, from which the player picks one.',
    unreal: ['ComboBoxString'],
    properties: [
      editable(pin.array(pin.string('Options')), 'options', 'What can be picked.', 'DefaultOptions'),
      editable(pin.string('SelectedOption'), 'selectedOption', 'The one that is picked. Empty for none.'),
    ],
    dispatchers: [{ name: 'OnSelectionChanged', inputs: [pin.string('SelectedItem')] }],
  });

  options: string[] = [];
  selectedOption = '';
}
