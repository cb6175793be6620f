// What everything that opens a glTF file needs: its two parts, and the files beside it that it names.
import { LIMITS, withCommas } from '../limits.js';
import { quote } from '../names.js';
import { Refusal } from '../problems.js';

export interface UnpackedModel<Json> {
  readonly json: Json;
  readonly binary?: Uint8Array;
}

const [GLB_MAGIC, BINARY_CHUNK] = [0x46546c67, 0x004e4942];

export function checkCount(count: number, limit: number, what: string): void {
  if (count > limit) throw new Refusal(`It has more than the limit of ${withCommas(limit)} ${what}. Simplify it.`);
}

const [COMMA, BRACKET, BRACE] = new TextEncoder().encode(',[{');

/** Each value takes far more memory than its text does, so they are counted first. */
function parse<Json>(text: Uint8Array): Json {
  let values = 0;
  for (let at = 0; at < text.length; at++)
    if (text[at] === COMMA || text[at] === BRACKET || text[at] === BRACE) values++;
  checkCount(values, LIMITS.modelJsonValues, 'values');
  return JSON.parse(new TextDecoder().decode(text));
}

/** Throws if it is no glTF file. */
export function unpackModel<Json>(bytes: Uint8Array): UnpackedModel<Json> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 20 || view.getUint32(0, true) !== GLB_MAGIC) return { json: parse(bytes) };
  const end = 20 + view.getUint32(12, true);
  const hasBinary = end + 8 <= bytes.length && view.getUint32(end + 4, true) === BINARY_CHUNK;
  return { json: parse(bytes.subarray(20, end)), binary: hasBinary ? bytes.subarray(end + 8) : undefined };
}

/** The file of the project that a model's address means, or else the only one of that name. Nothing else is ever read. */
export function pathBeside(model: string, uri: string, paths: readonly string[]): string {
  const relative = decodeURIComponent(uri).replaceAll('\\', '/');
  const steps = model.split('/').slice(0, -1);
  let isOutside = /^(\/|[a-z][\w+.-]*:)/i.test(relative);
  for (const step of relative.split('/')) {
    if (step === '..') isOutside ||= steps.pop() === undefined;
    else if (step !== '.' && step !== '') steps.push(step);
  }
  if (isOutside) throw new Refusal(`It needs ${quote(uri)}, which is outside the project. Export it as one .glb file.`);
  const wanted = steps.join('/').normalize('NFC');
  const namesakes = paths.filter((each) => `/${each.normalize('NFC')}`.endsWith(`/${wanted.split('/').at(-1)}`));
  const path = namesakes.length === 1 ? namesakes[0] : namesakes.find((each) => each.normalize('NFC') === wanted);
  if (path === undefined) throw new Refusal(`It needs ${quote(wanted)}, which the project does not have. Add it.`);
  return path;
}
