import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/**
 * A download may lack its libraries, and a distribution's `chromium-browser` may be a stub. On Windows, asking would open a window.
 * @param {string} path
 */
const starts = (path) => process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;

const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;

/** @param {string} program */
const onPath = (program) => PATH.split(delimiter).map((folder) => join(folder, program));

/** @param {string | undefined} path */
const works = (path) => path && existsSync(path) && starts(path);

/** One that opens a page with much less work, but in which capturing the mouse floods the page with events. */
export const findLightBrowser = () => (CHROME_PATH ? undefined : onPath('chromium-headless-shell').find(works));

/** The path of a Chromium or Chrome on this machine, if there is one. `CHROME_PATH` names one to prefer. */
export function findBrowser() {
  return [
    CHROME_PATH,
    chromium.executablePath(),
    ...PROGRAMS.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
  ].find(works);
}
