// Compares what the built package exports with the reports in api/. With --update, it writes them.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const isUpdate = process.argv.includes('--update');
const scratch = mkdtempSync(join(tmpdir(), 'cyanotype-api-'));
/** @type {Record<string, { types?: string, default?: string }>} */
const exports = JSON.parse(readFileSync('package.json', 'utf8')).exports;
const entries = Object.entries(exports).flatMap(([path, { types, default: code }]) =>
  types && code ? { name: path === '.' ? 'cyanotype' : path.slice(2), types: resolve(types) } : [],
);
const files = entries.map(({ types }) => types);
const quiet = { default: { logLevel: ExtractorLogLevel.None } };

const configs = entries.map(({ name, types }) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: { compilerOptions: { module: 'nodenext', target: 'es2023', skipLibCheck: true }, files },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: resolve('api'),
        reportTempFolder: scratch,
        // The other entry points would repeat all that they use of the first.
        includeForgottenExports: name === 'cyanotype',
      },
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  }),
);

mkdirSync('api', { recursive: true });
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: files });
const results = configs.map((config) =>
  Extractor.invoke(config, { compilerState, localBuild: isUpdate, printApiReportDiff: !isUpdate }),
);
rmSync(scratch, { recursive: true });
if (results.some(({ succeeded }) => !succeeded)) {
  console.error(
    'The public API is not as api/ reports it. If that is meant, run "npm run api" and commit the reports.',
  );
  process.exitCode = 1;
}
