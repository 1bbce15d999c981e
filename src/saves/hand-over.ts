import { EMPTY_SAVE, mergeSaves, readRecord, writeRecord, type Save } from './record.js';

// A write to IndexedDB that begins as a page is left does not land. So the page leaves what is unwritten in the tab's
// session storage, which is written at once, and the next page of the tab takes it from there.

const nameOf = (key: string): string => `arcade-elements/${key}`;

/** Gives what was left under a key, and removes it. */
export function takeHandOver(game: string, key: string): Save | undefined {
  try {
    const text = sessionStorage.getItem(nameOf(key));
    if (text === null) return undefined;
    sessionStorage.removeItem(nameOf(key));
    return readRecord(game, JSON.parse(text));
  } catch {
    // Where session storage is denied or damaged, the last write to IndexedDB stands.
    return undefined;
  }
}

export function leaveHandOver(game: string, key: string, save: Save): void {
  const merged = mergeSaves(takeHandOver(game, key) ?? EMPTY_SAVE, save);
  try {
    sessionStorage.setItem(nameOf(key), JSON.stringify(writeRecord(game, merged)));
  } catch {
    // As above, and where it is full.
  }
}
