import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FileWarning, Folder, FolderOpen, Plus, SquareArrowOutUpRight } from 'lucide';
import { foldersOf, isWithin } from '../../../src/graph/edits/assets/folders.js';
import type { EditableAsset } from '../../../src/graph/edits/project-state.js';
import { type Named, sameName } from '../../../src/graph/names.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../../../src/graph/project/level-address.js';
import { type AssetFile, fileName, folderOf } from '../../../src/graph/project/project-files.js';
import { assetItem } from '../../../src/graph/signatures/items.js';
import { commonActions, type Row, searchField, subjectRow } from '../items/item-rows.js';
import { PANELS, type Subject, treeOf } from '../items/subjects.js';
import type { ToolPanel } from '../shell/panels.js';
import { frontOf } from '../store/addresses.js';
import { dragDataOf } from '../ui/dragged-asset.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { type Menu, showMenu } from '../ui/menu.js';
import { notify } from '../ui/toasts.js';
import { droppedFiles, importFiles } from './importing.js';
import { mediaRow } from './media.js';
import '../ui/tree.js';
import { ASSET_KINDS } from '../ui/asset-kinds.js';

const ROOT: Subject = { kind: 'folder', name: '' };

const byName = (a: Named, b: Named): number => a.name.localeCompare(b.name, undefined, { numeric: true });

/** The project's folders and assets. */
@customElement('cy-content')
export class Content extends EditorElement {
  @state() private filter = '';

  constructor() {
    super();
    this.addEventListener('reveal', () => (this.filter = ''));
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      this.addEventListener(type, (event) => this.#onFiles(event));
  }

  protected watch(): readonly unknown[] {
    const { project, surroundings, active } = this.editor.store;
    return [
      project.assets.map(({ path }) => path).join('\n'),
      project.folders,
      project.media,
      project.settings,
      surroundings,
      active?.asset,
    ];
  }

  protected override render(): TemplateResult {
    const rows = this.#rowsIn('', foldersOf(this.editor.store));
    const ground = { menu: () => this.#newMenu(ROOT), accept: this.#takeInto('') };
    return html`<div class="bar">
        <button type="button" class="button" aria-haspopup="menu" @click=${({ currentTarget }: Event) => showMenu('New', this.#newMenu(), currentTarget as Element)}>${icon(Plus)}New</button>
        ${searchField('Search Content', this.filter, (text) => (this.filter = text))}
      </div>
      ${rows.length === 0 ? html`<p class="empty">This project is empty.<br />Press New to make a level or a Blueprint.</p>` : html`<cy-tree .label=${'Content'} .rows=${rows} .filter=${this.filter} .ground=${ground}></cy-tree>`}`;
  }

  /** Files from outside the page go into the folder that they are dropped on. */
  async #onFiles(event: DragEvent): Promise<void> {
    const { type, dataTransfer, target } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.classList.toggle('taking-files', type === 'dragover');
    if (type !== 'drop') return;
    const subject = treeOf(PANELS.content)?.rowAt(target as Element)?.subject;
    const folder =
      subject?.kind === 'folder' ? subject.name : subject && 'path' in subject ? folderOf(subject.path) : '';
    await importFiles(this.editor, await droppedFiles(dataTransfer), folder);
  }

  #newMenu(beside?: Subject): Menu {
    const { commands } = this.editor;
    return [
      Object.keys(ASSET_KINDS)
        .toSpliced(1, 0, 'widget')
        .map((kind) => commands.menuItem(`content.new-${kind}`, beside)),
      [commands.menuItem('content.new-folder', beside), commands.menuItem('content.import', beside)],
    ];
  }

  #takeInto(folder: string): Row['accept'] {
    return (subject) =>
      subject.kind === 'folder' && isWithin(`${folder}/`, subject.name)
        ? undefined
        : () => this.editor.commands.run('content.move', { subject, folder });
  }

  #rowsIn(folder: string, folders: readonly string[]): Row[] {
    const { project, surroundings } = this.editor.store;
    const inner = folders
      .filter((path) => folderOf(path) === folder)
      .map((name) => ({ kind: 'folder' as const, name }));
    const files: (EditableAsset | AssetFile)[] = [...project.assets, ...surroundings.damaged].filter(
      ({ path }) => folderOf(path) === folder,
    );
    return [
      ...inner.sort(byName).map(
        (subject): Row => ({
          ...subjectRow(this.editor, subject),
          title: fileName(subject.name),
          icon: Folder,
          children: this.#rowsIn(subject.name, folders),
          accept: this.#takeInto(subject.name),
          menu: () => [
            ...this.#newMenu(subject),
            [this.editor.commands.menuItem('content.move', { subject }), ...commonActions(this.editor, subject)],
          ],
        }),
      ),
      ...files.sort(byName).map((file) => ('document' in file ? this.#assetRow(file) : this.#damagedRow(file))),
      ...project.media
        .filter(({ path }) => folderOf(path) === folder)
        .map(({ path }) => ({ ...mediaRow(this.editor, path), accept: this.#takeInto(folder) }))
        .sort((a, b) => byName({ name: a.title }, { name: b.title })),
    ];
  }

  #assetRow({ name, kind, path }: EditableAsset): Row {
    const { editor } = this;
    const { store, commands } = editor;
    const [subject, look] = [assetItem(name), ASSET_KINDS[kind]];
    const isStart =
      kind === 'level' &&
      sameName(parseLevelAddress(store.project.settings.startLevel ?? DEFAULT_START_LEVEL).level, name);
    const open = (): void => {
      store.open(frontOf(store.project, name));
      editor.workspace.focusDocument();
    };
    return {
      ...subjectRow(editor, subject),
      icon: look.icon,
      color: look.color,
      note: isStart ? 'Start level' : look.title,
      look: store.active?.asset === name ? 'open' : undefined,
      drag: dragDataOf({ kind, name }),
      open,
      accept: this.#takeInto(folderOf(path)),
      menu: () => [
        [{ title: 'Open', icon: SquareArrowOutUpRight, run: open }],
        [
          ...(kind === 'blueprint' ? [commands.menuItem('content.new-child', subject)] : []),
          commands.menuItem('content.duplicate', subject),
          commands.menuItem('content.move', { subject }),
        ],
        commonActions(editor, subject),
      ],
    };
  }

  #damagedRow({ name, path }: AssetFile): Row {
    const problem = this.editor.store.surroundings.problems.find(({ kind, file }) => kind === 'error' && file === path);
    const hint = `${path} cannot be read, so the editor leaves it alone. ${problem?.line ? `Line ${problem.line}: ` : ''}${problem?.text ?? ''}`;
    return {
      key: path,
      title: name,
      icon: FileWarning,
      note: 'Damaged',
      look: 'error',
      hint,
      open: () => notify(hint, 'error'),
    };
  }
}

export default {
  id: PANELS.content,
  title: 'Content',
  icon: FolderOpen,
  home: 'top left',
  order: 0,
  suits: () => true,
  create: () => new Content(),
} satisfies ToolPanel;
