import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merging } from '../support/merging.js';

const SEED = Number(process.env.CYANOTYPE_SEED ?? 1);
const RUNS = Number(process.env.CYANOTYPE_RUNS ?? 300);
const SLOTS = [0, 1, 2, 3];

const each = (prefix, make) => Object.fromEntries(SLOTS.map((slot) => [prefix + slot, make(slot)]));
const BASE = {
  actors: each('A', () => ({ class: 'Actor', transform: { location: [0, 0, 0] } })),
  blueprint: {
    variables: each('V', () => 'int'),
    graphs: {
      G: {
        nodes: each('n', (slot) => ({ type: 'Sequence', values: { P0: slot }, next: { Then0: `n${(slot + 1) % 4}` } })),
        layout: each('n', (slot) => [slot, 0]),
      },
    },
  },
};

const graphOf = ({ blueprint }) => blueprint.graphs.G;
const setIn = (item, section, key, value) =>
  item && Object.assign(item, { [section]: { ...item[section], [key]: value } });
const declare = ({ blueprint: { variables } }, name, more) => {
  const old = variables[name];
  if (old) variables[name] = { ...(typeof old === 'string' ? { type: old } : old), ...more };
};

function deleteNode(level, id) {
  const { nodes, layout } = graphOf(level);
  for (const holder of [nodes, layout]) delete holder[id];
  for (const { next = {} } of Object.values(nodes))
    for (const pin of Object.keys(next)) if (next[pin] === id) delete next[pin];
}

/** Each gives the places that it claims, and the edit. Claims clash if one is the start of another. */
const EDITS = [
  (i, j, n) => [[`n${i}/values/${j}`], (level) => setIn(graphOf(level).nodes[`n${i}`], 'values', `P${j}`, n)],
  (i, j, n) => [
    [`n${i}/next/${j}`, `n${n % 4}/aimed/${i}/${j}`, ...(j === 0 ? [`n${(i + 1) % 4}/aimed/${i}/0`] : [])],
    (level) =>
      graphOf(level).nodes[`n${n % 4}`] && setIn(graphOf(level).nodes[`n${i}`], 'next', `Then${j}`, `n${n % 4}`),
  ],
  (i) => [[`n${i}/`], (level) => deleteNode(level, `n${i}`)],
  (i, _, n) => [[`place/${i}`], (level) => graphOf(level).layout[`n${i}`]?.splice(0, 2, n, n)],
  (i, _, n) => [
    [`new node/${i}`],
    (level) => Object.assign(graphOf(level).nodes, { [`added${i}`]: { type: 'Delay', values: { Duration: n } } }),
  ],
  (i, _, n) => [[`V${i}/default`], (level) => declare(level, `V${i}`, { default: n })],
  (i) => [[`V${i}/type`], (level) => declare(level, `V${i}`, { type: 'float' })],
  (i) => [[`V${i}/`], (level) => delete level.blueprint.variables[`V${i}`]],
  (i) => [[`new variable/${i}`], (level) => Object.assign(level.blueprint.variables, { [`Added${i}`]: 'bool' })],
  (i, j, n) => [
    [`A${i}/transform/${j % 2}`],
    (level) => setIn(level.actors[`A${i}`], 'transform', j % 2 ? 'scale' : 'location', [n, 1, 1]),
  ],
  (i, j, n) => [[`A${i}/values/${j}`], (level) => setIn(level.actors[`A${i}`], 'values', `P${j}`, n)],
  (i) => [[`A${i}/`], (level) => delete level.actors[`A${i}`]],
  (i) => [[`new actor/${i}`], (level) => Object.assign(level.actors, { [`Added${i}`]: { class: `Class${i}` } })],
];

const slot = fc.constantFrom(...SLOTS);
const anyEdits = fc.array(fc.tuple(fc.nat(EDITS.length - 1), slot, slot, fc.integer({ min: 10, max: 99 })), {
  minLength: 1,
  maxLength: 10,
});
const made = (drawn) => drawn.map(([kind, ...numbers]) => EDITS[kind](...numbers));
const together = (edits) => (level) => edits.map(([, edit]) => edit(level));
const clash = ([some], [others]) => some.some((a) => others.some((b) => a.startsWith(b) || b.startsWith(a)));

test('random independent edits merge to the document that making both gives', () => {
  fc.assert(
    fc.property(anyEdits, anyEdits, (ourDraws, theirDraws) => {
      const ours = made(ourDraws);
      const theirs = made(theirDraws).filter((edit) => !ours.some((other) => clash(edit, other)));
      const { text, canonical } = merging(BASE, together(ours), together(theirs));
      expect(text).toBe(canonical(together(ours), together(theirs)));
    }),
    { seed: SEED, numRuns: RUNS },
  );
});

test('any edits merge to a readable document, with as many conflicts either way round, which can be settled', () => {
  let conflicted = 0;
  fc.assert(
    fc.property(anyEdits, anyEdits, (...draws) => {
      const [ours, theirs] = draws.map((drawn) => together(made(drawn)));
      const { conflicts, keeping } = merging(BASE, ours, theirs);
      expect(merging(BASE, theirs, ours).conflicts).toHaveLength(conflicts.length);
      if (conflicts.length === 0) return;
      conflicted++;
      expect(keeping('ours')).not.toBe(keeping('theirs'));
      expect(keeping('theirs')).not.toContain('conflicts');
    }),
    { seed: SEED, numRuns: RUNS },
  );
  expect(conflicted).toBeGreaterThan(RUNS / 10);
});
