// Makes sure that the browser tests have a browser: one that is here, Playwright's download, or the system's package.
import { findBrowser } from './find-browser.mjs';
import { APT_INSTALL, asRoot, installWith, run } from './system-packages.mjs';

const PLAYWRIGHT = [process.execPath, 'node_modules/@playwright/test/cli.js'];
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

function install() {
  console.error('Installing Chromium for the browser tests...');
  const isDownloaded = run([...PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
  if (findBrowser()) return true;
  const root = asRoot();
  if (!root) return false;
  // The download is there, but lacks the system's libraries.
  if (isDownloaded && run([...root, ...PLAYWRIGHT, 'install-deps', 'chromium']) && findBrowser()) return true;
  installWith(PACKAGE_MANAGERS);
  return findBrowser() !== undefined;
}

if (!findBrowser() && !install()) {
  console.error('The browser tests need Chromium or Chrome. Install one, or set CHROME_PATH to where it is.');
  process.exit(1);
}
