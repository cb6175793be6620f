// What Get and Set do not reach of buttons, pictures, check boxes and combo boxes.
import { ButtonWidget, CheckBox, ComboBox, ImageWidget } from '../../../framework/widgets/controls.js';
import { LIMITS } from '../../../graph/limits.js';
import { Refusal } from '../../../graph/problems.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineEnum, pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Widgets';
const button = membersOf(ButtonWidget, category);
const checkBox = membersOf(CheckBox, category);
const comboBox = membersOf(ComboBox, category);
const RESULT = 'ReturnValue';

export const IsButtonHovered = button.getter(
  ['Is Button Hovered', 'Widget.IsHovered'],
  'Whether the pointer is on a button.',
  ['mouse', 'over'],
  pin.bool(RESULT),
  (it) => it.isHovered && it.isUsable,
);

export const IsButtonPressed = button.getter(
  ['Is Button Pressed', 'Button.IsPressed'],
  'Whether the player is holding a button down.',
  ['held'],
  pin.bool(RESULT),
  (it) => it.press === 'held' && it.isUsable,
);

export const SetBrushFromTexture = membersOf(ImageWidget, category).setter(
  ['Set Brush from Texture', { name: 'Image.SetBrushFromSoftTexture', pins: { SoftTexture: 'Texture' } }],
  'Changes the picture of an image widget.',
  ['icon'],
  pin.asset('Texture', 'image'),
  'texture',
);

const CheckBoxState = defineEnum('CheckBoxState', ['Unchecked', 'Checked', 'Undetermined']);

export const GetCheckedState = checkBox.getter(
  'Get Checked State',
  'Whether a check box is on, as an enum. It is never Undetermined.',
  ['tick'],
  pin.enum(RESULT, CheckBoxState),
  (it) => (it.isChecked ? 'Checked' : 'Unchecked'),
);

export const SetCheckedState = checkBox.action(
  'Set Checked State',
  'Turns a check box on with Checked, and off with anything else.',
  ['tick'],
  [pin.enum('InCheckedState', CheckBoxState)],
  (it, state) => {
    it.isChecked = state === 'Checked';
  },
);

const keywords = ['combo', 'dropdown', 'list'];
const [COMBO_BOX, OPTION, INDEX] = [pin.target(ComboBox), pin.string('Option'), pin.int('Index')];

export const AddOption = comboBox.action(
  'Add Option',
  'Puts an option last in a combo box.',
  keywords,
  [OPTION],
  (it, option) => {
    if (it.options.length >= LIMITS.widgets)
      throw new Refusal(`A combo box takes ${LIMITS.widgets} options at the most.`);
    it.options = [...it.options, option];
  },
);

export const RemoveOption = defineNode({
  name: 'RemoveOption',
  category,
  doc: 'Takes an option out of a combo box, and says whether it was there. If it was picked, none is.',
  keywords,
  inputs: [COMBO_BOX, OPTION],
  outputs: [pin.bool(RESULT)],
  run(it, option) {
    const index = it.options.indexOf(option);
    if (index < 0) return false;
    it.options = it.options.toSpliced(index, 1);
    if (it.selectedOption === option) it.selectedOption = '';
    return true;
  },
});

export const ClearOptions = comboBox.action(
  'Clear Options',
  'Takes every option out of a combo box.',
  keywords,
  [],
  (it) => Object.assign(it, { options: [], selectedOption: '' }),
);

export const ClearSelection = comboBox.action(
  'Clear Selection',
  'Leaves a combo box with nothing picked.',
  keywords,
  [],
  (it) => {
    it.selectedOption = '';
  },
);

export const GetOptionCount = comboBox.getter(
  'Get Option Count',
  'How many options a combo box has.',
  keywords,
  pin.int(RESULT),
  (it) => it.options.length,
);

export const GetOptionAtIndex = defineNode({
  name: 'GetOptionAtIndex',
  label: 'Get Option at Index',
  category,
  doc: 'The option at an index of a combo box, or an empty string.',
  keywords,
  pure: true,
  inputs: [COMBO_BOX, INDEX],
  outputs: [pin.string(RESULT)],
  run: (it, index) => it.options[index] ?? '',
});

export const FindOptionIndex = defineNode({
  name: 'FindOptionIndex',
  category,
  doc: 'Where an option is in a combo box, from 0, or -1.',
  keywords,
  pure: true,
  inputs: [COMBO_BOX, OPTION],
  outputs: [pin.int(RESULT)],
  run: (it, option) => it.options.indexOf(option),
});

export const GetSelectedIndex = comboBox.getter(
  'Get Selected Index',
  'Which option of a combo box is picked, from 0, or -1.',
  keywords,
  pin.int(RESULT),
  (it) => it.options.indexOf(it.selectedOption),
);

export const SetSelectedIndex = comboBox.action(
  'Set Selected Index',
  'Picks the option at an index of a combo box, or none if there is no such option.',
  keywords,
  [INDEX],
  (it, index) => {
    it.selectedOption = it.options[index] ?? '';
  },
);
