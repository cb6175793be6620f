// What a player does to a widget.
import { quote, sameName, suggest } from '../../graph/names.js';
import type { WidgetEvent } from '../input/input-events.js';
import type { World } from '../world/world.js';
import { ButtonWidget, CheckBox, ComboBox, EditableTextBox, SliderWidget } from './controls.js';
import type { Widget } from './widget.js';
import { treeOf } from './widgets.js';

/** Each step of the path is the name or the class of the widget, or of one further out. */
function isAt(widget: Widget | null, path: readonly string[], mayPass = false): boolean {
  if (path.length === 0 || !widget) return path.length === 0;
  const fits = [widget.name, widget.className].some((name) => sameName(name, path[path.length - 1]));
  return fits ? isAt(widget.parent, path.slice(0, -1), true) : mayPass && isAt(widget.parent, path, true);
}

/** Those on the screen, frontmost first. */
const shownIn = (world: World): Widget[] =>
  world.services.widgets.roots.toReversed().flatMap(({ widget }) => treeOf(widget));

/** By a path such as `Play` or `WBP_Menu.Play`. Of several, the frontmost that can be used. */
export function findWidget(world: World, path: string): Widget | undefined {
  const found = shownIn(world).filter((widget) => isAt(widget, path.split('.')));
  return found.find(({ isUsable }) => isUsable) ?? found[0];
}

function useButton(button: ButtonWidget, { kind, value }: WidgetEvent): boolean {
  const tell = (name: string): void => button.world.lifecycle.broadcast(button, name);
  const move = (press: ButtonWidget['press']): void => {
    const wasHeld = button.press === 'held';
    button.press = press;
    if (wasHeld) tell('OnReleased');
    if (press === 'held') tell('OnPressed');
  };
  if (kind === 'click') {
    if (button.press === 'none') move('held');
    move('none');
    tell('OnClicked');
  } else if (kind === 'hover') {
    button.isHovered = Boolean(value);
    if (!value && button.press === 'held') move('none');
    tell(value ? 'OnHovered' : 'OnUnhovered');
  } else if (kind !== 'hold') return false;
  else if (value || button.press === 'held') move(value ? 'held' : 'letGo');
  return true;
}

/** False if the widget is not of a kind that takes it. */
function apply(widget: Widget, event: WidgetEvent): boolean {
  const { kind, value } = event;
  const tell = (name: string, ...inputs: (string | number | boolean)[]): true => {
    widget.world.lifecycle.broadcast(widget, name, ...inputs);
    return true;
  };
  if (widget instanceof ButtonWidget) return useButton(widget, event);
  if (widget instanceof ComboBox && typeof value === 'string' && widget.options.includes(value)) {
    const was = widget.selectedOption;
    widget.selectedOption = value;
    return was === value || tell('OnSelectionChanged', value);
  }
  if (widget instanceof CheckBox && (kind === 'click' || (kind === 'change' && typeof value === 'boolean'))) {
    const was = widget.isChecked;
    widget.isChecked = kind === 'click' ? !was : value === true;
    return was === widget.isChecked || tell('OnCheckStateChanged', widget.isChecked);
  }
  if (widget instanceof SliderWidget && kind === 'change' && typeof value === 'number') {
    widget.value = Math.min(widget.maxValue, Math.max(widget.minValue, value));
    return tell('OnValueChanged', widget.value);
  }
  if (!(widget instanceof EditableTextBox) || widget.isReadOnly || typeof value !== 'string') return false;
  const isChanged = widget.text !== value;
  widget.text = value;
  if (isChanged) tell('OnTextChanged', value);
  return kind !== 'commit' || tell('OnTextCommitted', value, 'OnEnter');
}

/** A page names a widget by its number, and may be a frame behind, so only a name that misses is warned of. */
export function useWidget(world: World, event: WidgetEvent): void {
  const { widget: wanted, kind } = event;
  const widget =
    typeof wanted === 'number' ? shownIn(world).find(({ id }) => id === wanted) : findWidget(world, wanted);
  if ((widget?.isUsable && apply(widget, event)) || typeof wanted === 'number') return;
  const names = shownIn(world).map(({ name }) => name);
  const why = !widget
    ? `There is no widget ${quote(wanted)} on the screen. ${suggest(wanted, names, 'Add it to the viewport first.')}`
    : widget.isUsable
      ? `${wanted} is a ${widget.className}, which takes no such ${kind}.`
      : `${wanted} is hidden or disabled, so a player could not use it.`;
  world.services.log.report('warning', why);
}
