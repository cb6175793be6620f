import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collapseToFunction } from '../../src/graph/edits/nodes/collapse/collapse-to-function.js';
import { collapseToMacro } from '../../src/graph/edits/nodes/collapse/collapse-to-macro.js';
import { wiringOf } from '../../src/graph/edits/nodes/wiring.js';
import { graphsOf } from '../../src/graph/edits/project-state.js';
import { Refusal } from '../../src/graph/problems.js';
import { editing } from '../support/editing.js';
import { anyRandom } from './any-random.js';
import { generateBlueprint } from './generate-blueprint.js';
import { FUEL } from './generate-graph.js';
import { ASSETS } from './graph-types.js';
import { GraphWalker } from './graph-walker.js';
import { OutOfBounds } from './walker-values.js';

const SEED = Number(process.env.CYANOTYPE_SEED ?? 1);
const RUNS = Number(process.env.CYANOTYPE_RUNS ?? 12);
const FUEL_A_FRAME = 8;

function playOut(game, script, { variables }) {
  for (let frame = 0; frame < 5; frame++) {
    script.set(FUEL, FUEL_A_FRAME);
    if (frame < 4) game.tick(0.25);
  }
  game.quit();
  return Object.keys(variables).map((name) => script.get(name));
}

function staysSmall(blueprint) {
  const walker = new GraphWalker(blueprint);
  try {
    walker.beginPlay();
    return playOut(walker, walker, blueprint);
  } catch (thrown) {
    if (thrown instanceof OutOfBounds) return false;
    throw thrown;
  }
}

async function outcomeOf(session, blueprint) {
  const level = await session.play();
  const variables = playOut(level.game, level.script, blueprint);
  return { variables, printed: level.timelineAfter({ frames: 0 }), errors: level.errors.length };
}

/** A few nodes that hang together, mostly along a chain. */
function selectionIn(graph, random) {
  const pick = (options) => options[random.nextInt(0, options.length - 1)];
  const wiring = wiringOf(graph);
  const steps = graph.nodes.filter(({ name }) => wiring.at(name, 'input').some(({ kind }) => kind === 'exec'));
  const ids = [pick(steps.length > 0 && random.nextInt(0, 7) > 0 ? steps : graph.nodes).name];
  // What one node changes and a later one reads is where a function is likeliest to differ.
  for (let left = random.nextInt(1, 5); left > 0; left--) {
    const { next } = wiring.nodes.get(ids.at(-1));
    if (next.length > 0) ids.push(pick(next).value.split('.')[0]);
  }
  for (let left = random.nextInt(0, 4); left > 0; left--) {
    const { from, next } = wiring.nodes.get(pick(ids));
    const wires = next.length > 0 && random.nextInt(0, 1) > 0 ? next : from;
    if (wires.length > 0) ids.push(pick(wires).value.split('.')[0]);
  }
  return [...new Set(ids)];
}

test.each([
  ['macro', collapseToMacro, 4, 0.5],
  ['function', collapseToFunction, 50, 0.05],
])(
  'random graphs play the same after collapsing to a %s',
  { timeout: 0 },
  async (_kind, collapse, tries, leastShare) => {
    let [tried, collapsed] = [0, 0];
    const keepsBehaviour = fc.asyncProperty(anyRandom, async (random) => {
      const blueprint = generateBlueprint(random);
      blueprint.variables[FUEL] = { type: 'int', default: FUEL_A_FRAME };
      fc.pre(staysSmall(blueprint));
      const session = await editing(blueprint, { files: ASSETS });
      const before = await outcomeOf(session, blueprint);
      const done = [];
      for (let left = tries; left > 0; left--) {
        const graphs = graphsOf(session.project.assets.find(({ name }) => name === 'Main'));
        const graph = graphs[random.nextInt(0, 1) * random.nextInt(0, Object.keys(blueprint.graphs).length - 1)];
        const ids = selectionIn(graph, random);
        tried++;
        try {
          session.edit(collapse, { asset: 'Main', graph: graph.name }, ids);
        } catch (thrown) {
          if (!(thrown instanceof Refusal) || thrown.message.includes('would not work'))
            throw new Error(`${graph.name}: ${ids}`, { cause: thrown });
          continue;
        }
        collapsed++;
        done.push(`${graph.name}: ${ids}`);
      }
      expect(await outcomeOf(session, blueprint), `${done.join('\n')}\n${JSON.stringify(blueprint)}`).toEqual(before);
    });
    await fc.assert(keepsBehaviour, { seed: SEED, numRuns: RUNS });
    expect(collapsed / tried).toBeGreaterThan(leastShare);
  },
);
