import type { Declaration } from '../../documents/documents.js';
import { isJsonObject, type Json } from '../../json/json.js';
import { findNamed, type Named, NameMap, nameKey, quote, sameName } from '../../names.js';
import { Fault, type Place, Refusal } from '../../problems.js';
import { parseLevelAddress } from '../../project/level-address.js';
import type { Catalog } from '../../signatures/catalog.js';
import { assetItem, type Item, type Member, mediaItem } from '../../signatures/items.js';
import { type PinType, SIMPLE_KINDS } from '../../types/pin-type.js';
import type { EditableAsset, ProjectState } from '../project-state.js';
import { mapEach, patch } from '../sharing.js';

/** Somewhere in a project that can hold names: a node, a declaration, a placed actor, a setting. */
export interface Whereabouts extends Place {
  /** Absent in the settings. */
  readonly asset?: string;
  /** What stands there, as in `Get Score` or `Variable Door`. */
  readonly text: string;
  /** The declaration that it is, or is a part of. */
  readonly member?: Member;
}

export interface Reference {
  readonly item: Item;
  readonly site: Site;
  /** The item is declared here, or overridden. */
  readonly declares: boolean;
}

/** Gives the name to write in the reference's place, or undefined to leave it. */
export type Visitor = (reference: Reference) => string | undefined;

/** What one walk over a project shares. */
export class Walk {
  readonly assets: NameMap<EditableAsset>;
  #sites = 0;

  constructor(
    project: ProjectState,
    readonly catalog: Catalog,
    readonly visit: Visitor,
  ) {
    this.assets = new NameMap(project.assets);
  }

  site(where: Whereabouts): Site {
    return new Site(this, this.#sites++, where);
  }
}

/** Hands the visitor each name that stands at one place, and gives back what should stand there instead. */
export class Site {
  constructor(
    private readonly walk: Walk,
    /** A rename changes no document's structure, so a site has the same number before and after one. */
    readonly number: number,
    readonly where: Whereabouts,
  ) {}

  /** Undefined to leave the name as it is written, or unwritten. */
  visit(item: Item | undefined, declares = false): string | undefined {
    if (item?.kind === 'asset' && !this.#isType(item.name)) return undefined;
    return item && this.walk.visit({ item, site: this, declares });
  }

  name(item: Item): string {
    return this.visit(item) ?? item.name;
  }

  declared(item: Item): string {
    return this.walk.visit({ item, site: this, declares: true }) ?? item.name;
  }

  className(name: string): string {
    return this.name(assetItem(name));
  }

  /** A level's name, which may have options after it. */
  level(address: string): string {
    const { level, options } = parseLevelAddress(address);
    if (this.walk.assets.get(level)?.kind !== 'level') return address;
    return (this.walk.visit({ item: assetItem(level), site: this, declares: false }) ?? level) + options;
  }

  /** Works on the text, so that the sound half of a broken type is followed too. */
  type(text: string): string {
    return text.replace(/asset\s*<[^>]*>|[^<>,]+<?/gi, (word) => {
      const name = word.trim();
      if (word.includes('<') || SIMPLE_KINDS.some((kind) => sameName(kind, name))) return word;
      return word.replace(name, () => this.className(name));
    });
  }

  /** Only among the values of a level's actors, where `level` is given, can a reference name an actor. */
  literal(json: Json, type: PinType, level?: string): Json {
    if (typeof json === 'string') {
      if (type.kind === 'class') return this.className(json);
      if (type.kind === 'name' && type.isLevel) return this.level(json);
      if (type.kind === 'asset') return this.name(mediaItem(json));
      if (type.kind === 'enum' && type.entries.some((entry) => sameName(entry, json)))
        return this.name({ kind: 'entry', asset: type.name, name: json });
      return type.kind === 'object' && level !== undefined
        ? this.name({ kind: 'actor', asset: level, name: json })
        : json;
    }
    if (type.kind === 'struct' && isJsonObject(json)) {
      const before = Array.from(json, ([name, value]) => ({ name, value }));
      const after = this.each(before, (entry) => {
        const field = findNamed(type.fields, entry.name);
        if (!field) return entry;
        const name = this.name({ kind: 'field', asset: type.name, name: entry.name });
        return patch(entry, { name, value: this.literal(entry.value, field.type, level) });
      });
      return after === before ? json : new Map(after.map(({ name, value }) => [name, value]));
    }
    if (!('item' in type) || !Array.isArray(json)) return json;
    if (type.kind !== 'map') return mapEach<Json>(json, (item) => this.literal(item, type.item, level));
    return mapEach<Json>(json, (pair) =>
      Array.isArray(pair)
        ? mapEach<Json>(pair, (half, index) => this.literal(half, index === 0 ? type.key : type.item, level))
        : pair,
    );
  }

  declaration(declaration: Declaration, item: Item | undefined): Declaration {
    const type = this.walk.catalog.parseType(declaration.type);
    const isKnown = declaration.default !== undefined && !(type instanceof Fault);
    return patch(declaration, {
      name: item ? this.declared(item) : declaration.name,
      type: this.type(declaration.type),
      default: isKnown ? this.literal(declaration.default as Json, type) : declaration.default,
    });
  }

  /** Maps a list whose names are keys in a file, and so must not run into one that was left over there. */
  each<T extends Named>(list: readonly T[], map: (item: T) => T): readonly T[] {
    const mapped = mapEach(list, map);
    if (mapped === list) return list;
    const seen = new Set<string>();
    const twin = mapped.find(({ name }) => seen.size === seen.add(nameKey(name)).size);
    if (twin)
      throw new Refusal(
        `${describeSite(this.where)} still has something named ${quote(twin.name)}. Remove that first, or choose another name.`,
      );
    return mapped;
  }

  /** Whether a name that stands for a class or a type is that of an asset, and not of a native. */
  #isType(name: string): boolean {
    const kind = this.walk.assets.get(name)?.kind;
    return kind !== undefined && kind !== 'level' && !this.walk.catalog.displaced.has(name);
  }
}

export function describeSite({ asset = 'the project settings', graph, text }: Whereabouts): string {
  return `${text} in ${graph === undefined ? asset : `${graph} of ${asset}`}`;
}
