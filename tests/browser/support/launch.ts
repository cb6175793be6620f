// Starts the browsers that all browser tests share: a whole one, and where there is one, a lighter one for most tests.
import { chromium } from '@playwright/test';
import { findBrowser, findLightBrowser } from '../../../scripts/find-browser.mjs';

export default async function launch({ provide }) {
  const paths = [findBrowser(), findLightBrowser()].filter(Boolean);
  const servers = await Promise.all(
    paths.map((executablePath) => chromium.launchServer({ executablePath, host: '127.0.0.1' })),
  );
  provide('wholeBrowser', servers[0].wsEndpoint());
  provide('browser', servers.at(-1).wsEndpoint());
  return () => Promise.all(servers.map((server) => server.close()));
}
