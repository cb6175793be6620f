#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../graph/problems.js';
import { describeThrow } from '../runtime/machine/native-results.js';
import { build } from './commands/build.js';
import { check } from './commands/check.js';
import { disassemble } from './commands/disassemble.js';
import { edit } from './commands/edit.js';
import { format } from './commands/format.js';
import { newProject, TEMPLATES } from './commands/new.js';
import { nodes } from './commands/nodes.js';
import { DEFAULT_FRAMES, run } from './commands/run.js';
import { test } from './commands/test.js';
import { types } from './commands/types.js';
import { EXIT, flushOutput, Output } from './output.js';

function numberOption(expected: string, fits: (value: number) => boolean): (text: string) => number {
  return (text) => {
    if (text.trim() === '' || !fits(Number(text))) throw new InvalidArgumentError(`Give ${expected}.`);
    return Number(text);
  };
}

const count = numberOption('a whole number, 0 or more', (value) => Number.isSafeInteger(value) && value >= 0);
const seconds = numberOption('a time in seconds, such as 0.25', (value) => Number.isFinite(value) && value > 0);
const whole = numberOption('a whole number', Number.isSafeInteger);
const port = numberOption('a port from 0 to 65535', (value) => Number.isInteger(value) && value >= 0 && value <= 65535);
const collect = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

/** Runs a command, and sets the exit status by what it logged. */
async function perform(json: boolean | undefined, command: (output: Output) => Promise<void>): Promise<void> {
  const output = new Output(json);
  process.on('unhandledRejection', (thrown) => {
    output.list([{ kind: 'error', text: describeThrow('A promise that nothing waits for', thrown) }]);
    process.exitCode = output.status;
  });
  try {
    await command(output);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    output.list([{ kind: 'error', text: thrown.message }]);
  }
  process.exitCode = output.status;
}

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
const PROJECT = 'the folder that holds cyanotype.json';

const program = new Command('cyanotype')
  .description('Blueprint-style visual scripting for the web.')
  .version(version)
  .exitOverride();

program
  .command('new')
  .description('make a project that is ready to play')
  .argument('<folder>', 'a new or empty folder')
  .addOption(new Option('--template <name>', 'what it starts with').choices(TEMPLATES).default(TEMPLATES[0]))
  .action((folder, options) => perform(false, () => newProject(folder, options)));

program
  .command('edit')
  .description('open a project in the editor, in your browser')
  .argument('<project>', PROJECT)
  .option('--port <number>', 'the port to serve on; 0 takes a free one', port, 0)
  .option('--no-open', 'only print the address')
  .action((project, options) => perform(false, () => edit(project, options)));

program
  .command('run')
  .description('play a level without a screen, as fast as it goes')
  .argument('<project>', PROJECT)
  .option('--level <name>', 'the level to play, in place of the start level')
  .option('--frames <count>', `how many frames to play (default: ${DEFAULT_FRAMES}, or all of a replay)`, count)
  .option('--dt <seconds>', 'the length of a frame', seconds, 1 / 60)
  .option('--seed <number>', 'the seed for random numbers', whole, 0)
  .option('--input <file>', 'a script of what the player does')
  .option('--saves <folder>', 'keep save games there, and not only until the run ends')
  .option('--record <file>', 'save the play as a replay')
  .addOption(
    new Option('--replay <file>', 'play a replay, and check each frame against it').conflicts([
      'level',
      'dt',
      'seed',
      'input',
      'saves',
      'record',
    ]),
  )
  .option('--profile', 'afterwards, list the runs and time of each event, function and node')
  .option('--hooks', "also list each step of each actor's lifecycle")
  .option('--json', 'write a JSON object on each line')
  .action((project, options) => perform(options.json, (output) => run(project, options, output)));

program
  .command('test')
  .description('play each test level, and report which passed')
  .argument('<project>', PROJECT)
  .option('--level <name>', 'a level to play in place of all the tests; may be repeated', collect)
  .option('--timeout <seconds>', 'the game time that each test has to finish in', seconds, 60)
  .option('--dt <seconds>', 'the length of a frame', seconds, 1 / 60)
  .option('--seed <number>', 'the seed for random numbers', whole, 0)
  .option('--input <file>', 'a script of what the player does, in place of the one beside each level')
  .option('--junit <file>', 'also write a JUnit report')
  .action((project, options) => perform(false, (output) => test(project, options, output)));

program
  .command('check')
  .description('report every problem without playing')
  .argument('<project>', PROJECT)
  .option('--json', 'write a JSON object on each line')
  .action((project, options) => perform(options.json, (output) => check(project, options, output)));

program
  .command('build')
  .description('write a static site that plays the game')
  .argument('<project>', PROJECT)
  .option('--out <folder>', "where to write it (default: the project's folder dist)")
  .action((folder, options) => perform(false, () => build(folder, options)));

program
  .command('types')
  .description("write TypeScript declarations for a project's classes")
  .argument('<project>', PROJECT)
  .option('--out <file>', 'where to write them (default: blueprints.d.ts in the project)')
  .action((folder, options) => perform(false, () => types(folder, options)));

program
  .command('nodes')
  .description('list the types of node')
  .argument('[project]', 'a project whose native nodes to include')
  .option('--json', 'write a JSON array')
  .action((project, options) => perform(false, (output) => nodes(project, options, output)));

program
  .command('disassemble')
  .description('show the bytecode that the graphs compile to')
  .argument('<project>', PROJECT)
  .argument('[asset]', 'one Blueprint or level, in place of all')
  .action((project, asset) => perform(false, (output) => disassemble(project, asset, output)));

program
  .command('format')
  .description("rewrite a project's files in canonical form")
  .argument('<project>', PROJECT)
  .option('--check', 'change nothing, and fail if a file would change')
  .option('--drop-comments', 'also rewrite files that have comments, which are lost')
  .action((project, options) => perform(false, (output) => format(project, options, output)));

// A reader that has had enough, such as `head`, is not an error. Tests go on, since their verdict is still wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  if (program.args[0] !== 'test') process.exit();
});

try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown.exitCode === 0 ? EXIT.ok : EXIT.wrongCall;
}

// The command is done, but a module of natives may have left a timer or a socket open. It gets a moment to finish
// what it is writing. A process with nothing open ends by itself before then.
const GRACE_MS = 500;
await flushOutput();
setTimeout(() => flushOutput().then(() => process.exit()), GRACE_MS).unref();
