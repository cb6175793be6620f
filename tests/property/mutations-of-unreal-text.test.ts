// `npm run fuzz` runs this for longer. CYANOTYPE_TEXTS names a folder of more `.t3d` files to start from.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/graph/problems.js';
import { readSelection } from '../../src/graph/unreal/text/read-selection.js';
import { importing } from '../support/importing.js';
import { problemsOf } from '../support/play.js';
import {
  beginPlay,
  branch,
  call,
  customEvent,
  DIALECTS,
  get,
  k2,
  knot,
  macro,
  math,
  pathOf,
  print,
  set,
  textOf,
  typeRef,
} from '../support/unreal-text.js';
import { anyRandom } from './any-random.js';

const SEED = Number(process.env.CYANOTYPE_SEED ?? 1);
const RUNS = Number(process.env.CYANOTYPE_RUNS ?? 1500);
/** Of the texts that are read, one in this many is imported too. */
const IMPORTED = 60;

function graph() {
  const entry = k2('Tunnel', { bCanHaveOutputs: 'True' }, '() -> (In: exec, Word: string)');
  const collapsed = Object.assign(k2('Composite', {}, '(In: exec, Word: string = a) -> ()'), {
    inner: { name: 'Inside', roots: [entry.runs(print(entry))] },
  });
  const spawn = k2(
    'SpawnActorFromClass',
    {},
    `(execute: exec, Class: class<Actor> = ${pathOf('BP_Key')}, SpawnTransform: FTransform, Item: S_Item) -> (then: exec, ReturnValue: BP_Key)`,
  );
  const choose = k2(
    'SwitchEnum',
    { Enum: typeRef('E_Kind') },
    '(execute: exec, Selection: E_Kind = NewEnumerator1) -> (NewEnumerator0: exec, NewEnumerator1 as Key: exec)',
  );
  const each = macro(
    'ForEachLoop',
    '(Exec: exec, Array: Actor[]) -> (LoopBody: exec, Array Element: Actor, Completed: exec)',
    { Array: get('All: Actor[]') },
  );
  const move = call('Actor.K2_SetActorLocation (NewLocation: FVector) -> (ReturnValue: bool)', { self: each }).split(
    'NewLocation',
    'X: float = 1, Y: float, Z: float',
  );
  const swing = k2('Timeline', { TimelineName: 'Swing' }, '(Play: exec) -> (Update: exec, Alpha: float)');
  const start = k2('FunctionEntry', { FunctionReference: '(MemberName="Half")' }, '() -> (then: exec, A: int)');
  start.runs(k2('FunctionResult', {}, '(execute: exec, B: int)').with({ B: math('Divide_IntInt', 'int', start, 2) }));
  return [
    beginPlay(
      spawn.split('Item', 'Weight: int = 2'),
      call('BP_Key.Turn (By: float)', { self: spawn }),
      choose.on('NewEnumerator1', collapsed),
    ),
    customEvent('Go (Fast: bool)').runs(
      knot('exec'),
      branch(knot('bool', get('On: bool'))),
      each.runs(move, swing.runs(set('Seen: map<name,float>', ''))),
    ),
    start,
  ];
}

const MORE = process.env.CYANOTYPE_TEXTS;
const TEXTS = [
  ...DIALECTS.map((dialect) => textOf(graph(), dialect, 'BP_Self')),
  ...(MORE ? readdirSync(MORE, { recursive: true }) : []).flatMap((path) =>
    path.endsWith('.t3d') ? readFileSync(join(MORE, path), 'utf8') : [],
  ),
];

const SCRAPS = [
  '(',
  ')',
  '"',
  "'",
  ',',
  '\\',
  '\n',
  '=',
  '.',
  ' ',
  '\0',
  '\ud800',
  '__proto__',
  '-1e999',
  'Begin Object ',
  'End Object\n',
  'x'.repeat(300),
];

function mutate(text, random) {
  const pick = (list) => list[random.nextInt(0, list.length - 1)];
  const at = random.nextInt(0, text.length);
  const swap = (pattern) => {
    const found = [...text.matchAll(pattern)];
    const [one, other] = [pick(found), pick(found)];
    return one ? text.slice(0, one.index) + other[0] + text.slice(one.index + one[0].length) : text;
  };
  return pick([
    () => text.slice(0, at),
    () => text.slice(0, at) + text.slice(at + random.nextInt(1, 200)),
    () => text.slice(0, at) + pick(SCRAPS) + text.slice(at),
    () => swap(/^.*\n/gm),
    () => swap(/K2Node_\w+/g),
    () => swap(/PinCategory="\w*"/g),
    () => swap(/(?<=Name=)"[^"]*"/g),
    () => swap(/\/(Script|Game)\/[\w/.]+/g),
    () => swap(/LinkedTo(=\([^)]*\)|\(\d+\)=.*)/g),
    () => swap(/(?<=Default\w+=)"[^"]*"|True|False/g),
  ])();
}

async function expectImported(text) {
  const { files, nodes, supported, unsupported } = await importing(text);
  expect(supported + unsupported.length).toBe(nodes);
  expect((await problemsOf({ files })).filter(({ kind }) => kind === 'error')).toEqual([]);
}

test('damaged Unreal text is refused with a message, or gives a project that compiles', {
  timeout: 60_000 + RUNS * 10,
}, async () => {
  const outcomes = { read: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(anyRandom, async (random) => {
      let text = TEXTS[random.nextInt(0, TEXTS.length - 1)];
      for (let count = random.nextInt(1, 6); count > 0; count--) text = mutate(text, random);
      try {
        readSelection(text);
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        outcomes.refused++;
        return;
      }
      if (outcomes.read++ % IMPORTED === 0)
        await expectImported(text).catch((cause) => {
          throw new Error(`With ${JSON.stringify(text)}`, { cause });
        });
    }),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(RUNS / 10);
});
