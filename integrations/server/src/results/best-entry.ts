import { expressionBuilder, sql } from 'kysely';
import type { Board } from '../boards.js';
import type { Tables } from '../db/tables.js';

/**
 * For a query on `players`: the id of a player's best entry, in one period or in any. Scores under different rules
 * cannot be compared, so one under the present rules comes first. A hidden one comes last.
 */
export function bestEntryOf({ edition }: Board, period: string | null = null) {
  const own = expressionBuilder<Tables, 'players'>()
    .selectFrom('entries as own')
    .select('own.id')
    .whereRef('own.player', '=', 'players.id');
  return (period ? own.where('own.period', '=', period) : own)
    .orderBy('own.hidden')
    .orderBy(sql`own.edition = ${edition.id}`, 'desc')
    .orderBy('own.position')
    .limit(1);
}
