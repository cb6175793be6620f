import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: ['tests/browser/**'] } },
      {
        extends: true,
        test: {
          name: 'recorded',
          include: ['tests/{runtime,nodes}/*.test.ts'],
          exclude: ['**/{bytecode,large-graphs,library-cases,reference}.test.ts'],
          env: { RECORDED: 'yes' },
        },
      },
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
