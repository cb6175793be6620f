// Starts each runtime in a process or a page of its own.
import { fork } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type LaunchOptions } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { Commands } from './commands.js';
import type { Folder, Folders } from './platform.js';

export interface Worker {
  readonly name: string;
  ask<C extends keyof Commands>(
    command: C,
    ...parameters: Parameters<Commands[C]>
  ): Promise<Awaited<ReturnType<Commands[C]>>>;
}

export interface Host {
  /** Such as `Node.js 20.20.0`. */
  readonly version: string;
  /** `module` is relative to the built benchmark. */
  start(name: string, module: string): Promise<Worker>;
  stop(): Promise<void>;
}

export const here = (path: string): URL => new URL(path, import.meta.url);

function readFolder(path: string): Folder {
  const folder = fileURLToPath(here(path));
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^[^.].*\.(json|wav)$/.test(name),
  );
  const read = (name: string): string =>
    name.endsWith('.json')
      ? readFileSync(`${folder}/${name}`, 'utf8')
      : `data:;base64,${readFileSync(`${folder}/${name}`, 'base64')}`;
  return Object.fromEntries(names.map((name) => [name.replaceAll('\\', '/'), read(name)]));
}

export const FOLDERS: Folders = {
  project: readFolder('../project'),
  coins: readFolder('../../examples/coins'),
  showcase: readFolder('../../examples/showcase'),
};

export function nodeHost(): Host {
  const stops: (() => void)[] = [];
  return {
    version: `Node.js ${process.versions.node}`,
    async start(name, module) {
      const child = fork(here('worker.js'), {
        execArgv: ['--expose-gc'],
        env: { ...process.env, NODE_ENV: 'production' },
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      });
      let waiting: { resolve(result: never): void; reject(error: Error): void };
      const reply = (): Promise<never> =>
        new Promise((resolve, reject) => {
          waiting = { resolve, reject };
        });
      child.on('message', ([result]: [never]) => waiting.resolve(result));
      child.on('exit', (code) => waiting.reject(new Error(`${name} exited with ${code}`)));
      stops.push(() => child.connected && child.disconnect());
      await reply();
      const worker: Worker = {
        name,
        ask(...message) {
          child.send(message);
          return reply();
        },
      };
      await worker.ask('load', here(module).href, FOLDERS);
      return worker;
    },
    async stop() {
      for (const stop of stops) stop();
    },
  };
}

export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const { findBrowser }: { findBrowser(): string | undefined } = await import(
    here('../../scripts/find-browser.mjs').href
  );
  return chromium.launch({ executablePath: findBrowser(), ...options });
}

async function bundle(module: string): Promise<Map<string, string>> {
  const input = Object.fromEntries(
    Object.entries({ page: 'page.js', runtime: module }).map(([name, path]) => [name, fileURLToPath(here(path))]),
  );
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2023',
      modulePreload: false,
      rolldownOptions: {
        input,
        external: /^node:/,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: '[name].js' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(output.map((part) => [`/${part.fileName}`, part.type === 'chunk' ? part.code : '']));
}

/** No request leaves the browser: each is answered from the bundle. */
const SITE = 'http://127.0.0.1';

export async function chromiumHost(): Promise<Host> {
  const browser = await launchBrowser({ args: ['--js-flags=--expose-gc', '--enable-precise-memory-info'] });
  return {
    version: `Chromium ${browser.version()}`,
    async start(name, module) {
      const [files, page] = [await bundle(module), await browser.newPage()];
      await page.route('**', (route) => {
        const code = files.get(new URL(route.request().url()).pathname);
        const [contentType, body] =
          code === undefined
            ? ['text/html', '<script type="module" src="page.js"></script>']
            : ['text/javascript', code];
        return route.fulfill({ contentType, body });
      });
      await page.goto(SITE);
      const ask = (...message: unknown[]): Promise<never> =>
        page.evaluate(
          ([command, ...parameters]) => Reflect.get(globalThis, 'commands')[command as string](...parameters),
          message,
        ) as Promise<never>;
      await ask('load', `${SITE}/runtime.js`, FOLDERS);
      return { name, ask };
    },
    stop: () => browser.close(),
  };
}
