import { CircleAlert, CircleDot, CircleHelp, CircleOff } from 'lucide';
import { Refusal } from '../../../src/graph/problems.js';
import { isPure } from '../../../src/graph/signatures/node-signature.js';
import type { Editor } from '../editor.js';
import { askText } from '../graph/actions/ask-text.js';
import { type FrontGraph, graphCommand, hasNodes } from '../graph/actions/front-graph.js';
import type { Command } from '../shell/commands.js';
import type { NodePlace } from '../store/node-places.js';
import type { Anchor } from '../ui/popup.js';

/** The selected nodes that a pulse runs. */
function stoppable({ picked, survey, address }: FrontGraph): NodePlace[] {
  return picked.ids.flatMap((node) => {
    const typed = survey.nodeNamed(node);
    return typed && !isPure(typed.shape) && typed.signature.look !== 'reroute' ? { ...address, node } : [];
  });
}

const lacking = (front: FrontGraph): NodePlace[] =>
  stoppable(front).filter((place) => !front.editor.debugging.breakpoints.at(place));

function toggle(front: FrontGraph): void {
  const { breakpoints } = front.editor.debugging;
  const [all, added] = [stoppable(front), lacking(front)];
  if (all.length === 0)
    throw new Refusal('Play can only stop at a node that a white wire runs. Choose the node that uses this one.');
  if (added.length === 0) breakpoints.remove(all);
  for (const place of added) breakpoints.set(place);
}

export function askForCondition(
  { debugging: { breakpoints } }: Editor,
  place: NodePlace,
  anchor: Anchor,
): Promise<void> {
  return askText('Stop only if, such as Health < 10', breakpoints.at(place)?.condition ?? '', anchor, (condition) =>
    breakpoints.set(place, { condition, isEnabled: true }),
  );
}

const category = 'Debug';

export default [
  graphCommand({
    id: 'debug.add-breakpoint',
    title: 'Add Breakpoint',
    category,
    icon: CircleDot,
    keys: ['F9'],
    within: 'html',
    when: (front) => hasNodes(1)(front) && (lacking(front).length > 0 || stoppable(front).length === 0),
    run: toggle,
  }),
  graphCommand({
    id: 'debug.remove-breakpoint',
    title: 'Remove Breakpoint',
    category,
    icon: CircleOff,
    keys: ['F9'],
    within: 'html',
    when: (front) => stoppable(front).length > 0 && lacking(front).length === 0,
    run: toggle,
  }),
  graphCommand({
    id: 'debug.condition',
    title: 'Breakpoint Condition…',
    category,
    icon: CircleHelp,
    when: (front) => front.pickedCount === 1 && stoppable(front).length === 1,
    run(front) {
      const [place] = stoppable(front);
      return askForCondition(front.editor, place, front.anchorOf(place.node));
    },
  }),
  {
    id: 'debug.remove-breakpoints',
    title: 'Remove All Breakpoints',
    category,
    icon: CircleOff,
    isEnabled: ({ debugging }) => debugging.breakpoints.all.length > 0,
    run: ({ debugging: { breakpoints } }) => breakpoints.remove(breakpoints.all),
  },
  {
    id: 'debug.break-on-errors',
    title: 'Break on Errors',
    category,
    icon: CircleAlert,
    isOn: ({ debugging }) => debugging.breakpoints.breaksOnErrors,
    run({ debugging: { breakpoints } }) {
      breakpoints.breaksOnErrors = !breakpoints.breaksOnErrors;
    },
  },
] satisfies Command<never>[];
