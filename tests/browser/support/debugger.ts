// The debugger as a user works it.
import { canvasOf } from './canvas.js';
import { expect } from './editor.js';

export const linesOf = ({ page }) => page.getByRole('log').locator('.log-line');

export function debuggerOf(editor) {
  const canvas = canvasOf(editor);
  const debug = {
    get panel() {
      return editor.page.locator('cy-debugger');
    },
    get calls() {
      return debug.panel.getByRole('listbox', { name: 'Calls' }).getByRole('option');
    },
    value: (section, name) => debug.panel.getByRole('region', { name: section }).getByLabel(name, { exact: true }),
    show: (tab) => editor.page.getByRole('tab', { name: tab }).click(),
    async breakAt(node) {
      await canvas.click(node);
      await editor.page.keyboard.press('F9');
      await expect(editor.node(node)).toHaveAccessibleName(/has a breakpoint/);
    },
    isAt: (node) => expect(editor.page.locator('[aria-current="step"]:visible')).toHaveAttribute('data-node', node),
    /** Presses a key, and waits for the cursor to be at a node. */
    async press(key, node) {
      await editor.page.keyboard.press(key);
      await debug.isAt(node);
    },
    async hover(pin, value) {
      await canvas.moveTo(await canvas.spot(0.5, 0.02));
      await canvas.moveTo(canvas.pin(pin).locator('.socket'));
      await expect(canvas.tooltip.locator('.pin-value')).toHaveText(value);
    },
  };
  return debug;
}
