// Times are in ms since 1970, and flags are 0 or 1, so that both databases hold the same.
import { SqliteAdapter, type Kysely } from 'kysely';
import type { PeriodKind } from '../calendar.js';
import type { GameName } from '../games.js';

export type NameState = 'shown' | 'held' | 'rejected';

export interface Tables {
  arcade_migrations: { name: string; timestamp: string };
  secrets: { name: string; value: string };
  /** `turn` counts the writes to a board. */
  boards: { id: string; turn: number };
  /** A board from the editor or the route, as JSON. A trial has `expires_at`, which is 0 once a deletion has begun. */
  campaigns: { id: string; version: string; expires_at: number | null; config: string };
  /** An uploaded picture or sound, in base64. */
  files: { path: string; used_at: number; content: string };
  /** A board as it is with one game, settings and kind of period. Scores are only ever compared within one. */
  editions: { id: string; board: string; game: GameName; settings: string; kind: PeriodKind; revision: number };
  /** One who has sent a score to a board. The `id` is a hash: the secret itself is never stored. */
  players: {
    id: string;
    board: string;
    name: string;
    name_state: NameState;
    /** These two are JSON. */
    fields: string | null;
    consents: string | null;
    account: string | null;
    barred: number;
    goal_at: number | null;
  };
  plays: { board: string; day: string; player: string; tickets: number };
  tickets: {
    id: string;
    edition: string;
    period: string;
    player: string;
    account: string | null;
    seed: string;
    dealt_at: number;
    expires_at: number;
    /** These two are set when the ticket is used. The answer is JSON. */
    replay_hash: string | null;
    answer: string | null;
  };
  entries: {
    id: string;
    edition: string;
    period: string;
    player: string;
    score: number;
    position: number;
    hidden: number;
    /** Neither hidden nor of a barred player. */
    listed: number;
    scored_at: number;
    replay: string;
  };
  /** How many listed entries there are in a block of positions. ranking.ts keeps it. */
  tallies: { edition: string; level: number; period: string; block: number; entries: number };
  coupons: { board: string; code: string; serial: number; player: string | null };
  /** A player who has won the board's prize. It is `held` for the owner's check, `owed` until a coupon is free, or `given`. */
  winners: {
    player: string;
    board: string;
    state: 'held' | 'owed' | 'given';
    /** A keyed hash of the board and the mailbox that won. */
    mailbox: string | null;
    won_at: number;
    /** The board's `sharedCoupon` as it was when they were given it. */
    shared_code: string | null;
  };
  /** `network` is a keyed hash of a board, a day and an address. No row leads from it to a player. */
  network_wins: { network: string; wins: number; expires_at: number };
}

export type Database = Kysely<Tables>;
export type Player = Tables['players'];
export type Ticket = Tables['tickets'];

export const isSqlite = (db: Database): boolean => db.getExecutor().adapter instanceof SqliteAdapter;
