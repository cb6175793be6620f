// Reads what a client has sent. A message is checked to its end before any of it is acted on, so one that is refused
// changes nothing.
import { withCommas } from '../../../graph/limits.js';
import { Refusal } from '../../../graph/problems.js';
import { localBodyOf } from '../../../graph/signatures/class-signature.js';
import { callEvent } from '../../../runtime/machine/events.js';
import { RATES, type Rated } from '../allowance.js';
import { Reader } from '../bytes.js';
import type { Layouts } from '../fields.js';
import { MOVE, ROUNDED_ROTATOR } from '../forms.js';
import { Deed, MOST_OPTION_CHARACTERS, PROTOCOL, ToServer, unpackCall, unpackInputs } from '../protocol.js';
import type { Guest } from './guest.js';
import { playerOwning } from './relevancy.js';
import type { Replicas } from './replicas.js';

export type Request =
  | { readonly kind: 'hello'; readonly print: number | undefined; readonly options: string }
  | { readonly kind: 'ready'; readonly opened: number; readonly levels: readonly string[] }
  | { readonly kind: 'play'; readonly deeds: readonly (() => void)[] };

interface Context {
  readonly guest: Guest;
  readonly replicas: Replicas;
  readonly layouts: Layouts;
}

const LONGEST_LEVEL_NAME = 300;

const NOTHING = (): void => {};

export const tooMany = (what: Rated): string =>
  `It sent more ${what} than the limit of ${withCommas(RATES[what].eachSecond)} a second.`;

function spend({ allowance }: Guest, what: Rated, amount = 1): void {
  if (!allowance.take(what, amount)) throw new Refusal(tooMany(what));
}

function readCall(from: Reader, { guest, replicas, layouts }: Context): () => void {
  const { id, part, event: index, inputs } = unpackCall(from);
  spend(guest, 'calls');
  const replica = replicas.with(id);
  if (!replicas.hasGivenOut(id)) throw new Refusal('It called an event of nothing.');
  // The call may have been on its way while its target was destroyed, or given to another player.
  const target = replica?.objectWith(part);
  if (!target) return NOTHING;
  const event = layouts.of(target).events[index];
  if (event?.runOn !== 'server') throw new Refusal('It called an event that does not run on the server.');
  if (!guest.audience.hasEverOwned(target.actor))
    throw new Refusal(`It called ${event.name} of ${target.actor.name}, which it does not own.`);
  const values = unpackInputs(event, inputs, guest.dialect);
  return () => {
    const code = target.scriptClass.functions.get(localBodyOf(event).name);
    if (code && target.isValid && playerOwning(target.actor) === guest.player) callEvent(code, target, values);
  };
}

function readMoves(from: Reader, { guest, replicas }: Context): () => void {
  const [id, first, moves] = [from.whole(), from.whole(), from.list(() => MOVE.unpack(from))];
  spend(guest, 'moves', Math.max(1, moves.length));
  if (first < 1 || first > Number.MAX_SAFE_INTEGER / 2) throw new Refusal('No player could have made this move.');
  return () => guest.pawn?.pawn === replicas.actorWith(id) && guest.pawn?.add(first, moves);
}

function readLevelName(from: Reader): string {
  const name = from.text();
  if (name === '' || name.length > LONGEST_LEVEL_NAME) throw new Refusal('No level has such a name.');
  return name;
}

function readLevel(from: Reader, { guest }: Context): () => void {
  const [key, isThere] = [readLevelName(from), from.whole() > 0];
  spend(guest, 'levels');
  return () => {
    guest.audience.forgetLevel(key);
    if (isThere) guest.levelNews.asked.add(key);
    else guest.levelNews.asked.delete(key);
  };
}

function readDeed(from: Reader, context: Context): () => void {
  const kind = from.whole();
  if (kind === Deed.call) return readCall(from, context);
  if (kind === Deed.moves) return readMoves(from, context);
  if (kind === Deed.level) return readLevel(from, context);
  if (kind !== Deed.look) throw new Refusal('It asked for something that there is no such thing as.');
  const look = ROUNDED_ROTATOR.unpack(from);
  return () => context.guest.turn(look);
}

function readHello(from: Reader): Request {
  // What follows another protocol's number may mean anything.
  if (from.whole() !== PROTOCOL) return { kind: 'hello', print: undefined, options: '' };
  const [print, options] = from.finish([from.whole(), from.text()] as const);
  if (options.length <= MOST_OPTION_CHARACTERS) return { kind: 'hello', print, options };
  throw new Refusal(`Its options are longer than the limit of ${withCommas(MOST_OPTION_CHARACTERS)} characters.`);
}

/** Throws a `Refusal` that says why the client is to be dropped. */
export function readRequest(bytes: Uint8Array, context: Context): Request {
  const { guest } = context;
  const from = new Reader(bytes, guest.dialect);
  const kind = from.whole();
  if (kind > ToServer.play || (kind === ToServer.hello) !== (guest.stage === 'unknown'))
    throw new Refusal('It sent a message that makes no sense here.');
  if (kind === ToServer.hello) return readHello(from);
  if (kind === ToServer.ready) {
    const [opened, levels] = from.finish([from.whole(), from.list(() => readLevelName(from))] as const);
    if (opened > guest.opened || guest.stage === 'playing')
      throw new Refusal('It loaded a level that it was not sent to.');
    return { kind: 'ready', opened, levels };
  }
  const deeds: (() => void)[] = [];
  while (!from.isDone) deeds.push(readDeed(from, context));
  return { kind: 'play', deeds };
}
