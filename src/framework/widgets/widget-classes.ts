import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { ButtonWidget, CheckBox, EditableTextBox, ImageWidget, ProgressBar, SliderWidget, TextBlock } from './controls.js';
import { CanvasPanel, HorizontalBox, ScrollBox, UserWidget, VerticalBox } from './panels.js';
import { WidgetComponent } from './widget-component.js';

export const WIDGET_CLASSES: readonly NativeClass[] = [
  UserWidget,
  CanvasPanel,
  HorizontalBox,
  VerticalBox,
  ScrollBox,
  TextBlock,
  ButtonWidget,
  ImageWidget,
  ProgressBar,
  SliderWidget,
  CheckBox,
  EditableTextBox,
  WidgetComponent,
];
