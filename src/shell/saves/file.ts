import { ArcadeError, causeOf } from '../../engine/error.js';
import { readReplay } from '../../engine/replay.js';
import { readRecord, writeRecord, type Save } from './record.js';

// A save as text, for `exportSave()` and `importSave()`.

export const MAX_SAVE_CHARACTERS = 5_000_000;

/** A run's cached state stays on its device: from elsewhere, only the replay is trusted. */
function withoutCaches(save: Save): Save {
  const runs = Object.entries(save.runs).map(([scope, { at, replay, note }]) => [scope, { at, replay, note }]);
  return { ...save, runs: Object.fromEntries(runs) as Save['runs'] };
}

export function writeSaveFile(game: string, save: Save): string {
  return JSON.stringify(writeRecord(game, withoutCaches(save)));
}

/** Refuses what is not text or is too long, and drops what an editor or a wrong decoding adds. */
export function cleanSaveText(text: unknown): string {
  if (typeof text !== 'string') throw new ArcadeError('save-damaged', 'A save must be text.');
  if (text.length > MAX_SAVE_CHARACTERS) {
    throw new ArcadeError('save-size', `The save is over the size limit of ${MAX_SAVE_CHARACTERS} characters.`);
  }
  // A save is ASCII, so UTF-16 that was read as UTF-8 is whole once its zero bytes and its mangled mark are gone.
  return text
    .replaceAll('\0', '')
    .replace(/^[\ufffd\u00ef\u00bb\u00bf]+/, '')
    .trim();
}

/** Throws an `ArcadeError` that names the cause. */
export function readSaveFile(game: string, text: string): Save {
  try {
    const save = withoutCaches(readRecord(game, JSON.parse(text)));
    for (const { replay } of Object.values(save.runs)) if (replay) readReplay(replay);
    return save;
  } catch (error) {
    if (error instanceof ArcadeError && error.code.startsWith('save-')) throw error;
    throw new ArcadeError('save-damaged', `The save is damaged: ${causeOf(error)}`);
  }
}
