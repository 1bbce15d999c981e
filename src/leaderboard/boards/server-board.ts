import { prizeEmailOf, toField } from '../declared-fields.js';
import type { StringKey } from '../strings.js';
import { AddressSender } from './address-sender.js';
import { Api, Failure, type Credentials, type ScoreAnswer, type StandingAnswer } from './api.js';
import { awaitsCode, isPastGoal, joinRows } from './board.js';
import type { Board, BoardOptions, Details, FinishedRun, Grant, Listing, Prize, Standing } from './board.js';
import type { KioskOutbox } from './kiosk-outbox.js';
import { NAME_STATES, problemOf, REASONS } from './refusal-wording.js';
import { RunStatus } from './run-status.js';
import { ScoreSender } from './score-sender.js';
import { TicketSource } from './ticket-source.js';
import { TicketStore, type Spare, type Unsent } from './ticket-store.js';

export interface ServerBoardOptions extends BoardOptions {
  src: string;
  /** Whom the site's token names, if anyone. */
  account: string;
  /** On a kiosk, where the board is one visitor's: what keeps their unsent scores once they have left. */
  outbox?: Pick<KioskOutbox, 'hold'>;
  /** Without a game there is no player, only the list. */
  hasGame: boolean;
  /** Whether the game has a run in hand, and is not on its menu. */
  hasRun(): boolean;
  /** Whether the form may ask for nothing but a name. */
  isNameOnly(): boolean;
  token(): string;
  warn(message: string): void;
}

/** A board that deals each run its seed, and is sent the replay. */
export class ServerBoard implements Board {
  readonly address: AddressSender;
  readonly #options: ServerBoardOptions;
  readonly #api: Api;
  readonly #tickets: TicketStore;
  readonly #source: TicketSource;
  readonly #sender: ScoreSender;
  readonly #status: RunStatus;
  #standing: Standing = {};
  /** Counts tickets and scores, so that a standing that was asked for before one is not believed after it. */
  #changes = 0;
  #config: { game?: string; goal?: number | null; isOpen?: boolean; emailField?: string; needsMoreThanName?: boolean } =
    {};
  #known: Partial<Pick<StandingAnswer, 'name' | 'nameState' | 'needsName' | 'needsFields' | 'answered'>> = {};
  /** Whether the server has counted a try for a ticket that no run has begun with. */
  #isTicketWaiting = false;
  /** The ticket that the game was last given. */
  #given?: Spare;

  constructor(options: ServerBoardOptions) {
    const { src, account, outbox, mayStore } = options;
    const api = (this.#api = new Api(src));
    const tickets = (this.#tickets = new TicketStore(outbox ? '' : account ? `${src}#${account}` : src, mayStore));
    this.#options = options;
    this.#status = new RunStatus(tickets);
    this.#source = new TicketSource({
      api,
      tickets,
      credentials: () => this.#credentials,
      onDealt: ({ triesLeft }) => this.#count(triesLeft, true),
    });
    this.address = new AddressSender({
      api,
      tickets,
      credentials: () => this.#credentials,
      onAnswer: (answer) => this.#addressTaken(answer),
      onChange: (change) => this.#update(change),
    });
    this.#sender = new ScoreSender({
      api,
      tickets,
      needsDetails: () => this.#needsDetails,
      onQuestion: (run, refusal) => this.#ask(run, refusal),
      onTaken: (run, answer) => this.#taken(run, answer),
      onKept: () => this.#status.kept() && this.#tell(),
      onRefused: ({ ticket }, refusal) => {
        this.#status.refused(ticket, this.#explain(refusal));
        this.#tell();
      },
    });
  }

  get standing(): Standing {
    const { unsent, coupon } = this.#tickets;
    // Another tab may have sent the runs that the question was about.
    const question = unsent.length && !this.#isElsewhere ? this.#standing.question : undefined;
    const { says, rank } = this.#status.describe(!!question);
    const name = question ? [] : (NAME_STATES[this.#known.nameState ?? ''] ?? []);
    const { triesLeft, prizeState, emailState } = this.#standing;
    const isNameOnly = this.#options.isNameOnly();
    const hasSpare = this.#isTicketWaiting && !(this.#given && this.#options.hasRun());
    return {
      ...this.#standing,
      question,
      report: { says: [...says, ...name], rank },
      triesLeft: typeof triesLeft === 'number' && hasSpare ? triesLeft + 1 : triesLeft,
      coupon,
      prizeState: isNameOnly && prizeState?.startsWith('needs-') ? undefined : prizeState,
      emailState: isNameOnly ? undefined : emailState,
      answered: this.#known.answered,
      hasDetails: !!this.#known.nameState && this.#known.name !== null,
    };
  }

  get goalAhead(): number | undefined {
    const { goal, isOpen } = this.#config;
    return goal && isOpen && !isPastGoal({ ...this.#standing, coupon: this.#tickets.coupon }) ? goal : undefined;
  }

  resume(signal: AbortSignal): void {
    this.#sender.resume(signal);
  }

  async read(limit: number, period?: string): Promise<Listing> {
    const changes = this.#changes;
    const [board, own] = await Promise.all([this.#api.board(limit, period), this.#readOwn(period)]);
    const { game, entries, replays, tries, ...campaign } = board;
    const form = board.fields.map(toField);
    const emailField = prizeEmailOf(form)?.name;
    const needsMoreThanName = form.some(({ required }) => required) || !!(board.goal && emailField);
    this.#config = { game, goal: board.goal, isOpen: board.state === 'open', emailField, needsMoreThanName };
    if (this.#options.hasGame && changes === this.#changes) {
      // A phone may have reloaded the page while its owner fetched the code.
      if (own && awaitsCode(own) && !this.#changes && !this.#standing.emailState) this.#options.onNotice(true);
      this.#known = own ?? { needsName: true };
      this.#isTicketWaiting = !!own?.ticketWaiting;
      if (own) this.#status.ranked(own.entry?.rank ?? null, own.period);
      this.#update({ triesLeft: own ? own.triesLeft : tries, ...(own && this.#keepOwn(own)) });
    }
    // A player sees their own name while others may not.
    const around = own?.around.map((row) => (row.id === own.entry?.id ? own.entry : row)) ?? [];
    return { game, rows: joinRows(entries, around), own: own?.entry?.id, replays, campaign };
  }

  async replayOf(id: string): Promise<string> {
    return (await this.#api.replay(id)).replay;
  }

  async admit(game: string): Promise<Grant | undefined> {
    const ours = this.#config.game ?? game;
    this.#given = undefined;
    try {
      if (game !== ours) throw new Failure('game', `This board is for ${ours}, not ${game}.`);
      if (this.#isElsewhere) return void this.#status.begin(null);
      const { ticket, grant } = (this.#given = await this.#source.take());
      this.#status.begin(ticket);
      return grant;
    } catch (failure) {
      if ((failure as Failure).code !== 'no-tries')
        return void this.#status.begin(null, this.#explain(failure as Failure));
      this.#count(0, false);
      throw failure;
    } finally {
      this.#options.onChange();
    }
  }

  begin(): void {
    if (this.#status.isUncounted) this.#options.onNotice(false);
  }

  async spend(seed: string): Promise<boolean> {
    // A run that was saved before its first move comes back after a reload, when only storage has its ticket.
    if (seed !== this.#given?.grant.seed) await this.#tickets.sync();
    const spare = [this.#given, this.#tickets.spare].find((spare) => spare?.grant.seed === seed);
    if (!spare) return true;
    const isOurs = await this.#tickets.claim(spare);
    this.#count(this.#standing.triesLeft, false);
    return isOurs;
  }

  needsResult(score: number): boolean {
    const isWin = score >= (this.#config.goal ?? Infinity) && !this.#tickets.coupon;
    return this.#standing.triesLeft !== null || isWin || (score > 0 && this.#needsDetails);
  }

  async finish({ score, replay, header: { seed } }: FinishedRun): Promise<void> {
    const tickets = this.#tickets;
    if (!tickets.ticketFor(seed)) await this.spend(seed);
    const ticket = tickets.ticketFor(seed);
    if (ticket || !this.#status.isUncounted) this.#status.begin(ticket ?? null);
    if (!ticket) return this.#tell(this.#standing);
    await tickets.addRun({ ticket, replay, score });
    if (!score) return;
    this.#status.sending();
    this.#update({});
    await this.#sender.send();
  }

  async answer(details: Details): Promise<void> {
    this.#update({
      question: { ...this.#standing.question!, name: details.name, problem: undefined, field: undefined, busy: true },
    });
    await this.#tickets.sign(details);
    this.#copyToOutbox();
    this.#status.sending();
    await this.#sender.send();
    // Another tab may have sent the run meanwhile.
    if (this.#standing.question?.busy) this.#update({ question: undefined });
  }

  async erase(): Promise<boolean> {
    // A score that was sent afterwards would bring the details back.
    await this.#tickets.dropAll();
    this.#copyToOutbox();
    const answer = await this.#api.erase(this.#credentials).catch(() => undefined);
    if (!answer) return false;
    this.#changes++;
    this.#known = answer;
    this.#status.replace('erased');
    this.#update({ question: undefined, claim: undefined, ...this.#keepOwn(answer) });
    this.#options.onMove(false);
    return true;
  }

  /** Whether the player can take part only on the campaign's own page. A run here then costs no try. */
  get #isElsewhere(): boolean {
    return !!this.#config.needsMoreThanName && this.#options.isNameOnly();
  }

  get #credentials(): Credentials {
    return { player: this.#tickets.player, token: this.#options.token() || undefined };
  }

  get #needsDetails(): boolean {
    return !!(this.#known.needsName || this.#known.needsFields);
  }

  /** Reads the player's own state. A visitor who has never played has none, and nor has one whose token is bad. */
  async #readOwn(period?: string): Promise<StandingAnswer | undefined> {
    if (!this.#options.hasGame) return undefined;
    await this.#tickets.sync();
    // A stored coupon is shown even if the server turns out to be away.
    this.#options.onChange();
    const credentials = { ...this.#credentials, request: this.#tickets.request };
    if (!credentials.player && !credentials.token) return undefined;
    return this.#api.standing(credentials, period).catch((failure: Failure) => {
      if (failure.code !== 'token') throw failure;
      return undefined;
    });
  }

  #addressTaken(answer: StandingAnswer): void {
    this.#changes++;
    this.#known = answer;
    this.#update(this.#keepOwn(answer));
    if (answer.emailState !== 'confirmed') return;
    // Confirming may have joined this player to another, with another row.
    this.#status.replace('confirmed');
    this.#options.onMove(true);
  }

  #keepOwn(own: StandingAnswer): Standing {
    return { ...this.#keepPrize(own), email: own.email, emailState: own.emailState };
  }

  #count(triesLeft: Standing['triesLeft'], isTicketWaiting: boolean): void {
    this.#changes++;
    this.#isTicketWaiting = isTicketWaiting;
    this.#update({ triesLeft });
  }

  /** Stores the coupon, and gives every other part of the prize, so that it replaces the whole of an earlier one. */
  #keepPrize({ coupon, couponsGone, prizeState }: Prize): Prize {
    void this.#tickets.keepCoupon(coupon);
    return { couponsGone, prizeState };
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
      field: refusal?.field,
      refused: details ?? before?.refused,
    };
    this.#update({ question });
    // The owner may have changed the form since it was read.
    if (refusal?.code === 'fields') this.#options.onMove(false);
    // One who has passed the question by is asked again only for a better score.
    if (score !== before?.score) this.#options.onNotice(true);
  }

  #taken({ ticket, details }: Unsent, answer: ScoreAnswer): void {
    const { score, rank, period, coupon, couponsGone, prizeState, nameState, emailState } = answer;
    const before = this.standing;
    const isNewPrize = (coupon && coupon !== before.coupon) || (prizeState && prizeState !== before.prizeState);
    this.#changes++;
    this.#known = { nameState };
    this.#status.taken(ticket, rank, period);
    const email = details?.fields[this.#config.emailField ?? ''] || before.email;
    this.#update({
      question: undefined,
      claim: undefined,
      email,
      emailState,
      ...(isPastGoal(answer) && this.#keepPrize(answer)),
    });
    this.#options.onMove(true);
    this.#options.onNotice(!!(isNewPrize || couponsGone) || (awaitsCode(answer) && !awaitsCode(before)));
    this.#options.onEntry({ score, rank, coupon });
  }

  /** The server's own words are for the page's author, and ours for the player. */
  #explain({ code, message }: Failure): StringKey | undefined {
    this.#options.warn(message);
    return REASONS[code];
  }

  #tell({ question }: Standing = {}): void {
    this.#update({ question });
    this.#options.onNotice(false);
  }

  #update(change: Standing): void {
    this.#standing = { ...this.#standing, ...change };
    this.#copyToOutbox();
    this.#options.onChange();
  }

  /** A score that waits for a name goes with its visitor, since no board can list it. */
  #copyToOutbox(): void {
    const { unsent } = this.#tickets;
    this.#options.outbox?.hold(unsent[0]?.details || !this.#needsDetails ? unsent : []);
  }
}
