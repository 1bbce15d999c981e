// Work on many rows is done a few hundred at a time, so that it takes little memory and holds up no request. SQLite
// answers without ever returning to the event loop, so these helpers return to it between the parts.
import { setImmediate } from 'node:timers/promises';
import { sql, type SelectQueryBuilder } from 'kysely';

export const BATCH_ROWS = 250;

/** A column of a row, with its table in front if another table of the query has one of that name. */
type Key<Row> = (keyof Row & string) | `${string}.${keyof Row & string}`;

/** Reads a query in batches, in the order of `keys`, which it must select and which must tell its rows apart. */
export function inBatches<Db, Table extends keyof Db, Row extends object>(
  query: SelectQueryBuilder<Db, Table, Row>,
  ...keys: NoInfer<Key<Row>>[]
): AsyncGenerator<Row[]> {
  return inBatchesOf(BATCH_ROWS, query, keys);
}

export async function* inBatchesOf<Db, Table extends keyof Db, Row extends object>(
  size: number,
  query: SelectQueryBuilder<Db, Table, Row>,
  keys: NoInfer<Key<Row>>[],
): AsyncGenerator<Row[]> {
  const columns = sql.join(keys.map((key) => sql.ref(key)));
  const ordered = query.orderBy(columns).limit(size);
  let rows = (await ordered.execute()) as Row[];
  while (rows.length) {
    const last = sql.join(keys.map((key) => rows.at(-1)![key.split('.').at(-1) as keyof Row]));
    yield rows;
    if (rows.length < size) return;
    await setImmediate();
    rows = (await ordered.where(sql<boolean>`(${columns}) > (${last})`).execute()) as Row[];
  }
}

/** Repeats `step` until it handles less than a whole batch, and gives the number of rows that it handled in all. */
export async function untilDone(step: () => Promise<number>, batchRows = BATCH_ROWS): Promise<number> {
  for (let total = 0; ; await setImmediate()) {
    const rows = await step();
    total += rows;
    if (rows < batchRows) return total;
  }
}
