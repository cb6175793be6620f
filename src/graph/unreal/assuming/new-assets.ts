import { castDraft } from 'immer';
import { type FileDocument, FORMAT } from '../../documents/documents.js';
import type { AssetDocuments, AssetKind } from '../../documents/formats.js';
import { assetNamingFault } from '../../edits/assets/asset-names.js';
import { numbered } from '../../edits/members/item-names.js';
import { type EditableAsset, findAsset } from '../../edits/project-state.js';
import type { Transaction } from '../../edits/transaction.js';
import { LIMITS, withCommas } from '../../limits.js';
import { type Named, NameMap } from '../../names.js';
import { Refusal } from '../../problems.js';
import { assetPath } from '../../project/project-files.js';
import { assetName } from '../matching/spelling.js';
import type { Finding } from '../report.js';
import { type ObjectPath, pathKey } from '../text/paths.js';

/** Names the classes and types of some text, and makes an asset for each that the project lacks. */
export class NewAssets {
  /** By the key of a path. */
  readonly names = new Map<string, string>();
  readonly made: Finding[] = [];
  readonly #waiting: EditableAsset[] = [];
  readonly #reserved = new NameMap<Named>();

  constructor(private readonly transaction: Transaction) {}

  /** Takes the project's asset of this name if it is of one of these kinds. Says whether a new one is needed. */
  name(path: ObjectPath, kinds: readonly AssetKind[]): boolean {
    const { transaction } = this;
    const found = (name: string): string | undefined => {
      const asset = findAsset(transaction.project, name);
      return asset && kinds.includes(asset.kind) ? asset.name : undefined;
    };
    const isFree = (name: string): boolean => !this.#reserved.has(name) && !assetNamingFault(transaction, name);
    const name = numbered(assetName(path.name), (each) => found(each) !== undefined || isFree(each));
    this.names.set(pathKey(path), found(name) ?? name);
    if (found(name)) return false;
    this.#reserved.add({ name });
    if (this.#reserved.size <= LIMITS.pastedAssets) return true;
    const most = withCommas(LIMITS.pastedAssets);
    throw new Refusal(
      `This text names more than the limit of ${most} new classes and types. Copy fewer nodes at a time.`,
    );
  }

  nameOf(path: ObjectPath): string {
    return this.names.get(pathKey(path)) as string;
  }

  add<Kind extends AssetKind>(
    path: ObjectPath,
    kind: Kind,
    content: Omit<AssetDocuments[Kind], 'format'>,
    what = '',
  ): void {
    const name = this.nameOf(path);
    const document: FileDocument = { format: FORMAT, ...content };
    this.#waiting.push({ name, kind, path: assetPath('', name, kind), document } as EditableAsset);
    const standsIn = path.origin === 'asset' ? '' : ', in place of the C++ one';
    this.made.push({ asset: name, text: `${kind[0].toUpperCase()}${kind.slice(1)} ${name}${what}${standsIn}` });
  }

  flush(): void {
    const added = castDraft(this.#waiting.splice(0));
    if (added.length > 0) this.transaction.change(({ assets }) => assets.push(...added));
  }
}
