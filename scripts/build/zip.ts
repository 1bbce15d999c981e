import { zipSync } from 'fflate';
import { inFolder, type Files } from './files.js';

/** A fixed date, so that the same source gives the same archive. */
const MODIFIED = new Date(2000, 0, 1);

/** An archive of `files` inside one folder. */
export function zip(folder: string, files: Files<string | Uint8Array>): Uint8Array {
  const entries = Object.entries(inFolder(folder, files)).map(([path, content]) => [path, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED });
}
