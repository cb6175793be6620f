import { findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { levelScope } from '../../../src/graph/edits/members/values.js';
import type { Catalog } from '../../../src/graph/signatures/catalog.js';
import { WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import type { SimpleType } from '../../../src/graph/types/pin-type.js';
import './fields.css';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Json } from '../../../src/graph/json/json.js';
import { printJson } from '../../../src/graph/json/print-json.js';
import { Fault } from '../../../src/graph/problems.js';
import { isContainer, type PinType } from '../../../src/graph/types/pin-type.js';
import { fieldsOf, toFile, tryReadValue, zeroOf } from '../../../src/graph/types/type-table.js';
import type { Value } from '../../../src/graph/types/values.js';
import type { Editor } from '../editor.js';
import { actorField } from './actor-field.js';
import { assetField, classField, enumField, levelField } from './choice-fields.js';
import { colorField } from './color-field.js';
import { arrayField, keyedField, structField } from './compound-fields.js';
import { type DrawField, type Field, isMixed, MIXED, shownText } from './field.js';
import { numberField, tupleField } from './number-fields.js';
import { typing } from './typing.js';

export interface ValueFieldOptions {
  readonly type: PinType;
  /** In file form. Without one, the field shows `fallback`. */
  readonly value: Json | undefined;
  /** The type's zero if absent. */
  readonly fallback?: Value;
  readonly label: string;
  /** For a pin: one line, exactly as wide as `compactWidth` says. */
  readonly compact?: boolean;
  readonly editor: Editor;
  /** What the other things that are edited along with this one have. */
  readonly others?: readonly Pick<ValueFieldOptions, 'value' | 'fallback'>[];
  /** The level whose actors a reference may name. */
  readonly level?: string;
  /** `forOthers` holds what each of those becomes, since one number of a vector may be all that changed. */
  onChange(json: Json, gesture?: object, forOthers?: readonly Json[]): void;
}

const boolField = ({ value, label, others, change }: Field<boolean>): TemplateResult =>
  html`<input type="checkbox" aria-label=${label} .checked=${live(value)} .indeterminate=${live(isMixed({ others }))} @change=${() => change(!value)} />`;

const textField = ({ type, value, label, compact, others, change }: Field<string>): TemplateResult =>
  typing({
    ...shownText({ others }, value),
    label,
    isMultiline: !compact && type.kind !== 'name',
    accept: (text) => void change(text),
  });

const noLiteral = (words: string) => (): TemplateResult => html`<span class="faint">${words}</span>`;

/** Each type's editor, and its width on a pin. One with no width is only ever wired or split there. */
const EDITORS: {
  readonly [Kind in PinType['kind']]: readonly [draw: (field: never, draw: DrawField) => unknown, width?: number];
} = {
  bool: [boolField, 16],
  byte: [numberField, 44],
  int: [numberField, 48],
  int64: [numberField, 72],
  float: [numberField, 52],
  string: [textField, 104],
  name: [(field: Field<string, SimpleType>) => (field.type.isLevel ? levelField : textField)(field), 104],
  text: [textField, 104],
  vector: [tupleField, 168],
  vector2: [tupleField, 112],
  rotator: [tupleField, 168],
  color: [colorField, 40],
  enum: [enumField, 120],
  class: [classField, 128],
  asset: [assetField, 120],
  transform: [structField],
  struct: [structField],
  array: [arrayField],
  set: [keyedField],
  map: [keyedField],
  object: [actorField],
  event: [noLiteral('Set in a graph')],
  timer: [noLiteral('Set in a graph')],
  wildcard: [noLiteral('Takes what is wired in')],
};

/** It has no way to show several values at once. */
const isWhole = (type: PinType): boolean =>
  type.kind === 'color' || (type.kind !== 'object' && compactWidth(type) === 0);

const mixedField = ({ label, value, change }: Field): TemplateResult =>
  html`<button type="button" class="button" aria-label="${label}: multiple values" title="Give them all what the one that was selected last has" @click=${() => change(value)}>${MIXED} values</button>`;

const draw: DrawField = (field) =>
  isMixed(field) && isWhole(field.type) ? mixedField(field) : EDITORS[field.type.kind][0](field as never, draw);

/** In pixels, known without measuring. 0 for a type that has no editor on a pin. */
export const compactWidth = (type: PinType): number => EDITORS[type.kind][1] ?? 0;

/** A reference, an event and the like can only come by a wire. */
export const hasLiteral = (type: PinType): boolean =>
  'item' in type ? hasLiteral(type.item) : compactWidth(type) > 0 || fieldsOf(type).length > 0;

/** An actor, or a container of them. */
export const isActorReference = (type: PinType, catalog: Catalog): boolean =>
  'item' in type
    ? isActorReference(type.item, catalog)
    : type.kind === 'object' && (catalog.classes.get(type.className)?.isA(WELL_KNOWN.actor) ?? false);

/** Whether its editor needs more room than there is beside a label. */
export const isWide = (type: PinType): boolean => isContainer(type) || fieldsOf(type).length > 2;

/** The editor of a value of any type. */
export function valueField(options: ValueFieldOptions): unknown {
  const { type, label, compact = false, editor, level, onChange } = options;
  if (compact && compactWidth(type) === 0) return nothing;
  const { project, survey } = editor.store;
  const document = level === undefined ? undefined : findLevel(project, level);
  const scope = document ? levelScope(document, survey.catalog) : survey.catalog;
  const [{ value, fault }, ...rest] = [options, ...(options.others ?? [])].map(({ value: json, fallback }) => {
    const read = json === undefined ? undefined : tryReadValue(json, type, scope);
    const isSound = read !== undefined && !(read instanceof Fault);
    return { value: isSound ? read : (fallback ?? zeroOf(type)), fault: read instanceof Fault ? read.text : undefined };
  });
  const differs = (other: Value): boolean => printJson(toFile(other, type)) !== printJson(toFile(value, type));
  const others = rest.map((each) => each.value).filter(differs);
  const change = (changed: Value, gesture?: object, part?: string): void => {
    const forOther = (other: Value): Value =>
      part === undefined ? changed : ({ ...(other as object), [part]: (changed as never)[part] } as unknown as Value);
    const forOthers = rest.map((each) => toFile(forOther(each.value), type));
    if (fault || gesture || others.length > 0 || differs(changed)) onChange(toFile(changed, type), gesture, forOthers);
  };
  return html`<div class="field ${compact ? 'compact' : ''} ${fault ? 'faulty' : ''}" title=${fault ?? nothing} style=${styleMap({ width: compact ? `${compactWidth(type)}px` : undefined })}>
    ${draw({ type, value, label, compact, editor, level, others, change })}
  </div>`;
}
