import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { editionsOf, type Board } from '../boards.js';
import type { Database } from '../db/tables.js';
import { periodSizes, type List } from '../ranking.js';

const ROWS_A_QUERY = 500;
/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export interface ExportQuery {
  edition?: string;
  period?: string;
  /** Only this many ranks of each period. With 0, every entry, listed or not. */
  top: number;
  delimiter: ',' | ';';
}

type Cell = string | number | null | undefined;

/**
 * A spreadsheet that expects another delimiter takes no notice of quotes, and begins a cell inside ours. So a formula
 * is defused after whatever could end a cell, as well as at the start.
 */
const FORMULA = /(?<=^|[,;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

function toCsv(rows: Cell[][], delimiter: string): string {
  const cast = { string: (text: string): string => text.replace(FORMULA, "'") };
  return stringify(rows, { delimiter, cast, record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ });
}

/** A few hundred rows at a time, so that a list of any length takes little memory and holds up nobody. */
async function* batchesOf(db: Database, { edition, period }: List, listed: number) {
  for (let after = -1; ;) {
    const rows = await db
      .selectFrom('entries')
      .innerJoin('players', 'players.id', 'entries.player')
      .leftJoin('coupons', 'coupons.player', 'entries.player')
      .select(['entries.player', 'score', 'position', 'scored_at', 'hidden'])
      .select(['name', 'name_state', 'fields', 'account', 'barred', 'code'])
      .where('edition', '=', edition)
      .where('period', '=', period)
      .where('listed', '=', listed)
      .where('position', '>', after)
      .orderBy('position')
      .limit(ROWS_A_QUERY)
      .execute();
    if (!rows.length) return;
    yield rows;
    after = rows.at(-1)!.position;
  }
}

function statusOf(row: { barred: number; hidden: number; name_state: string }): string {
  if (row.barred) return 'barred';
  if (row.hidden) return 'hidden';
  return row.name_state === 'shown' ? 'listed' : `name ${row.name_state}`;
}

async function* rowsOf(db: Database, board: Board, list: List, top: number): AsyncGenerator<Cell[][]> {
  let rank = 0;
  for (const listed of top ? [1] : [1, 0]) {
    for await (const batch of batchesOf(db, list, listed)) {
      yield batch.slice(0, top ? top - rank : undefined).map((row) => {
        const fields = new Map<string, string>(Object.entries(JSON.parse(row.fields ?? '{}')));
        const time = board.calendar.format(row.scored_at);
        const about = [...board.fields.map((name) => fields.get(name)), row.code, statusOf(row)];
        return [list.period, listed ? ++rank : null, row.name, row.score, time, ...about, row.player, row.account];
      });
      if (top && rank >= top) return;
    }
  }
}

/** The text of the export, in pieces. */
export async function* exportCsv(db: Database, board: Board, query: ExportQuery): AsyncGenerator<string> {
  const { delimiter, top } = query;
  const heading = ['period', 'rank', 'name', 'score', 'time', ...board.fields, 'coupon', 'status', 'player', 'account'];
  yield BYTE_ORDER_MARK + toCsv([[...heading, 'game', 'settings']], delimiter);
  for (const { id, game, settings } of await editionsOf(db, board.id)) {
    if (query.edition && query.edition !== id) continue;
    for (const { period } of await periodSizes(db, id).execute()) {
      if (query.period ? query.period !== period : top && board.calendar.isOutside(period)) continue;
      for await (const rows of rowsOf(db, board, { edition: id, period }, top)) {
        yield toCsv(
          rows.map((row) => [...row, game, settings === '{}' ? null : settings.slice(0, 200)]),
          delimiter,
        );
        // SQLite answers without ever returning to the event loop.
        await setImmediate();
      }
    }
  }
}
