import { expect, test } from 'vitest';
import { fileSaves } from '../../src/cli/file-saves.js';
import { folderWith } from '../support/disk.js';

test('slots with the longest names in any script are kept apart', () => {
  const saves = fileSaves(folderWith({}));
  const slots = ['語'.repeat(64), `${'語'.repeat(63)}本`];
  for (const slot of slots) saves.write(slot, slot);
  expect(slots.map(saves.read)).toEqual(slots);
});
