import { expect } from './editor.js';

const AXES = { X: [1, 0, 0], Y: [0, 1, 0], Z: [0, 0, 1] };
const vectorOf = ([x, y, z]) => ({ x, y, z });

export const cube = (location, scale = [1, 1, 1], values = {}) => ({
  class: 'StaticMeshActor',
  transform: { location, scale },
  components: { StaticMeshComponent: { values } },
});

export const FLOOR = cube([0, 0, -50], [30, 30, 1]);
export const RED = { BaseColor: { r: 1, g: 0, b: 0, a: 1 } };
export const isRed = ([r, g, b]) => r > 100 && r > 2 * g && r > 2 * b;

/** The colour of a canvas at a point of the page, by default its middle. */
export const pixelOf = (canvas, point?) =>
  canvas.evaluate((element, at) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = at ? [(at.x - left) / width, (at.y - top) / height] : [0.5, 0.5];
    return [...element.getContext('2d').getImageData(x * element.width, y * element.height, 1, 1).data];
  }, point);

/** The viewport in front. It is only ever worked with the mouse and the keys, but it is asked where things are. */
export function viewportOf({ page }) {
  const element = page.locator('cy-viewport:visible');
  const viewport = {
    element,
    ready: () => expect.poll(() => element.evaluate((each) => each.world !== undefined)).toBe(true),
    async pointOf(location) {
      await viewport.ready();
      const { clientX, clientY } = await element.evaluate((each, at) => each.sight.pagePointOf(at), vectorOf(location));
      return { x: clientX, y: clientY };
    },
    pixel: async (location) => pixelOf(element.locator('canvas'), await viewport.pointOf(location)),
    eye: () => element.evaluate((each) => each.eye),
    selected: () => element.evaluate(({ editor }) => editor.store.selectedActors.map(({ name }) => name)),
    /** Asks a function about an actor of the world that is shown. */
    actor: (name, ask) =>
      element
        .evaluateHandle((each, wanted) => each.catchUp().findActor(wanted), name)
        .then((actor) => actor.evaluate(ask)),
    locationOf: (name) => viewport.actor(name, ({ location: { x, y, z } }) => [x, y, z].map((n) => Math.round(n) + 0)),
    async holding(keys, work) {
      for (const key of keys) await page.keyboard.down(key);
      await work();
      for (const key of keys) await page.keyboard.up(key);
    },
    async click(location, { keys = [], button = 'left' } = {}) {
      const { x, y } = await viewport.pointOf(location);
      await viewport.holding(keys, () => page.mouse.click(x, y, { button }));
    },
    drag: (from, to, { keys = [], button = 'left', meanwhile = undefined } = {}) =>
      viewport.holding(keys, async () => {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down({ button });
        await page.mouse.move(to.x, to.y, { steps: 3 });
        await meanwhile?.();
        await page.mouse.up({ button });
      }),
    /** Drags a row of a tree onto a place in the world. */
    async drop(row, location) {
      await row.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await row.boundingBox();
      await viewport.drag({ x: x + width / 2, y: y + height / 2 }, await viewport.pointOf(location));
    },
    /** Takes the handle for an axis of what is selected at `origin`, and pulls it some centimetres along. */
    async pull(origin, axis, distance, options?) {
      const along = (far) => viewport.pointOf(origin.map((part, index) => part + far * AXES[axis][index]));
      await expect.poll(() => element.evaluate((each) => each.sight.gizmo.isShown)).toBe(true);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      const [middle, metre] = [await along(0), await along(100)];
      const reach = (100 * 55) / Math.hypot(metre.x - middle.x, metre.y - middle.y);
      await viewport.drag(await along(reach), await along(reach + distance), options);
    },
  };
  return viewport;
}

/** The game that is playing in the editor. */
export function gameOf({ page }) {
  const player = () => page.locator('cy-toolbar').evaluateHandle(({ editor }) => editor.player);
  return {
    screen: page.getByRole('application', { name: 'Game' }),
    /** Asks a function about the `Game`. */
    ask: async (ask) => (await (await player()).getProperty('game')).evaluate(ask),
  };
}
