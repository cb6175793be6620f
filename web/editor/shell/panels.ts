import type { IconNode } from 'lucide';
import type { EditableAsset } from '../../../src/graph/edits/project-state.js';
import type { DocumentAddress } from '../store/addresses.js';
import type { Store } from '../store/store.js';
import type { EditorElement } from '../ui/element.js';

/** A panel of which there is one, such as Details. */
export interface ToolPanel {
  readonly id: string;
  readonly title: string;
  readonly icon: IconNode;
  /** Where it starts out, and its place among the tabs there. One in the centre is only there once it is shown. */
  readonly home: 'top left' | 'bottom left' | 'top right' | 'right' | 'bottom' | 'centre';
  readonly order: number;
  /** It gives way to a neighbour while it has nothing to say about the document in front. */
  suits?(store: Store): boolean;
  create(): EditorElement;
}

/** What fills a tab in the centre. Its address is set before it is shown, and never changes. */
export interface DocumentElement extends EditorElement {
  address: DocumentAddress;
}

export interface DocumentPanel {
  /** The icon of its tab, or undefined if it is not the panel for this document. */
  iconFor(address: DocumentAddress, asset: EditableAsset | undefined): IconNode | undefined;
  create(): DocumentElement;
}

/** Every `*.panel.ts` file exports one panel as its default. */
const PANELS = Object.values(
  import.meta.glob<ToolPanel | DocumentPanel>('../**/*.panel.ts', { eager: true, import: 'default' }),
);

export const TOOL_PANELS: readonly ToolPanel[] = PANELS.filter((panel) => 'home' in panel).sort(
  (a, b) => a.order - b.order,
);
export const DOCUMENT_PANELS: readonly DocumentPanel[] = PANELS.filter((panel) => 'iconFor' in panel);
