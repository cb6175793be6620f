// Makes sure that the browser tests have a browser: one that is here, Playwright's download, or the system's package.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.mjs';

const PLAYWRIGHT = [process.execPath, 'node_modules/@playwright/test/cli.js'];
const APT_INSTALL = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', '-y', '--no-install-recommends'];
const PACKAGE_MANAGERS = [
  [
    ['apt-get', 'update'],
    [...APT_INSTALL, 'chromium', 'fonts-liberation'],
    // By itself, since not every distribution has it.
    [...APT_INSTALL, 'chromium-headless-shell'],
  ],
  [['dnf', 'install', '-y', 'chromium']],
  [['apk', 'add', 'chromium']],
];
const LONGEST_STEP_MS = 300_000;

/** @param {string[]} command */
const run = ([program, ...words]) =>
  spawnSync(program, words, { stdio: ['ignore', 2, 2], timeout: LONGEST_STEP_MS }).status === 0;

/** What to put before a command to run it as root, if that needs no password. */
function asRoot() {
  if (process.getuid?.() === 0) return [];
  return spawnSync('sudo', ['-n', 'true']).status === 0 ? ['sudo', '-n'] : undefined;
}

function install() {
  console.error('Installing Chromium for the browser tests...');
  const isDownloaded = run([...PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
  if (findBrowser()) return true;
  const root = asRoot();
  if (!root) return false;
  // The download is there, but lacks the system's libraries.
  if (isDownloaded && run([...root, ...PLAYWRIGHT, 'install-deps', 'chromium']) && findBrowser()) return true;
  const steps = PACKAGE_MANAGERS.find(([[program]]) => spawnSync(program, ['--version']).status === 0) ?? [];
  for (const step of steps) run([...root, ...step]);
  return findBrowser() !== undefined;
}

if (!findBrowser() && !install()) {
  console.error('The browser tests need Chromium or Chrome. Install one, or set CHROME_PATH to where it is.');
  process.exit(1);
}
