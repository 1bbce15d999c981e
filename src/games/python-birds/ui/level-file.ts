import { causeOf } from '../../../engine/error.js';
import { checkSize, readLevels, refuse, type Level } from '../rules/level.js';

const TIMEOUT_MS = 20_000;

/** Reads UTF-8, UTF-16 with its byte order mark, or else Windows-1252, as editors save them. */
export function decodeText(bytes: Uint8Array): string {
  const decode = (encoding: string): string => new TextDecoder(encoding, { fatal: true }).decode(bytes);
  try {
    return decode(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8');
  } catch {
    return decode('windows-1252');
  }
}

/** The levels in the file at `url`. Rejects with an `ArcadeError` that names the cause. */
export async function loadLevels(url: string, window: Window): Promise<Level[]> {
  const bytes: number[] = [];
  try {
    const response = await window.fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // A refusal cancels the download, so an endless file costs no more than the limit.
    const write = (piece: Uint8Array): void => {
      checkSize('it', 'characters', bytes.length + piece.length);
      for (const byte of piece) bytes.push(byte);
    };
    await response.body!.pipeTo(new WritableStream({ write }));
  } catch (error) {
    refuse('level-src', `failed to load: ${causeOf(error).replace(/\.$/, '')}`);
  }
  return readLevels(decodeText(new Uint8Array(bytes)), 'level-src');
}
