// How many people did what, by day. It is counted from the tries and the entrants, which the server has anyway.
import { fieldKey } from '../../../../src/leaderboard/declared-fields.js';
import { answersOf } from '../admin/field-columns.js';
import type { Board } from '../boards.js';
import { inBatches } from '../db/long-work.js';
import { snapshotOf } from '../db/snapshot.js';
import type { Database } from '../db/tables.js';
import { entrantsOf, firstWinOf } from './entrants.js';

const NONE = {
  plays: 0,
  started: 0,
  cameBack: 0,
  finished: 0,
  entered: 0,
  gaveDetails: 0,
  confirmed: 0,
  consented: 0,
  won: 0,
};

export type Measure = keyof typeof NONE;
/** `finished` is `null` where it covers a day on which the server did not count it. */
export type Figures = Record<Exclude<Measure, 'finished'>, number> & { finished: number | null };

class Counts {
  readonly total: Figures = { ...NONE };
  readonly #days = new Map<string, Figures>();

  get days(): (Figures & { day: string })[] {
    return [...this.#days].map(([day, figures]) => ({ day, ...figures })).sort((a, b) => a.day.localeCompare(b.day));
  }

  on(day: string): Figures {
    if (!this.#days.has(day)) this.#days.set(day, { ...NONE });
    return this.#days.get(day)!;
  }
}

function add(figures: Figures, measure: Measure, amount: number | null = 1): void {
  const before = figures[measure];
  Object.assign(figures, { [measure]: before === null || amount === null ? null : before + amount });
}

/** A person counts on each day on which they played, and once in the total. */
async function countPlays(db: Database, board: Board, counts: Counts): Promise<void> {
  const plays = db.selectFrom('plays').select(['player', 'day', 'tickets', 'scores']).where('board', '=', board.id);
  let person = { id: '', counted: new Set<Measure>() };
  for await (const batch of inBatches(plays, 'player', 'day')) {
    for (const { player, day, tickets, scores } of batch) {
      const isBack = player === person.id;
      if (!isBack) person = { id: player, counted: new Set() };
      for (const figures of [counts.total, counts.on(day)]) {
        add(figures, 'plays', tickets);
        if (scores === null) add(figures, 'finished', null);
      }
      const done = (['started', scores && 'finished', isBack && 'cameBack'] as const).filter((measure) => !!measure);
      for (const measure of done as Measure[]) {
        add(counts.on(day), measure);
        if (!person.counted.has(measure)) add(counts.total, measure);
        person.counted.add(measure);
      }
    }
  }
}

/** An entrant counts once for each step, on the day on which they took it. */
async function countEntrants(db: Database, board: Board, counts: Counts): Promise<void> {
  const boxes = board.form.filter(({ type }) => type === 'consent').map(({ name }) => fieldKey(name));
  for await (const batch of inBatches(entrantsOf(db, board), 'entered_at', 'id')) {
    for (const entrant of batch) {
      const { values, consents } = answersOf(entrant);
      const hasDetails = [...values.keys()].some((key) => !boxes.includes(key) && !consents.has(key));
      const times = {
        entered: entrant.entered_at,
        gaveDetails: hasDetails ? entrant.entered_at : null,
        confirmed: entrant.confirmed_at,
        consented: consents.size ? Math.min(...[...consents.values()].map(({ at }) => at)) : null,
        won: firstWinOf(entrant),
      };
      for (const [measure, time] of Object.entries(times) as [Measure, number | null][]) {
        if (time === null) continue;
        add(counts.total, measure);
        add(counts.on(board.calendar.dayAt(time)), measure);
      }
    }
  }
}

/** It shows the board at one moment, and lists the days on which something happened, the oldest first. */
export async function report(db: Database, board: Board) {
  const counts = new Counts();
  await snapshotOf(db).execute(async (snapshot) => {
    await countPlays(snapshot, board, counts);
    await countEntrants(snapshot, board, counts);
  });
  return { timeZone: board.timeZone, total: counts.total, days: counts.days };
}

export type Report = Awaited<ReturnType<typeof report>>;
