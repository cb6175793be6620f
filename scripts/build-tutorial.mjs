// Puts the tutorial beside the editor's page, so that it opens with no network.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { marked } from 'marked';

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

const STYLE = `body { max-width: 860px; padding: 16px 24px 64px; margin: auto; color: #dfe3ea; background: #1d2127; font: 17px/1.6 system-ui, sans-serif; }
img { max-width: 100%; border: 1px solid #4a525f; border-radius: 8px; }
code, pre { padding: 2px 6px; background: #101216; border-radius: 4px; }
strong { color: white; }
`;

const body = marked.parse(readFileSync(here('../docs/tutorial.md'), 'utf8').replaceAll('](pictures/', ']('));
const head =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Your first game</title><link rel="stylesheet" href="tutorial.css">';
writeFileSync(here('../dist/editor/tutorial.html'), `${head}\n${body}`);
writeFileSync(here('../dist/editor/tutorial.css'), STYLE);
cpSync(here('../docs/pictures'), here('../dist/editor'), { recursive: true });
