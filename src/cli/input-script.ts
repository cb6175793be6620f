// A file that says what the player does, and when.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type CheckedInput, readInputEvent } from '../framework/input/input-events.js';
import { MICROSECOND } from '../framework/world/timers.js';
import type { FileDocument } from '../graph/documents/documents.js';
import { plain, record, type Schema, text, wholeNumber } from '../graph/documents/schema.js';
import type { InputMappings } from '../graph/input/input-mappings.js';
import { keyNamed } from '../graph/input/keys.js';
import { isJsonObject, type Json, type JsonObject } from '../graph/json/json.js';
import { quote, suggest } from '../graph/names.js';
import { type Problem, Problems, Refusal, type Spot } from '../graph/problems.js';
import { readFile } from '../graph/project/load-project.js';
import { refuse } from '../graph/types/traits.js';
import { readText } from './disk-files.js';

/** When something happens: in the frame of this number, or in the one in which this time falls, and so much later. */
interface Moment {
  readonly frame: number;
  readonly seconds: number;
}

export interface Cue extends Moment {
  readonly event: CheckedInput;
  /** Absent for the release that ends a `for`. */
  readonly spot?: Spot;
}

export interface InputScript {
  readonly cues: readonly Cue[];
  readonly problems: readonly Problem[];
}

interface Verb {
  /** The other keys that a step may have, besides when it happens. */
  readonly takes: readonly string[];
  starts(subject: Json, step: JsonObject): unknown[];
  /** What undoes it once the time in `for` has passed. */
  ends?(subject: Json): unknown;
}

const press = (key: Json): unknown => ({ kind: 'press', key });
const release = (key: Json): unknown => ({ kind: 'release', key });

function needed(step: JsonObject, key: string): Json | undefined {
  if (step.has(key)) return step.get(key);
  throw new Refusal(`The key ${quote(key)} is missing. Add it.`);
}

const VERBS: ReadonlyMap<string, Verb> = new Map(
  Object.entries<Verb>({
    press: { takes: ['for'], starts: (key) => [press(key)], ends: release },
    release: { takes: [], starts: (key) => [release(key)] },
    tap: { takes: [], starts: (key) => [press(key), release(key)] },
    axis: {
      takes: ['value', 'for'],
      starts: (key, step) => [{ kind: 'axis', key, value: needed(step, 'value') }],
      ends: (key) => ({ kind: 'axis', key, value: 0 }),
    },
    cursor: { takes: [], starts: (position) => [{ kind: 'cursor', position }] },
    touch: {
      takes: ['position', 'for'],
      starts: (finger, step) => [{ kind: 'touch', finger, position: needed(step, 'position') }],
      ends: (finger) => ({ kind: 'touch', finger, position: null }),
    },
    viewport: { takes: [], starts: (size) => [{ kind: 'viewport', size }] },
    click: { takes: [], starts: (widget) => [{ kind: 'click', widget }] },
    change: { takes: ['value'], starts: (widget, step) => [{ kind: 'change', widget, value: needed(step, 'value') }] },
    commit: { takes: ['value'], starts: (widget, step) => [{ kind: 'commit', widget, value: needed(step, 'value') }] },
    releaseAll: { takes: [], starts: (yes) => (yes === true ? [{ kind: 'releaseAll' }] : refuse('true', yes)) },
  }),
);

const WHEN = ['frame', 'time'];

function readSeconds(given: Json | undefined, key: string): number {
  return typeof given === 'number' && given >= 0 ? given : refuse(`seconds for ${quote(key)}, 0 or more`, given);
}

/** A step that does not say when goes with the one before it. */
function readMoment(step: JsonObject, before: Moment): Moment {
  const frame = step.get('frame');
  if (WHEN.every((key) => step.has(key))) throw new Refusal('A step has a "frame" or a "time", not both. Remove one.');
  if (step.has('time')) return { frame: 1, seconds: readSeconds(step.get('time'), 'time') };
  if (frame === undefined) return before;
  const isFrame = typeof frame === 'number' && Number.isInteger(frame) && frame >= 1;
  return isFrame ? { frame, seconds: 0 } : refuse('a whole number for "frame", 1 or more', frame);
}

function readVerb(step: JsonObject): [subject: Json, verb: Verb] {
  const keys = [...step.keys()].filter((key) => !WHEN.includes(key));
  const [name, second] = keys.filter((key) => VERBS.has(key));
  const verb = VERBS.get(name);
  if (!verb) throw new Refusal(`This step does nothing. ${suggest(keys[0] ?? '', VERBS.keys())}`);
  if (second) throw new Refusal(`A step does one thing. Give ${quote(second)} a step of its own.`);
  const extra = keys.find((key) => key !== name && !verb.takes.includes(key));
  if (extra === undefined) return [step.get(name) as Json, verb];
  throw new Refusal(`A ${quote(name)} step has no ${quote(extra)}. ${suggest(extra, [...WHEN, ...verb.takes])}`);
}

function readStep(step: JsonObject, moment: Moment, spot: Spot, mappings: InputMappings): Cue[] {
  const [subject, { starts, ends }] = readVerb(step);
  const cues: Cue[] = starts(subject, step).map((each) => ({ ...moment, spot, event: readInputEvent(each, mappings) }));
  if (!step.has('for')) return cues;
  const [{ event }] = cues;
  if (event.kind === 'axis' && keyNamed(event.key).form === 'motion')
    throw new Refusal(`${event.key} moves once, and cannot be held. Remove "for".`);
  const seconds = moment.seconds + readSeconds(step.get('for'), 'for');
  return [...cues, { ...moment, seconds, event: readInputEvent(ends?.(subject), mappings) }];
}

interface ScriptDocument extends Omit<FileDocument, 'conflicts'> {
  readonly steps: readonly Json[];
}

const scriptFormat: Schema<ScriptDocument> = record<ScriptDocument>(
  { $schema: text, format: wholeNumber(1), steps: plain('a list of steps, in [ ]', { type: 'array' }, Array.isArray) },
  'a line each',
  ['steps'],
);

/** Reads the script at a path within a folder, reporting all that is wrong with it. Never throws. */
export async function readInputScript(folder: string, path: string, mappings: InputMappings): Promise<InputScript> {
  const files = { readText: () => readText(resolve(folder, path)) };
  const { document, spot, problems: faults } = await readFile(files, path, scriptFormat);
  const problems = new Problems();
  let moment: Moment = { frame: 1, seconds: 0 };
  const cues = (document?.steps ?? []).flatMap((step, index) => {
    const at = spot.at('steps', index);
    try {
      if (!isJsonObject(step)) return refuse('a step, such as { "time": 0.5, "tap": "SpaceBar" }', step);
      moment = readMoment(step, moment);
      return readStep(step, moment, at, mappings);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      problems.error(at, thrown.message);
      return [];
    }
  });
  return { cues, problems: [...faults, ...problems.all] };
}

/** The script that lies beside a level's file under the same name, as `Door.input.json` does for `Door.level.json`. */
export function readScriptBeside(
  folder: string,
  levelPath: string,
  mappings: InputMappings,
): Promise<InputScript> | undefined {
  const path = levelPath.replace(/level\.json$/i, 'input.json');
  return existsSync(resolve(folder, path)) ? readInputScript(folder, path, mappings) : undefined;
}

const frameOf = ({ frame, seconds }: Moment, dt: number): number => frame + Math.floor((seconds + MICROSECOND) / dt);

/** A warning at the first step that a run of so many frames never comes to. */
export function warnOfLateCues(cues: readonly Cue[], frames: number, dt: number): Problem[] {
  const late = cues.find((cue) => cue.spot && frameOf(cue, dt) > frames);
  if (!late) return [];
  const text = `This step falls in frame ${frameOf(late, dt)}, but the run ends after frame ${frames}. Raise --frames.`;
  return [{ kind: 'warning', text, ...late.spot?.place() }];
}

/** The cues of each frame, in the order of the file. */
export function cuesByFrame(cues: readonly Cue[], dt: number): Map<number, Cue[]> {
  const byFrame = new Map<number, Cue[]>();
  for (const cue of cues) {
    const frame = frameOf(cue, dt);
    if (!byFrame.get(frame)?.push(cue)) byFrame.set(frame, [cue]);
  }
  return byFrame;
}
