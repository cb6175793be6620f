import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runningNode } from '../../src/runtime/machine/stacks.js';
import { Debugger } from '../../src/runtime/recording/debugger.js';
import { Moment } from '../../src/runtime/recording/moment.js';
import { previewOf } from '../../src/runtime/recording/previews.js';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import { play } from '../support/play.js';
import { generateBlueprint } from './generate-blueprint.js';
import { FUEL } from './generate-graph.js';
import { ASSETS } from './graph-types.js';
import { GraphWalker } from './graph-walker.js';
import { smallerBlueprints } from './shrink-graph.js';
import { NODES } from './walker-nodes.js';
import { OutOfBounds } from './walker-values.js';

const SEED = Number(process.env.CYANOTYPE_SEED ?? 1);
const RUNS = Number(process.env.CYANOTYPE_RUNS ?? 150);
const FRAMES = 4;
const DT = 0.25;
const FUEL_A_FRAME = 8;

/** What the walker notes beside the types of the nodes that it runs. */
const HAPPENINGS = [
  'a write through a reference',
  "a macro's second entrance",
  "a macro's second exit",
  'two uses of one macro',
  'a wait in a macro',
  'a loop that waited for Next',
];

class Blueprints extends fc.Arbitrary {
  generate(random) {
    const blueprint = generateBlueprint(random);
    blueprint.variables[FUEL] = { type: 'int', default: FUEL_A_FRAME };
    return new fc.Value(blueprint, undefined);
  }

  canShrinkWithoutContext() {
    return false;
  }

  shrink(blueprint) {
    return new fc.Stream(smallerBlueprints(blueprint)).map((each) => new fc.Value(each, undefined));
  }
}

/** Plays on from BeginPlay to the end, and gives the variables as they were left. */
function playOut(game, script, blueprint) {
  for (let frame = 0; frame < FRAMES; frame++) {
    script.set(FUEL, FUEL_A_FRAME);
    game.tick(DT);
  }
  script.set(FUEL, FUEL_A_FRAME);
  game.quit();
  return Object.fromEntries(Object.keys(blueprint.variables).map((name) => [name, script.get(name)]));
}

function walk(blueprint) {
  const walker = new GraphWalker(blueprint);
  try {
    walker.beginPlay();
    const variables = playOut(walker, walker, blueprint);
    return { outcome: { errors: [], printed: walker.printed, variables }, seen: walker.seen };
  } catch (thrown) {
    if (thrown instanceof OutOfBounds) return undefined;
    throw thrown;
  }
}

async function run(blueprint, options) {
  const level = await play(blueprint, { files: ASSETS, options });
  return outcomeOf(level, blueprint);
}

function outcomeOf(level, blueprint) {
  const variables = playOut(level.game, level.script, blueprint);
  return { errors: level.errors, printed: level.timelineAfter({ frames: 0 }), variables };
}

const MOST_STEPS = 60;

/** All that the debugger shows at its cursor. */
function shownBy({ moment }) {
  const stack = moment.stack.map((entry) => [entry.title, entry.station.address.node, moment.locals(entry)]);
  return { at: moment.step.at, stack, inputs: moment.inputs(), variables: moment.variables() };
}

/** Plays it recorded, and checks the recording against what the variables really were at each printed line. */
async function record(blueprint) {
  const recorder = new Recorder();
  const truths = [];
  const onLog = ({ kind }) => {
    if (kind !== 'print') return;
    const { self } = runningNode();
    const variables = [...self.scriptClass.signature.variables].filter(({ kind }) => kind === 'variable');
    truths.push([recorder.recording.end, variables.map((each) => previewOf(self.scriptClass.read(self, each)))]);
  };
  const outcome = outcomeOf(
    await play(blueprint, { files: ASSETS, options: { session: { recorder }, onLog } }),
    blueprint,
  );

  const cursor = new Debugger(recorder);
  for (const [position, values] of truths) {
    // A pure function that feeds the Print node may still set variables, so this asks just after the last record.
    const step = { ...recorder.recording.stepRunningAt(position), at: position };
    expect(new Moment(recorder.recording, step).variables().map(({ value }) => value)).toEqual(values);
  }
  const forwards = [];
  for (cursor.goToFrame(0); cursor.stopped && forwards.length < MOST_STEPS; cursor.step('into'))
    forwards.push(shownBy(cursor));
  if (forwards.length === 0) return outcome;
  cursor.goToFrame(0);
  for (let steps = 1; steps < forwards.length; steps++) cursor.step('into');
  const backwards = forwards.map(() => [shownBy(cursor), cursor.stepBack()][0]);
  expect(backwards.reverse()).toEqual(forwards);
  return outcome;
}

/** A node to a line, and ready to be given to `play`. */
const show = (blueprint) =>
  JSON.stringify(blueprint)
    .replace(/,"(values|from|next)":{}/g, '')
    .replace(/"(n\d+|EventGraph|(Function|Macro)\d+)":/g, '\n$&');

// The number of runs bounds this test, so it has no time limit.
test('random graphs do the same interpreted, translated and recorded as on a walker of the rules', {
  timeout: 0,
}, async () => {
  const compared = [];
  let discarded = 0;

  const agree = fc.asyncProperty(new Blueprints(), async (blueprint) => {
    const walked = walk(blueprint);
    if (!walked) discarded++;
    fc.pre(walked !== undefined);
    // With 3, functions change over in the middle of play.
    for (const options of [{ translate: false }, { hotAfter: 0 }, { hotAfter: 3 }])
      expect(await run(blueprint, options)).toEqual(walked.outcome);
    expect(await record(blueprint)).toEqual(walked.outcome);
    compared.push({ lines: walked.outcome.printed.length, seen: walked.seen });
  });
  const { failed, counterexample, errorInstance } = await fc.check(agree, { seed: SEED, numRuns: RUNS });
  if (counterexample) throw new Error(`With seed ${SEED}:\n${show(counterexample[0])}`, { cause: errorInstance });

  expect(failed).toBe(false);
  expect(compared).toHaveLength(RUNS);
  expect(discarded).toBeLessThan(RUNS / 3);
  expect(compared.filter(({ lines }) => lines >= 5).length).toBeGreaterThan(RUNS * 0.7);
  const seldomRun = [...Object.keys(NODES), ...HAPPENINGS].filter(
    (what) => compared.filter(({ seen }) => seen.has(what)).length < RUNS / 20,
  );
  expect(seldomRun).toEqual([]);
});
