// What names a level to open: `Arena?Rounds=3?Hard` is the level `Arena`, with two options.
import { sameName } from '../names.js';

/** Where a project starts whose settings name no level. */
export const DEFAULT_START_LEVEL = 'Main';

export interface LevelAddress {
  readonly level: string;
  /** Empty, or from the first question mark on. */
  readonly options: string;
}

export function parseLevelAddress(address: string): LevelAddress {
  const at = address.indexOf('?');
  return at < 0 ? { level: address, options: '' } : { level: address.slice(0, at), options: address.slice(at) };
}

/** Options as they follow a name, whether or not they were written with their first question mark. */
export const asOptions = (written: string): string => written && `?${written.replace(/^\?/, '')}`;

/** The value of the first option with this key, in any letter case. Empty if it has no value, and undefined if it is not there. */
export function findOption(options: string, key: string): string | undefined {
  for (const option of options.split('?')) {
    const [name, ...value] = option.split('=');
    if (option !== '' && sameName(name, key)) return value.join('=');
  }
  return undefined;
}
