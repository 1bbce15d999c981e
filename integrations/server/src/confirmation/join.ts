// Makes two players one, when the second confirms an address that the first has confirmed.
import { sql } from 'kysely';
import { relist } from '../admin/moderation.js';
import type { Board } from '../boards.js';
import { storedConsents } from '../consents.js';
import type { Database, Player } from '../db/tables.js';
import { mergeFields, storedFields, valueIn } from '../fields.js';
import { findPlayer } from '../players.js';

/** Of two entries in one ranking the better stays. It is hidden if either was. */
async function joinEntries(db: Database, owner: Player, other: string): Promise<void> {
  for (const id of [owner.id, other]) await relist(db, id, true);
  const entries = await db
    .selectFrom('entries')
    .select(['id', 'edition', 'period', 'hidden'])
    .where('player', 'in', [owner.id, other])
    .orderBy('position')
    .execute();
  const best = new Map<string, string>();
  for (const { id, edition, period, hidden } of entries) {
    const better = best.get(`${edition} ${period}`);
    if (!better) best.set(`${edition} ${period}`, id);
    else await db.deleteFrom('entries').where('id', '=', id).execute();
    if (better && hidden) await db.updateTable('entries').set({ hidden }).where('id', '=', better).execute();
  }
  await db.updateTable('entries').set({ player: owner.id }).where('player', '=', other).execute();
  await relist(db, owner.id, Boolean(owner.barred));
}

/** The tries that each has used on a day add up. */
async function joinPlays(db: Database, board: string, owner: string, other: string): Promise<void> {
  const own = db.deleteFrom('plays').where('board', '=', board).where('player', '=', other);
  const plays = (await own.returningAll().execute()).map((day) => ({ ...day, player: owner }));
  if (!plays.length) return;
  await db
    .insertInto('plays')
    .values(plays)
    .onConflict((conflict) =>
      conflict.columns(['board', 'day', 'player']).doUpdateSet({
        tickets: sql`plays.tickets + excluded.tickets`,
        scores: sql`plays.scores + excluded.scores`,
      }),
    )
    .execute();
}

/** The other has a prize only if they won before the board confirmed addresses. No coupon that was given is taken back. */
async function joinPrizes(db: Database, owner: string, other: string): Promise<void> {
  const wins = await db
    .selectFrom('winners')
    .select(['player', 'state'])
    .where('player', 'in', [owner, other])
    .execute();
  const [first, second] = [owner, other].map((id) => wins.find(({ player }) => player === id)?.state);
  if (!second || (first === 'given' && second === 'given')) return;
  if (first)
    await db
      .deleteFrom('winners')
      .where('player', '=', second === 'given' ? owner : other)
      .execute();
  for (const table of ['winners', 'coupons'] as const) {
    await db.updateTable(table).set({ player: owner }).where('player', '=', other).execute();
  }
}

/** The owner's name and answers stay. The other adds what those lack, and any consent that they have given. */
function joinDetails(owner: Player, other: Player): Player {
  const agreed = Object.fromEntries(storedConsents(other.consents));
  const added = storedFields(other.fields).filter(
    ([name]) => Object.hasOwn(agreed, name) || !valueIn(owner.fields, name),
  );
  const consents = { ...agreed, ...Object.fromEntries(storedConsents(owner.consents)) };
  const goals = [owner.goal_at, other.goal_at].filter((time) => time !== null);
  return {
    ...owner,
    fields: mergeFields(owner.fields, Object.fromEntries(added)),
    consents: Object.keys(consents).length ? JSON.stringify(consents) : null,
    goal_at: goals.length ? Math.min(...goals) : null,
    entered_at: Math.min(owner.entered_at, other.entered_at),
  };
}

/** Gives the owner as they are to be saved. The other's device stands for them from now on. Call it in the board's turn. */
export async function joinPlayers(db: Database, board: Board, owner: Player, other: string): Promise<Player> {
  const details = await findPlayer(db, other);
  await joinEntries(db, owner, other);
  await joinPlays(db, board.id, owner.id, other);
  await joinPrizes(db, owner.id, other);
  for (const table of ['aliases', 'outbox', 'draw_winners'] as const) {
    await db.updateTable(table).set({ player: owner.id }).where('player', '=', other).execute();
  }
  await db.insertInto('aliases').values({ id: other, board: board.id, player: owner.id }).execute();
  await db.deleteFrom('players').where('id', '=', other).execute();
  return details?.name ? joinDetails(owner, details) : owner;
}
