import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFailed, onTestFinished } from 'vitest';

/** Runs the built program until the running test ends. `lines` has what it has written to either stream. */
export function startProgram(...args) {
  const child = spawn(process.execPath, [resolve('dist/cli/main.js'), ...args]);
  const lines = [];
  const ended = once(child, 'close').then(([status]) => status);
  let wake = () => {};
  for (const stream of [child.stdout, child.stderr])
    createInterface(stream).on('line', (line) => [lines.push(line), wake()]);
  onTestFinished(() => [child.kill('SIGKILL'), ended][1]);
  onTestFailed(() => console.error(`cyanotype ${args.join(' ')} said:\n${lines.join('\n')}`));
  return {
    lines,
    ended,
    stop: () => [child.kill('SIGTERM'), ended][1],
    /** Gives the first line that matches, once there is one. */
    async says(pattern) {
      for (let isOver = false; ; ) {
        const line = lines.find((each) => each.match(pattern));
        if (line !== undefined) return line;
        if (isOver) throw new Error(`It ended without saying ${pattern}:\n${lines.join('\n')}`);
        isOver = await Promise.race([ended.then(() => true), new Promise((done) => (wake = () => done(false)))]);
      }
    },
  };
}

export async function startServer(folder, ...args) {
  const server = startProgram('serve', folder, '--port', '0', ...args);
  const [address] = (await server.says(/ws:/)).match(/ws:[^"]*/);
  return { ...server, address };
}
