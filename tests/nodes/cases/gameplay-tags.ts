import { get } from '../../support/graphs.js';
import { gives, givesAll } from '../../support/node-cases.js';

const tag = (TagName) => ({ TagName });
const tags = (...names) => ({ GameplayTags: names.map(tag) });
const HELD = tags('Damage.Fire', 'Key');

const matching = (one, two, ExactMatch, result) =>
  gives('MatchesTag', { TagOne: tag(one), TagTwo: tag(two), ExactMatch }, result);
const against = (type, names, result) => gives(type, { TagContainer: HELD, OtherContainer: tags(...names) }, result);
const changing = (type, pins, result, names) =>
  gives(type, { TagContainer: get('Held'), ...pins }, result, {
    variables: { Held: { type: 'GameplayTagContainer', default: HELD } },
    after: { Held: tags(...names) },
  });

export default [
  matching('Damage.Fire', 'damage', false, true),
  matching('Damage.Fire', 'Damage', true, false),
  matching('Damage', 'Damage.Fire', false, false),
  matching('Damaged', 'Damage', false, false),
  matching('', '', true, false),
  gives('MakeLiteralGameplayTag', { Value: tag('Key') }, tag('Key')),
  gives('GetTagName', { GameplayTag: tag('Damage.Fire') }, 'Damage.Fire'),
  gives('IsGameplayTagValid', {}, false),
  gives('IsGameplayTagValid', { GameplayTag: tag('Key') }, true),
  gives('MatchesAnyTags', { TagOne: tag('Key.Red'), OtherContainer: HELD }, true),
  gives('HasTag', { TagContainer: HELD, Tag: tag('Damage') }, true),
  gives('HasTag', { TagContainer: HELD, Tag: tag('Key.Red') }, false),
  against('HasAnyTags', ['Ice', 'Damage'], true),
  against('HasAnyTags', [], false),
  against('HasAllTags', ['Ice', 'Damage'], false),
  against('HasAllTags', [], true),
  gives('EqualTagContainers', { A: HELD, B: tags('Key', 'Damage.Fire') }, true),
  gives('NotEqualTagContainers', { A: tags('Key'), B: HELD }, true),
  gives('GetNumGameplayTagsInContainer', { TagContainer: HELD }, 2),
  gives('GetDebugStringFromGameplayTagContainer', { TagContainer: HELD }, 'Damage.Fire, Key'),
  gives('MakeGameplayTagContainerFromTag', { SingleTag: tag('Key') }, tags('Key')),
  gives('MakeGameplayTagContainerFromArray', tags('Key', '', 'Key'), tags('Key')),
  gives('MakeLiteralGameplayTagContainer', { Value: HELD }, HELD),
  givesAll('BreakGameplayTagContainer', { GameplayTagContainer: HELD }, HELD),
  changing('AddGameplayTag', { Tag: tag('Ice') }, true, ['Damage.Fire', 'Key', 'Ice']),
  changing('AddGameplayTag', { Tag: tag('Key') }, false, ['Damage.Fire', 'Key']),
  changing('RemoveGameplayTag', { Tag: tag('Key') }, true, ['Damage.Fire']),
  changing('RemoveGameplayTag', { Tag: tag('Damage') }, false, ['Damage.Fire', 'Key']),
  changing('AppendGameplayTagContainers', { OtherContainer: tags('Key', 'Ice') }, true, ['Damage.Fire', 'Key', 'Ice']),
];
