import { Refusal } from '../../graph/problems.js';
import type { Packer, Unpacker, ValueScope } from '../../graph/types/traits.js';
import type { ObjectValue } from '../../graph/types/values.js';

/** How a float is written: as the number that follows in 4 or 8 bytes, or as a whole number in the tag itself. */
const SINGLE = 0;
const DOUBLE = 1;
const FIRST_WHOLE = 2;
const LARGEST_WHOLE = 100_000_000;

const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (value: number): number => (value % 2 === 1 ? -(value + 1) / 2 : value / 2);

function checkFinite(value: number): void {
  if (!Number.isFinite(value)) throw new Refusal(`A client cannot send the number ${value}.`);
}

/** What one machine means by the references that it writes and reads. */
export interface Dialect {
  readonly scope: ValueScope;
  /** Infinity and NaN are refused, since they slip through a graph's own checks of what a client has sent. */
  readonly isStrict?: boolean;
  pack(object: ObjectValue | null, to: Writer): void;
  unpack(from: Reader): ObjectValue | null;
}

/** Whole numbers take seven bits to a byte, lowest first. */
export class Writer implements Packer {
  length = 0;
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);

  constructor(private readonly dialect?: Dialect) {}

  whole(value: number): void {
    this.#makeRoom(8);
    let left = value;
    for (; left >= 128; left = Math.floor(left / 128)) this.#bytes[this.length++] = (left % 128) + 128;
    this.#bytes[this.length++] = left;
  }

  signed(value: number): void {
    this.whole(zigzag(value));
  }

  float(value: number): void {
    if (this.dialect?.isStrict) checkFinite(value);
    if (Number.isInteger(value) && Math.abs(value) < LARGEST_WHOLE && !Object.is(value, -0)) {
      this.whole(FIRST_WHOLE + zigzag(value));
      return;
    }
    const isSingle = Object.is(Math.fround(value), value);
    this.whole(isSingle ? SINGLE : DOUBLE);
    this.#makeRoom(8);
    if (isSingle) this.#view.setFloat32(this.length, value);
    else this.#view.setFloat64(this.length, value);
    this.length += isSingle ? 4 : 8;
  }

  /** By UTF-16 unit, so that any text arrives as it was, also half a pair. */
  text(value: string): void {
    this.whole(value.length);
    for (let index = 0; index < value.length; index++) this.whole(value.charCodeAt(index));
  }

  object(value: ObjectValue | null): void {
    this.dialect?.pack(value, this);
  }

  raw(bytes: Uint8Array): void {
    this.#makeRoom(bytes.length);
    this.#bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** With their length, so that a reader can pass over them. */
  chunk(bytes: Uint8Array): void {
    this.whole(bytes.length);
    this.raw(bytes);
  }

  holds(bytes: Uint8Array | undefined): boolean {
    if (bytes?.length !== this.length) return false;
    for (let index = 0; index < this.length; index++) if (bytes[index] !== this.#bytes[index]) return false;
    return true;
  }

  /** Gives a copy of what has been written, and starts afresh. */
  take(): Uint8Array {
    const bytes = this.#bytes.slice(0, this.length);
    this.length = 0;
    return bytes;
  }

  #makeRoom(more: number): void {
    if (this.length + more <= this.#bytes.length) return;
    const grown = new Uint8Array(2 * (this.length + more));
    grown.set(this.#bytes);
    [this.#bytes, this.#view] = [grown, new DataView(grown.buffer)];
  }
}

export const sameBytes = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
  a.length === b?.length && a.every((byte, index) => byte === b[index]);

/** Throws a `Refusal` for bytes that no `Writer` wrote. */
export class Reader implements Unpacker {
  #at = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly dialect: Dialect,
  ) {}

  get scope(): ValueScope {
    return this.dialect.scope;
  }

  get isDone(): boolean {
    return this.#at === this.bytes.length;
  }

  whole(): number {
    let value = 0;
    for (let weight = 1; weight < Number.MAX_SAFE_INTEGER; weight *= 128) {
      const byte = this.bytes[this.#pass(1)];
      value += (byte & 127) * weight;
      if (byte < 128 && Number.isSafeInteger(value)) return value;
    }
    throw new Refusal('A number is too large.');
  }

  signed(): number {
    return unzigzag(this.whole());
  }

  float(): number {
    const tag = this.whole();
    if (tag >= FIRST_WHOLE) return unzigzag(tag - FIRST_WHOLE);
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset + this.#pass(tag === SINGLE ? 4 : 8));
    const value = tag === SINGLE ? view.getFloat32(0) : view.getFloat64(0);
    if (this.dialect.isStrict) checkFinite(value);
    return value;
  }

  text(): string {
    return this.list(() => String.fromCharCode(this.whole())).join('');
  }

  object(): ObjectValue | null {
    return this.dialect.unpack(this);
  }

  list<T>(item: () => T): T[] {
    const length = this.whole();
    this.#expect(length);
    return Array.from({ length }, item);
  }

  chunk(): Uint8Array {
    const length = this.whole();
    const at = this.#pass(length);
    return this.bytes.subarray(at, at + length);
  }

  /** Gives what was read back, if nothing is left over. */
  finish<T>(read: T): T {
    if (!this.isDone) throw new Refusal('It goes on after its end.');
    return read;
  }

  #expect(length: number): void {
    if (length > this.bytes.length - this.#at) throw new Refusal('It is cut short.');
  }

  #pass(length: number): number {
    this.#expect(length);
    this.#at += length;
    return this.#at - length;
  }
}
