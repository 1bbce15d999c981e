import type { Database } from './db/tables.js';
import { positionOf, tally, type List } from './ranking.js';
import { randomId } from './secrets.js';

export interface Entry extends List {
  id: string;
  player: string;
  score: number;
  position: number;
  listed: number;
}

/** The entries that these players have in a list. */
export function findEntries(db: Database, { edition, period }: List, players: string[]): Promise<Entry[]> {
  return db
    .selectFrom('entries')
    .select(['id', 'edition', 'period', 'player', 'score', 'position', 'listed'])
    .where('player', 'in', players)
    .where('edition', '=', edition)
    .where('period', '=', period)
    .execute();
}

interface Run {
  player: string;
  score: number;
  replay: string;
  scored_at: number;
  /** Decides between equals. */
  turn: number;
}

/**
 * Makes each run its player's entry if it beats the one there, and gives the entries that stand, by player. A hidden
 * one stays hidden. The runs are of different players.
 */
export async function keepBests(db: Database, list: List, runs: Run[]): Promise<Map<string, Entry>> {
  const players = runs.map(({ player }) => player);
  const standing = new Map((await findEntries(db, list, players)).map((entry) => [entry.player, entry]));
  const rows = [];
  const changes: [position: number, by: number][] = [];
  for (const { turn, ...run } of runs) {
    const before = standing.get(run.player);
    if (run.score <= (before?.score ?? 0)) continue;
    const { id = randomId(8), listed = 1 } = before ?? {};
    const row = { id, ...list, ...run, position: positionOf(run.score, turn), hidden: 0, listed };
    rows.push(row);
    standing.set(run.player, row);
    if (before?.listed) changes.push([before.position, -1]);
    if (listed) changes.push([row.position, 1]);
  }
  if (!rows.length) return standing;
  await db
    .insertInto('entries')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        score: ref('excluded.score'),
        position: ref('excluded.position'),
        replay: ref('excluded.replay'),
        scored_at: ref('excluded.scored_at'),
      })),
    )
    .execute();
  await tally(db, list, changes);
  return standing;
}
