// Chooses a parent for each class that the text names and the project lacks.
import type { Catalog } from '../../signatures/catalog.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import type { Sighting } from './sightings.js';

/** What a name suggests, where the wires leave a choice. */
const BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/GameMode|^GM_/i, 'GameMode'],
  [/GameState|^GS_/i, 'GameState'],
  [/PlayerState/i, 'PlayerState'],
  [/GameInstance|^GI_/i, 'GameInstance'],
  [/SaveGame|^SG_/i, 'SaveGame'],
  [/AIController|^AIC_/i, 'AIController'],
  [/PlayerController|^PC_/i, 'PlayerController'],
  [/^(?:WBP|WB|W|UI|UMG)_|Widget(?!Animation)/i, 'UserWidget'],
  [/Component$|^(?:BPC|AC)_/, 'ActorComponent'],
  [/Character$|^Character_/i, 'Character'],
  [/Pawn$/i, 'Pawn'],
];

/** The class to base a Blueprint on, for those that none can be based on. */
const IN_PLACE_OF: readonly (readonly [ancestor: string, base: string])[] = [
  [WELL_KNOWN.widget, WELL_KNOWN.userWidget],
  ['WorldObject', WELL_KNOWN.actor],
];

export interface Lineage {
  /** A class of the text's own, or one that exists. */
  readonly parent: Sighting | ClassSignature;
  readonly interfaces: readonly Sighting[];
}

const isInterface = ({ role }: Sighting): boolean => role === 'interface';

export class Lineages {
  readonly #above = new Map<Sighting, Sighting>();
  readonly #below = new Map<Sighting, Sighting[]>();

  /** `open` are the classes whose parents can be chosen. */
  constructor(
    private readonly catalog: Catalog,
    open: readonly Sighting[],
    private readonly existing: (sighting: Sighting) => ClassSignature | undefined,
  ) {
    const isNew = (each: Sighting): boolean => each.role === 'class' && !existing(each);
    for (const each of open)
      for (const bound of [...each.bounds].filter(isNew)) {
        const [line, higher] = [this.#lineOf(each), this.#lineOf(bound)];
        const top = line.at(-1) as Sighting;
        if (higher.at(-1) !== top && line.length + higher.length < 32) this.#above.set(top, bound);
      }
    for (const each of open) {
      const top = this.#lineOf(each).at(-1) as Sighting;
      this.#below.set(top, [...(this.#below.get(top) ?? []), each]);
    }
  }

  #lineOf(sighting: Sighting): Sighting[] {
    const above = this.#above.get(sighting);
    return above ? [sighting, ...this.#lineOf(above)] : [sighting];
  }

  of(sighting: Sighting): Lineage {
    return {
      parent: this.#above.get(sighting) ?? this.#baseOf(sighting),
      interfaces: [...sighting.bounds].filter(isInterface),
    };
  }

  /** The narrowest class that suits the top of a line and all below it. What does not go with the earlier is passed over. */
  #baseOf(top: Sighting): ClassSignature {
    const { classes } = this.catalog;
    const family = this.#below.get(top) ?? [top];
    const known = (list: Iterable<Sighting>): (ClassSignature | undefined)[] => Array.from(list, this.existing);
    // The Blueprint that is pasted into has a parent already, which is only ever narrowed.
    const own = family.map(this.existing).find(Boolean);
    const wanted = [
      own?.parent,
      ...family.flatMap(({ bounds }) => known(bounds)),
      ...family.flatMap(({ hints }) => known(hints)),
      ...(own ? [] : family.map(({ path }) => classes.get(BY_NAME.find(([name]) => name.test(path.name))?.[1] ?? ''))),
    ];
    const base = wanted.reduce<ClassSignature>(
      (narrowest, each) =>
        each &&
        each.kind !== 'interface' &&
        each.isA(narrowest.name) &&
        !each.onePerLevel &&
        !(own && each.isA(own.name))
          ? each
          : narrowest,
      classes.get(WELL_KNOWN.object) as ClassSignature,
    );
    if (base.blueprintable) return base;
    const fallback = top.path.origin === 'engine' ? 'DataObject' : WELL_KNOWN.actor;
    const name = IN_PLACE_OF.find(([ancestor]) => base.isA(ancestor))?.[1] ?? fallback;
    return classes.get(name) as ClassSignature;
  }
}
