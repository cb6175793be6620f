import { test } from 'vitest';
import { startServer } from '../support/server-process.js';
import { expect } from './support/editor.js';
import { built, openSite } from './support/site.js';

/** Where a page has the other player's pawn. */
const placeOfOther = ({ ask }) =>
  ask(({ world }) => world.getAllActorsOfClass('BP_Duelist').find((pawn) => !pawn.controller)?.location);

test('two browsers join a real server by its address, each sees the other move, and both are told when it stops', async () => {
  const server = await startServer('examples/duel');
  const site = built('examples/duel');
  const open = () => openSite(site, { query: `?join=${server.address}`, viewport: { width: 320, height: 200 } });
  const players = await Promise.all([open(), open()]);
  for (const [mover, watcher] of [players, players.toReversed()]) {
    await expect.poll(() => placeOfOther(watcher)).toMatchObject({ x: 0 });
    await mover.page.keyboard.down('w');
    await expect.poll(async () => (await placeOfOther(watcher)).x).toBeGreaterThan(200);
    await mover.page.keyboard.up('w');
  }
  expect([await server.stop(), server.lines]).toEqual([0, [server.address]]);
  for (const { page } of players) await expect(page.getByRole('alert')).toContainText('The match is over.');
});
