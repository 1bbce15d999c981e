// Times are in ms since 1970, and flags are 0 or 1, so that both databases hold the same.
import { SqliteAdapter, type Kysely } from 'kysely';
import type { PeriodKind } from '../calendar.js';
import type { GameName } from '../games.js';

export type NameState = 'shown' | 'held' | 'rejected';

export type Channel = 'mail' | 'webhook';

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
    entered_at: number;
    /** A keyed hash of the board and the mailbox that the player has confirmed, or else typed. */
    mailbox: string | null;
    confirmed_email: string | null;
    confirmed_at: number | null;
    /** Whether the webhook has been sent `entrant.created`. */
    announced: number;
  };
  /** A device whose player has been joined to another, by confirming the same address. */
  aliases: { id: string; board: string; player: string };
  /** `scores` counts the tickets that were used. It is null for a day from before the server counted them. */
  plays: { board: string; day: string; player: string; tickets: number; scores: number | null };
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
  counters: { name: string; uses: number; expires_at: number };
  /** A code that was mailed, under the id of its mail. */
  codes: { mail: string; board: string; mailbox: string; code: string; expires_at: number };
  /** An address that a player is confirming. Its code `is_shared` if the mail was sent for another player. */
  code_requests: {
    player: string;
    board: string;
    email: string;
    mail: string;
    is_shared: number;
    guesses: number;
    asked_at: number;
  };
  /** A board's draws are numbered from 1. `wanted` winners were asked for, among so many `people`. */
  draws: { board: string; number: number; period: string | null; wanted: number; people: number; drawn_at: number };
  draw_winners: { board: string; draw: number; place: number; player: string; mailbox: string | null; erased: number };
  /** A mail or an event that has not gone out. `body` is JSON, and `due_at` is null once it has been given up. */
  outbox: {
    id: string;
    board: string;
    channel: Channel;
    type: string;
    player: string | null;
    body: string;
    created_at: number;
    due_at: number | null;
    attempts: number;
    error: string | null;
  };
}

export type Database = Kysely<Tables>;
export type Player = Tables['players'];
export type Message = Tables['outbox'];
export type Ticket = Tables['tickets'];

export const isSqlite = (db: Database): boolean => db.getExecutor().adapter instanceof SqliteAdapter;
