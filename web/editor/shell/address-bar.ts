// Keeps the part of the page's address after # in step with the document in front, as in #Main/EventGraph.
import { findAsset } from '../../../src/graph/edits/project-state.js';
import { quote } from '../../../src/graph/names.js';
import { WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import { follow, frontOf, partNameOf, VIEWPORT } from '../store/addresses.js';
import type { Store } from '../store/store.js';
import { notify } from '../ui/toasts.js';

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function openFromAddress(store: Store): void {
  const [asset, name] = location.hash.slice(1).split('/').map(decoded);
  if (!asset) return;
  const { project } = store;
  const part = (kind: 'graph' | 'timeline'): ReturnType<typeof follow> =>
    follow({ kind, asset, name }, project, project);
  const isViewable = name === VIEWPORT && store.survey.classOf(asset)?.isA(WELL_KNOWN.actor);
  const viewport = isViewable ? ({ kind: 'viewport', asset } as const) : undefined;
  const found = name ? (part('graph') ?? part('timeline') ?? viewport) : frontOf(project, asset);
  if (!found)
    notify(
      findAsset(project, asset)
        ? `${asset} has no graph ${quote(name)}.`
        : `There is no asset ${quote(asset)} to open.`,
      'warning',
    );
  store.open(found ?? frontOf(project, asset) ?? store.active);
}

export function followAddressBar(store: Store): void {
  openFromAddress(store);
  let shown = store.active;
  const show = (): void => {
    shown = store.active;
    const parts = [store.active?.asset, store.active && partNameOf(store.project, store.active)].flatMap((part) =>
      part === undefined ? [] : encodeURIComponent(part),
    );
    const hash = parts.length > 0 ? `#${parts.join('/')}` : '';
    if (hash !== location.hash) history.replaceState(null, '', location.pathname + location.search + hash);
  };
  addEventListener('hashchange', () => {
    openFromAddress(store);
    show();
  });
  // Any other news must not overwrite an address that has been typed, but not yet heard of.
  store.subscribe(() => shown !== store.active && show());
  show();
}
