import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { Button, CheckBox, EditableTextBox, ImageWidget, ProgressBar, Slider, TextBlock } from './controls.js';
import { CanvasPanel, HorizontalBox, ScrollBox, UserWidget, VerticalBox } from './panels.js';
import { WidgetComponent } from './widget-component.js';

export const WIDGET_CLASSES: readonly NativeClass[] = [
  UserWidget,
  CanvasPanel,
  HorizontalBox,
  VerticalBox,
  ScrollBox,
  TextBlock,
  Button,
  ImageWidget,
  ProgressBar,
  Slider,
  CheckBox,
  EditableTextBox,
  WidgetComponent,
];
