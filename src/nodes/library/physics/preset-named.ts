import type { NodeContext } from '../../../framework/node-context.js';
import { CollisionPreset } from '../../../framework/physics/channels.js';
import { quote, sameName, suggest } from '../../../graph/names.js';

/** Undefined, with a warning, if there is none. */
export function presetNamed(name: string, { warn }: NodeContext): CollisionPreset | undefined {
  const preset = CollisionPreset.entries.find((each) => sameName(each, name));
  if (!preset) warn(`There is no collision preset ${quote(name)}. ${suggest(name, CollisionPreset.entries)}`, 'preset');
  return preset;
}
