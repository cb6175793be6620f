import { readFile, stat, writeFile } from 'node:fs/promises';
import { checkReplayLength, type Replay, readReplay, writeReplay } from '../framework/debugging/replay.js';
import { Refusal } from '../graph/problems.js';

const codeOf = (thrown: unknown): string => (thrown as NodeJS.ErrnoException).code ?? String(thrown);

export async function readReplayFile(path: string): Promise<Replay> {
  try {
    // A character takes three bytes at most.
    checkReplayLength((await stat(path)).size / 3);
    return readReplay(await readFile(path, 'utf8'));
  } catch (thrown) {
    const unread = codeOf(thrown) === 'ENOENT' ? 'There is no such file.' : `It cannot be read (${codeOf(thrown)}).`;
    throw new Refusal(`${path}: ${thrown instanceof Refusal ? thrown.message : unread}`);
  }
}

export async function writeReplayFile(path: string, replay: Replay): Promise<void> {
  await writeFile(path, writeReplay(replay)).catch((thrown) => {
    throw new Refusal(
      `${path}: The replay cannot be written there (${codeOf(thrown)}). Choose a file in a folder that exists.`,
    );
  });
}
