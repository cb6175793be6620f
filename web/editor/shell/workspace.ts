import {
  type AddPanelPositionOptions,
  createDockview,
  type DockviewApi,
  type IContentRenderer,
  type IDockviewPanel,
  type SerializedDockview,
  themeDark,
} from 'dockview';
import { findAsset, type ProjectState } from '../../../src/graph/edits/project-state.js';
import type { Editor } from '../editor.js';
import { addressKey, type DocumentAddress, follow, partNameOf, sameAddress } from '../store/addresses.js';
import { DOCUMENT_PANELS, type DocumentPanel, TOOL_PANELS, type ToolPanel } from './panels.js';
import { createTab, listenToTabs, type TabLook } from './tabs.js';
import { Welcome } from './welcome.js';

const LAYOUT = 'layout';
const DOCUMENT = 'document';
/** Keeps the centre open while no document is. */
const WELCOME = 'welcome';

const addressOf = (panel: IDockviewPanel | undefined): DocumentAddress | undefined => panel?.params?.address;

/** The dockable panels, and a tab for each open document. The tab in front is always the store's active document. */
export class Workspace {
  #dock!: DockviewApi;
  #project!: ProjectState;
  /** The dock is being made to match the store, so what it says meanwhile is no news. */
  #isFollowing = false;
  #opens = 0;
  #suited: DocumentAddress | undefined;

  constructor(private readonly editor: Editor) {}

  /** What the tab in front shows. */
  get activeElement(): Element | undefined {
    const { active } = this.editor.store;
    return (active && this.#dock.getPanel(addressKey(active))?.view.content.element.firstElementChild) ?? undefined;
  }

  mount(container: HTMLElement): void {
    const { store, preferences } = this.editor;
    this.#project = store.project;
    this.#dock = createDockview(container, {
      theme: { ...themeDark, className: `${themeDark.className} dock` },
      defaultRenderer: 'always',
      defaultTabComponent: 'tab',
      disableFloatingGroups: true,
      createComponent: ({ id, name }) => this.#createContent(id, name),
      createTabComponent: () => createTab(store, (id, address) => this.#lookOf(id, address)),
    });
    this.#dock.layout(container.clientWidth, container.clientHeight);
    this.#following(() => this.#restore(preferences.get(LAYOUT)));
    this.#dock.onDidLayoutChange(() => preferences.set(LAYOUT, { dock: this.#dock.toJSON(), active: store.active }));
    this.#dock.onDidActivePanelChange(() => {
      const address = addressOf(this.#dock.activePanel);
      if (address && !this.#isFollowing) store.open(address);
    });
    listenToTabs(container, () => this.focusDocument());
    store.subscribe(() => this.#following(() => this.#followStore()));
    this.#following(() => this.#followStore());
  }

  /** Gives the keyboard to the tab in front, unless the focus goes somewhere else before that is on the screen. */
  async focusDocument(): Promise<void> {
    const from = document.activeElement;
    const tryToFocus = (): boolean => {
      const element = this.activeElement;
      if (!(element instanceof HTMLElement)) return true;
      if (!element.hasAttribute('tabindex')) element.tabIndex = -1;
      if (!element.contains(document.activeElement)) element.focus({ preventScroll: true });
      return element.contains(document.activeElement);
    };
    if (tryToFocus()) return;
    // The dock shows a panel in the next frame.
    await new Promise(requestAnimationFrame);
    if (document.activeElement === from || document.activeElement === document.body) tryToFocus();
  }

  /** Brings a tool panel to the front, and back if it was closed. */
  show(id: string): void {
    const panel = TOOL_PANELS.find((each) => each.id === id);
    (this.#dock.getPanel(id) ?? (panel && this.#addTool(panel)))?.api.setActive();
  }

  /** The same, but the focus stays where it is. False if it was in front already. */
  reveal(id: string): boolean {
    if (this.#dock.getPanel(id)?.api.isVisible) return false;
    const focused = document.activeElement;
    this.show(id);
    if (focused instanceof HTMLElement) focused.focus();
    return true;
  }

  /** Takes away a tool panel that covers the documents. One that was docked somewhere else stays. */
  putAway(id: string): void {
    const panel = this.#dock.getPanel(id);
    if (!panel?.group.panels.some((each) => addressOf(each) || each.id === WELCOME)) return;
    const hadFocus = panel.view.content.element.contains(document.activeElement);
    this.#following(() => {
      panel.api.close();
      this.#followStore();
    });
    if (hadFocus) this.focusDocument();
  }

  close(address: DocumentAddress): void {
    this.#following(() => this.#remove(this.#dock.getPanel(addressKey(address))));
    if (sameAddress(address, this.editor.store.active)) this.editor.store.open(this.#frontDocument());
  }

  reset(): void {
    const open = this.#documents().flatMap((panel) => addressOf(panel) ?? []);
    this.#following(() => {
      this.#restore(undefined);
      for (const address of open) this.#addDocument(address);
      this.#followStore();
    });
  }

  #following(work: () => void): void {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    try {
      work();
    } finally {
      this.#isFollowing = false;
    }
  }

  #documents(): IDockviewPanel[] {
    return this.#dock.panels.filter(addressOf);
  }

  #frontDocument(): DocumentAddress | undefined {
    return addressOf(this.#centre());
  }

  #panelFor(address: DocumentAddress): DocumentPanel | undefined {
    const asset = findAsset(this.editor.store.project, address.asset ?? '');
    return DOCUMENT_PANELS.find((panel) => panel.iconFor(address, asset));
  }

  #lookOf(id: string, address: DocumentAddress | undefined): TabLook {
    if (!address) return { icon: TOOL_PANELS.find((panel) => panel.id === id)?.icon };
    const asset = findAsset(this.editor.store.project, address.asset ?? '');
    return {
      icon: this.#panelFor(address)?.iconFor(address, asset),
      isUnsaved: () => this.editor.files.isUnsaved(address.asset),
      close: () => this.close(address),
    };
  }

  #createContent(id: string, name: string): IContentRenderer {
    const element = Object.assign(document.createElement('section'), { className: 'panel' });
    return {
      element,
      init: ({ params, title, api }) => {
        api.onDidVisibilityChange(({ isVisible }) => {
          element.toggleAttribute('data-behind', !isVisible);
          queueMicrotask(() => this.editor.store.announce());
        });
        element.toggleAttribute('data-behind', !api.isVisible);
        const address: DocumentAddress | undefined = params.address;
        const maker =
          name === DOCUMENT && address ? this.#panelFor(address) : TOOL_PANELS.find((panel) => panel.id === id);
        element.ariaLabel = title;
        element.append(Object.assign(maker?.create() ?? new Welcome(), { editor: this.editor, address }));
      },
    };
  }

  #restore(saved: { dock: SerializedDockview; active?: DocumentAddress } | undefined): void {
    const { store } = this.editor;
    const exists = ({ id, params }: SerializedDockview['panels'][string]): boolean =>
      params?.address !== undefined || id === WELCOME || TOOL_PANELS.some((panel) => panel.id === id);
    try {
      if (
        saved &&
        Object.values(saved.dock.panels).every(exists) &&
        TOOL_PANELS.every(({ id, home }) => home === 'centre' || id in saved.dock.panels)
      ) {
        this.#dock.fromJSON(saved.dock);
        this.#followRenames();
        store.open(saved.active);
        return;
      }
    } catch {
      // A layout that cannot be read is not worth a message: the usual one takes its place.
    }
    this.#dock.clear();
    this.#addWelcome();
    const tools = (home: ToolPanel['home']): IDockviewPanel[] =>
      TOOL_PANELS.filter((panel) => panel.home === home).map((panel) => this.#addTool(panel));
    const [[left], [right], [upper], [lower], [bottom]] = [
      tools('top left'),
      tools('right'),
      tools('top right'),
      tools('bottom left'),
      tools('bottom'),
    ];
    const { width, height } = this.#dock;
    left?.group.api.setSize({ width: Math.max(240, width * 0.16) });
    right?.group.api.setSize({ width: Math.max(290, width * 0.19) });
    upper?.group.api.setSize({ height: height * 0.28 });
    lower?.group.api.setSize({ height: height * 0.6 });
    bottom?.group.api.setSize({ height: Math.max(150, height * 0.2) });
    for (const first of [left, right, lower, bottom]) first?.api.setActive();
  }

  #addWelcome(beside?: IDockviewPanel): void {
    this.#dock.addPanel({
      id: WELCOME,
      component: WELCOME,
      title: 'Welcome',
      position: beside && { referencePanel: beside },
    });
  }

  #centre(): IDockviewPanel | undefined {
    return this.#documents().find(({ api }) => api.isVisible) ?? this.#documents()[0] ?? this.#dock.getPanel(WELCOME);
  }

  #addTool({ id, title, home }: ToolPanel): IDockviewPanel {
    const at = (wanted: ToolPanel['home']): IDockviewPanel | undefined =>
      TOOL_PANELS.flatMap((panel) => (panel.home === wanted && this.#dock.getPanel(panel.id)) || [])[0];
    const neighbour = home === 'centre' ? this.#centre() : at(home);
    const below = home === 'top right' ? at('right') : undefined;
    const above = home === 'bottom' ? this.#centre() : home === 'bottom left' ? at('top left') : undefined;
    const position: AddPanelPositionOptions = neighbour
      ? { referencePanel: neighbour }
      : above
        ? { referencePanel: above, direction: 'below' }
        : below
          ? { referencePanel: below, direction: 'above' }
          : { direction: home.endsWith('right') ? 'right' : 'left' };
    return this.#dock.addPanel({ id, title, component: id, position });
  }

  #addDocument(address: DocumentAddress, replacing?: IDockviewPanel): IDockviewPanel {
    const beside = replacing ?? this.#centre();
    const title =
      address.kind === 'settings'
        ? 'Project Settings'
        : [address.asset, partNameOf(this.editor.store.project, address)].filter(Boolean).join(' › ');
    const position = beside && { referencePanel: beside, index: replacing?.group.panels.indexOf(replacing) };
    const panel = this.#dock.addPanel({
      id: addressKey(address),
      component: DOCUMENT,
      title,
      params: { address },
      position,
    });
    this.#dock.getPanel(WELCOME)?.api.close();
    return panel;
  }

  #remove(panel: IDockviewPanel | undefined): void {
    if (panel && this.#documents().length === 1) this.#addWelcome(panel);
    panel?.api.close();
  }

  #followRenames(): void {
    const { project } = this.editor.store;
    for (const panel of this.#documents()) {
      const address = addressOf(panel) as DocumentAddress;
      const now = follow(address, this.#project, project);
      if (now && sameAddress(now, address)) continue;
      if (now && !this.#dock.getPanel(addressKey(now))) this.#addDocument(now, panel);
      this.#remove(panel);
    }
    this.#project = project;
  }

  #followStore(): void {
    const { store } = this.editor;
    if (store.project !== this.#project) this.#followRenames();
    if (!store.active && this.#frontDocument()) store.open(this.#frontDocument());
    const { active } = store;
    const panel = active && (this.#dock.getPanel(addressKey(active)) ?? this.#addDocument(active));
    const isCovered = panel && !addressOf(panel.group.activePanel) && store.opens === this.#opens;
    this.#opens = store.opens;
    if (panel && !panel.api.isVisible && !isCovered) panel.api.setActive();
    if (!sameAddress(active, this.#suited)) this.#suitTools();
    this.#suited = active;
  }

  #suitTools(): void {
    const suits = (panel: IDockviewPanel | undefined): boolean | undefined =>
      TOOL_PANELS.find(({ id }) => id === panel?.id)?.suits?.(this.editor.store);
    for (const { activePanel, panels } of this.#dock.groups) {
      const better = suits(activePanel) === false ? panels.find(suits) : undefined;
      if (better) this.reveal(better.id);
    }
  }
}
