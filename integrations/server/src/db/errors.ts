// The failures of a database that have an answer of their own.

/** How long a write waits for a lock that another program holds. */
export const WAIT_MS = 10_000;

/** A write that gave up waiting. Nothing was changed, and the same write may pass later. */
export class DatabaseLocked extends Error {
  constructor() {
    super('Another program holds a lock on the database, and a write gave up waiting for it.');
  }
}

/** A file that has failed SQLite's own check. */
export class DatabaseDamaged extends Error {}

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

/** PostgreSQL reports it with the code `lock_not_available`. */
export const isLocked = (error: unknown): boolean => error instanceof DatabaseLocked || codeOf(error) === '55P03';

/** SQLite has met a lock, and has not waited. */
export const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');

export const isDamaged = (error: unknown): boolean =>
  error instanceof DatabaseDamaged || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
