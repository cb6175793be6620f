// Bundles the editor's page into dist/editor.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

await build({
  configFile: false,
  root: here('../web/editor'),
  logLevel: 'warn',
  build: {
    outDir: here('../dist/editor'),
    emptyOutDir: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    target: 'es2023',
    // It is only ever served from the same machine, and a native's author can read the stack of an error.
    minify: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 10_000,
    rolldownOptions: {
      // Natives import `cyanotype` from the second entry, and so share the page's own copy.
      input: { editor: here('../web/editor/index.html'), cyanotype: here('../src/index.ts') },
      // The glTF library imports these only in the part of it that is for Node.js.
      external: ['node:fs', 'node:path'],
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js' },
    },
  },
});
await import('./build-tutorial.mjs');
