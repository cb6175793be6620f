import { setImmediate } from 'node:timers/promises';
import type { DebugSession } from '../debug-session.js';
import type { Game } from '../framework/game.js';
import { withCommas } from '../graph/limits.js';
import { describePlace } from '../graph/problems.js';
import { type Cue, cuesByFrame } from './input-script.js';
import { complain } from './output.js';
import { Pace } from './pacing.js';

export interface FramePlan {
  /** The most to play. */
  readonly frames: number;
  readonly dt: number;
  /** What the player does. */
  readonly cues?: readonly Cue[];
  /** Asked before each frame. */
  isDone?(): boolean;
}

/** Between bursts of frames the process gets to flush its output, and to notice that nobody is reading it. */
const FRAMES_IN_A_BURST = 1000;

/** How long a frame waits for latent natives, in real time. Then play goes on, and they finish when they do. */
const PATIENCE_MS = 2000;

async function waitAWhileFor(work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([
    work,
    new Promise((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS);
    }),
  ]);
  clearTimeout(timer);
}

/** The frame loop of every command that plays without a screen. It goes as fast as it can, unless it has a server. */
export async function playFrames(game: Game, { frames, dt, cues = [], isDone }: FramePlan): Promise<void> {
  const script = cuesByFrame(cues, dt);
  const pace = new Pace();
  for (let frame = 1; frame <= frames && !game.hasQuit && !isDone?.(); frame++) {
    const work = game.isOnline ? pace.next(dt) : game.pendingWork();
    if (work) await waitAWhileFor(work);
    for (const { event } of script.get(frame) ?? []) game.sendInput(event);
    game.tick(dt);
    if (frame % FRAMES_IN_A_BURST === 0) await setImmediate();
  }
}

/** As `playFrames` for a client, until it is stopped or has lost its server. Frames count from when its level is open. */
export async function playMatch(game: Game, plan: FramePlan, stop: AbortSignal): Promise<void> {
  let isLost = false;
  game.onConnectionLost(() => {
    isLost = true;
  });
  const isDone = (): boolean => stop.aborted || (isLost && !game.isOnline);
  const isIn = (): boolean => isDone() || game.world.netMode === 'Client';
  await playFrames(game, { frames: Number.POSITIVE_INFINITY, dt: plan.dt, isDone: isIn });
  await playFrames(game, { ...plan, isDone });
}

/** Plays a replay to its end, or for so many frames. */
export async function playReplay(session: DebugSession, frames = Number.POSITIVE_INFINITY): Promise<void> {
  const { game, playback } = session;
  while (game.frame < frames && !game.hasQuit && playback?.nextSeconds !== undefined) {
    await session.loading;
    game.tick(playback.nextSeconds);
    if (game.frame % FRAMES_IN_A_BURST === 0) await setImmediate();
  }
}

/** Ends play, and says how often each problem came up that the log lists only once. */
export function endPlay(game: Game): void {
  game.quit();
  for (const { count, kind, actor, ...place } of game.problems) {
    if (count > 1) complain(`${describePlace(place) || actor}: that ${kind} came up ${withCommas(count)} times.`);
  }
}
