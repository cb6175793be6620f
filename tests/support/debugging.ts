// Plays a level under the debugger, as the editor does.
import { Breakpoint } from '../../src/runtime/recording/breakpoints.js';
import { Debugger } from '../../src/runtime/recording/debugger.js';
import { previewText } from '../../src/runtime/recording/previews.js';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import { play } from './play.js';

/** A node of the level blueprint's event graph, or one given as `Graph/node` or `Blueprint/Graph/node`. */
function addressOf(path) {
  const [node, graph = 'EventGraph', blueprint] = path.split('/').reverse();
  return { file: blueprint ? `${blueprint}.blueprint.json` : 'Main.level.json', graph, node };
}

const textOf = (seen) => seen && previewText(seen.value, seen.type);
const byName = (values) => Object.fromEntries(values.map((each) => [each.name, textOf(each)]));
const MOST_FRAMES = 20;

/** `breakpoints` has a condition, or '', for each node. `prepare` gets the recorder before play begins. */
export async function debug(breakpoints, ...parts) {
  const recorder = new Recorder();
  const station = (path) => recorder.stations.at(addressOf(path));
  const breakAt = (path, condition = '') => Object.assign(station(path), { breakpoint: new Breakpoint(condition) });
  const { prepare, ...nodes } = breakpoints;
  for (const [path, condition] of Object.entries(nodes)) breakAt(path, condition);
  prepare?.(recorder);
  const level = await play(...parts, { options: { session: { recorder } } });
  const cursor = new Debugger(recorder);
  const seenAt = (port) => textOf(cursor.moment ? cursor.moment.pin(port) : cursor.valueAt(port));
  const node = () => cursor.moment?.stop.station.address.node;
  /** Plays on until it stops, and gives the node. */
  const run = () => {
    for (let frame = 0; !cursor.catchUp() && frame < MOST_FRAMES; frame++) level.tick({ frames: 1 });
    return node();
  };
  const move = (how) => {
    if (how === 'back') return cursor.stepBack() ? node() : undefined;
    if (how === 'resume') cursor.resume();
    else cursor.step(how);
    return run();
  };
  return {
    level,
    recorder,
    cursor,
    breakAt,
    run,
    node,
    /** Takes moves such as `over into back resume`, and gives the nodes that they stop at. */
    go: (moves) => moves.split(' ').map(move).join(' '),
    variables: () => byName(cursor.moment.variables()),
    locals: (depth = 0) => byName(cursor.moment.locals(cursor.moment.stack[depth])),
    inputs: () => byName(cursor.moment.inputs()),
    stack: () => cursor.moment.stack.map(({ title, station: { address } }) => `${title} at ${address.node}`),
    output: (path, pin) => seenAt(station(path).port('output', pin)),
    input: (path, pin) => seenAt(station(path).port('input', pin)),
  };
}
