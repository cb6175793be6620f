import type { Connection } from '../../framework/network/connection.js';
import { quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { findOption } from '../../graph/project/level-address.js';
import { loadFor } from './packages.js';
import { GAME_BYTES, ROOM, readMatchName } from './terms.js';

const PATIENCE_SECONDS = 15;

/** An address may leave out `ws://`. */
function readAddress(given: string): string {
  const address = given.includes('://') ? given : `ws://${given}`;
  if (/^(ws|http)s?:\/\//i.test(address) && URL.canParse(address)) return address;
  throw new Refusal(`${quote(given)} is not the address of a server, such as ws://127.0.0.1:2567.`);
}

/** Takes a seat in a match of `cyanotype serve`. */
export async function connect(given: string, options: string): Promise<Connection> {
  const address = readAddress(given);
  const match = readMatchName(findOption(options, 'Match') ?? '');
  const { Client, MatchMakeError } = await loadFor('Joining a server', () => import('colyseus.js'));
  const joining = new Client(address).joinOrCreate(ROOM, { match });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject();
      joining.then(
        (late) => late.leave(false),
        () => {},
      );
    }, PATIENCE_SECONDS * 1000);
  });
  const room = await Promise.race([joining, timeout])
    .catch((thrown) => {
      if (thrown instanceof MatchMakeError) throw new Refusal(thrown.message);
      throw new Refusal(`No server answers at ${address}. Check the address, and that the server is running.`);
    })
    .finally(() => clearTimeout(timer));
  return {
    listen(listener) {
      room.onMessage(GAME_BYTES, (bytes: Uint8Array) => listener.message(bytes));
      room.onLeave(() => listener.closed());
    },
    send: (bytes) => room.connection.isOpen && room.sendBytes(GAME_BYTES, bytes),
    close: () => void room.leave(false),
  };
}
