import { expect, test } from 'vitest';
import { Actor, defineClass, defineEnum, defineNode, defineStruct, pin } from '../../src/index.js';
import { STANDARD_LIBRARY } from '../../src/nodes/standard-library.js';
import { Build } from '../../src/runtime/build.js';
import { projectOf } from '../support/play.js';

const Tide = defineEnum('Tide', ['Ebb', 'Flood']);
const Chart = defineStruct('Chart', [pin.enum('Tide', Tide)]);
class Boat extends Actor {
  static definition = defineClass({ name: 'Boat' });
}
class Ferry extends Boat {
  static definition = defineClass({ name: 'Ferry' });
}
const taking = (name, input) => defineNode({ name, doc: 'Sails.', inputs: [input], run: () => undefined });
const NEWCOMERS = [
  ...[Tide, Chart, Boat, Ferry],
  taking('Board', pin.array(pin.object('Ferries', 'Ferry'))),
  taking('Plot', pin.struct('Chart', Chart)),
];

async function besideNewcomers(files, natives = []) {
  const library = { ...STANDARD_LIBRARY, nodes: [...STANDARD_LIBRARY.nodes, ...NEWCOMERS] };
  const { catalog, problems } = new Build((await projectOf(files)).documents, library, natives);
  const has = (name) => (catalog.typeNamed(name) ?? catalog.findNode(name)) !== undefined;
  return { catalog, problems, left: ['Tide', 'Chart', 'Boat', 'Ferry', 'Board', 'Plot'].filter(has) };
}

test('a project that takes none of its names has the whole library', async () => {
  const { left, problems } = await besideNewcomers({}, [Boat]);
  expect(left).toEqual(['Tide', 'Chart', 'Boat', 'Ferry', 'Board', 'Plot']);
  expect(problems).toEqual([]);
});

test('a library class gives way to a Blueprint, with its subclasses and their nodes', async () => {
  const { catalog, left, problems } = await besideNewcomers({ 'boat.blueprint.json': {} });
  expect(catalog.classes.get('Boat').kind).toBe('blueprint');
  expect(left).toEqual(['Tide', 'Chart', 'Boat', 'Plot']);
  expect(problems).toMatchObject([{ kind: 'warning', file: 'boat.blueprint.json' }]);
  expect(problems[0].text).toContain('"boat" takes the place of');
});

test("a library enum gives way to a project's native, with the structs and nodes that use it", async () => {
  const { catalog, left, problems } = await besideNewcomers({}, [defineEnum('Tide', ['Neap'])]);
  expect(catalog.types.get('Tide').entries).toEqual(['Neap']);
  expect(left).toEqual(['Tide', 'Boat', 'Ferry', 'Board']);
  expect(problems.map(({ kind }) => kind)).toEqual(['warning']);
});
