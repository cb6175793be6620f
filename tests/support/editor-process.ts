import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

/** Runs a built `cyanotype edit`, and gives the address that it prints. */
export async function startEditor(folder, { port = 0, nodeOptions = [], program = resolve('dist/cli/main.js') } = {}) {
  const child = spawn(process.execPath, [...nodeOptions, program, 'edit', folder, '--port', String(port), '--no-open']);
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const closed = once(child, 'close');
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), closed.then(() => [])]);
  if (!address) throw new Error(`The editor did not start: ${stderr}`);
  return {
    address,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return { status: (await closed)[0], stderr };
    },
  };
}
