import { sql } from 'kysely';
import { addMailboxes } from './add-mailboxes.js';
import { adoptWinners } from './adopt-winners.js';
import type { Database } from './tables.js';

type Migration = (db: Database) => Promise<void>;

/** Statements that SQLite and PostgreSQL read alike. */
function statements(...list: string[]): Migration {
  return async (db) => {
    for (const statement of list) await sql.raw(statement).execute(db);
  };
}

/** They run in this order, which is that of their names. A released one never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first': statements(
    'create table secrets (name text primary key, value text not null)',
    'create table boards (id text primary key, turn bigint not null)',
    `create table editions (
      id text primary key, board text not null, game text not null, settings text not null, kind text not null,
      revision integer not null)`,
    `create table players (
      id text primary key, board text not null, name text not null, name_state text not null, fields text,
      account text, barred integer not null, goal_at bigint)`,
    `create index players_held on players (board) where name_state = 'held'`,
    'create index players_at_goal on players (board, goal_at) where goal_at is not null',
    `create table plays (
      board text not null, day text not null, player text not null, tickets integer not null,
      primary key (board, day, player))`,
    `create table tickets (
      id text primary key, edition text not null, period text not null, player text not null, account text,
      seed text not null, dealt_at bigint not null, expires_at bigint not null, replay_hash text, answer text)`,
    'create index tickets_by_expiry on tickets (expires_at)',
    `create table entries (
      id text primary key, edition text not null, period text not null, player text not null, score bigint not null,
      position bigint not null, hidden integer not null, listed integer not null, scored_at bigint not null,
      replay text not null, unique (player, edition, period))`,
    'create index entries_in_order on entries (edition, period, position, listed)',
    `create table tallies (
      edition text not null, level integer not null, period text not null, block bigint not null,
      entries integer not null, primary key (edition, level, period, block))`,
    `create table coupons (
      board text not null, code text not null, serial integer not null, player text, primary key (board, code))`,
    'create unique index coupons_taken on coupons (player) where player is not null',
    'create index coupons_free on coupons (board, serial) where player is null',
  ),
  '002-winners': async (db) => {
    await statements(
      `create table winners (
        player text primary key, board text not null, state text not null, mailbox text, won_at bigint not null)`,
      'create unique index winners_by_mailbox on winners (mailbox) where mailbox is not null',
      'create index winners_in_order on winners (board, state, won_at, player)',
      'create table network_wins (network text primary key, wins integer not null, expires_at bigint not null)',
      'create index players_by_board on players (board, id)',
    )(db);
    await adoptWinners(db);
    await statements('drop index players_at_goal')(db);
  },
  '003-campaigns': statements(
    'create table campaigns (id text primary key, version text not null, expires_at bigint, config text not null)',
    'create table files (path text primary key, used_at bigint not null, content text not null)',
    'alter table players add column consents text',
    'alter table winners add column shared_code text',
  ),
  '004-entrants': async (db) => {
    await statements(
      'alter table players add column entered_at bigint not null default 0',
      'alter table players add column mailbox text',
      'alter table players add column confirmed_email text',
      'alter table players add column confirmed_at bigint',
      'alter table players add column announced integer not null default 0',
      // The first score's time was not kept, so the earliest time that is known stands for it.
      'update players set entered_at = coalesce((select min(scored_at) from entries where player = players.id), 0)',
      'update players set entered_at = goal_at where goal_at < entered_at',
    )(db);
    await addMailboxes(db);
    await statements(
      'drop index players_by_board',
      'create index players_in_order on players (board, entered_at, id)',
      'create index players_by_mailbox on players (mailbox, entered_at, id) where mailbox is not null',
      'create unique index players_confirmed on players (mailbox) where confirmed_email is not null',
      'create table aliases (id text primary key, board text not null, player text not null)',
      'create index aliases_by_player on aliases (player)',
      'alter table plays add column scores integer',
      'create index plays_by_player on plays (board, player, day)',
      'alter table network_wins rename to counters',
      'alter table counters rename column network to name',
      'alter table counters rename column wins to uses',
      `create table codes (
        mail text primary key, board text not null, mailbox text not null, code text not null,
        expires_at bigint not null)`,
      'create index codes_by_mailbox on codes (mailbox)',
      `create table code_requests (
        player text primary key, board text not null, email text not null, mail text not null,
        is_shared integer not null, guesses integer not null, asked_at bigint not null)`,
      `create table draws (
        board text not null, number integer not null, period text, wanted integer not null, people integer not null,
        drawn_at bigint not null, primary key (board, number))`,
      `create table draw_winners (
        board text not null, draw integer not null, place integer not null, player text not null, mailbox text,
        erased integer not null, primary key (board, draw, place))`,
      'create index draw_winners_by_player on draw_winners (player)',
      'create index draw_winners_by_mailbox on draw_winners (mailbox)',
      `create table outbox (
        id text primary key, board text not null, channel text not null, type text not null, player text,
        body text not null, created_at bigint not null, due_at bigint, attempts integer not null, error text)`,
      'create index outbox_in_order on outbox (board, channel, due_at)',
      'create index outbox_by_player on outbox (player)',
    )(db);
  },
};
