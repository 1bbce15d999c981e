// Draws winners by lot. The people are read from a snapshot while play goes on, and only the result needs the turn.
import { expressionBuilder, sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { editionsOf, type Board } from '../boards.js';
import { inBatches } from '../db/long-work.js';
import { snapshotOf } from '../db/snapshot.js';
import type { Database, Tables } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { isUnconfirmed } from '../entrants.js';
import { addEvents, prizeEvent } from '../outbox/events.js';
import { findPlayers } from '../players.js';
import { Refusal } from '../refusal.js';
import { pick } from './pick.js';

export interface DrawRequest {
  count: number;
  period?: string;
  /** The number that the draw is to have among the board's. If that draw has been made, it is not made again. */
  number?: number;
}

const { and, or, not, selectFrom, eb, lit } = expressionBuilder<Tables, 'players'>();

/** As SQL's `exists`, for which PostgreSQL would read the subquery's whole table again with each batch of players. */
function exists(query: { limit(rows: number): Expression<unknown> }): RawBuilder<SqlBool> {
  return sql<SqlBool>`(${query.limit(1)} is not null)`;
}

/** Whether a player has a listed entry that takes them into a draw. A score counts towards the goal only in the board's game. */
async function hasQualified(db: Database, board: Board, period?: string): Promise<Expression<SqlBool>> {
  const own = selectFrom('entries').select('entries.id').whereRef('entries.player', '=', 'players.id');
  const listed = (period ? own.where('period', '=', period) : own).where('listed', '=', 1);
  if (!board.goal) return exists(listed);
  const editions = (await editionsOf(db, board.id)).filter(({ game }) => game === board.game).map(({ id }) => id);
  const atGoal = exists(listed.where('score', '>=', board.goal).where('edition', 'in', editions));
  // One who reached the goal before it was changed takes part too, unless it may have been with a hidden run.
  const earlier = and([eb('goal_at', 'is not', null), not(exists(own.where('hidden', '=', 1)))]);
  return period ? atGoal : or([atGoal, earlier]);
}

function wasDrawn(): Expression<SqlBool> {
  const drawn = selectFrom('draw_winners').select('place');
  return or([
    exists(drawn.whereRef('draw_winners.player', '=', 'players.id')),
    exists(drawn.whereRef('draw_winners.mailbox', '=', 'players.mailbox')),
  ]);
}

/** A board's players, each with whether they may be drawn, and whether another has their email address. */
async function candidatesOf(db: Database, board: Board, period?: string) {
  const twins = selectFrom('players as twin')
    .select('twin.id')
    .whereRef('twin.mailbox', '=', 'players.mailbox')
    .whereRef('twin.id', '!=', 'players.id');
  const mayWin = and([eb('barred', '=', lit(0)), await hasQualified(db, board, period), not(wasDrawn())]);
  return db
    .selectFrom('players')
    .select(['id', 'entered_at', 'mailbox', 'confirmed_email', mayWin.as('may_win'), exists(twins).as('has_twin')])
    .where('board', '=', board.id);
}

/** The ids of the people in a draw. Of the players who share an email address, the first stands for them all. */
async function* peopleOf(db: Database, board: Board, period?: string): AsyncGenerator<string[]> {
  const shared = new Set<string | null>();
  for await (const batch of inBatches(await candidatesOf(db, board, period), 'entered_at', 'id')) {
    const people = [];
    for (const player of batch) {
      if (!player.may_win || isUnconfirmed(board, player) || shared.has(player.mailbox)) continue;
      if (player.has_twin) shared.add(player.mailbox);
      people.push(player.id);
    }
    yield people;
  }
}

const pickPeople = (db: Database, board: Board, count: number, period?: string) =>
  snapshotOf(db).execute((snapshot) => pick(peopleOf(snapshot, board, period), count));

/** How many people a draw would be among now. */
export async function countPeople(db: Database, board: Board, period?: string): Promise<number> {
  return (await pickPeople(db, board, 0, period)).total;
}

export async function countDraws(db: Database, board: Board): Promise<number> {
  const draws = db.selectFrom('draws').where('board', '=', board.id);
  return (await draws.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

/** Says whether it was recorded. It is not if its number has been taken, or a winner has dropped out, since the picking. */
function recordDraw(db: Database, board: Board, draw: Tables['draws'], picked: string[]): Promise<boolean> {
  return inTurn(db, board.id, async (db) => {
    if ((await countDraws(db, board)) >= draw.number) return false;
    const candidates = await candidatesOf(db, board, draw.period ?? undefined);
    const still = (await candidates.where('id', 'in', picked).execute()).filter(({ may_win }) => may_win);
    if (still.length < picked.length) return false;
    const players = new Map((await findPlayers(db, picked)).map((player) => [player.id, player]));
    const winners = picked.map((id) => players.get(id)!);
    const rows = winners.map(({ id: player, mailbox }, index) => {
      return { board: board.id, draw: draw.number, place: index + 1, player, mailbox, erased: 0 };
    });
    await db.insertInto('draws').values(draw).execute();
    await db.insertInto('draw_winners').values(rows).execute();
    const events = winners.map((winner) => prizeEvent(board, winner, { draw: draw.number }));
    await addEvents(db, board, events, draw.drawn_at);
    return true;
  });
}

/**
 * Gives the draw's number. Two equal requests make one draw if they name the same number, or if the second arrives
 * while the first is under way.
 */
export async function makeDraw(db: Database, board: Board, request: DrawRequest, now: number): Promise<number> {
  const { count, period } = request;
  const next = (await countDraws(db, board)) + 1;
  if (request.number && request.number > next) throw new Refusal('bad-request', `number takes at most ${next}.`);
  for (let number = request.number ?? next; ;) {
    const draws = db.selectFrom('draws').selectAll().where('board', '=', board.id);
    const made = await draws.where('number', '=', number).executeTakeFirst();
    if (made?.wanted === count && made.period === (period ?? null)) return number;
    if (made && request.number) throw new Refusal('changed', 'Somebody else has made a draw meanwhile.');
    if (made) {
      number++;
      continue;
    }
    const { picked, total } = await pickPeople(db, board, count, period);
    const draw = { board: board.id, number, period: period ?? null, wanted: count, people: total, drawn_at: now };
    if (total && (await recordDraw(db, board, draw, picked))) return number;
    if (!total && (await countDraws(db, board)) < number) throw new Refusal('nobody', 'There is nobody to draw from.');
  }
}
