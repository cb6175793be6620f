// Writes the starter sounds, and the showcase's copies of them. Each is a few notes with a sharp start and a soft end.
import { mkdirSync, writeFileSync } from 'node:fs';

const RATE = 16_000;
const FOLDERS = ['templates/starters', 'examples/showcase/Starters'];

/** @type {Record<string, readonly (readonly [start: number, seconds: number, fromHertz: number, toHertz?: number])[]>} */
const SOUNDS = {
  Pickup: [
    [0, 0.1, 988],
    [0.07, 0.3, 1319],
  ],
  Jump: [[0, 0.18, 260, 560]],
  Click: [[0, 0.06, 700, 420]],
  Door: [
    [0, 0.7, 70, 130],
    [0.55, 0.25, 90, 60],
  ],
  Hurt: [
    [0, 0.35, 330, 90],
    [0, 0.35, 349, 95],
  ],
  Chime: [
    [0, 0.3, 659],
    [0.1, 0.3, 831],
    [0.2, 0.5, 988],
  ],
  Fanfare: [
    [0, 0.2, 523],
    [0.15, 0.2, 659],
    [0.3, 0.2, 784],
    [0.45, 0.9, 1047],
    [0.45, 0.9, 784],
    [0.45, 0.9, 659],
  ],
};

for (const [name, notes] of Object.entries(SOUNDS)) {
  const count = Math.ceil(RATE * Math.max(...notes.map(([start, seconds]) => start + seconds)));
  const file = Buffer.alloc(44 + 2 * count);
  file.write('RIFF....WAVEfmt ');
  for (const [index, word] of [16, 0x10001, RATE, 2 * RATE, 0x100002].entries())
    file.writeUInt32LE(word, 16 + 4 * index);
  file.write('data', 36);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(2 * count, 40);
  for (let sample = 0; sample < count; sample++) {
    let level = 0;
    for (const [start, seconds, from, to = from] of notes) {
      const time = sample / RATE - start;
      if (time < 0 || time > seconds) continue;
      const phase = 2 * Math.PI * time * (from + ((to - from) * time) / (2 * seconds));
      level += Math.min(1, time / 0.004) * (1 - time / seconds) ** 2 * (Math.sin(phase) + 0.25 * Math.sin(2 * phase));
    }
    file.writeInt16LE(Math.round(8000 * level), 44 + 2 * sample);
  }
  for (const folder of FOLDERS) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}.wav`, file);
  }
}
