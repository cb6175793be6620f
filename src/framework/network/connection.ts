/** Hears what comes in over a connection. */
export interface ConnectionListener {
  message(bytes: Uint8Array): void;
  /** The other end has closed it, or it has broken. A reason is a sentence, and is only given for a fault. */
  closed(reason?: string): void;
}

/** One end of a line between a server and a client. Messages arrive whole, once, and in order. */
export interface Connection {
  /** It is called once. Whatever came in before that is told then. */
  listen(listener: ConnectionListener): void;
  /** The bytes are not changed afterwards. */
  send(bytes: Uint8Array): void;
  /** What has been sent still arrives. */
  close(): void;
}

/** Opens a connection to the server at an address. `options` is as in `?Match=Blue`. */
export type Connect = (address: string, options: string) => Promise<Connection>;

/** Why a client no longer has its server. */
export interface Disconnection {
  /** A sentence to show to the player. */
  readonly reason: string;
  /** False if the match is simply over. */
  readonly isFault: boolean;
  /** A graph has a ConnectionLost event, which has run. */
  readonly isHandled: boolean;
}
