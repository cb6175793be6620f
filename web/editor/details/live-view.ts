// Details for an actor of the game that is playing. Its values are only shown.
import { html, nothing, type TemplateResult } from 'lit';
import type { Actor } from '../../../src/framework/actors/actor.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import { type PinType, types } from '../../../src/graph/types/pin-type.js';
import { valueText } from '../../../src/graph/types/type-table.js';
import type { Value } from '../../../src/graph/types/values.js';
import type { ScriptObject } from '../../../src/runtime/objects/script-object.js';
import { note, row, section } from '../fields/form.js';
import { actorLook } from '../level/actor-look.js';
import { matches } from './value-groups.js';
import type { View } from './view.js';

const LONGEST_TEXT = 400;

function line(label: string, value: Value, type: PinType): TemplateResult {
  const text = valueText(value, type);
  const shown = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  return row(label, html`<output class="live-value" aria-label=${label} aria-live="off">${shown}</output>`);
}

/** A Blueprint's own variables come first. */
function sectionOf(title: string, object: ScriptObject, filter: string): TemplateResult[] {
  const { scriptClass } = object;
  const lines = [...scriptClass.signature.variables]
    .filter(({ name, kind, editable }) => (kind === 'variable' || editable) && matches(filter, name))
    .sort((a, b) => Number(b.kind === 'variable') - Number(a.kind === 'variable'))
    .map((variable) => line(spaced(variable.name), scriptClass.read(object, variable), variable.type));
  return lines.length > 0 ? [section(title, lines)] : [];
}

export function liveView(actor: Actor, when = 'As it is in the game now.'): View {
  const { signature } = actor.scriptClass;
  const { location, rotation, scale } = actor.transform;
  const place = [
    line('Location', location, types.vector),
    line('Rotation', rotation, types.rotator),
    line('Scale', scale, types.vector),
  ];
  return {
    icon: actorLook(signature).icon,
    title: actor.name,
    kind: signature.name,
    body: [note(`${when} Stop to edit the level.`), actor.rootComponent ? section('Transform', place) : nothing],
    values: (filter) => [
      ...sectionOf('Variables', actor, filter),
      ...actor.components.flatMap((component) => sectionOf(component.name, component, filter)),
    ],
  };
}
