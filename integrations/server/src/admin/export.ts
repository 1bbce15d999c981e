import { setImmediate } from 'node:timers/promises';
import { isTimed } from '../../../../src/leaderboard/game.js';
import { editionsOf, type Board } from '../boards.js';
import { inBatches } from '../db/long-work.js';
import { fromSnapshot } from '../db/snapshot.js';
import type { Database } from '../db/tables.js';
import { distinctFields, fieldKey, storedFields, valuesIn } from '../fields.js';
import { periodSizes, type List } from '../ranking.js';
import { toCsv, type Cell, type Delimiter } from './csv.js';

/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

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
    .select(['entries.player', 'score', 'position', 'scored_at', 'hidden'])
    .select(['name', 'name_state', 'fields', 'account', 'barred', 'code'])
    .where('edition', '=', edition)
    .where('period', '=', period)
    .where('listed', '=', listed);
  return inBatches(rows, 'position');
}

/** The fields that players filled in and that the board no longer names, as after a renaming. */
async function formerFields(db: Database, board: Board): Promise<string[]> {
  const names = new Set<string>();
  const players = db.selectFrom('players').select(['id', 'fields']).where('board', '=', board.id);
  for await (const batch of inBatches(players, 'id')) {
    for (const [name, value] of batch.flatMap(({ fields }) => storedFields(fields))) if (value) names.add(name);
  }
  return distinctFields([...board.fields, ...[...names].sort()]).slice(board.fields.length);
}

function statusOf(row: { barred: number; hidden: number; name_state: string }): string {
  if (row.barred) return 'barred';
  if (row.hidden) return 'hidden';
  return row.name_state === 'shown' ? 'listed' : `name ${row.name_state}`;
}

/** What is the same in every row of a list. */
interface Columns {
  game: string;
  settings: string | null;
  former: string[];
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
        const values = valuesIn(row.fields);
        const cellsOf = (names: string[]): Cell[] => names.map((name) => values.get(fieldKey(name)));
        return [
          ...[{ moment: list.period }, listed ? ++rank : null, row.name, row.score],
          ...(columns.hasSeconds ? [isTimed(columns.game) ? row.score / 10 : null] : []),
          { moment: board.calendar.format(row.scored_at) },
          ...cellsOf(board.fields),
          ...[row.code, statusOf(row), row.player, row.account, columns.game, columns.settings],
          ...cellsOf(columns.former),
        ];
      });
      if (top && rank >= top) return;
    }
  }
}

async function* piecesOf(db: Database, board: Board, query: ExportQuery): AsyncGenerator<string> {
  const { delimiter, top } = query;
  const former = await formerFields(db, board);
  const editions = await editionsOf(db, board.id);
  const hasSeconds = editions.some(({ game }) => isTimed(game));
  const heading = [
    ...['period', 'rank', 'name', 'score', ...(hasSeconds ? ['seconds'] : []), 'time', ...board.fields],
    ...['coupon', 'status', 'player', 'account', 'game', 'settings', ...former],
  ];
  yield BYTE_ORDER_MARK + toCsv([heading], delimiter);
  for (const { id, game, settings } of editions) {
    if (query.edition && query.edition !== id) continue;
    const columns = { game, settings: settings === '{}' ? null : settings.slice(0, 200), former, hasSeconds };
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
