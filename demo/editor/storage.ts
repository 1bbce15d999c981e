// The work stays in this browser between visits. Where storage is denied, the editor works without it.
import { readLevel } from '../../src/games/python-birds/rules/level.js';
import { toDraft, toLevel, type Draft } from './draft.js';

const KEY = 'arcade-elements/editor';

export function storeDraft(draft: Draft): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(toLevel(draft)));
  } catch {
    // The draft is still on the screen, and can be downloaded.
  }
}

export function storedDraft(): Draft | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)!);
    // A draft may have no pig yet, and the reader asks for one.
    const level = readLevel(stored.pigs.length ? stored : { ...stored, pigs: [[0, 0]] });
    return toDraft({ ...level, pigs: level.pigs.slice(0, stored.pigs.length) });
  } catch {
    return undefined;
  }
}
