// Kysely's own migrator takes a lock for the session, which a pooler would leave held. This one is one transaction.
import { sql } from 'kysely';
import { MIGRATIONS } from './migrations.js';
import { isSqlite, type Database } from './tables.js';

/** Any number, as long as all instances use the same. */
const POSTGRES_LOCK = 7_260_411;

/** The names of the migrations that a database has had, in order. It has had none if it is empty or not ours. */
export async function migrationsOf(db: Database): Promise<string[]> {
  const table = isSqlite(db)
    ? sql`select 1 from pragma_table_list where name = 'arcade_migrations'`
    : sql`select 1 where to_regclass('arcade_migrations') is not null`;
  if (!(await table.execute(db)).rows.length) return [];
  const names = (await db.selectFrom('arcade_migrations').select('name').execute()).map(({ name }) => name);
  if (names.some((name) => !Object.hasOwn(MIGRATIONS, name))) throw new Error('A newer release has written it.');
  return names.sort();
}

/** Runs those of these migrations that the database has not had, and says whether it had had none. */
export function migrate(db: Database, names = Object.keys(MIGRATIONS)): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    // Instances that start together take turns, however long the first one's migration is.
    if (!isSqlite(db)) {
      await sql.raw(`set local lock_timeout = 0; select pg_advisory_xact_lock(${POSTGRES_LOCK})`).execute(db);
    }
    await sql`create table if not exists arcade_migrations (
      name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(db);
    const done = await migrationsOf(db);
    for (const name of names.filter((name) => !done.includes(name))) {
      await MIGRATIONS[name](db);
      await db.insertInto('arcade_migrations').values({ name, timestamp: new Date().toISOString() }).execute();
    }
    return !done.length;
  });
}
