import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { buildProject, mediaOf, physicsLoader, wallClock } from '../../create-game.js';
import { Game } from '../../framework/game.js';
import { Log, type LogEntry } from '../../framework/log.js';
import { LONGEST_FRAME } from '../../framework/world/clock.js';
import { MICROSECOND } from '../../framework/world/timers.js';
import { hasErrors, Refusal } from '../../graph/problems.js';
import type { Build } from '../../runtime/build.js';
import { fetchTranslator, HOT_AFTER } from '../../runtime/objects/tiers.js';
import { reasonFor } from '../disk-files.js';
import { type InputScript, readInputScript, readScriptBeside } from '../input-script.js';
import { counted, type Output, say } from '../output.js';
import { endPlay, playFrames } from '../play-frames.js';
import { readProject } from '../read-project.js';
import { findTestLevels } from '../testing/find-tests.js';
import { junitReport } from '../testing/junit.js';
import { TestRecord } from '../testing/test-record.js';

export interface TestOptions {
  /** The levels to play, in place of those that are found. */
  readonly level?: readonly string[];
  readonly timeout: number;
  readonly dt: number;
  readonly seed: number;
  readonly junit?: string;
  /** The script to play in every test, in place of the one beside its level. */
  readonly input?: string;
}

const NO_TESTS =
  'There are no tests. Put a Finish Test node in a level blueprint, or in the Blueprint of an actor that is placed in a level.';

function logInto(record: TestRecord, output: Output): Log {
  const write = (entry: LogEntry): void => {
    record.add(entry);
    output.write(entry);
  };
  return new Log(write, false);
}

async function playTest(
  build: Build,
  record: TestRecord,
  { timeout, dt, seed }: TestOptions,
  log: Log,
  script?: InputScript,
): Promise<void> {
  const level = await build.buildLevel(record.name);
  const problems = [...level.problems, ...(script?.problems ?? [])];
  log.list(problems);
  if (hasErrors(problems)) return;
  await fetchTranslator();
  const setup = { build, log, media: mediaOf(build), physics: physicsLoader(), seed, wallClock, hotAfter: HOT_AFTER };
  const game = new Game(setup, level.level);
  await game.openLevel(record.name);
  // Counted in frames, so that a level that stops its own clock still runs out of time.
  const frames = Math.ceil((timeout - MICROSECOND) / Math.min(dt, LONGEST_FRAME));
  await playFrames(game, { frames, dt, cues: script?.cues, isDone: () => game.world.isTestFinished });
  if (!game.world.isTestFinished) {
    const text = `Timed out: no Finish Test node ran in ${counted(timeout, 'second')} of game time. Wire one in, or raise --timeout.`;
    log.list([{ kind: 'error', text, file: record.file }]);
  }
  endPlay(game);
}

/** What keeps any test from starting counts as one failed test, so that a report never looks clean by being empty. */
async function playTests(folder: string, options: TestOptions, output: Output): Promise<TestRecord[]> {
  const build = buildProject(await readProject(folder));
  const setUp = new TestRecord('(project)');
  const log = logInto(setUp, output);
  const { input } = build.catalog;
  const given = options.input === undefined ? undefined : await readInputScript('.', options.input, input);
  log.list([...build.problems, ...(await build.findUnheardInput()), ...(given?.problems ?? [])]);
  const names =
    options.level ?? (await findTestLevels(build.project, (file, text) => log.list([{ kind: 'warning', file, text }])));
  if (names.length === 0 && setUp.hasPassed) log.list([{ kind: 'error', text: NO_TESTS }]);
  if (!setUp.hasPassed) return [setUp];

  const records: TestRecord[] = [];
  for (const name of names) {
    const level = build.project.levels.get(name);
    const record = new TestRecord(level?.name ?? name, level?.path);
    const start = performance.now();
    const script = given ? { ...given, problems: [] } : level && (await readScriptBeside(folder, level.path, input));
    await playTest(build, record, options, logInto(record, output), script);
    record.seconds = (performance.now() - start) / 1000;
    say(`${record.hasPassed ? 'PASS' : 'FAIL'} ${record.name}`);
    records.push(record);
  }
  const passed = records.filter(({ hasPassed }) => hasPassed).length;
  say(`${passed} passed, ${records.length - passed} failed.`);
  return records;
}

export async function test(folder: string, options: TestOptions, output: Output): Promise<void> {
  const records = await playTests(folder, options, output);
  const { junit } = options;
  if (junit === undefined) return;
  const report = junitReport(basename(resolve(folder)), records);
  try {
    await mkdir(dirname(junit), { recursive: true });
    await writeFile(junit, report);
  } catch (thrown) {
    throw new Refusal(`The report cannot be written to ${junit}: ${reasonFor(thrown)}.`);
  }
}
