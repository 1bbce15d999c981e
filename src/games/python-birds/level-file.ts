import { causeOf } from '../../engine/error.js';
import { LEVEL_LIMITS, readLevels, refuse, type Level } from './rules/level.js';

const FIELD = 'level-src';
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

async function download(url: string, window: Window): Promise<Uint8Array> {
  const response = await window.fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const reader = response.body!.getReader();
  const bytes: number[] = [];
  // Reading piece by piece refuses an endless file as soon as it passes the limit.
  for (let piece; (piece = (await reader.read()).value);) {
    if (bytes.length + piece.length > LEVEL_LIMITS.characters) {
      void reader.cancel();
      throw new Error(`it is over the size limit of ${LEVEL_LIMITS.characters} bytes`);
    }
    for (const byte of piece) bytes.push(byte);
  }
  return new Uint8Array(bytes);
}

/** The levels in the file at `url`. Rejects with an `ArcadeError` that names the cause. */
export function loadLevels(url: string, window: Window): Promise<Level[]> {
  return download(url, window).then(
    (bytes) => readLevels(decodeText(bytes), FIELD),
    (error) => refuse(FIELD, `failed to load: ${causeOf(error)}`),
  );
}
