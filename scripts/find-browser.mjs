import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The first opens a page with much less work than a whole browser does. */
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/**
 * A download may lack its libraries, and a distribution's `chromium-browser` may be a stub. On Windows, asking would open a window.
 * @param {string} path
 */
const starts = (path) => process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;

/** The path of a Chromium or Chrome on this machine, if there is one. `CHROME_PATH` names one to prefer. */
export function findBrowser() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    CHROME_PATH,
    chromium.executablePath(),
    ...PROGRAMS.flatMap((program) => PATH.split(delimiter).map((folder) => join(folder, program))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
  ].find((path) => path && existsSync(path) && starts(path));
}
