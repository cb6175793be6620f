import { html, type TemplateResult } from 'lit';
import type { ScriptObject } from '../../../src/runtime/objects/script-object.js';
import type { Editor } from '../editor.js';
import { row } from '../fields/form.js';
import type { Play } from '../play/play.js';

const MOST_LISTED = 200;

const instanceOf = ({ witness }: ScriptObject): number | undefined => witness?.instance;

function nameOf(object: ScriptObject): string {
  const { name, actorName, className } = object;
  return [...new Set([actorName, name].filter(Boolean))].join(' › ') || `${className} ${instanceOf(object)}`;
}

/** Offers the objects of the Blueprint that is in front, and the one that is being watched. */
export function instancePicker({ store, player }: Editor, { session, cursor }: Play): TemplateResult {
  const { subject } = cursor;
  const className = store.survey.classOf(store.active?.asset ?? '')?.name ?? '';
  const { objects } = session;
  const watched = subject && objects.find((object) => instanceOf(object) === subject.instance);
  const offered = objects.filter(({ scriptClass }) => scriptClass.signature.isA(className));
  const listed = new Set([...offered.slice(0, MOST_LISTED), ...[player.inspected ?? [], watched ?? []].flat()]);
  const choose = ({ target }: Event): void => {
    const instance = Number((target as HTMLSelectElement).value);
    const object = objects.find((each) => instanceOf(each) === instance);
    cursor.subject = object && { instance, className: offered.includes(object) ? className : object.className };
    player.beat();
  };
  const option = (text: string, instance?: number): TemplateResult =>
    html`<option value=${instance ?? ''} .selected=${instance === subject?.instance}>${text}</option>`;
  return row(
    'Watch',
    html`<select aria-label="Instance to watch" @change=${choose}>
      ${option('All instances')}
      ${subject && !watched ? option(`A ${subject.className} that has gone`, subject.instance) : []}
      ${[...listed].map((object) => option(nameOf(object), instanceOf(object)))}
      ${offered.length > MOST_LISTED ? html`<option disabled>For another, click it in the Outliner first</option>` : []}
    </select>`,
    { doc: 'Of its Blueprint, only this one glows, shows its values and stops at breakpoints.' },
  );
}
