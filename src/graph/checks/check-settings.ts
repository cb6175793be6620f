import type { SettingsDocument } from '../documents/documents.js';
import { Fault, type Spot } from '../problems.js';
import type { Catalog } from '../signatures/catalog.js';
import { type ClassSignature, WELL_KNOWN } from '../signatures/class-signature.js';
import type { Checking } from './declarations.js';

/** The class that the engine is told to make as its GameMode, say, or why it cannot be that. */
export function findClassFor(role: string, name: string, catalog: Catalog): ClassSignature | Fault {
  const found = catalog.findClass(name);
  if (found instanceof Fault) return found;
  if (!found.isA(role)) return new Fault(`${found.name} is not a ${role}. Choose a class that is based on ${role}.`);
  return found.abstract ? new Fault(`${found.name} is abstract. Choose a class that is based on it.`) : found;
}

export function checkSettings(settings: SettingsDocument, spot: Spot, { catalog, problems }: Checking): void {
  const { loadingScreen } = settings;
  const screen =
    loadingScreen && !catalog.mayLack(loadingScreen) && findClassFor(WELL_KNOWN.userWidget, loadingScreen, catalog);
  if (screen instanceof Fault)
    problems.error(spot.at('loadingScreen'), `"loadingScreen" needs another class. ${screen.text}`);
  for (const key of ['gameMode', 'gameInstance'] as const) {
    const name = settings[key];
    if (name === undefined || catalog.mayLack(name)) continue;
    const found = findClassFor(WELL_KNOWN[key], name, catalog);
    if (found instanceof Fault) problems.error(spot.at(key), `"${key}" needs another class. ${found.text}`);
  }
}
