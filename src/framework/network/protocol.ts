// What a server and a client say to each other. A message is its kind, and then what is listed here.
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { packValue, unpackValue } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import { type Dialect, Reader, Writer } from './bytes.js';

/** Both ends have to have the same. Raise it with any change to what is sent. */
export const PROTOCOL = 1;

export const ToServer = {
  /** The protocol, the project's fingerprint, the player's options. */
  hello: 0,
  /** It has loaded what `open` named: that message's number, and the sublevels that begin with it. */
  ready: 1,
  /** Any number of `Deed`s. With none, it only shows that the client is there. */
  play: 2,
} as const;

export const Deed = {
  /** A `Call`. */
  call: 0,
  /** The pawn's id, the number of the first move, a list of moves. */
  moves: 1,
  /** The control rotation. */
  look: 2,
  /** A streamed level's name, and whether the client now has its actors. */
  level: 3,
} as const;

export const ToClient = {
  /** The last message: whether it is for a fault, and the reason. */
  bye: 0,
  /** Its own number, a level's name, whether the travel is seamless, and the ids of the actors that are carried. */
  open: 1,
  /** The game time and the frame's real time in milliseconds, and any number of `News`. */
  update: 2,
  /** The server is there, but the client has no world to be told of. */
  beat: 3,
} as const;

export const News = {
  /** An id, and a chunk of `Change`s. */
  changes: 0,
  /** An id, a class, a name, and the transform to construct it with. */
  spawned: 1,
  /** An id, and the reference to the placed actor that it stands for. */
  placed: 2,
  /** An id, and whether the client owns that actor. */
  owned: 3,
  /** A `Call`. */
  call: 4,
  /** An id that is told of no more. A spawned copy is destroyed, and a placed actor stays. */
  gone: 5,
  /** The reference to a placed actor that has been destroyed. */
  destroyed: 6,
  /** A streamed level: its name, its file's name, its transform, and how far it is wanted. */
  streaming: 7,
  /** The name of a streamed level whose actors' state has been sent. */
  levelSent: 8,
  /** The pawn's id, the number of the last move that was made, and the state that it left. */
  moved: 9,
  /** The control rotation that the server has set. */
  look: 10,
} as const;

/** A part is the actor, which is number 0, or one of its components. Changes are to the actor until one is named. */
export const Change = {
  /** Its number. */
  part: 0,
  /** As `part`, and then its name, and its class if construction does not make it. */
  newPart: 1,
  /** The part that was last named has been destroyed. */
  partGone: 2,
  /** All the actor's parts are in this chunk, so any other that the server once added is gone. */
  whole: 3,
  /** This plus a field's index is followed by a chunk with its value. */
  field: 4,
} as const;

export const Wanted = { unloaded: 0, hidden: 1, visible: 2 } as const;

/** In seconds of real time. */
export const PATIENCE = {
  /** Neither end stays silent for longer. */
  beat: 1,
  forHello: 10,
  /** For a client to load a level, or to come back from a hidden tab. */
  forClient: 120,
  forServer: 15,
} as const;

export const MOST_OPTION_CHARACTERS = 1000;

/** A call of a remote event: the actor's id, the part's number, the event's index, and a chunk with the inputs. */
export interface Call {
  readonly id: number;
  readonly part: number;
  readonly event: number;
  readonly inputs: Uint8Array;
}

export function packCall({ id, part, event, inputs }: Call, to: Writer): void {
  for (const number of [id, part, event]) to.whole(number);
  to.chunk(inputs);
}

export const unpackCall = (from: Reader): Call => ({
  id: from.whole(),
  part: from.whole(),
  event: from.whole(),
  inputs: from.chunk(),
});

export function packInputs({ inputs }: FunctionSignature, values: readonly Value[], dialect: Dialect): Uint8Array {
  const to = new Writer(dialect);
  for (const [index, { type }] of inputs.entries()) packValue(values[index], type, to);
  return to.take();
}

export function unpackInputs({ inputs }: FunctionSignature, bytes: Uint8Array, dialect: Dialect): Value[] {
  const from = new Reader(bytes, dialect);
  return from.finish(inputs.map(({ type }) => unpackValue(from, type)));
}
