// The menus of a node, of a selection and of a pin. They list commands, and leave out those that do not apply.
import type { PinEnd } from '../../../../src/graph/edits/nodes/node-pins.js';
import { fixItems } from '../../problems/fix-items.js';
import { type Menu, showMenu } from '../../ui/menu.js';
import type { Anchor } from '../../ui/popup.js';
import { type FrontGraph, graphCommand, hasSelection } from './front-graph.js';
import { ALIGN_COMMANDS } from './layout.commands.js';

const NODE_MENU = [
  ['graph.open-definition', 'graph.find-uses', 'graph.rename', 'graph.comment-color', 'graph.add-pin'],
  ['graph.cut', 'graph.copy', 'graph.duplicate', 'graph.delete', 'graph.break-all'],
  ['graph.collapse-to-function', 'graph.collapse-to-macro', 'graph.comment'],
  ['debug.add-breakpoint', 'debug.remove-breakpoint', 'debug.condition'],
];

const PIN_MENU = [
  ['graph.wire-to', 'graph.break'],
  ['graph.promote', 'graph.promote-local', 'graph.split', 'graph.recombine', 'graph.reset'],
  ['graph.add-pin', 'graph.rename-pin', 'graph.remove-pin'],
  ['graph.watch', 'graph.unwatch'],
];

const menuOf = (
  { editor: { commands } }: FrontGraph,
  groups: readonly (readonly string[])[],
  argument?: unknown,
): Menu =>
  groups.map((ids) =>
    ids.filter((id) => commands.isEnabled(id, argument)).map((id) => commands.menuItem(id, argument)),
  );

export default [
  graphCommand<{ anchor: Anchor }>({
    id: 'graph.node-menu',
    title: 'Menu of the Selection',
    needsArgument: true,
    when: hasSelection,
    run(front, { anchor = front.view }) {
      const isMany = front.picked.ids.length > 1;
      const arranging = isMany ? [['graph.straighten', 'graph.tidy'], ALIGN_COMMANDS] : [['graph.straighten']];
      const fixes = fixItems(front.editor, front.address, front.node()?.name);
      showMenu(isMany ? 'Selection' : 'Node', [fixes, ...menuOf(front, [...NODE_MENU, ...arranging])], anchor);
    },
  }),
  graphCommand<{ end: PinEnd; anchor: Anchor }>({
    id: 'graph.pin-menu',
    title: 'Menu of a Pin',
    needsArgument: true,
    when: (front, { end }) => front.pin(end),
    run: (front, { end, anchor = front.view }) =>
      showMenu('Pin', menuOf(front, PIN_MENU, { end, node: end?.node }), anchor),
  }),
];
