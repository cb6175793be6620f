// Names with dots, such as Damage.Fire, where each one also counts as those before its dots.

import { nameKey, sameName } from '../../../graph/names.js';
import { STEP } from '../../../graph/signatures/node-signature.js';
import type { Pin } from '../../../graph/types/pin-type.js';
import { toCode } from '../../../graph/types/type-table.js';
import { ListValue } from '../../../graph/types/values.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineIntrinsic, type NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type Carried, defineStruct, pin } from '../../../runtime/definitions/pin.js';
import { lowerInPlace } from '../../core/in-place.js';
import { joined } from '../../text/length-limit.js';
import { formulas, type Naming, named } from '../formula.js';

export const GameplayTag = defineStruct('GameplayTag', [pin.name('TagName')]);

const TAG = pin.struct('Tag', GameplayTag);
const TAGS = pin.array(pin.struct('GameplayTags', GameplayTag));

export const GameplayTagContainer = defineStruct('GameplayTagContainer', [TAGS]);

const CONTAINER = pin.struct('TagContainer', GameplayTagContainer);
const OTHERS = pin.struct('OtherContainer', GameplayTagContainer);
const EXACT = pin.bool('ExactMatch');

type Tag = Carried<typeof TAG>;
type Container = Carried<typeof CONTAINER>;

const category = 'Gameplay Tags';
const keywords = ['tag', 'label'];
const bool = formulas(category, pin.bool);
const string = formulas(category, pin.string);
const container = formulas(category, (name) => pin.struct(name, GameplayTagContainer));

const isSet = ({ TagName }: Tag): boolean => TagName !== '' && !sameName(TagName, 'None');

const matches = (tag: Tag, wanted: Tag, isExact: boolean): boolean =>
  isSet(wanted) &&
  (sameName(tag.TagName, wanted.TagName) ||
    (!isExact && nameKey(tag.TagName).startsWith(`${nameKey(wanted.TagName)}.`)));

const has = ({ GameplayTags }: Container, wanted: Tag, isExact: boolean): boolean =>
  GameplayTags.some((tag) => matches(tag, wanted, isExact));

const holding = (tags: readonly Tag[]): Container => ({
  GameplayTags: [...new Map(tags.filter(isSet).map((tag) => [nameKey(tag.TagName), tag])).values()],
});

const areAlike = (a: Container, b: Container): boolean =>
  a.GameplayTags.every((tag) => has(b, tag, true)) && b.GameplayTags.every((tag) => has(a, tag, true));

/** A node that changes the container in the variable that is wired in, and says whether its count changed. */
function changing<T>(
  naming: Naming,
  doc: string,
  other: Pin,
  change: (tags: readonly Tag[], other: T) => readonly Tag[],
): NativeNode {
  function run(held: ListValue, given: ListValue): boolean {
    const before = (toCode(held, CONTAINER.type) as Container).GameplayTags;
    const after = holding(change(before, toCode(given, other.type) as T)).GameplayTags;
    held.items[0] = new ListValue(after.map(({ TagName }) => new ListValue([TagName])));
    return after.length !== before.length;
  }
  return defineIntrinsic({
    ...named(naming),
    ...{ category, doc, keywords },
    outline: { ...STEP, inputs: [CONTAINER, other], outputs: [pin.bool('ReturnValue')], changes: CONTAINER.name },
    lower: (emit) => lowerInPlace(emit, run),
  });
}

export const MakeLiteralGameplayTag = formulas(category, (name) => pin.struct(name, GameplayTag))(
  'Make Literal Gameplay Tag',
  'Gives the tag that is typed into it.',
  keywords,
  [pin.struct('Value', GameplayTag)],
  (tag) => tag,
);

export const GetTagName = formulas(category, pin.name)(
  ['Get Tag Name', 'GetDebugStringFromGameplayTag'],
  "A tag's whole name, with its dots.",
  keywords,
  [pin.struct('GameplayTag', GameplayTag)],
  ({ TagName }) => TagName,
);

export const IsGameplayTagValid = bool(
  'Is Gameplay Tag Valid',
  'Whether a tag has a name.',
  keywords,
  [pin.struct('GameplayTag', GameplayTag)],
  isSet,
);

export const MatchesTag = bool(
  'Matches Tag',
  'Whether the first tag is the second or, unless the match is exact, lies under it.',
  keywords,
  [pin.struct('TagOne', GameplayTag), pin.struct('TagTwo', GameplayTag), EXACT],
  matches,
);

export const MatchesAnyTags = bool(
  'Matches Any Tags',
  'Whether a tag matches any of those in a container.',
  keywords,
  [pin.struct('TagOne', GameplayTag), OTHERS, EXACT],
  (tag, others, isExact) => others.GameplayTags.some((wanted) => matches(tag, wanted, isExact)),
);

export const HasTag = bool(
  'Has Tag',
  'Whether a container holds a tag or, unless the match is exact, one under it.',
  keywords,
  [CONTAINER, TAG, EXACT],
  has,
);

export const HasAnyTags = bool(
  'Has Any Tags',
  'Whether a container has at least one of the tags in another.',
  keywords,
  [CONTAINER, OTHERS, EXACT],
  (held, others, isExact) => others.GameplayTags.some((wanted) => has(held, wanted, isExact)),
);

export const HasAllTags = bool(
  'Has All Tags',
  'Whether a container has every tag in another, which it does if the other is empty.',
  keywords,
  [CONTAINER, OTHERS, EXACT],
  (held, others, isExact) => others.GameplayTags.every((wanted) => has(held, wanted, isExact)),
);

const PAIR = [pin.struct('A', GameplayTagContainer), pin.struct('B', GameplayTagContainer)] as const;

export const EqualTagContainers = bool(
  ['Equal (Tag Containers)', 'EqualEqual_GameplayTagContainer'],
  'Whether two containers hold the same tags, in any order.',
  keywords,
  PAIR,
  areAlike,
);

export const NotEqualTagContainers = bool(
  ['Not Equal (Tag Containers)', 'NotEqual_GameplayTagContainer'],
  'Whether one container holds a tag that the other does not.',
  keywords,
  PAIR,
  (a, b) => !areAlike(a, b),
);

export const GetNumGameplayTagsInContainer = formulas(category, pin.int)(
  'Get Num Gameplay Tags in Container',
  'How many tags a container holds.',
  keywords,
  [CONTAINER],
  ({ GameplayTags }) => GameplayTags.length,
);

export const GetDebugStringFromGameplayTagContainer = string(
  'Get Debug String from Gameplay Tag Container',
  "The names of a container's tags, with commas between them.",
  keywords,
  [CONTAINER],
  ({ GameplayTags }) =>
    joined(
      GameplayTags.map(({ TagName }) => TagName),
      ', ',
    ),
);

export const MakeGameplayTagContainerFromTag = container(
  'Make Gameplay Tag Container from Tag',
  'A container that holds one tag.',
  keywords,
  [pin.struct('SingleTag', GameplayTag)],
  (tag) => holding([tag]),
);

export const MakeGameplayTagContainerFromArray = container(
  'Make Gameplay Tag Container from Array',
  'A container that holds each tag of an array once.',
  keywords,
  [TAGS],
  holding,
);

export const MakeLiteralGameplayTagContainer = container(
  'Make Literal Gameplay Tag Container',
  'Gives the tags that are typed into it, each once.',
  keywords,
  [pin.struct('Value', GameplayTagContainer)],
  ({ GameplayTags }) => holding(GameplayTags),
);

export const BreakGameplayTagContainer = defineNode({
  name: 'BreakGameplayTagContainer',
  ...{ category, keywords },
  doc: "A container's tags as an array.",
  pure: true,
  inputs: [pin.struct('GameplayTagContainer', GameplayTagContainer)],
  outputs: [TAGS],
  run: ({ GameplayTags }) => GameplayTags,
});

export const AddGameplayTag = changing<Tag>(
  'Add Gameplay Tag',
  'Puts a tag in a container, and says whether it was new.',
  TAG,
  (tags, tag) => [...tags, tag],
);

export const RemoveGameplayTag = changing<Tag>(
  'Remove Gameplay Tag',
  'Takes that very tag out of a container, and says whether it was there.',
  TAG,
  (tags, tag) => tags.filter((each) => !matches(each, tag, true)),
);

export const AppendGameplayTagContainers = changing<Container>(
  [
    'Append Gameplay Tag Containers',
    { name: 'AppendGameplayTagContainers', pins: { InOutTagContainer: CONTAINER.name, InTagContainer: OTHERS.name } },
  ],
  'Puts all the tags of another container in the first, and says whether any was new.',
  OTHERS,
  (tags, { GameplayTags }) => [...tags, ...GameplayTags],
);
