import type { Database } from './tables.js';

/** How long a snapshot may wait for whoever reads from it. It keeps the database from tidying up meanwhile. */
export const SNAPSHOT_IDLE_MS = 30_000;

/** A transaction that sees the database as it was at its first read, and holds up no write. */
export const snapshotOf = (db: Database) => db.transaction().setAccessMode('read only');

/** Yields what `read` yields from a snapshot, which ends when the generator does. */
export async function* fromSnapshot<Item>(
  db: Database,
  read: (snapshot: Database) => AsyncGenerator<Item>,
): AsyncGenerator<Item> {
  const snapshot = await db.startTransaction().setAccessMode('read only').execute();
  try {
    yield* read(snapshot);
  } finally {
    await snapshot.rollback().execute();
  }
}
