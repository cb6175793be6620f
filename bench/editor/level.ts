/// <reference lib="dom" />
// What is timed in a level of equal cubes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tab } from './tab.js';

export const FIRST_ROW = '[role=treeitem][aria-label="Cube0"]';
const FIELD = '[aria-label="Location Z"]';
const IN_A_ROW = 70;

export function writeLevel(folder: string, size: number): void {
  const cubes = Array.from({ length: size }, (_, index) => {
    const location = [200 * (index % IN_A_ROW), 200 * Math.floor(index / IN_A_ROW), 50];
    return [`Cube${index}`, { class: 'StaticMeshActor', transform: { location } }];
  });
  const Sun = { class: 'DirectionalLight', transform: { rotation: { pitch: -50 } } };
  mkdirSync(folder);
  writeFileSync(join(folder, 'cyanotype.json'), JSON.stringify({ format: 1 }));
  writeFileSync(
    join(folder, 'Main.level.json'),
    JSON.stringify({ format: 1, actors: { Sun, ...Object.fromEntries(cubes) } }),
  );
}

/** Types a new height for the selected cube, timed from Enter until the viewport has drawn it there. */
export async function editActor(tab: Tab): Promise<number> {
  const field = tab.page.locator(FIELD);
  await field.fill(Number(await field.inputValue()) === 50 ? '90' : '50');
  await tab.painted('body');
  return tab.timed(() => tab.page.keyboard.press('Enter').then(() => tab.painted(FIELD)));
}

interface Toolbar extends Element {
  readonly editor: {
    readonly studio: { readonly renderer: { readonly gl: { readonly info: { readonly render: { calls: number } } } } };
  };
}

/** Of the last picture, with its shadows, the sky, the grid and the icons. */
export const drawCalls = ({ page }: Tab): Promise<number> =>
  page.evaluate(() => (document.querySelector('cy-toolbar') as Toolbar).editor.studio.renderer.gl.info.render.calls);
