// The replay file: all that a play took from outside the game. docs/debugging.md describes it.
import { withCommas } from '../../graph/limits.js';
import { Refusal } from '../../graph/problems.js';
import type { Answer, Packet } from '../inbox.js';
import type { Fingerprints } from './fingerprints.js';
import type { ValueCode } from './value-codes.js';

export const REPLAY_FORMAT = 1;
/** In characters. That is some hours of play at 60 frames a second, or about one of moving the mouse without a pause. */
export const LONGEST_REPLAY = 32_000_000;

export const PLAY_STARTS = ['game', 'editor', 'simulate', 'server', 'client'] as const;
export type PlayStart = (typeof PLAY_STARTS)[number];

export type RecordedMessage =
  | { readonly input: unknown }
  | { readonly task: number; readonly outputs: readonly ValueCode[]; readonly error?: string };

/** A message's bytes are in base 64. */
export type RecordedPacket = Exclude<Packet, { kind: 'message' }> | { readonly link: number; readonly bytes: string };

export type RecordedAnswer = Answer | { readonly thrown: string };

export interface ReplayFrame {
  readonly dt: number;
  /** Of the game's state at its end. */
  readonly sum: number;
  readonly messages?: readonly RecordedMessage[];
  /** The loads that came in. */
  readonly loads?: readonly number[];
  readonly packets?: readonly RecordedPacket[];
  readonly answers?: readonly RecordedAnswer[];
}

export interface Replay {
  readonly seed: number;
  /** With its options. */
  readonly level: string;
  readonly start: PlayStart;
  readonly project: Fingerprints;
  /** The first is the opening of the level, which takes no time. */
  readonly frames: readonly ReplayFrame[];
}

/** A frame to a line. */
export function writeReplay({ frames, ...head }: Replay): string {
  const lines = frames.map((frame) => JSON.stringify(frame)).join(',\n');
  return `${JSON.stringify({ replay: REPLAY_FORMAT, ...head }).slice(0, -1)},"frames":[\n${lines}\n]}\n`;
}

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isListOf = (value: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(fits);

const isMessage = (message: unknown): boolean =>
  isFields(message) &&
  ('input' in message ||
    (Number.isInteger(message.task) && Array.isArray(message.outputs) && typeof (message.error ?? '') === 'string'));

const BASE_64 = /^[A-Za-z\d+/]*={0,2}$/;

const isPacket = (packet: unknown): boolean =>
  isFields(packet) &&
  Number.isInteger(packet.link) &&
  (typeof packet.bytes === 'string'
    ? packet.bytes.length % 4 === 0 && BASE_64.test(packet.bytes)
    : packet.kind === 'opened' || (packet.kind === 'closed' && typeof (packet.reason ?? '') === 'string'));

const isAnswer = (answer: unknown): boolean =>
  isFields(answer)
    ? typeof answer.thrown === 'string'
    : answer === null || ['string', 'number'].includes(typeof answer);

const isFrame = (frame: unknown): boolean =>
  isFields(frame) &&
  Number.isFinite(frame.dt) &&
  (frame.dt as number) >= 0 &&
  Number.isInteger(frame.sum) &&
  isListOf(frame.messages ?? [], isMessage) &&
  isListOf(frame.loads ?? [], Number.isInteger) &&
  isListOf(frame.packets ?? [], isPacket) &&
  isListOf(frame.answers ?? [], isAnswer);

function damageOf({ seed, level, start, project, frames }: Fields): string | undefined {
  if (!Number.isInteger(seed)) return 'its "seed" is no whole number';
  if (typeof level !== 'string') return 'it names no "level"';
  if (!PLAY_STARTS.includes(start as PlayStart)) return `its "start" is none of ${PLAY_STARTS.join(', ')}`;
  if (!isFields(project) || !Object.values(project).every(Number.isInteger)) return 'its "project" cannot be read';
  if (!Array.isArray(frames) || frames.length === 0) return 'it has no "frames"';
  const broken = frames.findIndex((frame) => !isFrame(frame));
  return broken < 0 ? undefined : `frame ${withCommas(broken)} cannot be read`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Refusal('This is not a replay, or it was cut short. Choose a file that Save Replay or --record wrote.');
  }
}

export function checkReplayLength(length: number): void {
  if (length > LONGEST_REPLAY)
    throw new Refusal(`This file is longer than the limit for a replay, ${withCommas(LONGEST_REPLAY)} characters.`);
}

/** Throws a `Refusal` that says what is wrong with it. */
export function readReplay(text: string): Replay {
  checkReplayLength(text.length);
  const read = parse(text);
  if (!isFields(read) || !Number.isInteger(read.replay) || (read.replay as number) < 1)
    throw new Refusal('This is not a replay. Choose a file that Save Replay or --record wrote.');
  if ((read.replay as number) > REPLAY_FORMAT)
    throw new Refusal(`This replay has format ${read.replay}, from a newer Cyanotype. Update Cyanotype to play it.`);
  const damage = damageOf(read);
  if (damage) throw new Refusal(`This replay is damaged: ${damage}.`);
  return read as unknown as Replay;
}
