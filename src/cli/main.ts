#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../graph/problems.js';
import { describeThrow } from '../runtime/machine/native-results.js';
import { DEFAULT_FRAMES, TEMPLATES } from './defaults.js';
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
const upTo = (most: number): ((text: string) => number) =>
  numberOption(`a whole number from 1 to ${most}`, (value) => Number.isInteger(value) && value >= 1 && value <= most);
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

// Each command is imported when it is called, since some bring the whole engine or a bundler with them.
const program = new Command('cyanotype')
  .description('Blueprint-style visual scripting for the web.')
  .version(version)
  .exitOverride();

program
  .command('new')
  .description('make a project that is ready to play')
  .argument('<folder>', 'a new or empty folder')
  .addOption(new Option('--template <name>', 'what it starts with').choices(TEMPLATES).default(TEMPLATES[0]))
  .action((folder, options) =>
    perform(false, async () => (await import('./commands/new.js')).newProject(folder, options)),
  );

program
  .command('import')
  .description('make a project from Blueprint nodes that were copied in Unreal')
  .argument('<files...>', 'files that hold the copied text, one for each graph')
  .requiredOption('--out <folder>', 'a new or empty folder')
  .option('--json', 'print the report as JSON')
  .action((files, options) =>
    perform(options.json, async () => (await import('./commands/import.js')).importText(files, options)),
  );

program
  .command('edit')
  .description('open a project in the editor, in your browser')
  .argument('<project>', PROJECT)
  .option('--port <number>', 'the port to serve on; 0 takes a free one', port, 0)
  .option('--no-open', 'only print the address')
  .action((project, options) =>
    perform(false, async () => (await import('./commands/edit.js')).edit(project, options)),
  );

program
  .command('run')
  .description('play a level without a screen, as fast as it goes')
  .argument('<project>', PROJECT)
  .option('--level <name>', 'the level to play, in place of the start level')
  .option(
    '--frames <count>',
    `how many frames to play (default: ${DEFAULT_FRAMES}, or all of a replay or a match)`,
    count,
  )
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
      'join',
    ]),
  )
  .addOption(new Option('--join <address>', 'play as a client of a server, in real time').conflicts('level'))
  .option('--profile', 'afterwards, list the runs and time of each event, function and node')
  .option('--hooks', "also list each step of each actor's lifecycle")
  .option('--json', 'write a JSON object on each line')
  .action((project, options) =>
    perform(options.json, async (output) => (await import('./commands/run.js')).run(project, options, output)),
  );

program
  .command('serve')
  .description('run a server for multiplayer matches')
  .argument('<project>', PROJECT)
  .option('--port <number>', 'the port to serve on; 0 takes a free one', port, 2567)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
  .option('--level <name>', 'the level that a match starts in, in place of the start level')
  .option('--rate <count>', 'frames, and so updates, in a second', upTo(240), 30)
  .option('--matches <count>', 'how many matches this process may have open', upTo(10_000), 16)
  .option('--redis <url>', 'share matchmaking with the other servers that use this Redis')
  .option('--public-address <host>', 'where players reach this process, if not at its host and port')
  .option('--seed <number>', "the first match's seed for random numbers", whole, 0)
  .option('--saves <folder>', 'keep save games there, and not only until each match ends')
  .option('--hooks', "also list each step of each actor's lifecycle")
  .option('--json', 'write a JSON object on each line')
  .action((project, options) =>
    perform(options.json, async (output) => (await import('./commands/serve.js')).serve(project, options, output)),
  );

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
  .action((project, options) =>
    perform(false, async (output) => (await import('./commands/test.js')).test(project, options, output)),
  );

program
  .command('check')
  .description('report every problem without playing')
  .argument('<project>', PROJECT)
  .option('--json', 'write a JSON object on each line')
  .action((project, options) =>
    perform(options.json, async (output) => (await import('./commands/check.js')).check(project, options, output)),
  );

program
  .command('build')
  .description('write a static site that plays the game')
  .argument('<project>', PROJECT)
  .option('--out <folder>', "where to write it (default: the project's folder dist)")
  .action((folder, options) =>
    perform(false, async () => (await import('./commands/build.js')).build(folder, options)),
  );

program
  .command('types')
  .description("write TypeScript declarations for a project's classes")
  .argument('<project>', PROJECT)
  .option('--out <file>', 'where to write them (default: blueprints.d.ts in the project)')
  .action((folder, options) =>
    perform(false, async () => (await import('./commands/types.js')).types(folder, options)),
  );

program
  .command('nodes')
  .description('list the types of node')
  .argument('[project]', 'a project whose native nodes to include')
  .option('--json', 'write a JSON array')
  .action((project, options) =>
    perform(false, async (output) => (await import('./commands/nodes.js')).nodes(project, options, output)),
  );

program
  .command('disassemble')
  .description('show the bytecode that the graphs compile to')
  .argument('<project>', PROJECT)
  .argument('[asset]', 'one Blueprint or level, in place of all')
  .action((project, asset) =>
    perform(false, async (output) => (await import('./commands/disassemble.js')).disassemble(project, asset, output)),
  );

program
  .command('format')
  .description("rewrite a project's files in canonical form")
  .argument('<project>', PROJECT)
  .option('--check', 'change nothing, and fail if a file would change')
  .option('--drop-comments', 'also rewrite files that have comments, which are lost')
  .action((project, options) =>
    perform(false, async (output) => (await import('./commands/format.js')).format(project, options, output)),
  );

program
  .command('diff')
  .description('say what has changed since the last commit, or between two files or two projects')
  .argument('<project>', `${PROJECT}, or the earlier file`)
  .argument('[later]', 'the project or the file to compare it with')
  .option('--since <commit>', 'the commit or branch to compare with, in place of the last')
  .action((first, second, options) =>
    perform(false, async (output) => (await import('./commands/diff.js')).diff(first, second, options, output)),
  );

program
  .command('merge')
  .description('merge two versions of a file, as a driver for git')
  .argument('<base>', 'the version that both come from')
  .argument('<ours>', 'our version, which gets the result')
  .argument('<theirs>', 'their version')
  .argument('[name]', 'what to call the file in messages')
  .action((base, ours, theirs, name) =>
    perform(false, async (output) => (await import('./commands/merge.js')).merge({ base, ours, theirs, name }, output)),
  );

program
  .command('setup-git')
  .description("have git merge a project's files with Cyanotype")
  .argument('[project]', PROJECT, '.')
  .action((project) => perform(false, async () => (await import('./commands/setup-git.js')).setUpGit(project)));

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
