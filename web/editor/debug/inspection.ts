import type { PinEnd } from '../../../src/graph/edits/nodes/wiring.js';
import type { GraphAddress } from '../../../src/graph/edits/project-state.js';
import type { Break } from '../../../src/runtime/recording/breakpoints.js';
import type { Moment, StackEntry } from '../../../src/runtime/recording/moment.js';
import { previewText } from '../../../src/runtime/recording/previews.js';
import type { Editor } from '../editor.js';
import { goTo } from '../store/go-to.js';
import { addressOf } from '../store/node-places.js';

/** Brings up the node that the cursor is at, and says what pins held there. */
export class Inspection {
  #stopped: Break | undefined;
  #moment: Moment | undefined;
  #stack: readonly StackEntry[] = [];
  #entry: StackEntry | undefined;
  /** The Debugger was brought in front of Details for a break, and goes behind it again after Stop. */
  #coversDetails = false;

  constructor(private readonly editor: Editor) {
    editor.store.subscribe(() => this.#followCursor());
  }

  get stopped(): Break | undefined {
    return this.#stopped;
  }

  get moment(): Moment | undefined {
    return this.#moment;
  }

  /** Innermost first. */
  get stack(): readonly StackEntry[] {
    return this.#stack;
  }

  /** The one whose values are shown. */
  get entry(): StackEntry | undefined {
    return this.#entry;
  }

  show(entry: StackEntry): void {
    this.#entry = entry;
    if (!goTo(this.editor, entry.station.address)) this.editor.store.announce();
  }

  /** At the cursor, or else the latest. Undefined if the pin has had none, or nothing is playing. */
  valueAt(graph: GraphAddress, { node, side, pin }: PinEnd): string | undefined {
    const { player, store } = this.editor;
    if (!player.current) return undefined;
    const { recorder, cursor } = player.current;
    const address = addressOf(store.project, { ...graph, node });
    const port = recorder.stations.at(address).port(side, pin);
    const graphClass = store.survey.classOf(graph.asset);
    const runsGraph = ({ station, call }: StackEntry): boolean =>
      station.address.file === address.file || call.self.scriptClass.signature.isA(graphClass?.name ?? '');
    const entry = this.#entry && [this.#entry, ...this.#stack].find(runsGraph);
    const { instance, className = '' } = cursor.subject ?? {};
    const seen = entry
      ? this.#moment?.pin(port, entry.call)
      : cursor.valueAt(port, graphClass?.isA(className) ? instance : undefined);
    return seen && previewText(seen.value, seen.type);
  }

  #followCursor(): void {
    const { player, workspace } = this.editor;
    if (player.state === 'stopped' && this.#coversDetails) {
      this.#coversDetails = false;
      workspace.reveal('details');
    }
    const cursor = player.current?.cursor;
    if (cursor?.stopped === this.#stopped) return;
    [this.#stopped, this.#moment] = [cursor?.stopped, cursor?.moment];
    this.#stack = this.#moment?.stack ?? [];
    this.#entry = undefined;
    if (this.#stack.length === 0) return;
    const hasKeyboard = document.activeElement === document.body || player.screen?.element.matches(':focus-within');
    this.show(this.#stack[0]);
    this.#coversDetails = workspace.reveal('debugger') || this.#coversDetails;
    if (hasKeyboard) workspace.focusDocument();
  }
}
