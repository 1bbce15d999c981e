/** How long a write waits for a lock that another program holds. */
export const WAIT_MS = 10_000;

/** A write that gave up waiting. Nothing was changed, and the same write may pass later. */
export class DatabaseLocked extends Error {
  constructor() {
    super('Another program holds a lock on the database, and a write gave up waiting for it.');
  }
}

/** PostgreSQL reports it with the code `lock_not_available`. */
export const isLocked = (error: unknown): boolean =>
  error instanceof DatabaseLocked || (error as { code?: unknown }).code === '55P03';
