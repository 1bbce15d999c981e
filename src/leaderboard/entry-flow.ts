import { readReplay } from '../engine/replay.js';
import { subjectOf } from '../engine/token.js';
import { holdsFocus } from '../ui/controller.js';
import type { Text } from '../ui/text.js';
import type { Board, BoardOptions, Grant } from './boards/board.js';
import { DeviceBoard } from './boards/device-board.js';
import { ServerBoard } from './boards/server-board.js';
import type { Entry } from './events.js';
import { isSolo, type Game } from './game.js';

/** The board waits this long before it shows itself, so that the game shows its result first and takes the last presses. */
const NOTICE_DELAY_MS = 800;

/** One `<arcade-leaderboard>` element, as the flow sees it. */
export interface BoardDisplay {
  text: Text;
  attributes: Readonly<{ token: string; storage: string }>;
  /** Whether it is in the game's `over` slot. */
  isInside(): boolean;
  hasFields(): boolean;
  /** Whether the player can see what it has to say. */
  isSeen(): boolean;
  /** Shows the whole board over whatever hides it. */
  popUp(): void;
  popDown(): void;
  /** Shows only the last report there, for a moment. */
  flash(): void;
  update(): void;
  reload(): void;
  announce(entry: Entry): void;
  warn(message: string): void;
}

interface BeforeStart {
  game: string;
  settings: Record<string, unknown>;
  waitUntil(answer: Promise<Grant | undefined>): void;
}

const flowsByGame = new WeakMap<Game, Map<string, EntryFlow>>();

/**
 * Takes a game's runs to a board: it asks for a ticket before each run, hands over the score after it, and shows the
 * player the answer. All the elements that name the same game and board share one flow, so a run uses only one ticket.
 */
export class EntryFlow {
  readonly game?: Game;
  readonly src: string;
  readonly #displays = new Set<BoardDisplay>();
  readonly #boardsByAccount = new Map<string, Board>();
  #account = '';
  /** The last run's ticket stays with the account that it was dealt to, whoever signs in meanwhile. */
  #dealt?: { board: Board; seed: string };
  #open?: AbortController;
  #noticeTimer?: ReturnType<typeof setTimeout>;
  #noticeMatters = false;

  static for(game: Game | undefined, src: string): EntryFlow {
    if (!game) return new EntryFlow(game, src);
    const flows = flowsByGame.get(game) ?? new Map<string, EntryFlow>();
    if (!flows.has(src)) flowsByGame.set(game, flows.set(src, new EntryFlow(game, src)));
    return flows.get(src)!;
  }

  private constructor(game: Game | undefined, src: string) {
    this.game = game;
    this.src = src;
  }

  get board(): Board {
    const boards = this.#boardsByAccount;
    if (!boards.has(this.#account)) boards.set(this.#account, this.#createBoard());
    return boards.get(this.#account)!;
  }

  /** The one element that asks for the name: of those with the page's fields, the nearest to the player. */
  get front(): BoardDisplay | undefined {
    const withFields = this.#all.filter((display) => display.hasFields());
    const able = withFields.length ? withFields : this.#all;
    return able.find((display) => display.isInside() === (this.game?.screen === 'over')) ?? able[0];
  }

  join(display: BoardDisplay): void {
    this.#displays.add(display);
    this.followAccount();
    if (this.game && !this.#open) this.#listen(this.game);
    this.update();
  }

  /** Each account has a board of its own, so that whoever signs in next gets none of its scores, form or coupon. */
  followAccount(): void {
    const account = this.src && subjectOf(this.#token);
    if (account === this.#account) return;
    this.#account = account;
    if (this.game && this.#open) this.#listen(this.game);
    for (const display of this.#displays) display.reload();
  }

  leave(display: BoardDisplay): void {
    this.#displays.delete(display);
    this.update();
    if (this.#displays.size) return;
    this.#open?.abort();
    this.#open = undefined;
    clearTimeout(this.#noticeTimer);
  }

  update(): void {
    for (const display of this.#displays) display.update();
  }

  get #all(): BoardDisplay[] {
    return [...this.#displays];
  }

  get #outside(): BoardDisplay | undefined {
    return this.#all.find((display) => !display.isInside());
  }

  get #token(): string {
    return this.#all.map(({ attributes }) => attributes.token).find(Boolean) ?? '';
  }

  #createBoard(): Board {
    const { game, src } = this;
    const options: BoardOptions = {
      mayStore: () => this.#all.length > 0 && this.#all.every(({ attributes }) => attributes.storage !== 'none'),
      onChange: () => this.update(),
      onMove: () => this.#displays.forEach((display) => display.reload()),
      onNotice: (matters) => this.#scheduleNotice(matters),
      onEntry: (entry) => (this.#outside ?? this.front)?.announce(entry),
    };
    if (!src) return new DeviceBoard(options, game);
    const token = (): string => this.#token;
    const warn = (message: string): void => this.front?.warn(message);
    return new ServerBoard({ ...options, src, account: this.#account, hasGame: !!game, token, warn });
  }

  #listen(game: Game): void {
    this.#open?.abort();
    const { signal } = (this.#open = new AbortController());
    const { board } = this;
    const on = (type: string, listener: (event: CustomEvent) => unknown): void =>
      game.addEventListener(type, (event) => listener(event as CustomEvent), { signal });
    on('game-before-start', (event) => this.#hold(event));
    on('game-before-start', () => this.#displays.forEach((display) => display.popDown()));
    for (const type of ['game-start', 'game-resume']) on(type, () => (this.#dealt?.board ?? board).begin());
    on('game-over', ({ detail: { score, replay, level } }) => {
      const header = readReplay(replay);
      const owner = this.#dealt?.seed === header.seed ? this.#dealt.board : board;
      if (isSolo(header.settings)) void owner.finish({ score, replay, level, header });
    });
    board.resume?.(signal);
  }

  #hold(event: CustomEvent<BeforeStart>): void {
    const { game, settings, waitUntil } = event.detail;
    if (!this.board.admit || !isSolo(settings)) return;
    // The ticket is asked for once every listener has run, so that a run which one of them refuses costs no try.
    const granted = Promise.resolve().then(() => (event.defaultPrevented ? undefined : this.#admit(game)));
    waitUntil(granted.catch(() => Promise.reject(new Error(this.#noTries()))));
  }

  async #admit(game: string): Promise<Grant | undefined> {
    const { board } = this;
    const grant = await board.admit!(game);
    this.#dealt = grant && { board, seed: grant.seed };
    return grant;
  }

  /** A board in the `over` slot is out of reach without a run, so the refusal repeats the coupon. */
  #noTries(): string {
    const { text } = this.front!;
    const { coupon } = this.board.standing;
    return text.get('noTries') + (coupon ? ` ${text.get('coupon')}: ${coupon}` : '');
  }

  #scheduleNotice(matters: boolean): void {
    this.#noticeMatters ||= matters;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.#showNotice(), NOTICE_DELAY_MS);
  }

  /** Brings the board's answer into view if it is hidden: by a full-screen game, below the screen, or in a small panel. */
  #showNotice(): void {
    const matters = this.#noticeMatters;
    this.#noticeMatters = false;
    if (!this.#open || !holdsFocus(this.game!)) return;
    const isOver = this.game!.screen === 'over';
    const front = this.front!;
    const { question, prizeState } = this.board.standing;
    const showing = question || prizeState === 'needs-email' ? [front] : this.#all;
    if (showing.some((display) => display.isSeen())) return;
    if (matters && isOver) front.popUp();
    else if (!isOver || !front.isInside()) this.#outside?.flash();
  }
}
