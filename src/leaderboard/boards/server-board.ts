import type { StringKey } from '../strings.js';
import { Api, Failure, type Credentials, type ScoreAnswer, type StandingAnswer } from './api.js';
import { joinRows } from './board.js';
import type { Board, BoardOptions, Details, FinishedRun, Grant, Listing, Prize, Report, Standing } from './board.js';
import { ScoreSender } from './score-sender.js';
import { TicketStore, type Unsent } from './ticket-store.js';

/** A ticket whose run never began serves for the next: at least this long, whatever the device's clock says. */
const SPARE_MS = 120_000;
/** And at most this long, so that its run has the ticket's life ahead of it and the board's present settings. */
const STALE_MS = 1_800_000;
/** A ticket outlives its period by at most this. */
const GRACE_MS = 3_600_000;

/** Why a run does not count, by the server's code. */
const REASONS: Record<string, StringKey | undefined> = {
  away: 'away',
  rate: 'away',
  busy: 'away',
  'not-found': 'away',
  'not-open': 'notOpen',
  closed: 'closed',
  token: 'signIn',
  barred: 'barred',
  expired: 'expired',
};
/** What is wrong in a form, by the server's reason or else its code. */
const PROBLEMS: Record<string, StringKey | undefined> = {
  contact: 'publicName',
  email: 'badEmail',
  name: 'badName',
  'name-offensive': 'otherName',
  fields: 'badFields',
};

const problemOf = (refusal?: Failure): StringKey | undefined =>
  PROBLEMS[refusal?.reason ?? ''] ?? PROBLEMS[refusal?.code ?? ''];

/** Every part of a prize, so that it replaces the whole of an earlier one. */
const prizeIn = ({ coupon, couponsGone, prizeState }: Prize = {}): Prize => ({ coupon, couponsGone, prizeState });

export interface ServerBoardOptions extends BoardOptions {
  src: string;
  /** Whom the site's token names, if anyone. */
  account: string;
  /** Without a game there is no player, only the list. */
  hasGame: boolean;
  token(): string;
  warn(message: string): void;
}

/** A board that deals each run its seed, and is sent the replay. */
export class ServerBoard implements Board {
  readonly #options: ServerBoardOptions;
  readonly #api: Api;
  readonly #tickets: TicketStore;
  readonly #sender: ScoreSender;
  #standing: Standing = {};
  /** Counts tickets and scores, so that a standing that was asked for before one is not believed after it. */
  #changes = 0;
  #game?: string;
  #known: Partial<Pick<StandingAnswer, 'name' | 'nameState' | 'needsName' | 'needsFields'>> = {};
  #spare?: { grant: Promise<Grant | undefined>; until: number };
  /** Set while the run in hand has no ticket. */
  #uncounted?: Report;

  constructor(options: ServerBoardOptions) {
    this.#options = options;
    this.#api = new Api(options.src);
    this.#tickets = new TicketStore(options.src, options.account, options.mayStore);
    this.#sender = new ScoreSender({
      api: this.#api,
      tickets: this.#tickets,
      needsDetails: () => !!(this.#known.needsName || this.#known.needsFields),
      onQuestion: (run, refusal) => this.#ask(run, refusal),
      onTaken: (answer) => this.#taken(answer),
      onKept: () => this.#standing.report?.says[0] !== 'kept' && this.#tell({ says: ['kept'] }),
      onRefused: (refusal) => this.#tell(this.#explain(refusal)),
    });
  }

  get standing(): Standing {
    return this.#standing;
  }

  resume(signal: AbortSignal): void {
    this.#sender.resume(signal);
  }

  async read(limit: number, period?: string): Promise<Listing> {
    const changes = this.#changes;
    const [board, own] = await Promise.all([this.#api.board(limit, period), this.#readOwn(period)]);
    const { game, entries, replays, tries, ...campaign } = board;
    this.#game = game;
    if (this.#options.hasGame && changes === this.#changes) {
      this.#known = own ?? { needsName: true };
      this.#update({ triesLeft: own ? own.triesLeft : tries, ...prizeIn(own) });
    }
    // A player sees their own name while others may not.
    const around = own?.around.map((row) => (row.id === own.entry?.id ? own.entry : row)) ?? [];
    return { game, rows: joinRows(entries, around), own: own?.entry?.id, replays, campaign };
  }

  async replayOf(id: string): Promise<string> {
    return (await this.#api.replay(id)).replay;
  }

  /** A player who backs out of the ready screen has not used their ticket, and pays for no other. */
  admit(game: string): Promise<Grant | undefined> {
    if (!this.#spare || this.#spare.until < Date.now()) {
      this.#spare = { grant: this.#deal(game), until: Date.now() + SPARE_MS };
    }
    return this.#spare.grant;
  }

  begin(): void {
    this.#spare = undefined;
    if (this.#uncounted) this.#options.onNotice(false);
  }

  async finish({ score, replay, header: { seed } }: FinishedRun): Promise<void> {
    const tickets = this.#tickets;
    if (!tickets.ticketFor(seed)) await tickets.sync();
    const ticket = tickets.ticketFor(seed);
    if (!ticket) return this.#tell(this.#uncounted ?? { says: ['uncounted'] }, this.#standing);
    await tickets.addRun({ ticket, replay, score });
    if (!score) return;
    this.#update({ report: { says: ['sending'] } });
    await this.#sender.send();
  }

  async answer(details: Details): Promise<void> {
    this.#update({ question: { ...this.#standing.question!, name: details.name, problem: undefined, busy: true } });
    await this.#tickets.sign(details);
    await this.#sender.send();
    // Another tab may have sent the run meanwhile.
    if (this.#standing.question?.busy) this.#update({ question: undefined });
  }

  async claim(email: string): Promise<void> {
    this.#update({ claim: { busy: true } });
    try {
      const answer = await this.#api.prize(this.#credentials, email);
      this.#changes++;
      this.#update({ ...prizeIn(answer), claim: undefined });
    } catch (error) {
      const failure = error as Failure;
      this.#update({ claim: { problem: problemOf(failure) ?? REASONS[failure.code] ?? 'away' } });
    }
  }

  get #credentials(): Credentials {
    return { player: this.#tickets.player, token: this.#options.token() || undefined };
  }

  /** Reads the player's own state. A visitor who has never played has none, and nor has one whose token is bad. */
  async #readOwn(period?: string): Promise<StandingAnswer | undefined> {
    if (!this.#options.hasGame) return undefined;
    await this.#tickets.sync();
    const credentials = this.#credentials;
    if (!credentials.player && !credentials.token) return undefined;
    return this.#api.standing(credentials, period).catch((failure: Failure) => {
      if (failure.code !== 'token') throw failure;
      return undefined;
    });
  }

  async #deal(game: string): Promise<Grant | undefined> {
    await this.#tickets.sync();
    try {
      if (game !== (this.#game ?? game)) throw new Failure('game', `This board is for ${this.#game}, not ${game}.`);
      const credentials = this.#credentials;
      const answer = await this.#api.ticket(credentials);
      const { seed, settings, revision, triesLeft, expires } = answer;
      await this.#tickets.addTicket(answer, credentials.player);
      const until = Math.min(Date.parse(expires) - GRACE_MS, Date.now() + STALE_MS);
      if (this.#spare) this.#spare.until = Math.max(this.#spare.until, until);
      this.#changes++;
      this.#uncounted = undefined;
      this.#update({ triesLeft, report: undefined });
      return { seed, settings, revision };
    } catch (failure) {
      this.#spare = undefined;
      if ((failure as Failure).code === 'no-tries') {
        this.#update({ triesLeft: 0 });
        throw failure;
      }
      this.#uncounted = this.#explain(failure as Failure);
      this.#update({ report: this.#uncounted });
      return undefined;
    }
  }

  #ask({ details }: Unsent, refusal?: Failure): void {
    const { name, nameState } = this.#known;
    const before = this.#standing.question;
    const score = Math.max(...this.#tickets.unsent.map((run) => run.score));
    const isRejected = nameState === 'rejected';
    const question = {
      score,
      name: details?.name ?? before?.name ?? (isRejected ? '' : (name ?? '')),
      problem: problemOf(refusal) ?? (isRejected ? 'otherName' : undefined),
    };
    this.#update({ question, report: undefined });
    // One who has passed the question by is asked again only for a better score.
    if (score !== before?.score) this.#options.onNotice(true);
  }

  #taken(answer: ScoreAnswer): void {
    const { score, rank, coupon, couponsGone, prizeState, nameState } = answer;
    const before = this.#standing;
    const isNewPrize = (coupon && coupon !== before.coupon) || (prizeState && prizeState !== before.prizeState);
    const says: StringKey[] = [rank ? 'listed' : 'sent'];
    if (nameState === 'held') says.push('held');
    this.#changes++;
    this.#known = { nameState };
    this.#update({
      question: undefined,
      report: { says, rank: rank ?? undefined },
      ...((coupon || couponsGone || prizeState) && prizeIn(answer)),
    });
    this.#options.onMove();
    this.#options.onNotice(!!(isNewPrize || couponsGone));
    this.#options.onEntry({ score, rank, coupon });
  }

  /** The server's own words are for the page's author, and ours for the player. */
  #explain({ code, message }: Failure): Report {
    const reason = REASONS[code];
    this.#options.warn(message);
    return { says: reason ? ['uncounted', reason] : ['uncounted'] };
  }

  #tell(report: Report, { question }: Standing = {}): void {
    this.#update({ report, question });
    this.#options.onNotice(false);
  }

  #update(change: Standing): void {
    this.#standing = { ...this.#standing, ...change };
    this.#options.onChange();
  }
}
