import { TIMELINE_OUTPUTS } from '../../checks/declare-timelines.js';
import type { TimelineDocument, TrackDocument } from '../../documents/documents.js';
import type { Json } from '../../json/json.js';
import { findNamed } from '../../names.js';
import { memberName } from '../matching/spelling.js';
import { propertyOf, referenceOf } from '../text/references.js';
import { isExec, originOf, selfPin, shownPins, type UnrealNode } from '../text/selection.js';
import { isTrue } from '../text/syntax.js';
import { declarationsOf, type Form, type Translation } from './form.js';
import { isOnSelf } from './owners.js';

const straight = (from: Json, to: Json): Json[] => [
  [0, from],
  [1, to],
];

const KEYS: Readonly<Record<TrackDocument['type'], readonly Json[]>> = {
  float: straight(0, 1),
  vector: straight([0, 0, 0], [1, 1, 1]),
  color: straight([0, 0, 0, 1], [1, 1, 1, 1]),
  event: [0.5],
};

const OWN_OUTPUTS: readonly string[] = Object.values(TIMELINE_OUTPUTS);

/** Gives its name. `isPlayed` says whether one of the Blueprint's timelines has its node already. */
export function defineTimeline(
  node: UnrealNode,
  { self, types, members }: Translation,
  isPlayed: (name: string) => boolean,
): string {
  const pins = shownPins(node).filter(({ isOutput, name }) => isOutput && !OWN_OUTPUTS.includes(name));
  const tracks = declarationsOf(pins, types).map(({ name, type: written }, index): TrackDocument => {
    const type = isExec(pins[index]) ? 'event' : written === 'vector' || written === 'color' ? written : 'float';
    return { name, type, keys: KEYS[type] };
  });
  const flag = (key: string): true | undefined => isTrue(node.properties.get(key)) || undefined;
  const wanted: TimelineDocument = {
    name: memberName(propertyOf(node, 'TimelineName'), 'Timeline'),
    length: 1,
    loop: flag('bLoop'),
    autoplay: flag('bAutoPlay'),
    tracks,
  };
  return members.timeline(self, wanted, (name) => {
    const found = self.timelines.get(name);
    if (!found || isPlayed(name)) return false;
    const known = [...found.curves, ...found.events];
    return known.length === 0 || tracks.every((track) => findNamed(known, track.name));
  });
}

/** Unreal has a variable for each timeline. Here a node names the timeline itself. */
export function timelineReadBy(node: UnrealNode | undefined, { self, members }: Translation): string | undefined {
  const isTimeline =
    node?.kind === 'K2Node_VariableGet' && node.pins.some(({ type }) => type.object?.name === 'TimelineComponent');
  if (!isTimeline || !isOnSelf(node) || self.kind !== 'blueprint') return undefined;
  return members.timeline(self, { name: memberName(referenceOf(node).name), length: 1, tracks: [] }, (name) =>
    self.timelines.has(name),
  );
}

export function timelineControlForm(node: UnrealNode, translation: Translation): Form | undefined {
  const { name, owner } = referenceOf(node);
  const target = selfPin(node);
  const match = translation.nodes.all(name, owner?.name).find(({ item }) => item.member === 'timeline');
  const of = match && timelineReadBy(originOf(target)?.node, translation);
  return of ? { node: { type: match.item.name, of }, aliases: match.pins, spent: [target] } : undefined;
}
