import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';

export const PERIOD_KINDS = ['all', 'day', 'week', 'month'] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];

/** Names sort as their periods do. */
const FORMATS = { day: 'yyyy-MM-dd', week: "kkkk-'W'WW", month: 'yyyy-MM' };
/** A machine's own locale must not change the digits of a name. */
const LOCALE = 'en-US';

/** Clocks are changed only at a whole quarter of an hour, so an offset holds for at least that long. */
const OFFSET_MS = 900_000;

/** From `starts` until just before `ends`, in ms since 1970. Either may be infinite. */
export interface Period {
  name: string;
  starts: number;
  ends: number;
}

export interface Schedule {
  period: PeriodKind;
  timeZone: string;
  opens?: string;
  closes?: string;
}

type Unit = keyof typeof FORMATS;

/** Where the clocks go back to midnight, a day has two, and begins at the first. */
const startOf = (time: DateTime, unit: Unit): number =>
  Math.min(
    ...time
      .startOf(unit)
      .getPossibleOffsets()
      .map((start) => start.toMillis()),
  );

const endOf = (time: DateTime, unit: Unit): number => startOf(time.startOf(unit).plus({ [unit]: 1 }), unit);

/** When a board is open, and how its time is cut into periods and days, in its own time zone. */
export class Calendar {
  readonly opens: number;
  readonly closes: number;
  readonly #kind: PeriodKind;
  readonly #options: { zone: string; locale: string };
  /** Working in a time zone is slow, and nearly every request asks about the same few periods. */
  #latest?: Period;
  readonly #named = new Map<string, Period>();
  /** The zone's offset in minutes, by quarter of an hour since 1970. An export asks for several times in each row. */
  readonly #offsets = new LRUCache<number, number>({
    maxSize: 10_000,
    sizeCalculation: () => 1,
    memoMethod: (quarter) => DateTime.fromMillis(quarter * OFFSET_MS, this.#options).offset,
  });

  constructor({ period, timeZone, opens, closes }: Schedule) {
    this.#kind = period;
    this.#options = { zone: timeZone, locale: LOCALE };
    const read = (text: string): DateTime => DateTime.fromISO(text, this.#options);
    this.opens = opens ? read(opens).toMillis() : -Infinity;
    if (!closes) this.closes = Infinity;
    else this.closes = closes.includes('T') ? read(closes).toMillis() : endOf(read(closes), 'day');
  }

  stateAt(now: number): 'upcoming' | 'open' | 'closed' {
    if (now < this.opens) return 'upcoming';
    return now < this.closes ? 'open' : 'closed';
  }

  dayAt(now: number): string {
    return this.format(now).slice(0, 10);
  }

  /** Before the board opens this is its first period, and after it closes its last. */
  periodAt(now: number): Period {
    const within = Math.min(Math.max(now, this.opens), this.closes - 1);
    return this.#whileOpen(this.#spanAt(within));
  }

  /** Gives `undefined` for a name that is not of this board's kind of period. */
  named(name: string): Period | undefined {
    if (this.#kind === 'all') return name === 'all' ? this.periodAt(0) : undefined;
    const known = this.#named.get(name);
    if (known) return known;
    const start = DateTime.fromFormat(name, FORMATS[this.#kind], this.#options);
    if (!start.isValid) return undefined;
    const period = this.#whileOpen(this.#span(this.#kind, start));
    if (this.#named.size > 1000) this.#named.clear();
    this.#named.set(name, period);
    return period;
  }

  /** Whether a period lies wholly before the opening or after the close, as the day of a trial may. */
  isOutside(name: string): boolean {
    const period = this.named(name);
    return !!period && period.starts >= period.ends;
  }

  /** As a spreadsheet reads a date and time. */
  format(time: number): string {
    const offset = this.#offsets.memo(Math.floor(time / OFFSET_MS));
    return new Date(time + offset * 60_000).toISOString().slice(0, 19).replace('T', ' ');
  }

  /** As `opens` and `closes` are written, to the second. */
  toIso(time: number): string {
    return DateTime.fromMillis(time, this.#options).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
  }

  #spanAt(time: number): Period {
    if (this.#kind === 'all') return { name: 'all', starts: -Infinity, ends: Infinity };
    const latest = this.#latest;
    if (latest && latest.starts <= time && time < latest.ends) return latest;
    return (this.#latest = this.#span(this.#kind, DateTime.fromMillis(time, this.#options)));
  }

  #span(unit: Unit, time: DateTime): Period {
    return { name: time.toFormat(FORMATS[unit]), starts: startOf(time, unit), ends: endOf(time, unit) };
  }

  #whileOpen({ name, starts, ends }: Period): Period {
    return { name, starts: Math.max(starts, this.opens), ends: Math.min(ends, this.closes) };
  }
}

export const isoOrNull = (time: number): string | null => (Number.isFinite(time) ? new Date(time).toISOString() : null);
