// As a part of the library, these give way to a project's own classes of the same names.
export { SaveGame } from '../../../framework/saves/save-game.js';
export {
  ButtonWidget,
  CheckBox,
  ComboBox,
  EditableTextBox,
  ImageWidget,
  ProgressBar,
  SliderWidget,
  TextBlock,
} from '../../../framework/widgets/controls.js';
export {
  CanvasPanel,
  HorizontalBox,
  ScrollBox,
  UniformGridPanel,
  UserWidget,
  VerticalBox,
  WidgetSwitcher,
  WrapBox,
} from '../../../framework/widgets/panels.js';
export { WidgetComponent } from '../../../framework/widgets/widget-component.js';
