// The file format as JSON Schemas, for text editors. They are stricter than the reader, which only warns of an unknown key.
import { assetFormats, settingsFormat } from './formats.js';
import type { JsonRule, Shape } from './schema.js';

/** Texts to offer for a key, by its field and the field that holds it, as in `nodes.type`. Others are allowed too. */
export type Offers = Readonly<Record<string, readonly string[]>>;

const NAME = { pattern: '^[^.]*[^.\\s][^.]*$' };

function ruleFor(shape: Shape, offers: Offers, field: string): JsonRule {
  if (shape.kind === 'collection') {
    const names = shape.hasPaths ? {} : { propertyNames: NAME };
    return { type: 'object', ...names, additionalProperties: ruleFor(shape.item, offers, field) };
  }
  if (shape.kind !== 'record') return shape.rule;
  const { fields, required, shorthand } = shape;
  const properties = Object.fromEntries(
    Array.from(fields, ([key, inner]) => {
      const examples = offers[`${field}.${key}`];
      return [key, { ...ruleFor(inner, offers, key), ...(examples && { examples }) }];
    }),
  );
  const whole = { type: 'object', properties, required, additionalProperties: false };
  return shorthand ? { anyOf: [properties[shorthand], whole] } : whole;
}

/** By the word in a file's name, and `settings` for cyanotype.json. */
export function jsonSchemas(offers: Offers): Record<string, JsonRule> {
  return Object.fromEntries(
    Object.entries({ ...assetFormats, settings: settingsFormat }).map(([kind, { shape }]) => [
      kind,
      {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: `Cyanotype ${kind}`,
        ...ruleFor(shape, offers, ''),
        required: ['format'],
        allowComments: true,
        allowTrailingCommas: true,
      },
    ]),
  );
}
