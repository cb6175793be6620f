// Times the editor in a real browser, on a small project and a large one, turn and turn about.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { launchBrowser } from '../hosts.js';
import { median, rounded } from '../statistics.js';
import { GESTURES } from './gestures.js';
import { writeProject } from './graph.js';
import { drawCalls, editActor, FIRST_ROW, writeLevel } from './level.js';
import { type Server, serve, Tab } from './tab.js';

const WARM_ROUNDS = 3;
/** Opening takes seconds, and varies little. */
const MOST_OPENINGS = 5;

/** Medians, in milliseconds of CPU time, and the median over the rounds of that round's ratio. */
export interface Comparison {
  readonly smallMs: number;
  readonly largeMs: number;
  readonly ratio: number;
}

export type EditorResults = Record<'open' | keyof typeof GESTURES, Comparison>;

async function compare<T>(
  subjects: readonly T[],
  rounds: number,
  sample: (subject: T) => Promise<number>,
): Promise<Comparison> {
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await sample(subjects[0]), await sample(subjects[1])]);
  const middle = (of: (pair: [number, number]) => number): number => rounded(median(pairs.map(of)));
  return {
    smallMs: middle(([small]) => small),
    largeMs: middle(([, large]) => large),
    ratio: middle(([small, large]) => large / small),
  };
}

async function open(browser: Browser, { address }: Server): Promise<Tab> {
  const tab = await Tab.create(browser);
  await tab.page.goto(`${address}#BP_Large/EventGraph`);
  await tab.painted('[data-node="count0"] [data-pin]');
  return tab;
}

async function measureIn(browser: Browser, servers: readonly Server[], rounds: number): Promise<EditorResults> {
  const results: Record<string, Comparison> = {};
  results.open = await compare(servers, Math.min(rounds, MOST_OPENINGS), async (server) => {
    const tab = await open(browser, server);
    return tab.busy().finally(() => tab.page.close());
  });
  const tabs = [await open(browser, servers[0]), await open(browser, servers[1])];
  for (const [name, gesture] of Object.entries(GESTURES)) {
    await compare(tabs, WARM_ROUNDS, gesture);
    results[name] = await compare(tabs, rounds, gesture);
  }
  return results as EditorResults;
}

export interface LevelResults {
  readonly edit: Comparison;
  readonly drawCalls: number;
}

async function measureLevelIn(browser: Browser, servers: readonly Server[], rounds: number): Promise<LevelResults> {
  const tabs: Tab[] = [];
  let calls = 0;
  for (const { address } of servers) {
    const tab = await Tab.create(browser);
    await tab.page.goto(`${address}#Main`);
    await tab.page.waitForFunction(() => Number(document.querySelector('canvas')?.width) > 300);
    calls = await drawCalls(tab);
    await tab.page.locator(FIRST_ROW).click();
    tabs.push(tab);
  }
  await compare(tabs, WARM_ROUNDS, editActor);
  return { edit: await compare(tabs, rounds, editActor), drawCalls: calls };
}

export const measureEditor = (rounds: number): Promise<EditorResults> =>
  withProjects([100, 1000], writeProject, (browser, servers) => measureIn(browser, servers, rounds));

export const measureLevel = (rounds: number): Promise<LevelResults> =>
  withProjects([50, 5000], writeLevel, (browser, servers) => measureLevelIn(browser, servers, rounds));

async function withProjects<T>(
  sizes: readonly number[],
  write: (folder: string, size: number) => void,
  measure: (browser: Browser, servers: readonly Server[]) => Promise<T>,
): Promise<T> {
  const browser = await launchBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'cyanotype-bench-'));
  const servers: Server[] = [];
  try {
    for (const size of sizes) {
      write(join(folder, String(size)), size);
      servers.push(await serve(join(folder, String(size))));
    }
    return await measure(browser, servers);
  } finally {
    await browser.close();
    for (const server of servers) server.stop();
    rmSync(folder, { recursive: true });
  }
}
