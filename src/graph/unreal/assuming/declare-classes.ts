import { addInterface, setParent } from '../../edits/members/classes.js';
import { classDocumentOf } from '../../edits/project-state.js';
import { newClass } from '../../edits/starters.js';
import type { Transaction } from '../../edits/transaction.js';
import { hasErrors, Refusal } from '../../problems.js';
import { ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { Counterparts } from '../matching/counterparts.js';
import type { Finding } from '../report.js';
import { pathKey } from '../text/paths.js';
import { Lineages } from './lineage.js';
import type { NewAssets } from './new-assets.js';
import { type Owned, type Sighting, Sightings } from './sightings.js';

interface Ancestry {
  readonly parent: string;
  readonly interfaces: string[];
}

/** Keeps a change to the Blueprint that is pasted into, unless it breaks something there. */
function attempt(transaction: Transaction, change: () => void): boolean {
  const before = transaction.project;
  const errors = (): number => transaction.survey.problems.filter((problem) => hasErrors([problem])).length;
  const known = errors();
  try {
    change();
    if (errors() <= known) return true;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
  }
  transaction.replace(before);
  return false;
}

function refit(transaction: Transaction, asset: string, { parent, interfaces }: Ancestry): Finding[] {
  const self = transaction.survey.classOf(asset);
  if (!self || !classDocumentOf(transaction.asset(asset))) return [];
  const changes: string[] = [];
  if (!self.onePerLevel && !self.isA(parent) && attempt(transaction, () => setParent(transaction, asset, parent)))
    changes.push(`${asset} is now based on ${parent}`);
  for (const name of interfaces)
    if (!self.isA(name) && attempt(transaction, () => addInterface(transaction, asset, name)))
      changes.push(`${asset} has the interface ${name}`);
  return changes.map((text) => ({ text, asset }));
}

/** Gives what it changed about the Blueprints that are pasted into. */
export function declareClasses(transaction: Transaction, owned: readonly Owned[], assets: NewAssets): Finding[] {
  const { catalog } = transaction.survey;
  const sightings = new Sightings();
  for (const each of owned) sightings.gather(each);

  const natives = new Counterparts([...catalog.classes].filter(({ kind }) => kind === 'native'));
  const added = new Set<Sighting>();
  for (const sighting of sightings.all.values()) {
    const { path, role } = sighting;
    if (assets.names.has(pathKey(path))) continue;
    const native = path.origin === 'asset' ? undefined : natives.find(path.name);
    if (native) assets.names.set(pathKey(path), native.item.name);
    else if (
      assets.name(path, role === 'class' || role === 'overridden' ? ['blueprint', 'interface', 'library'] : [role])
    )
      added.add(sighting);
  }
  const existing = (each: Sighting): ClassSignature | undefined =>
    added.has(each) ? undefined : catalog.classes.get(assets.nameOf(each.path));
  for (const each of sightings.all.values()) {
    const kind = existing(each)?.kind;
    if (kind) each.role = kind === 'interface' || kind === 'library' ? kind : 'class';
    else if (each.role === 'overridden') each.role = each.path.origin === 'engine' ? 'class' : 'interface';
  }

  const targets = owned.flatMap(({ asset, self }) => (asset ? { asset, self: sightings.see(self) } : []));
  const open = [...targets.map(({ self }) => self).filter((self) => existing(self)?.kind === 'blueprint'), ...added];
  const lineages = new Lineages(
    catalog,
    open.filter(({ role }) => role === 'class'),
    existing,
  );
  const ancestryOf = (each: Sighting): Ancestry => {
    const { parent, interfaces } = lineages.of(each);
    return {
      parent: parent instanceof ClassSignature ? parent.name : assets.nameOf(parent.path),
      interfaces: interfaces.map(({ path }) => assets.nameOf(path)),
    };
  };
  for (const each of added) {
    if (each.role === 'interface') assets.add(each.path, 'interface', { functions: [] });
    else if (each.role === 'library') assets.add(each.path, 'library', { graphs: [] });
    else {
      const { parent, interfaces } = ancestryOf(each);
      const document = { ...newClass([]), parent: parent === WELL_KNOWN.actor ? undefined : parent, interfaces };
      const having = interfaces.length > 0 ? ` with ${interfaces.join(' and ')}` : '';
      assets.add(each.path, 'blueprint', document, `, based on ${parent}${having}`);
    }
  }
  assets.flush();
  return targets.flatMap(({ asset, self }) => refit(transaction, asset, ancestryOf(self)));
}
