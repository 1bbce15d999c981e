// The order of a list, and ranks that cost the same however long it is.
//
// An entry's position is one number that sorts by score, and between equals by arrival. Counting the entries before
// it would take a step for each, so `tallies` keeps counts by blocks of positions, at a few sizes. A rank is the sum
// of the whole blocks before the entry: about a thousand at most of each size.
import { sql } from 'kysely';
import type { Database, NameState } from './db/tables.js';

/** The entries that compete with each other. */
export interface List {
  edition: string;
  period: string;
}

export interface Row {
  id: string;
  rank: number;
  /** `null` while it is held for approval, and once it is rejected. */
  name: string | null;
  score: number;
}

// Together they fill the 53 bits that a number holds exactly.
const TURNS = 2 ** 28;
const TOP_SCORE = 2 ** 25 - 1;
export const BLOCK_SIZES = [2 ** 9, 2 ** 18, TURNS, 2 ** 37];
const TOP_LEVEL = BLOCK_SIZES.length - 1;

export function positionOf(score: number, turn: number): number {
  return (TOP_SCORE - Math.min(score, TOP_SCORE)) * TURNS + (turn % TURNS);
}

/** Counts positions into a list (+1) or out of it (-1). Whoever changes what is listed calls it in the same turn. */
export async function tally(db: Database, list: List, changes: [position: number, by: number][]): Promise<void> {
  if (!changes.length) return;
  const rows = BLOCK_SIZES.flatMap((size, level) => {
    const blocks = new Map<number, number>();
    for (const [position, by] of changes) {
      const block = Math.floor(position / size);
      blocks.set(block, (blocks.get(block) ?? 0) + by);
    }
    return [...blocks].map(([block, by]) => sql`(${list.edition}, ${level}, ${list.period}, ${block}, ${by})`);
  });
  await sql`insert into tallies (edition, level, period, block, entries) values ${sql.join(rows)}
    on conflict (edition, level, period, block) do update set entries = tallies.entries + excluded.entries`.execute(db);
}

/** The SQL of how many listed entries are before `asked.position`. Division of whole numbers rounds down. */
const AHEAD = [
  ...BLOCK_SIZES.map((size, level) => {
    const larger = BLOCK_SIZES[level + 1];
    return `(select coalesce(sum(entries), 0) from tallies
      where edition = asked.edition and level = ${level} and period = asked.period
      and block >= ${larger ? `asked.position / ${larger} * ${larger / size}` : 0} and block < asked.position / ${size})`;
  }),
  `(select count(*) from entries where edition = asked.edition and period = asked.period and listed = 1
    and position >= asked.position / ${BLOCK_SIZES[0]} * ${BLOCK_SIZES[0]} and position < asked.position)`,
].join(' + ');

/** The ranks of some positions, by position. */
export async function ranksAt(db: Database, list: List, positions: number[]): Promise<Map<number, number>> {
  if (!positions.length) return new Map();
  const asked = positions.map((position) => sql`(${list.edition}, ${list.period}, cast(${position} as bigint))`);
  const { rows } = await sql<{ position: number; ahead: number }>`
    with asked (edition, period, position) as (values ${sql.join(asked)})
    select asked.position, ${sql.raw(AHEAD)} as ahead from asked`.execute(db);
  return new Map(rows.map(({ position, ahead }) => [position, ahead + 1]));
}

export const rankAt = async (db: Database, list: List, position: number): Promise<number> =>
  (await ranksAt(db, list, [position])).get(position)!;

function listed(db: Database, { edition, period }: List) {
  return db
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'entries.player')
    .select(['entries.id', 'name', 'name_state', 'score'])
    .where('edition', '=', edition)
    .where('period', '=', period)
    .where('listed', '=', 1);
}

function toRows(found: { id: string; name: string; name_state: NameState; score: number }[], first: number): Row[] {
  return found.map(({ id, name, name_state, score }, index) => ({
    id,
    rank: first + index,
    name: name_state === 'shown' ? name : null,
    score,
  }));
}

export async function topRows(db: Database, list: List, limit: number, offset: number): Promise<Row[]> {
  return toRows(await listed(db, list).orderBy('position').limit(limit).offset(offset).execute(), offset + 1);
}

/** The row at a position, with up to `reach` rows on each side. */
export async function rowsAround(db: Database, list: List, position: number, reach: number): Promise<Row[]> {
  const rows = listed(db, list);
  const above = await rows.where('position', '<', position).orderBy('position', 'desc').limit(reach).execute();
  const rest = await rows
    .where('position', '>=', position)
    .orderBy('position')
    .limit(reach + 1)
    .execute();
  return toRows([...above.reverse(), ...rest], (await rankAt(db, list, position)) - above.length);
}

/** The periods of an edition that have had an entry, newest first, with the number that each lists. */
export function periodSizes(db: Database, edition: string) {
  return db
    .selectFrom('tallies')
    .select(({ fn }) => ['period', fn.sum<number>('entries').as('players')])
    .where('edition', '=', edition)
    .where('level', '=', TOP_LEVEL)
    .groupBy('period')
    .orderBy('period', 'desc');
}
