import { buildProject } from '../create-game.js';
import { jsonSchemas } from '../graph/documents/json-schema.js';
import type { JsonRule } from '../graph/documents/schema.js';
import { WELL_KNOWN } from '../graph/signatures/class-signature.js';
import { SIMPLE_KINDS } from '../graph/types/pin-type.js';
import { emptyProject } from './empty-project.js';

const TYPES = [...SIMPLE_KINDS, 'Actor', 'array<int>', 'set<name>', 'map<string,int>', 'class<Actor>', 'asset<model>'];

/** The JSON Schemas that the package ships, which offer the engine's own nodes, classes and types. */
export async function shippedSchemas(): Promise<Record<string, JsonRule>> {
  const { nodes, classes } = buildProject(await emptyProject()).catalog;
  const basedOn = (name: string): string[] =>
    [...classes].filter((each) => each.isA(name) && !each.abstract).map((each) => each.name);
  const declarations = ['variables', 'locals', 'inputs', 'outputs', 'fields'].map((field) => [`${field}.type`, TYPES]);
  return jsonSchemas({
    'nodes.type': nodes.names(),
    'actors.class': basedOn(WELL_KNOWN.actor),
    'components.class': [WELL_KNOWN.component, WELL_KNOWN.widget].flatMap(basedOn),
    '.parent': classes.names(),
    ...Object.fromEntries(declarations),
  });
}
