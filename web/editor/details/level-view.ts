import { setWorldSetting } from '../../../src/graph/edits/members/values.js';
import type { AssetOf } from '../../../src/graph/edits/project-state.js';
import { type ClassSignature, WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import type { Editor } from '../editor.js';
import { note } from '../fields/form.js';
import { ASSET_KINDS } from '../ui/asset-kinds.js';
import { type ValueSource, valueGroups } from './value-groups.js';
import type { View } from './view.js';

/** A level's world settings. */
export function levelView(editor: Editor, { name: level, document }: AssetOf<'level'>): View {
  const signature = editor.store.survey.catalog.classes.get(WELL_KNOWN.worldSettings) as ClassSignature;
  const source: ValueSource = {
    class: signature,
    literals: document.worldSettings,
    shows: ({ owner }) => owner === signature.name,
    inherited: (variable) => signature.defaultOf(variable),
    set: (transaction, name, value) => setWorldSetting(transaction, level, name, value),
  };
  return {
    icon: ASSET_KINDS.level.icon,
    title: level,
    kind: 'Level',
    body: note('Select an actor to see its values.'),
    values: (filter) => valueGroups(editor, source, filter),
  };
}
