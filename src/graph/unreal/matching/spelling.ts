// How a name of Unreal's is compared with ours, and made fit to stand in a document.
import { LONGEST_NAME } from '../../edits/members/item-names.js';

/** Case and punctuation make no difference. */
export const looseKey = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const HABITS = /^(?:K2_|BP_|Receive(?=[A-Z])|[bE](?=[A-Z]))/;

/** The keys to look a name up by, the most faithful first. */
export const spellings = (name: string): string[] =>
  [...new Set([name, name.replace(HABITS, '')].map(looseKey))].filter((key) => key !== '');

/** Room is left for a number. */
const LONGEST = LONGEST_NAME - 8;

/** The member of a user's struct ends in a number and an id. */
export const withoutId = (name: string): string => name.replace(/_\d{1,9}_[0-9A-F]{32}$/, '');

/** A name for a variable, a function or a pin. */
export const memberName = (name: string, otherwise = 'Unnamed'): string =>
  withoutId(name)
    .slice(0, LONGEST)
    .replace(/[.\p{Cc}\p{Cs}]/gu, '_')
    .trim()
    .normalize('NFC') || otherwise;

/** A name that can also be a file's, and a word in a type. */
export const assetName = (name: string): string =>
  [...memberName(name).replace(/[^\p{L}\p{N}_-]/gu, '_')].slice(0, 40).join('');
