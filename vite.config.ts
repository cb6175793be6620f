import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin, type TestProjectConfiguration } from 'vitest/config';

/**
 * With `--mode built`, as in `npm test`, tests get the built code in place of the source. Node.js then loads it by itself,
 * and it runs several times as fast as through Vitest, which turns each use of an import into a look-up.
 */
const builtCode: Plugin = {
  name: 'built code',
  enforce: 'pre',
  resolveId(source, importer) {
    const path = importer && source.startsWith('.') ? relative('src', resolve(dirname(importer), source)) : '..';
    return path.startsWith('..') ? undefined : join(resolve('dist'), path);
  },
};

const isBuilt = process.argv.includes('built');

/** The tests of the language again, played in another way. Those that play nothing are left out. */
const language = (way: string, ...more: string[]): TestProjectConfiguration => ({
  extends: true,
  test: {
    name: way,
    include: ['tests/{runtime,nodes}/*.test.ts'],
    exclude: ['**/{bytecode,reference}.test.ts', ...more],
    env: { PLAYED: way },
  },
});

export default defineConfig({
  plugins: isBuilt ? [builtCode] : [],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: ['tests/{browser,redis}/**'] } },
      ...(process.argv.includes('redis')
        ? [{ extends: true as const, test: { name: 'redis', include: ['tests/redis/*.test.ts'] } }]
        : []),
      language('recorded', '**/{large-graphs,library-cases}.test.ts'),
      language('translated'),
      {
        extends: true,
        test: { name: 'browser', include: ['tests/browser/*.test.ts'], globalSetup: 'tests/browser/support/launch.ts' },
      },
    ],
    // The source keeps no state between games, so test files can share their modules.
    isolate: false,
    // Vitest would leave one core free, which on a machine with two is half of them.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
