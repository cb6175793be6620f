// The rows of My Blueprint, section by section.
import {
  Cable,
  ChartSpline,
  CircleAlert,
  Layers2,
  Network,
  Plus,
  Radio,
  Settings2,
  SquareFunction,
  Waypoints,
  Workflow,
  Zap,
} from 'lucide';
import type { ClassDocument, Declaration, GraphDocument } from '../../../src/graph/documents/documents.js';
import { overriddenIn } from '../../../src/graph/edits/members/function-families.js';
import { graphKindOf } from '../../../src/graph/edits/members/item-lists.js';
import { moveItem } from '../../../src/graph/edits/members/move-and-delete.js';
import { lookOf, replicationTitle } from '../../../src/graph/edits/nodes/node-look.js';
import { classDocumentOf, type EditableAsset, graphsOf } from '../../../src/graph/edits/project-state.js';
import { findNamed, type Named } from '../../../src/graph/names.js';
import { Fault } from '../../../src/graph/problems.js';
import type { Member, MemberKind, Part } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { commonActions, memberRow, type Row, subjectRow } from '../items/item-rows.js';
import { showMember } from '../items/subjects.js';
import { typeColor, typeIcon, typeLabel } from '../ui/type-look.js';
import { openFunction } from './my-blueprint.commands.js';

const GRAPH_ICONS = { graph: Workflow, function: SquareFunction, macro: Waypoints };

const networkBadge = (label: string | undefined): Row['badge'] => (label ? { icon: Network, label } : undefined);

export class Sections {
  constructor(
    private readonly editor: Editor,
    private readonly asset: EditableAsset,
  ) {}

  rows(): Row[] {
    const document = classDocumentOf(this.asset);
    const graphs = (kind: MemberKind, isOverride = false): Row[] =>
      graphsOf(this.asset)
        .filter((graph) => graphKindOf(graph) === kind && isOverride === (this.#originOf(graph) !== undefined))
        .map((graph) => this.#graph(graph));
    const functions = this.#section('Functions', 'add-function', graphs('function'));
    const macros = this.#section('Macros', 'add-macro', graphs('macro'));
    if (!document) return [this.#self(), functions, macros, ...this.#locals()];
    const { variables, dispatchers, timelines } = document;
    return [
      this.#self(),
      this.#section('Graphs', 'add-graph', graphs('graph')),
      this.#section(
        'Variables',
        'add-variable',
        variables.map((each) => this.#declaration(this.#member('variable', each), each, variables)),
      ),
      ...this.#locals(),
      functions,
      this.#section('Overrides', 'override', graphs('function', true)),
      macros,
      this.#section(
        'Event Dispatchers',
        'add-dispatcher',
        dispatchers.map((each) => ({ ...this.#ordered(this.#member('dispatcher', each), dispatchers), icon: Radio })),
      ),
      this.#section(
        'Timelines',
        'add-timeline',
        timelines.map((each) => {
          const member = this.#member('timeline', each);
          return {
            ...this.#ordered(member, timelines),
            icon: ChartSpline,
            open: this.#opening(() => showMember(this.editor, member)),
          };
        }),
      ),
      this.#section('Interfaces', 'add-interface', this.#interfaces(document)),
    ];
  }

  #member(kind: MemberKind, { name }: Named): Member {
    return { kind, asset: this.asset.name, name };
  }

  #originOf(graph: GraphDocument): string | undefined {
    return overriddenIn(this.#member(graphKindOf(graph), graph), this.editor.store.survey);
  }

  #self(): Row {
    const { store, commands } = this.editor;
    const { name, kind } = this.asset;
    return {
      key: 'self',
      title: name,
      icon: Settings2,
      note:
        kind === 'blueprint'
          ? store.survey.classOf(name)?.parent?.name
          : kind === 'level'
            ? 'Level blueprint'
            : 'Library',
      hint: 'Shows the settings and defaults of the class in Details',
      isSelected: store.selection.kind === 'nothing',
      select: () => commands.run('blueprint.select-class'),
    };
  }

  #section(title: string, command: string, children: Row[]): Row {
    const { commands } = this.editor;
    const id = `blueprint.${command}`;
    const label = commands.find(id)?.title.replace('…', '') ?? '';
    const action = { icon: Plus, label, run: (button: Element) => commands.run(id, button) };
    return { key: title, title, look: 'heading', children, action, menu: () => [[commands.menuItem(id)]] };
  }

  /** Dropping one on another of its list puts it in that one's place. */
  #ordered(member: Member | Part, list: readonly Named[]): Row {
    const { editor } = this;
    const index = list.findIndex(({ name }) => name === member.name);
    return {
      ...memberRow(editor, member),
      accept: (dragged) =>
        dragged.kind === member.kind
          ? () =>
              editor.edit(`Move ${dragged.name}`, (transaction) =>
                moveItem(transaction, dragged as typeof member, index),
              )
          : undefined,
      menu: () => [
        commonActions(editor, member),
        ['item.move-up', 'item.move-down'].map((id) => editor.commands.menuItem(id, member)),
      ],
    };
  }

  #declaration(member: Member | Part, declaration: Declaration, list: readonly Named[]): Row {
    const { type: written, doc } = declaration;
    const type = this.editor.store.survey.catalog.parseType(written);
    const row = { ...this.#ordered(member, list), badge: networkBadge(replicationTitle(declaration)) };
    if (type instanceof Fault) return { ...row, icon: CircleAlert, look: 'error', note: written, hint: type.text };
    return { ...row, icon: typeIcon(type), color: typeColor(type), note: typeLabel(type), hint: doc };
  }

  #locals(): Row[] {
    const of = openFunction(this.editor);
    const locals = findNamed(graphsOf(this.asset), of?.name ?? '')?.locals;
    if (!of || !locals) return [];
    const rows = locals.map((each) => this.#declaration({ kind: 'local', of, name: each.name }, each, locals));
    return [{ ...this.#section('Local Variables', 'add-local', rows), note: of.name }];
  }

  /** What is opened gets the keyboard, so that Delete and Ctrl+V go to it and not to the row. */
  #opening(show: () => void): () => void {
    return () => {
      show();
      this.editor.workspace.focusDocument();
    };
  }

  #graph(graph: GraphDocument): Row {
    const { editor } = this;
    const kind = graphKindOf(graph);
    const [member, origin] = [this.#member(kind, graph), this.#originOf(graph)];
    return {
      ...memberRow(editor, member),
      icon: origin ? Layers2 : GRAPH_ICONS[kind],
      note: origin ?? (graph.pure ? 'Pure' : undefined),
      hint: graph.doc,
      look: editor.store.activeGraph?.graph === graph.name ? 'open' : undefined,
      open: this.#opening(() => showMember(editor, member)),
      children: kind === 'graph' ? this.#events(graph) : undefined,
    };
  }

  /** The events that do something, and the custom ones. */
  #events({ name: graph, nodes }: GraphDocument): Row[] {
    const { editor, asset } = this;
    const { store } = editor;
    const survey = store.survey.graphAt({ asset: asset.name, graph });
    const isInFront = store.activeGraph?.graph === graph;
    const selected =
      isInFront && store.selection.kind === 'nodes' && store.selection.ids.length === 1
        ? store.selection.ids[0]
        : undefined;
    const rows = nodes.flatMap((node): Row | [] => {
      const { shape, signature } = survey?.nodeNamed(node.name) ?? {};
      if (!survey || !shape?.starts || !(signature?.declaresEvent || node.next.length > 0)) return [];
      const open = (): void =>
        store.open({ kind: 'graph', asset: asset.name, name: graph }, { kind: 'nodes', ids: [node.name] });
      const row = signature?.declaresEvent
        ? subjectRow(editor, this.#member('function', shape.starts))
        : { key: `${graph}.node.${node.name}`, title: lookOf(survey, node).title };
      return {
        ...row,
        icon: Zap,
        badge: networkBadge(lookOf(survey, node).network),
        color: 'var(--type-event)',
        isSelected: node.name === selected,
        open: this.#opening(open),
        select: isInFront ? open : undefined,
      };
    });
    // Two custom events of one name are an error, but must not break the tree.
    return [...new Map(rows.map((row) => [row.key, row])).values()];
  }

  #interfaces({ interfaces }: ClassDocument): Row[] {
    const { store, commands } = this.editor;
    return [...new Set(interfaces)].map((name) => {
      const found = store.survey.catalog.classes.get(name);
      const functions = [...(found?.functions ?? [])].map(
        (each): Row => ({
          key: `interface.${name}.${each.name}`,
          title: each.name,
          icon: SquareFunction,
          hint: 'Double-click to say what it does here',
          open: () => commands.run('blueprint.open-override', each.name),
        }),
      );
      const menu = () => [[commands.menuItem('blueprint.remove-interface', name)]];
      return {
        key: `interface.${name}`,
        title: name,
        icon: Cable,
        look: found ? undefined : 'error',
        note: found ? undefined : 'Missing',
        children: functions,
        menu,
      };
    });
  }
}
