// Writes the JSON Schemas of the file format into dist/schemas.
import { mkdirSync, writeFileSync } from 'node:fs';

const { shippedSchemas } = await import(new URL('../dist/cli/schemas.js', import.meta.url).href);

mkdirSync('dist/schemas', { recursive: true });
for (const [kind, schema] of Object.entries(await shippedSchemas()))
  writeFileSync(`dist/schemas/${kind}.schema.json`, `${JSON.stringify(schema)}\n`);
