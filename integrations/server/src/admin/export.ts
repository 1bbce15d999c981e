import { setImmediate } from 'node:timers/promises';
import { isTimed } from '../../../../src/leaderboard/game.js';
import { editionsOf, type Board } from '../boards.js';
import { inBatches } from '../db/long-work.js';
import { fromSnapshot } from '../db/snapshot.js';
import type { Database } from '../db/tables.js';
import { periodSizes, type List } from '../ranking.js';
import { BYTE_ORDER_MARK, toCsv, type Cell, type Delimiter } from './csv.js';
import { answersOf, fieldColumns, formerFieldColumns, type FieldColumn } from './field-columns.js';

export interface ExportQuery {
  edition?: string;
  period?: string;
  /** Only this many ranks of each period. With 0, every entry, listed or not. */
  top: number;
  delimiter: Delimiter;
}

function batchesOf(db: Database, { edition, period }: List, listed: number) {
  const rows = db
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'entries.player')
    .leftJoin('coupons', 'coupons.player', 'entries.player')
    .leftJoin('winners', 'winners.player', 'entries.player')
    .select(['entries.player', 'score', 'position', 'scored_at', 'hidden'])
    .select(['name', 'name_state', 'fields', 'consents', 'account', 'barred', 'code', 'shared_code'])
    .where('edition', '=', edition)
    .where('period', '=', period)
    .where('listed', '=', listed);
  return inBatches(rows, 'position');
}

export function statusOf(row: { barred: number; hidden: number; name_state: string }): string {
  if (row.barred) return 'barred';
  if (row.hidden) return 'hidden';
  return row.name_state === 'shown' ? 'listed' : `name ${row.name_state}`;
}

/** What is the same in every row of a list. */
interface Columns {
  game: string;
  settings: string | null;
  present: FieldColumn[];
  former: FieldColumn[];
  /** Whether there is a column for the score in seconds. */
  hasSeconds: boolean;
}

async function* rowsOf(
  db: Database,
  board: Board,
  list: List,
  top: number,
  columns: Columns,
): AsyncGenerator<Cell[][]> {
  let rank = 0;
  for (const listed of top ? [1] : [1, 0]) {
    for await (const batch of batchesOf(db, list, listed)) {
      yield batch.slice(0, top ? top - rank : undefined).map((row) => {
        const answers = answersOf(row);
        const cellsOf = (fields: FieldColumn[]): Cell[] => fields.map(({ cellOf }) => cellOf(answers));
        return [
          ...[{ moment: list.period }, listed ? ++rank : null, row.name, row.score],
          ...(columns.hasSeconds ? [isTimed(columns.game) ? row.score / 10 : null] : []),
          { moment: board.calendar.format(row.scored_at) },
          ...cellsOf(columns.present),
          ...[row.code ?? row.shared_code, statusOf(row), row.player, row.account, columns.game, columns.settings],
          ...cellsOf(columns.former),
        ];
      });
      if (top && rank >= top) return;
    }
  }
}

async function* piecesOf(db: Database, board: Board, query: ExportQuery): AsyncGenerator<string> {
  const { delimiter, top } = query;
  const [present, former] = [fieldColumns(board), await formerFieldColumns(db, board)];
  const headings = (fields: FieldColumn[]): string[] => fields.map(({ heading }) => heading);
  const editions = await editionsOf(db, board.id);
  const hasSeconds = editions.some(({ game }) => isTimed(game));
  const heading = [
    ...['period', 'rank', 'name', 'score', ...(hasSeconds ? ['seconds'] : []), 'time', ...headings(present)],
    ...['coupon', 'status', 'player', 'account', 'game', 'settings', ...headings(former)],
  ];
  yield BYTE_ORDER_MARK + toCsv([heading], delimiter);
  for (const { id, game, settings } of editions) {
    if (query.edition && query.edition !== id) continue;
    const columns = { game, settings: settings === '{}' ? null : settings.slice(0, 200), present, former, hasSeconds };
    for (const { period } of await periodSizes(db, id).execute()) {
      if (query.period ? query.period !== period : top && board.calendar.isOutside(period)) continue;
      for await (const rows of rowsOf(db, board, { edition: id, period }, top, columns)) {
        yield toCsv(rows, delimiter);
        // Many short lists would otherwise be read without returning to the event loop.
        await setImmediate();
      }
    }
  }
}

/** The text of the export, in pieces. It shows the board at one moment, however play goes on while it is read. */
export function exportCsv(db: Database, board: Board, query: ExportQuery): AsyncGenerator<string> {
  return fromSnapshot(db, (snapshot) => piecesOf(snapshot, board, query));
}
