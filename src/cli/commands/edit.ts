import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { openFolder } from '../open-folder.js';
import { complain, say } from '../output.js';
import { stopSignal } from '../pacing.js';
import { serveEditor } from '../server/editor-server.js';

export interface EditOptions {
  readonly port: number;
  readonly open: boolean;
}

/** If it cannot, the address has been printed. */
function openBrowser(address: string): void {
  const { platform, env } = process;
  const opener =
    platform === 'darwin'
      ? ['open']
      : platform === 'win32'
        ? ['rundll32', 'url.dll,FileProtocolHandler']
        : ['xdg-open'];
  if (opener[0] === 'xdg-open' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return;
  spawn(opener[0], [...opener.slice(1), address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

/** Serves until the process is told to stop. A save never waits midway, so stopping cannot cut one short. */
export async function edit(folder: string, { port, open }: EditOptions): Promise<void> {
  await openFolder(folder);
  const root = await realpath(folder);
  const server = await serveEditor(root, port);
  const stopped = once(stopSignal(), 'abort');
  say(server.address);
  complain(`The editor for ${folder} is at that address. Press Ctrl+C to stop it.`);
  if (open) openBrowser(server.address);
  await stopped;
  await server.close();
}
