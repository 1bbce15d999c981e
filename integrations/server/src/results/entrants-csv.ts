// The export with one row for each entrant, in the order in which they entered.
import { isTimed } from '../../../../src/leaderboard/game.js';
import { BYTE_ORDER_MARK, toCsv, type Cell, type Delimiter } from '../admin/csv.js';
import { statusOf } from '../admin/export.js';
import { answersOf, fieldColumns, formerFieldColumns, type FieldColumn } from '../admin/field-columns.js';
import { editionsOf, type Board } from '../boards.js';
import { inBatches } from '../db/long-work.js';
import { fromSnapshot } from '../db/snapshot.js';
import type { Database } from '../db/tables.js';
import { bestEntryOf } from './best-entry.js';
import { entrantsOf, firstWinOf } from './entrants.js';

function rowsOf(db: Database, board: Board) {
  return entrantsOf(db, board)
    .leftJoin('coupons', 'coupons.player', 'players.id')
    .leftJoin('entries', (join) => join.on('entries.id', '=', bestEntryOf(board)))
    .select(['name', 'name_state', 'account', 'barred', 'confirmed_email', 'code', 'shared_code'])
    .select(['score', 'entries.period as best_period', 'edition', 'hidden'])
    .select(({ selectFrom }) =>
      selectFrom('players as twin')
        .select('twin.id')
        .whereRef('twin.mailbox', '=', 'players.mailbox')
        .orderBy('twin.entered_at')
        .orderBy('twin.id')
        .limit(1)
        .as('first_with_address'),
    );
}

type Row = Awaited<ReturnType<ReturnType<typeof rowsOf>['execute']>>[number];

interface Column {
  heading: string;
  cellOf(row: Row, answers: ReturnType<typeof answersOf>): Cell;
}

const column = (heading: string, cellOf: Column['cellOf']): Column => ({ heading, cellOf });

const toColumn = ({ heading, cellOf }: FieldColumn): Column => column(heading, (_, answers) => cellOf(answers));

function prizeOf({ coupon_state, draw }: Row): string {
  const coupon = coupon_state && { given: 'coupon', owed: 'coupon owed', held: 'coupon held' }[coupon_state];
  return [draw && `draw ${draw}`, coupon].filter(Boolean).join(' and ');
}

async function columnsOf(db: Database, board: Board): Promise<Column[]> {
  const games = new Map((await editionsOf(db, board.id)).map(({ id, game }) => [id, game]));
  const gameOf = ({ edition }: Row): string | undefined => games.get(edition ?? '');
  const time = (at: number | null): Cell => (at === null ? null : { moment: board.calendar.format(at) });
  const seconds = column('best seconds', (row) => (isTimed(gameOf(row)) ? row.score! / 10 : null));
  return [
    column('name', ({ name }) => name),
    ...fieldColumns(board).map(toColumn),
    column('confirmed address', ({ confirmed_email }) => confirmed_email),
    column('confirmed time', ({ confirmed_at }) => time(confirmed_at)),
    column('entered', ({ entered_at }) => time(entered_at)),
    column('best', ({ score }) => score),
    ...([...games.values()].some(isTimed) ? [seconds] : []),
    column('best period', ({ best_period }) => best_period && { moment: best_period }),
    column('prize', prizeOf),
    column('coupon', ({ code, shared_code }) => code ?? shared_code),
    column('won', (row) => time(firstWinOf(row))),
    column('status', (row) => statusOf({ ...row, hidden: row.hidden ?? 0 })),
    column('player', ({ id }) => id),
    column('same address as', ({ id, first_with_address }) => (first_with_address === id ? null : first_with_address)),
    column('account', ({ account }) => account),
    column('game', gameOf),
    ...(await formerFieldColumns(db, board)).map(toColumn),
  ];
}

async function* piecesOf(db: Database, board: Board, delimiter: Delimiter): AsyncGenerator<string> {
  const columns = await columnsOf(db, board);
  const cellsOf = (row: Row): Cell[] => {
    const answers = answersOf(row);
    return columns.map(({ cellOf }) => cellOf(row, answers));
  };
  yield BYTE_ORDER_MARK + toCsv([columns.map(({ heading }) => heading)], delimiter);
  for await (const batch of inBatches(rowsOf(db, board), 'entered_at', 'players.id'))
    yield toCsv(batch.map(cellsOf), delimiter);
}

/** The text of the export, in pieces. It shows the board at one moment, however play goes on while it is read. */
export function entrantsCsv(db: Database, board: Board, delimiter: Delimiter): AsyncGenerator<string> {
  return fromSnapshot(db, (snapshot) => piecesOf(snapshot, board, delimiter));
}
