import { Refusal } from '../../graph/problems.js';

/** The optional peers, as package.json pins them, by what they are needed for. */
export const PACKAGES = {
  'Joining a server': ['colyseus.js@0.16.22'],
  'A server': ['@colyseus/core@0.16.26', '@colyseus/ws-transport@0.16.5'],
  'Sharing matches through Redis': ['@colyseus/redis-presence@0.16.4', '@colyseus/redis-driver@0.16.1'],
} as const;

export type Purpose = keyof typeof PACKAGES;

export const adviceToInstall = (purpose: Purpose): string =>
  `${purpose} needs Colyseus. Install it beside Cyanotype with: npm install --save-exact ${PACKAGES[purpose].join(' ')}`;

/** Node.js has a code for a package that is missing. A bundler puts in a module that throws. */
const isMissing = (thrown: unknown): boolean =>
  (thrown as { code?: string }).code === 'ERR_MODULE_NOT_FOUND' || /Could not resolve/.test(String(thrown));

export async function loadFor<T>(purpose: Purpose, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (thrown) {
    throw isMissing(thrown) ? new Refusal(adviceToInstall(purpose)) : thrown;
  }
}
