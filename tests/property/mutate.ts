// Damage to a document, such as people, editors, merges and disks do. `random` is a pure-rand style source with `nextInt`.

const ODD = [
  ...[
    null,
    true,
    0,
    -1,
    1.5,
    1e308,
    -0,
    2 ** 31,
    2 ** 53,
    10_001,
    [],
    {},
    [[]],
    [null],
    [1, 2],
    [1, 2, 3],
    { type: 7 },
  ],
  ...['', ' ', '.', 'a.b.c', '..', '__proto__', 'constructor', 'toString', '\u0000', '\ud800', 'ß', 'x'.repeat(300)],
  ...[
    'exec',
    'wildcard',
    'event',
    'array<',
    'array<wildcard>',
    'map<int>',
    'set<vector>',
    'class<int>',
    'Self',
    'Object',
  ],
  ...['function', 'macro', 'Entry', 'Return', 'Reroute', 'Macro', 'Sequence', 'Delay', 'ForEachLoop', 'Select'],
];
const SCRAPS = [
  '"',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '\\',
  '/*',
  '//',
  '\r',
  '\ufeff',
  '<<<<<<< HEAD\n',
  '-',
  'e999',
  '\u0000',
];

const pick = (random, items) => items[random.nextInt(0, items.length - 1)];

/** Every `[holder, key]` in some JSON. */
function slotsOf(json, slots = []) {
  if (typeof json === 'object' && json !== null)
    for (const key of Object.keys(json)) slotsOf(json[key], slots.push([json, key]) && slots);
  return slots;
}

const define = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: structuredClone(value),
    enumerable: true,
    configurable: true,
    writable: true,
  });

/** Most put something plausible in a wrong place, since only that gets past the reader to the checks and the compiler. */
function mutateJson(random, json, donors) {
  const slots = slotsOf(json);
  if (slots.length === 0) return;
  const [holder, key] = pick(random, slots);
  const [other, otherKey] = pick(random, donors);
  const namesakes = [...slots, ...donors].filter(([, each]) => each === key).map(([outer]) => outer[key]);
  const remove = () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]);
  const move = (to) => Array.isArray(holder) || (define(holder, to, holder[key]) && to !== key && remove());
  const swap = () => define(holder, key, pick(random, namesakes));
  pick(random, [
    swap,
    swap,
    swap,
    remove,
    () => define(holder, key, pick(random, ODD)),
    () => define(holder, key, pick(random, [other[otherKey], otherKey])),
    () => Array.isArray(holder) || define(holder, otherKey, other[otherKey]),
    () => move(String(pick(random, [otherKey, pick(random, ODD)]))),
    () => typeof holder[key] === 'string' && define(holder, key, `${holder[key].split('.')[0]}.${otherKey}`),
  ])();
}

function mutateText(random, text) {
  const at = random.nextInt(0, text.length);
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  const length = random.nextInt(1, 200);
  return pick(random, [
    head,
    head + tail.slice(length),
    head + tail.slice(0, length) + tail,
    head + pick(random, SCRAPS) + tail,
  ]);
}

/** Gives a function that damages one or two of these files, which are given as text by path. */
export function mutator(files) {
  const donors = Object.values(files).flatMap((text) => slotsOf(JSON.parse(text)));
  // A file is picked as often as it is long.
  const paths = Object.entries(files).flatMap(([path, text]) => Array(Math.ceil(text.length / 500)).fill(path));
  return (random) => {
    const damaged = {};
    for (const path of new Set([pick(random, paths), pick(random, paths)].slice(random.nextInt(0, 1)))) {
      const json = JSON.parse(files[path]);
      for (let count = random.nextInt(1, 3); count > 0; count--) mutateJson(random, json, donors);
      damaged[path] = random.nextInt(0, 9) === 0 ? mutateText(random, JSON.stringify(json)) : JSON.stringify(json);
    }
    return damaged;
  };
}
