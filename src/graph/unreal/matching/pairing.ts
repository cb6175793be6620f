// Which of our pins each of Unreal's stands for: by name where the names are alike, and else by place and type.
import { type Named, NameMap } from '../../names.js';
import { isContainer, isTextual, type PinType } from '../../types/pin-type.js';
import { looseKey, memberName, spellings } from './spelling.js';

export type Aliases = Readonly<Record<string, string>>;

const family = (type: PinType): string =>
  isTextual(type) ? 'text' : ['byte', 'int', 'int64', 'float'].includes(type.kind) ? 'number' : type.kind;

/** Whether two pins are likely to carry the same thing. */
export function agree(a: PinType, b: PinType): boolean {
  if (a.kind === 'wildcard' || b.kind === 'wildcard') return true;
  return family(a) === family(b) && (!isContainer(a) || !isContainer(b) || agree(a.item, b.item));
}

const bare = (name: string): string => looseKey(name.replace(/^b?(?:New|In|Out)(?=[A-Z])|^b(?=[A-Z])/, ''));

export interface Pairing<Theirs, Ours> {
  readonly aliases?: Aliases;
  /** Whether two that are left over can be taken for each other. Without it, none are. */
  agrees?(theirs: Theirs, ours: Ours): boolean;
  /** Whether, among lists of different lengths, one that agrees with a single other is taken for it. */
  isTelling?(theirs: Theirs): boolean;
}

const MOST_GUESSED = 32;

export function pair<Theirs extends Named, Ours extends Named>(
  theirs: readonly Theirs[],
  ours: readonly Ours[],
  { aliases = {}, agrees, isTelling }: Pairing<Theirs, Ours> = {},
): Map<Theirs, Ours> {
  const pairs = new Map<Theirs, Ours>();
  const [waiting, free] = [new Set(theirs), new Set(ours)];
  const join = (their: Theirs, our: Ours | undefined): void => {
    if (!our || !free.delete(our)) return;
    pairs.set(their, our);
    waiting.delete(their);
  };

  const named = new NameMap(ours);
  const aliased = new Map(Object.entries(aliases));
  for (const their of theirs.filter(({ name }) => aliased.has(name))) {
    const our = named.get(aliased.get(their.name) as string);
    if (our) join(their, our);
    else waiting.delete(their);
  }
  for (const their of waiting) join(their, named.get(memberName(their.name, ' ')));
  const loose = new Map(ours.map((our) => [looseKey(our.name), our]));
  for (const their of waiting) join(their, loose.get(spellings(their.name).find((key) => loose.has(key)) ?? ' '));
  const stripped = new Map([...free].map((our) => [bare(our.name), our]));
  for (const their of waiting) join(their, stripped.get(bare(their.name) || ' '));

  if (!agrees) return pairs;
  const [left, spare] = [[...waiting], [...free]];
  if (left.length === spare.length && left.every((their, index) => agrees(their, spare[index])))
    for (const [index, their] of left.entries()) join(their, spare[index]);
  else if (left.length + spare.length <= MOST_GUESSED)
    for (const their of left.filter((each) => isTelling?.(each))) {
      const [our, ...rivals] = spare.filter((each) => agrees(their, each));
      if (our && rivals.length === 0 && left.filter((each) => agrees(each, our)).length === 1) join(their, our);
    }
  return pairs;
}
