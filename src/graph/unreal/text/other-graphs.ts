import { Refusal } from '../../problems.js';
import type { TextObject } from './objects.js';

/** By how the classes of their nodes begin. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^Material/, 'a material'],
  [/^Anim(?:Graph|State)/, 'an animation graph'],
  [/^BehaviorTree/, 'a behavior tree'],
  [/^EnvironmentQuery/, 'an environment query'],
  [/^SoundCue/, 'a sound cue'],
  [/^Metasound/, 'a MetaSound'],
  [/^Niagara/, 'a Niagara graph'],
  [/^PCG/, 'a procedural content graph'],
  [/^(?:ControlRig|RigVM)/, 'a control rig'],
];

const ADVICE = 'Only the nodes of a Blueprint graph can be brought over: copy some from an event graph or a function.';

const isBlueprintNode = ({ className, pins }: TextObject): boolean =>
  className.includes('K2Node') || className === 'EdGraphNode_Comment' || pins.some((pin) => pin.includes('"exec"'));

function kindOf(objects: readonly TextObject[], text: string): string | undefined {
  if (/^[ \t\ufeff]*Begin Map\b/m.test(text)) return 'actors from a level';
  const foreign = objects.filter(({ className }) => !className.includes('K2Node'));
  const known = KINDS.find(([pattern]) => foreign.some(({ className }) => pattern.test(className)));
  if (known || objects.some(isBlueprintNode)) return known?.[1];
  if (foreign.some(({ header }) => header.includes('/Script/UMG'))) return 'widgets from the designer';
  return foreign.some(({ className }) => className.endsWith('Component')) ? 'components' : 'some other kind of graph';
}

/** Unreal copies many things in the same kind of text. */
export function requireBlueprint(objects: readonly TextObject[], text: string): void {
  if (objects.length === 0 && !text.includes('Begin Map'))
    throw new Refusal(
      'This is not Unreal clipboard text, which begins with "Begin Object". Copy some nodes in Unreal.',
    );
  const kind = kindOf(objects, text);
  if (kind) throw new Refusal(`This Unreal text holds ${kind}. ${ADVICE}`);
}
