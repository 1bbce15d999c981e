// What anyone may read of a board, and what a player may read of themselves.
import { replaysArePublic, type Board } from './boards.js';
import { isoOrNull, type Period } from './calendar.js';
import { confirmationOf } from './confirmation/confirm.js';
import { hasCoupons } from './coupons.js';
import type { Database } from './db/tables.js';
import { findEntries } from './entries.js';
import { findPlayer, hasAnswered, missingField } from './players.js';
import { prizeOf } from './prizes.js';
import { periodSizes, rowsAround, topRows } from './ranking.js';
import { Refusal } from './refusal.js';
import { triesLeft } from './tickets.js';

const MAX_PERIODS = 60;
const NEIGHBOURS = 2;

const describe = ({ name, starts, ends }: Period) => ({
  period: name,
  starts: isoOrNull(starts),
  ends: isoOrNull(ends),
});

export async function boardView(
  db: Database,
  board: Board,
  { period, limit, offset }: { period: Period; limit: number; offset: number },
  now: number,
) {
  const { calendar, edition } = board;
  const recent = await periodSizes(db, edition.id).limit(MAX_PERIODS).execute();
  const size =
    recent.find((size) => size.period === period.name) ??
    (await periodSizes(db, edition.id).where('period', '=', period.name).executeTakeFirst());
  const present = calendar.periodAt(now);
  const earlier = recent.filter(
    ({ period, players }) => players && period < present.name && !calendar.isOutside(period),
  );
  return {
    game: board.game,
    ...describe(period),
    entries: await topRows(db, { edition: edition.id, period: period.name }, limit, offset),
    players: size?.players ?? 0,
    replays: replaysArePublic(board, period, now),
    periods: [present, ...earlier.flatMap(({ period }) => calendar.named(period) ?? [])].map(describe),
    periodKind: board.period,
    timeZone: board.timeZone,
    state: calendar.stateAt(now),
    opens: isoOrNull(calendar.opens),
    closes: isoOrNull(calendar.closes),
    tries: board.tries ?? null,
    goal: board.goal ?? null,
    hasCoupons: !!board.goal && (await hasCoupons(db, board)),
    fields: board.fields,
    confirmEmail: board.confirmEmail,
    needsToken: Boolean(board.tokenSecret),
    title: board.title ?? null,
    intro: board.intro ?? null,
    prize: board.prize ?? null,
    terms: board.terms ?? null,
    privacy: board.privacy ?? null,
    lang: board.lang ?? null,
  };
}

/** With no `id`, the standing of one who has not played. */
export async function standingView(db: Database, board: Board, id: string | undefined, period: Period, now: number) {
  const list = { edition: board.edition.id, period: period.name };
  const player = id ? await findPlayer(db, id) : undefined;
  const [entry] = player ? await findEntries(db, list, [player.id]) : [];
  const around = entry?.listed ? await rowsAround(db, list, entry.position, NEIGHBOURS) : [];
  const own = around.find((row) => row.id === entry?.id);
  return {
    period: period.name,
    now: isoOrNull(now),
    triesLeft: await triesLeft(db, board, id, now),
    name: player?.name || null,
    nameState: player?.name_state ?? null,
    needsName: !player || player.name_state === 'rejected',
    needsFields: (board.form.length > 0 && !player?.fields) || !!missingField(board, player),
    answered: board.form.filter((field) => hasAnswered(player, field)).map(({ name }) => name),
    barred: Boolean(player?.barred),
    best: entry?.score ?? 0,
    entry: own ? { ...own, name: player!.name } : null,
    around,
    ...(id && (await confirmationOf(db, board, id, player, now))),
    ...(id && (await prizeOf(db, board, id, player))),
  };
}

export async function replayView(db: Database, board: Board, id: string, now: number): Promise<{ replay: string }> {
  const entry = await db
    .selectFrom('entries')
    .select(['period', 'replay'])
    .where('id', '=', id)
    .where('edition', '=', board.edition.id)
    .where('listed', '=', 1)
    .executeTakeFirst();
  if (!entry) throw new Refusal('not-found', 'This board has no such entry.');
  if (!replaysArePublic(board, board.calendar.named(entry.period)!, now)) {
    throw new Refusal('private', 'Runs of this game can be watched once their period is over.');
  }
  return { replay: entry.replay };
}
