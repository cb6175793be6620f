import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { OPCODES } from '../../src/runtime/bytecode/opcodes.js';
import { newFolder, runNode, writeFiles } from '../support/disk.js';
import { startEditor } from '../support/editor-process.js';
import { codeBlocks } from '../support/pages.js';

test("the built interpreter's case labels are numeric literals", () => {
  const code = readFileSync('dist/runtime/machine/interpreter.js', 'utf8');
  const labels = Array.from(code.matchAll(/^\s*case (.*?):/gm), ([, label]) => label);
  expect(labels).toEqual(Object.values(OPCODES).map(({ code }) => String(code)));
});

test('the package exports what api/ reports', () => {
  expect(runNode(['scripts/report-api.mjs'])).toMatchObject({ status: 0, stderr: '' });
});

// CYANOTYPE_FROM=git+file://… installs from there instead. That builds the package afresh, which is too slow for the suite.
describe('installed from its tarball in an empty folder', () => {
  let folder = '';
  const npm = (command, cwd = folder) => execSync(`npm ${command}`, { cwd, encoding: 'utf8' });
  const typeCheck = (files) => {
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [], skipLibCheck: false };
    writeFiles(folder, { ...files, 'tsconfig.json': JSON.stringify({ compilerOptions, files: Object.keys(files) }) });
    return runNode([resolve('node_modules/typescript/bin/tsc')], folder).stdout;
  };

  /** Packing the project itself would run its build, and empty dist beneath the other tests. */
  function packed() {
    const staged = join(folder, 'staged');
    const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
    writeFiles(staged, { 'package.json': JSON.stringify(manifest) });
    for (const part of manifest.files) cpSync(part, join(staged, part), { recursive: true });
    return `./staged/${JSON.parse(npm('pack --json', staged))[0].filename}`;
  }

  beforeAll(() => {
    folder = writeFiles(newFolder(), { 'package.json': '{ "type": "module" }' });
    npm(`install ${process.env.CYANOTYPE_FROM ?? packed()} --prefer-offline --no-audit --no-fund`);
    cpSync('examples', join(folder, 'examples'), { recursive: true });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('the program plays the example', () => {
    expect(npm('exec --offline -- cyanotype run examples/coins --frames 10 --dt 0.25')).toBe(
      readFileSync('examples/coins/expected.txt', 'utf8'),
    );
  });

  test('without Colyseus, each command that needs it says how to install it', () => {
    const program = (...args) => runNode(['node_modules/cyanotype/dist/cli/main.js', ...args], folder);
    const saying = (status, name) => ({ status, stderr: expect.stringContaining(`npm install --save-exact ${name}@`) });
    expect(program('serve', 'examples/coins')).toMatchObject(saying(1, '@colyseus/core'));
    expect(program('run', 'examples/coins', '--join', 'ws://127.0.0.1:1')).toMatchObject(saying(1, 'colyseus.js'));
    expect(program('build', 'examples/duel', '--out', 'duel')).toMatchObject(saying(0, 'colyseus.js'));
  });

  test('the program makes a project, and builds it into a site', () => {
    npm('exec --offline -- cyanotype new fresh');
    expect(readFileSync(join(folder, 'node_modules/cyanotype/dist/schemas/level.schema.json'), 'utf8')).toContain(
      'Delay',
    );
    npm('exec --offline -- cyanotype build fresh --out site');
    expect(readFileSync(join(folder, 'site/game.js'), 'utf8')).toContain('BP_Player');
  });

  test('the editor serves its page, and bundles natives', async () => {
    const program = join(folder, 'node_modules/cyanotype/dist/cli/main.js');
    const editor = await startEditor(join(folder, 'examples/turrets'), { program });
    onTestFinished(() => editor.stop());
    const get = async (path) => {
      const reply = await fetch(new URL(path, editor.address));
      expect(reply.status).toBe(200);
      return reply.text();
    };
    const linked = Array.from((await get('/')).matchAll(/(?:src|href)="(.*?)"/g), ([, path]) => path);
    expect(linked).toContain('/editor.js');
    await Promise.all(linked.map(get));
    expect(await get('/cyanotype.js')).toContain('defineNode');
    const { modules } = JSON.parse(await get('/api/natives'));
    expect(modules.map(({ name, fault }) => fault ?? name)).toEqual(['./rules.ts', './turret.ts']);
    expect(await get(modules[0].url)).toContain('from "/cyanotype.js"');
  });

  test("the README's project plays", () => {
    const [settings, level] = codeBlocks('README.md', 'jsonc');
    writeFiles(folder, { 'hello/cyanotype.json': settings, 'hello/Main.level.json': level });
    expect(npm('exec --offline -- cyanotype run hello')).toBe('Hello\n');
  });

  test("the README's program type-checks strictly, and runs", () => {
    expect(typeCheck({ 'readme.ts': codeBlocks('README.md', 'ts')[0] })).toBe('');
    expect(runNode(['readme.js'], folder)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('{ Points: 50 }'),
      stderr: '',
    });
  });

  test("the multiplayer page's program type-checks strictly, and runs", () => {
    expect(typeCheck({ 'match.ts': codeBlocks('docs/multiplayer.md', 'ts')[0] })).toBe('');
    expect(runNode(['match.js'], folder)).toEqual({ status: 0, stdout: 'Client false\n', stderr: '' });
  });

  test("the example's natives type-check, and spawnActor is typed by its class", () => {
    const sources = ['rules.ts', 'turret.ts', 'waves.ts'].map((name) => [
      name,
      readFileSync(`examples/turrets/${name}`, 'utf8'),
    ]);
    const use = `import { createGame } from 'cyanotype';
import { readProject } from 'cyanotype/node';
import { Reload, Turret } from './turret.js';
const game = await createGame(await readProject('examples/coins'), { natives: [Turret, Reload], onLog() {} });
await game.openLevel();
const turret = game.world.spawnActor(Turret);
turret.call('Reload');
console.log(turret.ammo.toFixed(1));`;
    expect(typeCheck({ ...Object.fromEntries(sources), 'use.ts': use })).toBe('');
    expect(runNode(['use.js'], folder).stdout).toBe('4.0\n');
  });

  test('a run that disagrees with its pins does not compile', () => {
    const wrong = [
      "inputs: [pin.int('A')], run: (a: string) => {}",
      "outputs: [pin.int('A')], run: () => 'text'",
      "outputs: [pin.int('A'), pin.bool('B')], run: () => ({ A: 1 })",
      "inputs: [pin.object('A', Actor)], run: (a) => a.destroy()",
      "branches: ['Yes', 'No'], run: () => 'Maybe'",
      "branches: ['Yes'], outputs: [pin.int('A')], run: () => ({ A: 1 })",
      "latent: true, outputs: [pin.int('A')], run: () => 1",
      "latent: true, outputs: [pin.int('A')], run: async () => 'text'",
      "outputs: [pin.int('A')], run: async () => 1",
      'run: ({ signal }) => void signal',
      "outputs: [pin.array(pin.vector('A'))], run: () => [1]",
      "outputs: [pin.enum('A', EndPlayReason)], run: () => 'Bored'",
      "inputs: [pin.struct('A', defineStruct('S', [pin.int('X')]))], run: (a) => void a.Y",
    ];
    const lines = [
      "import { Actor, defineNode, defineStruct, EndPlayReason, pin } from 'cyanotype';",
      ...wrong.map((options) => `defineNode({ name: 'N', ${options} });`),
    ];
    const failed = Array.from(typeCheck({ 'wrong.ts': lines.join('\n') }).matchAll(/^wrong.ts\((\d+)/gm), ([, line]) =>
      Number(line),
    );
    expect(failed).toEqual(wrong.map((_, index) => index + 2));
  });
});
