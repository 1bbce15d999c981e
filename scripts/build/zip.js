import { zipSync } from 'fflate';

/** A fixed date, so that the same source gives the same archive. */
const MODIFIED = new Date(2000, 0, 1);

/** An archive of `files` (text by path) inside one folder. */
export function zip(folder, files) {
  const entries = Object.entries(files).map(([path, text]) => [`${folder}/${path}`, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: MODIFIED });
}
