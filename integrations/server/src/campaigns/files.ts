// Uploaded pictures and sounds. Each is named by a hash of its bytes, so it never changes and its name cannot be guessed.
import { createHash } from 'node:crypto';
import { readPairs } from '../../../../src/engine/pairs.js';
import type { Database } from '../db/tables.js';
import { DAY_MS } from '../rate.js';
import type { Look } from '../schema/look.js';
import { BoardMistakes, mistake } from '../schema/mistakes.js';
import { extensionOf, kindOfFile, MAX_FILE_BYTES, UPLOADED } from './file-types.js';

/** How long a file outlasts its last use, so that a draft in the editor can still name it. */
const UNUSED_KEPT_MS = 30 * DAY_MS;

/** Stores a file, and gives its address from the server's root. */
export async function keepFile(db: Database, bytes: Buffer, extension: string, now: number): Promise<string> {
  const path = `files/${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${extension}`;
  await db
    .insertInto('files')
    .values({ path, used_at: now, content: bytes.toString('base64') })
    .onConflict((conflict) => conflict.column('path').doUpdateSet({ used_at: now }))
    .execute();
  return path;
}

export async function findFile(db: Database, path: string): Promise<Buffer | undefined> {
  const file = await db.selectFrom('files').select('content').where('path', '=', path).executeTakeFirst();
  return file && Buffer.from(file.content, 'base64');
}

function sourcesOf(name: string, value: string): string[] {
  if (name === 'sounds') return readPairs(value)!.map(([, url]) => url);
  return name.endsWith('-src') ? [value] : [];
}

const uploadsIn = (look: Look): string[] =>
  Object.entries(look).flatMap(([name, value]) => sourcesOf(name, value).filter((url) => UPLOADED.test(url)));

async function keepSource(db: Database, field: string, url: string, now: number): Promise<string> {
  const refuse = (problem: string): never => {
    throw new BoardMistakes([mistake(field, problem)]);
  };
  if (UPLOADED.test(url)) {
    const known = await db.selectFrom('files').select('path').where('path', '=', url).executeTakeFirst();
    return known?.path ?? refuse('names a file that is not on this server. Choose it again');
  }
  // The schema has let no other kind of address through to here than `data:`, so nothing is requested.
  const response = await fetch(url).catch(() => refuse('has a data: URL that cannot be read'));
  const bytes = Buffer.from(await response.arrayBuffer());
  if (bytes.length > MAX_FILE_BYTES) refuse(`has a file of ${bytes.length} bytes, and the limit is ${MAX_FILE_BYTES}`);
  const extension = extensionOf(response.headers.get('content-type')!) ?? refuse('has a file of an unknown type');
  return keepFile(db, bytes, extension, now);
}

/** Moves a look's `data:` URLs into the database, and checks that its other files are there. Throws `BoardMistakes`. */
export async function keepFilesOf(db: Database, look: Look, now: number): Promise<Look> {
  const kept = { ...look };
  for (const [name, value] of Object.entries(look)) {
    for (const url of sourcesOf(name, value).filter(kindOfFile)) {
      kept[name] = kept[name].replace(url, await keepSource(db, `look.${name}`, url, now));
    }
  }
  return kept;
}

/** Notes which files these looks use, and deletes those that nothing has used for a month. */
export async function sweepFiles(db: Database, looks: Look[], now: number): Promise<void> {
  for (const used of looks.map(uploadsIn).filter(({ length }) => length)) {
    await db
      .updateTable('files')
      .set({ used_at: now })
      .where('path', 'in', used)
      .where('used_at', '<', now - DAY_MS)
      .execute();
  }
  await db
    .deleteFrom('files')
    .where('used_at', '<', now - UNUSED_KEPT_MS)
    .execute();
}
