// Puts tickets and players straight into the server's database, where sending them would take hours.
import { sql } from 'kysely';
import { editionsOf } from '../../integrations/server/src/boards.js';
import type { Database } from '../../integrations/server/src/db/tables.js';
import { BLOCK_SIZES, positionOf } from '../../integrations/server/src/ranking.js';
import { digest, randomId } from '../../integrations/server/src/secrets.js';

const HOUR_MS = 3_600_000;

/** Deals a ticket with each seed, an hour ago, to a new player each. */
export async function dealTickets(db: Database, board: string, seeds: string[]): Promise<string[]> {
  const [{ id: edition }] = await editionsOf(db, board);
  const shared = { edition, period: 'all', dealt_at: Date.now() - HOUR_MS, expires_at: Date.now() + HOUR_MS };
  const rows = seeds.map((seed) => ({ ...shared, id: randomId(), player: digest(randomId()), seed }));
  for (let start = 0; start < rows.length; start += 1000) {
    await db
      .insertInto('tickets')
      .values(rows.slice(start, start + 1000))
      .execute();
  }
  return rows.map(({ id }) => id);
}

/** Lists so many players. Half share the lowest score, which is the hard case for the last of them. */
export async function addCrowd(db: Database, board: string, players: number): Promise<void> {
  const [{ id: edition }] = await editionsOf(db, board);
  const numbers = sql`with recursive numbers (n) as
    (select 1 union all select n + 1 from numbers where n < ${sql.lit(players)})`;
  const id = sql`${sql.lit(board)} || (n + 10000000)`;
  const score = sql`(1 + n % 2 * (n % 199))`;
  const perPoint = positionOf(0, 0) - positionOf(1, 0);
  const position = sql`${sql.lit(positionOf(0, 0))} - cast(${score} as bigint) * ${sql.lit(perPoint)} + n`;
  await sql`${numbers} insert into players (id, board, name, name_state, barred)
    select ${id}, ${board}, 'Player ' || n, 'shown', 0 from numbers`.execute(db);
  await sql`${numbers} insert into entries (id, edition, period, player, score, position, hidden, listed, scored_at, replay)
    select ${id}, ${edition}, 'all', ${id}, ${score}, ${position}, 0, 1, 0, ${'r'.repeat(100)} from numbers`.execute(
    db,
  );
  for (const [level, size] of BLOCK_SIZES.entries()) {
    await sql`insert into tallies select ${edition}, ${sql.lit(level)}, 'all', position / ${sql.lit(size)}, count(*)
      from entries where edition = ${edition} group by 4`.execute(db);
  }
  await db.updateTable('boards').set({ turn: players }).where('id', '=', board).execute();
}
