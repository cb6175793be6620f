// Makes models and sounds for tests. Models are written in glTF's own terms: metres, with Y up.

/** A silent WAV file, with a chunk of odd size before its data. */
export function wav(seconds) {
  const size = seconds * 8000;
  const chunk = (tag, body) => {
    const header = Buffer.from(`${tag}....`);
    header.writeUInt32LE(body.length, 4);
    return Buffer.concat([header, body, Buffer.alloc(body.length % 2)]);
  };
  const format = Buffer.from(Uint16Array.of(1, 1, 4000, 0, 8000, 0, 2, 16).buffer);
  const parts = [chunk('fmt ', format), chunk('LIST', Buffer.from('odd')), chunk('data', Buffer.alloc(size))];
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...parts]));
}

const SIZES = { SCALAR: 1, VEC3: 3, VEC4: 4, MAT4: 16 };

/** `describe` gets a function that stores numbers and gives their accessor, and returns the rest of the JSON. */
export function gltf(describe) {
  const [accessors, bufferViews, parts] = [[], [], []];
  let byteOffset = 0;
  const store = (type, numbers, Kind = Float32Array) => {
    const bytes = Buffer.from(Kind.from(numbers.flat()).buffer);
    bufferViews.push({ buffer: 0, byteOffset, byteLength: bytes.length });
    parts.push(bytes);
    byteOffset += bytes.length;
    const [componentType, count] = [Kind === Float32Array ? 5126 : 5125, numbers.flat().length / SIZES[type]];
    const ends = (pick) =>
      [0, 1, 2].map((axis) =>
        numbers
          .flat()
          .filter((_, at) => at % 3 === axis)
          .reduce((a, b) => pick(a, b), numbers.flat()[axis]),
      );
    const range = type === 'VEC3' && count > 0 ? { min: ends(Math.min), max: ends(Math.max) } : {};
    return accessors.push({ type, componentType, count, bufferView: accessors.length, ...range }) - 1;
  };
  const rest = describe(store);
  const buffers = [{ byteLength: byteOffset }];
  const json = { asset: { version: '2.0' }, scenes: [{ nodes: [0] }], accessors, bufferViews, buffers, ...rest };
  return { json, binary: Buffer.concat(parts) };
}

export function glb({ json, binary }) {
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.alloc(-text.length & 3, ' ')]);
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const header = words(0x46546c67, 2, 28 + padded.length + binary.length, padded.length, 0x4e4f534a);
  return Buffer.concat([header, padded, words(binary.length, 0x004e4942), binary]);
}

/** One triangle that lies flat and faces up. */
export const flag = (store) => ({
  primitives: [{ attributes: { POSITION: store('VEC3', [0, 0, 0, 0, 0, 3, 1, 0, 0]) } }],
});

const HALF = Math.SQRT1_2;

/**
 * A Shoulder 1 m up, with a Hand 2 m along X from it. In Wave, the shoulder takes 1 s to lift the hand straight up. In
 * Rise, it takes 2 s to go 2 m higher.
 */
export const arm = () =>
  gltf((store) => {
    const moving = (name, path, times, type, values) => ({
      name,
      samplers: [{ input: store('SCALAR', times), output: store(type, values) }],
      channels: [{ sampler: 0, target: { node: 0, path } }],
    });
    return {
      nodes: [
        { name: 'Shoulder', translation: [0, 1, 0], children: [1], mesh: 0 },
        { name: 'Hand', translation: [2, 0, 0] },
      ],
      meshes: [flag(store)],
      animations: [
        moving('Wave', 'rotation', [0, 1], 'VEC4', [0, 0, 0, 1, 0, 0, HALF, HALF]),
        moving('Rise', 'translation', [0, 2], 'VEC3', [0, 1, 0, 0, 3, 0]),
      ],
    };
  });
