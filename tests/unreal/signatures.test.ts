// The tables in `signatures` say how Unreal declares its common functions, properties, events and enums, and which of
// our nodes each function is. `~` marks a pin or an entry that we lack. Here each line is written as text and imported.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pasteUnreal } from '../../src/graph/unreal/paste.js';
import { editing } from '../support/editing.js';
import { blueprint } from '../support/graphs.js';
import { call, customEvent, event, get, k2, macro, memberIn, set, textOf } from '../support/unreal-text.js';

const FOLDER = new URL('signatures/', import.meta.url);
const lines = readdirSync(FOLDER).flatMap((name) => readFileSync(new URL(name, FOLDER), 'utf8').split('\n'));
const linesOf = (word) => lines.flatMap((line) => (line.startsWith(`${word} `) ? line.slice(word.length + 1) : []));

let variables = 0;
const variableOf = (type) => `V${variables++}: ${type}`;

/** Wires each pin that we claim to have to a variable of its type. */
function wireUp(node) {
  const pins = node.pins.filter(
    ({ isLacking, isHidden, type }) => !isLacking && !isHidden && !/exec|wildcard/.test(type),
  );
  for (const pin of pins.filter(({ name }) => name !== 'OutputDelegate')) {
    if (pin.isOutput) set(variableOf(pin.type), pin);
    else if (pin.links.length === 0)
      node.with({
        [pin.name]:
          pin.type === 'delegate' ? customEvent(`On${variables++}`).out('OutputDelegate') : get(variableOf(pin.type)),
      });
  }
  return node;
}

/** What is wrong with pasting some nodes into a Blueprint, and the type that each became. */
async function paste(nodes, parent = 'Actor') {
  const project = await editing({ blueprints: { BP_Self: blueprint({ parent }) } });
  for (const [index, node] of nodes.entries()) node.set({ NodePosX: -1000, NodePosY: index * 16 });
  const { report } = project.edit(pasteUnreal, { asset: 'BP_Self', graph: 'EventGraph' }, textOf(nodes));
  const graph = JSON.parse(project.files['BP_Self.blueprint.json']).graphs.EventGraph;
  const idAt = new Map(Object.entries(graph.layout).map(([id, place]) => [String(place), id]));
  // Nothing runs these nodes, and that is no fault of theirs.
  const problems = project.problems.filter(({ text }) => !/never runs/.test(text));
  return {
    faults: [...report.unsupported, ...report.notes, ...problems].map(({ text }) => text),
    assumed: report.assumed.map(({ text }) => text),
    types: nodes.map((_, index) => graph.nodes[idAt.get(`-1000,${index * 16}`)]?.type),
  };
}

function functionNode(signature) {
  const { owner, name, inputs, outputs } = memberIn(signature);
  if (owner.endsWith('Macros')) return macro(name, `(${inputs}) -> (${outputs})`);
  return call(signature, /Library$|Statics$/.test(owner) ? {} : { self: get(variableOf(owner)) });
}

describe("Unreal's common", () => {
  test('functions each become their node, with every pin that it has', async () => {
    const rows = lines.filter((line) => /^[A-Z]/.test(line)).map((line) => /^(.*) = (\w+)$/.exec(line).slice(1));
    const { faults, types } = await paste(rows.map(([signature]) => wireUp(functionNode(signature))));
    expect.soft(faults).toEqual([]);
    expect(
      rows.flatMap(([signature, type], index) => (types[index] === type ? [] : `${signature} is ${types[index]}`)),
    ).toEqual([]);
  });

  test('properties are read and set', async () => {
    const nodes = linesOf('property').flatMap((line) => {
      const written = line.replace(' readonly', '');
      const target = () => get(variableOf(line.split('.')[0]));
      return [
        wireUp(get(written, target())),
        ...(written === line ? [set(written, get(variableOf(written.split(': ')[1])), target())] : []),
      ];
    });
    expect((await paste(nodes)).faults).toEqual([]);
  });

  test('dispatchers are bound to events with their pins', async () => {
    const nodes = linesOf('dispatcher').map((line) => {
      const { owner, reference, inputs } = memberIn(line);
      const listener = wireUp(customEvent(`On${variables++} (${inputs})`));
      return k2(
        'AddDelegate',
        { DelegateReference: reference },
        `(execute: exec, self: ${owner}, Delegate: delegate) -> (then: exec)`,
      ).with({
        self: get(variableOf(owner)),
        Delegate: listener.out('OutputDelegate'),
      });
    });
    expect((await paste(nodes)).faults).toEqual([]);
  });

  const owners = [...new Set(linesOf('event').map((line) => memberIn(line).owner))];
  test.each(owners)('events of %s are answered', async (owner) => {
    const nodes = linesOf('event').flatMap((line) =>
      memberIn(line).owner === owner && !line.includes('ConstructionScript') ? wireUp(event(line)) : [],
    );
    const { faults, types } = await paste(nodes, /Widget|Component|Instance/.test(owner) ? owner : 'Actor');
    expect(faults).toEqual([]);
    expect(types).not.toContain('Placeholder');
  });

  test('enums keep their entries', async () => {
    const nodes = linesOf('enum').map((line) => {
      const [name, ...entries] = line.split(' ');
      return entries.flatMap((entry) => (entry.startsWith('~') ? [] : set(variableOf(name), entry)));
    });
    const { faults, assumed } = await paste(nodes.flat());
    expect([faults, assumed.filter((text) => !text.startsWith('Variable'))]).toEqual([[], []]);
  });
});
