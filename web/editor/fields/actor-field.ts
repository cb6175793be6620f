import { html, type TemplateResult } from 'lit';
import { Pipette } from 'lucide';
import { type ActorAddress, findActor, findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { levelScope } from '../../../src/graph/edits/members/values.js';
import type { ClassType } from '../../../src/graph/types/pin-type.js';
import type { ObjectValue } from '../../../src/graph/types/values.js';
import { iconButton } from '../ui/icon.js';
import { notify } from '../ui/toasts.js';
import { chooser } from './choice-fields.js';
import { type Field, isMixed, MIXED } from './field.js';

/** A reference to an actor of the same level, chosen from a list or by clicking it. Only a placed actor can have one. */
export function actorField(field: Field<ObjectValue | null, ClassType>): TemplateResult {
  const { editor, type, value, label, level = '', change } = field;
  const { project, survey } = editor.store;
  const document = findLevel(project, level);
  if (!document) return html`<span class="faint">None</span>`;
  const fits = (className = ''): boolean => survey.catalog.classes.get(className)?.isA(type.className) ?? false;
  const choose = (name: string | undefined): void =>
    change(name === undefined ? null : (levelScope(document, survey.catalog).actorNamed?.(name) ?? null));
  const take = (actor: ActorAddress): void => {
    if (actor.asset !== level) notify(`${actor.name} is in ${actor.asset}. Choose an actor of ${level}.`, 'error');
    else if (fits(findActor(project, actor)?.class)) choose(actor.name);
    else notify(`${label} needs an actor of class ${type.className}, and ${actor.name} is not one.`, 'error');
  };
  const list = chooser<{ title: string; name?: string }>({
    label,
    text: isMixed(field) ? MIXED : (value?.name ?? 'None'),
    choices: () => [
      { title: 'None' },
      ...document.actors.filter((actor) => fits(actor.class)).map(({ name }) => ({ title: name, name })),
    ],
    choose: ({ name }) => choose(name),
  });
  return html`<span class="actor-field">${list}${iconButton(Pipette, `Pick ${label}`, () => editor.eyedropper.start(take))}</span>`;
}
