// How things stood at the cursor: why it stopped, the calls that led there, and the values.

import { html, nothing, type TemplateResult } from 'lit';
import { CircleAlert, History } from 'lucide';
import { pinsOf } from '../../../src/graph/edits/nodes/node-pins.js';
import { findGraph } from '../../../src/graph/edits/project-state.js';
import { Fault } from '../../../src/graph/problems.js';
import { tryReadValue } from '../../../src/graph/types/type-table.js';
import type { Break } from '../../../src/runtime/recording/breakpoints.js';
import type { Moment, NamedValue, StackEntry } from '../../../src/runtime/recording/moment.js';
import { previewOf, previewText } from '../../../src/runtime/recording/previews.js';
import type { Editor } from '../editor.js';
import { section } from '../fields/form.js';
import { nodeAt, placeOf, titleAt } from '../store/node-places.js';
import { icon, iconButton } from '../ui/icon.js';
import { notify } from '../ui/toasts.js';
import { typeLabel } from '../ui/type-look.js';
import { walkRows } from '../ui/walk-rows.js';

const MOST_CALLS = 100;
/** A wait has ended, or a loop or a Sequence has come back. */
const GOING_ON = ['resume', 'again'];
const REASONS: Record<Break['reason'], string> = {
  breakpoint: 'At a breakpoint, before',
  error: 'At an error in',
  step: 'Before',
};

const nodeTitle = ({ store }: Editor, { station }: StackEntry): string =>
  titleAt(store, placeOf(station.address)) ?? 'a node that was deleted';

function stackView(editor: Editor): TemplateResult {
  const { inspection } = editor.debugging;
  const rows = inspection.stack.slice(0, MOST_CALLS).map(
    (
      entry,
    ) => html`<li class="row" role="option" tabindex="-1" aria-selected=${entry === inspection.entry} title=${entry.call.self.name}
      @click=${() => inspection.show(entry)}><span class="grow">${entry.title} <span class="faint">${nodeTitle(editor, entry)}</span></span></li>`,
  );
  const more = inspection.stack.length - MOST_CALLS;
  return html`<ul role="listbox" aria-label="Calls" tabindex="0" @keydown=${walkRows('.row')}>${rows}</ul>
    ${more > 0 ? html`<p class="row faint">And ${more} more.</p>` : nothing}`;
}

/** Those that were typed in are not recorded, so they come from the graph. */
function inputsOf({ store: { project, survey } }: Editor, moment: Moment): NamedValue[] {
  const place = placeOf(moment.stop.station.address);
  const [graph, surveyed, node] = [findGraph(project, place), survey.graphAt(place), nodeAt(project, place)];
  const pins = graph && surveyed && node ? pinsOf(graph, surveyed, node).inputs : [];
  const typed = pins.flatMap(({ pin: name, type, wires, literal, default: fallback, isSelf, folds }) => {
    if (!type || wires.length > 0 || isSelf || folds) return [];
    const value = literal === undefined ? fallback : tryReadValue(literal, type, survey.catalog);
    return value === undefined || value instanceof Fault ? [] : { name, type, value: previewOf(value) };
  });
  return [...moment.inputs(), ...typed];
}

function valuesView(title: string, values: readonly NamedValue[], toChange?: (name: string) => void): unknown {
  const line = ({ name, value, type }: NamedValue): TemplateResult => html`<div class="seen-value">
    <span title=${typeLabel(type)}>${name}</span><output aria-label=${name} aria-live="off">${previewText(value, type)}</output>
    ${toChange ? iconButton(History, `Go to the last change of ${name}`, () => toChange(name)) : nothing}
  </div>`;
  return values.length > 0 ? section(title, values.map(line)) : nothing;
}

export function momentView(
  editor: Editor,
  { reason, message, step }: Break,
  moment: Moment,
  entry: StackEntry,
): TemplateResult {
  const { player, debugging, files } = editor;
  const [innermost] = debugging.inspection.stack;
  const toChangeAmong = (among: 'variables' | 'locals') => (name: string) => {
    const position = moment.lastChange(name, entry.call, among);
    if (position === undefined) notify(`${name} has not changed for as far back as the recording goes.`);
    else if (!player.lookBack((cursor) => cursor.goTo(position)))
      notify(`${name} was last changed by code, a Timeline or the engine, and not by a node.`);
  };
  return html`<p class="stop-reason" role="status">${reason === 'step' && GOING_ON.includes(step.probe.kind) ? 'Going on from' : REASONS[reason]} <b>${nodeTitle(editor, innermost)}</b> in ${innermost.call.self.name || innermost.title}</p>
    ${message ? html`<p class="debug-remark error" role="alert">${icon(CircleAlert)}${files.stored.natives.inSource(message)}</p>` : nothing}
    ${section('Call Stack', stackView(editor))}
    ${entry === innermost ? valuesView('Inputs', inputsOf(editor, moment)) : nothing}
    ${valuesView('Locals', moment.locals(entry), toChangeAmong('locals'))}
    ${valuesView('Variables', moment.variables(entry.call), toChangeAmong('variables'))}`;
}
