import type { Editor } from '../editor.js';
import type { Menu } from '../ui/menu.js';

const GROUPS = [
  ['actors.add-reference', 'actors.add-event', 'actors.open-class'],
  ['actors.cut', 'actors.copy', 'actors.paste', 'actors.duplicate'],
  ['actors.attach', 'actors.detach', 'actors.move-to-level'],
  ['actors.rename', 'actors.delete'],
];

/** What can be done to the actors that are selected. */
export const actorMenu = ({ commands }: Editor): Menu => GROUPS.map((ids) => ids.map((id) => commands.menuItem(id)));
