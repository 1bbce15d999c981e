import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const OWNER_ONLY = { file: 0o600, folder: 0o700 };
const OTHER_USERS = 0o007;

/** A SQLite file, and the two that lie beside it while it is in use. */
export const filesOf = (path: string): string[] => [path, `${path}-wal`, `${path}-shm`];

/**
 * Makes sure that a SQLite file exists, and that the host's other users cannot read it. SQLite gives the files beside
 * it the same mode. A file that its owner has shared with just a group is left as it is.
 */
export function makePrivateFile(path: string): void {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY.folder });
    writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY.file });
  }
  if (!statSync(path).isFile()) throw new Error(`${path} is not a file.`);
  for (const file of filesOf(path)) {
    const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
    if (mode & OTHER_USERS) chmodSync(file, OWNER_ONLY.file);
  }
}
