// Between a level and its blueprint.
import { Crosshair, PackagePlus, SquareArrowOutUpRight, Workflow, Zap } from 'lucide';
import { findActor } from '../../../src/graph/edits/levels/actor-list.js';
import { addActorEvent, addActorReference } from '../../../src/graph/edits/levels/level-blueprint.js';
import type { Start } from '../../../src/graph/edits/members/functions.js';
import { findAsset } from '../../../src/graph/edits/project-state.js';
import type { ClassSignature } from '../../../src/graph/signatures/class-signature.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { frontOf, graphFrontOf } from '../store/addresses.js';
import type { DraggedAsset } from '../ui/dragged-asset.js';
import { pick } from '../ui/picker.js';
import { levelViewport } from '../viewport/front-viewport.js';
import { placeAt } from '../viewport/placing.js';
import type { PagePoint } from '../viewport/sight.js';

function classOfSelected({ store }: Editor): ClassSignature | undefined {
  const [only, another] = store.selectedActors;
  return only && !another ? store.survey.catalog.classes.get(findActor(store.project, only)?.class ?? '') : undefined;
}

function showNode({ store, workspace }: Editor, { asset, graph, node }: Start): void {
  store.open({ kind: 'graph', asset, name: graph }, { kind: 'nodes', ids: node ? [node] : [] });
  workspace.focusDocument();
}

export default [
  {
    id: 'level.open-blueprint',
    title: 'Level Blueprint',
    category: 'Level',
    icon: Workflow,
    keys: ['Alt+B'],
    isEnabled: ({ store }) => store.level !== undefined,
    run({ store, workspace }, level = store.level ?? '') {
      store.open(graphFrontOf(store.project, level));
      workspace.focusDocument();
    },
  } satisfies Command<string>,
  {
    id: 'level.place',
    title: 'Place',
    category: 'Level',
    icon: PackagePlus,
    needsArgument: true,
    async run(editor, what) {
      if (what) await placeAt(await levelViewport(editor), what.asset, what.at);
    },
  } satisfies Command<{ asset: DraggedAsset; at?: PagePoint }>,
  {
    id: 'actors.add-reference',
    title: 'Refer to It in the Level Blueprint',
    category: 'Level',
    icon: Crosshair,
    isEnabled: ({ store }) => store.selectedActors.length === 1,
    run(editor) {
      const { store } = editor;
      showNode(
        editor,
        store.edit('Add Reference', (transaction) => addActorReference(transaction, store.selectedActors[0])),
      );
    },
  } satisfies Command,
  {
    id: 'actors.add-event',
    title: 'Add an Event…',
    category: 'Level',
    icon: Zap,
    isEnabled: (editor) => classOfSelected(editor) !== undefined,
    async run(editor, given) {
      const [actor] = editor.store.selectedActors;
      const choices = [...(classOfSelected(editor)?.dispatchers ?? [])].map(({ name }) => ({
        title: spaced(name),
        name,
      }));
      const event = given ?? (await pick({ label: `Add an event of ${actor.name}`, choices }))?.name;
      if (event)
        showNode(
          editor,
          editor.store.edit(`Add ${spaced(event)}`, (transaction) => addActorEvent(transaction, actor, event)),
        );
    },
  } satisfies Command<string>,
  {
    id: 'actors.open-class',
    title: 'Open Its Blueprint',
    category: 'Level',
    icon: SquareArrowOutUpRight,
    keys: ['Ctrl+E'],
    isEnabled: (editor) => findAsset(editor.store.project, classOfSelected(editor)?.name ?? '') !== undefined,
    run: (editor) => editor.store.open(frontOf(editor.store.project, classOfSelected(editor)?.name ?? '')),
  } satisfies Command,
];
