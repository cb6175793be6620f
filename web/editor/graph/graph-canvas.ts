import { GraphMarks, sourcesOfMarks } from './marks.js';
import './canvas.css';
import './drawing/node.css';
import './drawing/marks.css';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PinEnd } from '../../../src/graph/edits/nodes/wiring.js';
import { findAsset, findGraph, type GraphAddress } from '../../../src/graph/edits/project-state.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import type { Problem } from '../../../src/graph/problems.js';
import type { DocumentElement } from '../shell/panels.js';
import { type DocumentAddress, NOTHING, sameAddress } from '../store/addresses.js';
import { EditorElement } from '../ui/element.js';
import type { Anchor } from '../ui/popup.js';
import { Backdrop } from './drawing/backdrop.js';
import { Camera } from './drawing/camera.js';
import { commentDrawings, ghostDrawings, nodeDrawings, wireDrawings } from './drawing/drawings.js';
import { Framer } from './drawing/framing.js';
import { hintTemplate } from './drawing/hint.js';
import { Stage } from './drawing/stage.js';
import { Tooltip } from './drawing/tooltip.js';
import { zoomBar } from './drawing/zoom-bar.js';
import { listenToDrops } from './gestures/dropping.js';
import { listenToHovering } from './gestures/hovering.js';
import { KeyboardFocus } from './gestures/keyboard-focus.js';
import { listenToPasting } from './gestures/pasting.js';
import { listenToPointer } from './gestures/pointer.js';
import { type Picked, picked, pickedIn, select } from './gestures/selecting.js';
import { WireDrag } from './gestures/wire-drag.js';
import type { GraphView } from './graph-view.js';
import { offsetOf } from './scene/figure.js';
import { type Box, type ClientPoint, GRID, grown, middleOf, type Point } from './scene/geometry.js';
import { lastResult } from './scene/last-result.js';
import { problemsByNode } from './scene/node-problems.js';
import { type Preview, Scene } from './scene/scene.js';
import { watchesIn } from './watches.js';

/** A node's problem hangs below it, and shows before the node does. */
const OVERSCAN = 64;

/** A graph's tab. It shows the document, and turns gestures into edits. */
@customElement('cy-graph-canvas')
export class GraphCanvas extends EditorElement implements DocumentElement, GraphView {
  address!: DocumentAddress;
  camera!: Camera;
  wiring!: WireDrag;
  readonly tooltip: Tooltip = new Tooltip();
  readonly keyboardFocus: KeyboardFocus = new KeyboardFocus(this);
  readonly #backdrop = new Backdrop();
  readonly #container = Object.assign(document.createElement('div'), { className: 'graph-stage' });
  readonly #sceneOf = lastResult((...parts: ConstructorParameters<typeof Scene>) => new Scene(...parts));
  readonly #problemsOf = lastResult(problemsByNode);
  readonly #pickedIn = lastResult(pickedIn);
  readonly #marksOf = lastResult((..._sources: unknown[]) => new GraphMarks(this.editor, this.graphAddress));
  #stage!: Stage;
  #framer!: Framer;
  #listening!: AbortController;
  #unfolded: ReadonlySet<string> = new Set();
  #preview: Preview = {};
  #pointer: ClientPoint | undefined;

  get graphAddress(): GraphAddress {
    return { asset: this.address.asset ?? '', graph: this.address.name ?? '' };
  }

  /** Of the project as it is now, even if that is not drawn yet. Undefined if the graph cannot be checked at all. */
  get scene(): Scene | undefined {
    const { project, survey } = this.editor.store;
    const [graph, checked] = [findGraph(project, this.graphAddress), survey.graphAt(this.graphAddress)];
    const scene = graph && checked && this.#sceneOf(graph, checked, this.#unfolded);
    if (scene) scene.preview = this.#preview;
    return scene;
  }

  get selected(): Picked {
    return this.#pickedIn(this.#isActive ? this.editor.store.selection : NOTHING);
  }

  get marks(): GraphMarks {
    return this.#marksOf(...sourcesOfMarks(this.editor));
  }

  get focusedPin(): PinEnd | undefined {
    const { pin, isControl } = this.keyboardFocus.hit;
    return isControl ? undefined : pin;
  }

  get #isActive(): boolean {
    return sameAddress(this.editor.store.active, this.address);
  }

  problemsOn(node: string): readonly Problem[] {
    const { project, survey } = this.editor.store;
    const { asset, graph } = this.graphAddress;
    return this.#problemsOf(survey.problems, findAsset(project, asset)?.path, graph).get(node) ?? [];
  }

  toGraph({ x, y }: Point): Point {
    return this.camera.toGraph({ clientX: x, clientY: y });
  }

  toClient(point: Point): Anchor {
    return this.camera.toClient(point);
  }

  insertionPoint(): { at: Point; anchor: Anchor } {
    const { node, pin } = this.keyboardFocus.hit;
    const box = node === undefined ? undefined : this.boxOf(node);
    const beside = box && { x: box.x + (pin?.side === 'input' ? -14 * GRID : box.width + 4 * GRID), y: box.y };
    const at = this.#pointer ? this.camera.toGraph(this.#pointer) : (beside ?? middleOf(this.camera.view));
    return { at, anchor: this.camera.toClient(at) };
  }

  boxOf(node: string): Box | undefined {
    return this.scene?.boxOf(node);
  }

  pinOffset(end: PinEnd): Point | undefined {
    const figure = this.scene?.figureOf(end.node);
    return figure && offsetOf(figure, end);
  }

  focusNode(id: string, pin?: PinEnd): void {
    const box = this.boxOf(id);
    if (!box) return;
    if (this.camera.hasRoom) this.camera.scrollTo(box);
    this.keyboardFocus.moveTo(id, pin);
  }

  selectNode(id: string, pin?: PinEnd): void {
    select(this, picked([id]));
    this.focusNode(id, pin);
  }

  fit(ids?: readonly string[]): void {
    const box = this.scene?.boundsOf(ids?.length ? ids : undefined);
    if (box) this.camera.fit(box);
  }

  /** The keyboard has taken over, so where the pointer happens to rest no longer says where things should go. */
  forgetPointer(): void {
    this.#pointer = undefined;
  }

  edit<T>(label: string, work: (transaction: Transaction, graph: GraphAddress) => T, gesture?: unknown): T | undefined {
    return this.editor.edit(label, (transaction) => work(transaction, this.graphAddress), gesture);
  }

  toggleFold(node: string): void {
    const unfolded = new Set(this.#unfolded);
    if (!unfolded.delete(node)) unfolded.add(node);
    this.#unfolded = unfolded;
    this.redraw();
  }

  showPreview(preview: Preview): void {
    this.#preview = preview;
    this.redraw();
  }

  showMarquee(box: Box | undefined): void {
    this.#backdrop.showMarquee(box, this.camera.framing);
  }

  redraw(): void {
    this.requestUpdate();
  }

  protected watch(): readonly unknown[] {
    const { project, survey, active, reveals } = this.editor.store;
    return [
      findGraph(project, this.graphAddress),
      survey,
      this.selected,
      active,
      reveals,
      watchesIn(this.editor, this.graphAddress).join(),
      ...(this.isBehind ? [] : sourcesOfMarks(this.editor)),
    ];
  }

  override connectedCallback(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const { asset, graph } = this.graphAddress;
    this.classList.add('graph-canvas');
    Object.assign(this, { tabIndex: 0, role: 'application', ariaLabel: `Graph ${graph} of ${asset}` });
    this.#container.replaceChildren();
    this.#stage = new Stage(this.#container, {
      looseWire: () => this.wiring.template(),
      onDrawn: () => this.keyboardFocus.settle(),
    });
    this.camera = new Camera(this.#stage.area, () => {
      this.#backdrop.follow(this.camera.framing);
      this.#framer.remember();
      this.redraw();
    });
    this.wiring = new WireDrag(this, this.#stage);
    this.#framer = new Framer(this);
    for (const listen of [listenToPointer, listenToHovering, listenToDrops, listenToPasting]) listen(this, signal);
    this.addEventListener('pointerleave', () => this.forgetPointer(), { signal });
    const notePointer = (event: PointerEvent): void => {
      this.#pointer = event;
    };
    this.addEventListener('pointermove', notePointer, { signal });
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.camera, { width: contentRect.width, height: contentRect.height });
      this.redraw();
    });
    resizing.observe(this);
    signal.addEventListener('abort', () => resizing.disconnect());
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
    this.#stage.destroy();
  }

  protected override render(): unknown {
    const { grid, marquee } = this.#backdrop;
    return html`${grid}${this.#container}${marquee}${hintTemplate(this)}${zoomBar(this)}${this.tooltip.element}`;
  }

  protected override updated(): void {
    const { scene, camera } = this;
    if (!this.isConnected) return;
    this.#framer.follow(this.#isActive);
    if (this.editor.player.current) this.tooltip.refresh();
    if (!scene || !camera.hasRoom) {
      this.#stage.show([], []);
      return;
    }
    if (this.#isActive) this.keyboardFocus.claim();
    const view = grown(camera.view, OVERSCAN);
    const placed = [
      ...commentDrawings(this, scene, view),
      ...ghostDrawings(this, view),
      ...nodeDrawings(this, scene, view),
    ];
    this.#stage.show(placed, [...wireDrawings(this, scene, view), ...this.wiring.drawings]);
    this.keyboardFocus.settle();
  }
}
