import { ArcadeError, causeOf } from '../engine/error.js';
import { readReplay } from '../engine/replay.js';
import { damaged, EMPTY_SAVE, readRecord, writeRecord, type Save } from './record.js';

// A save as text, for `exportSave()` and `importSave()`.

export const MAX_SAVE_CHARACTERS = 5_000_000;

/** A run's cached state stays on its device: from elsewhere, only the replay is trusted. */
function withoutCaches(key: string, value: unknown): unknown {
  return key === 'state' || key === 'check' ? undefined : value;
}

export function writeSaveFile(game: string, save: Save): string {
  return JSON.stringify(writeRecord(game, save), withoutCaches);
}

/** A save that holds one best, for the default settings. */
export function saveWithBest(game: string, score: number): string {
  return writeSaveFile(game, { ...EMPTY_SAVE, bests: { '{}': { score } } });
}

/** Refuses what is not text or is too long, and drops what an editor or a wrong decoding adds. */
export function cleanSaveText(text: unknown): string {
  if (typeof text !== 'string') throw damaged('it is not text.');
  if (text.length > MAX_SAVE_CHARACTERS) {
    throw new ArcadeError('save-size', `The save is over the size limit of ${MAX_SAVE_CHARACTERS} characters.`);
  }
  // A save is ASCII, so UTF-16 that was read as UTF-8 is whole once its zero bytes and its mangled mark are gone.
  return text.replace(/\0|^[^!-~]+/g, '').trim();
}

/** Throws an `ArcadeError` that names the cause. */
export function readSaveFile(game: string, text: string): Save {
  let record: unknown;
  try {
    record = JSON.parse(text, withoutCaches);
  } catch (error) {
    throw damaged(causeOf(error));
  }
  const save = readRecord(game, record);
  try {
    for (const { replay } of Object.values(save.runs)) if (replay) readReplay(replay);
  } catch (error) {
    throw damaged(causeOf(error));
  }
  return save;
}
