import { IDENTITY, type Transform } from '../../math/transform.js';
import type { LevelDocument } from '../documents/documents.js';
import { NameMap, quote, sameName } from '../names.js';
import { Fault, type Spot } from '../problems.js';
import { types } from '../types/pin-type.js';
import { tryReadValue } from '../types/type-table.js';
import type { Checking } from './declarations.js';

export interface Sublevel {
  readonly name: string;
  readonly transform: Transform;
  readonly alwaysLoaded: boolean;
}

/** A sublevel that is missing is only a warning here: it fails its own load, and the level that lists it plays on. */
export function checkSublevels(
  level: string,
  { sublevels = [] }: LevelDocument,
  spot: Spot,
  { catalog, problems }: Checking,
): NameMap<Sublevel> {
  const checked = new NameMap<Sublevel>();
  for (const { name, transform: written, alwaysLoaded = false } of sublevels) {
    const at = spot.at('sublevels', name);
    const transform = written === undefined ? IDENTITY : tryReadValue(written, types.transform, catalog);
    if (transform instanceof Fault)
      problems.error(at.at('transform'), `"transform" needs another value. ${transform.text}`);
    else if (sameName(name, level))
      problems.warning(at, `${quote(level)} lists itself as a sublevel, which is left out. Remove that entry.`);
    else checked.add({ name, transform: transform as Transform, alwaysLoaded });
  }
  return checked;
}
