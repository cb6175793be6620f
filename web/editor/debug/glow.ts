import type { FiredWire } from '../../../src/runtime/recording/probes.js';
import type { Play } from '../play/play.js';
import type { Player } from '../play/player.js';

const BEATS_OF_GLOW = 3;
/** A graph that has just come to the front shows what fired this many frames back. */
const RECENT_FRAMES = 45;

interface Sight {
  /** The beat at which each was last seen to have fired. */
  readonly wires: Map<FiredWire, number>;
  beat: number;
  readTo: number;
}

/** The wires that have just fired. The recording is only read while a graph asks. */
export class Glow {
  readonly #sights = new WeakMap<Play, Sight>();

  constructor(private readonly player: Player) {}

  /** With the cursor at a node, only the one that led there. */
  get wires(): FiredWire[] {
    const { current: play, beats } = this.player;
    if (!play) return [];
    const { cursor, game } = play;
    if (cursor.stopped) return cursor.stopped.step.probe.wire ? [cursor.stopped.step.probe.wire] : [];
    const sight: Sight = this.#sights.get(play) ?? { wires: new Map(), beat: -1, readTo: 0 };
    this.#sights.set(play, sight);
    if (sight.beat !== beats) {
      const { frames, start, end } = cursor.recording;
      const recent = frames.find(({ frame }) => frame >= game.frame - RECENT_FRAMES)?.start ?? end;
      for (const wire of cursor.firedSince(Math.max(sight.readTo, recent, start))) sight.wires.set(wire, beats);
      for (const [wire, beat] of sight.wires) if (beats - beat >= BEATS_OF_GLOW) sight.wires.delete(wire);
      [sight.beat, sight.readTo] = [beats, end];
    }
    return [...sight.wires.keys()];
  }
}
