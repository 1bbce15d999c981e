// Copies every row from one database to another with the same schema. Either may be PostgreSQL, but not both.
import { sql, type Kysely } from 'kysely';
import { BATCH_ROWS, inBatchesOf } from './long-work.js';
import { isSqlite, type Database } from './tables.js';

/** An uploaded file is thousands of times the size of any other row. */
const FILES_A_BATCH = 4;

type AnyDatabase = Kysely<Record<string, Record<string, unknown>>>;

export interface Table {
  name: string;
  columns: string[];
  /** The columns of its primary key. */
  keys: string[];
}

/** The tables that hold data, as a SQLite database describes them. */
export async function tablesOf(sqlite: Database): Promise<Table[]> {
  const { rows } = await sql<{ owner: string; name: string; pk: number }>`
    select tables.name as owner, columns.name, columns.pk
    from pragma_table_list as tables, pragma_table_info(tables.name) as columns
    where tables.name not like 'sqlite%' and tables.name not like 'arcade_migrations%'
    order by columns.pk`.execute(sqlite);
  return [...new Set(rows.map(({ owner }) => owner))].map((name) => {
    const own = rows.filter(({ owner }) => owner === name);
    return { name, columns: own.map(({ name }) => name), keys: own.filter(({ pk }) => pk).map(({ name }) => name) };
  });
}

interface Options {
  /** By default, every table. */
  only?: string[];
  /** Where `to` has a row already, that row stays, except in these tables. */
  overwritten?: string[];
}

export async function copyRows(from: Database, to: Database, { only, overwritten = [] }: Options = {}): Promise<void> {
  const [source, target] = [from, to] as unknown as AnyDatabase[];
  for (const { name, columns, keys } of await tablesOf(isSqlite(to) ? to : from)) {
    if (only && !only.includes(name)) continue;
    const newValues = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
    const all = source.selectFrom(name).selectAll();
    for await (const rows of inBatchesOf(name === 'files' ? FILES_A_BATCH : BATCH_ROWS, all, keys)) {
      await target
        .insertInto(name)
        .values(rows)
        .onConflict((conflict) =>
          overwritten.includes(name) ? conflict.columns(keys).doUpdateSet(newValues) : conflict.doNothing(),
        )
        .execute();
    }
  }
}
