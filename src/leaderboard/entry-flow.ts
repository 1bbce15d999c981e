import { readReplay } from '../engine/replay.js';
import { subjectOf } from '../engine/token.js';
import { holdsFocus } from '../ui/controller.js';
import type { Text } from '../ui/text.js';
import type { Board, BoardNeeds, Grant } from './boards/board.js';
import { DeviceBoard } from './boards/device-board.js';
import { ServerBoard } from './boards/server-board.js';
import type { Entry } from './events.js';
import { isSolo, type Game } from './game.js';

/** The game shows its result first, and presses that were meant for the game fall in here. */
const BEAT_MS = 800;

/** What a desk needs of each element that shows its board. */
export interface Outlet {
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

const desksByGame = new WeakMap<Game, Map<string, Desk>>();

/** Stands between one game and one board. All the elements that name both share it, and so each ticket. */
export class Desk {
  readonly game?: Game;
  readonly src: string;
  readonly #outlets = new Set<Outlet>();
  readonly #boardsByAccount = new Map<string, Board>();
  #account = '';
  /** The last run's ticket stays with the account that it was dealt to, whoever signs in meanwhile. */
  #dealt?: { board: Board; seed: string };
  #open?: AbortController;
  #newsTimer?: ReturnType<typeof setTimeout>;
  #newsMatters = false;

  static for(game: Game | undefined, src: string): Desk {
    if (!game) return new Desk(game, src);
    const desks = desksByGame.get(game) ?? new Map<string, Desk>();
    if (!desks.has(src)) desksByGame.set(game, desks.set(src, new Desk(game, src)));
    return desks.get(src)!;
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
  get front(): Outlet | undefined {
    const withFields = this.#all.filter((outlet) => outlet.hasFields());
    const able = withFields.length ? withFields : this.#all;
    return able.find((outlet) => outlet.isInside() === (this.game?.screen === 'over')) ?? able[0];
  }

  join(outlet: Outlet): void {
    this.#outlets.add(outlet);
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
    for (const outlet of this.#outlets) outlet.reload();
  }

  leave(outlet: Outlet): void {
    this.#outlets.delete(outlet);
    this.update();
    if (this.#outlets.size) return;
    this.#open?.abort();
    this.#open = undefined;
    clearTimeout(this.#newsTimer);
  }

  update(): void {
    for (const outlet of this.#outlets) outlet.update();
  }

  get #all(): Outlet[] {
    return [...this.#outlets];
  }

  get #outside(): Outlet | undefined {
    return this.#all.find((outlet) => !outlet.isInside());
  }

  get #token(): string {
    return this.#all.map(({ attributes }) => attributes.token).find(Boolean) ?? '';
  }

  #createBoard(): Board {
    const { game, src } = this;
    const needs: BoardNeeds = {
      mayStore: () => this.#all.length > 0 && this.#all.every(({ attributes }) => attributes.storage !== 'none'),
      onChange: () => this.update(),
      onMove: () => this.#outlets.forEach((outlet) => outlet.reload()),
      onNews: (matters) => this.#hearNews(matters),
      onEntry: (entry) => (this.#outside ?? this.front)?.announce(entry),
    };
    if (!src) return new DeviceBoard(needs, game);
    const token = (): string => this.#token;
    const warn = (message: string): void => this.front?.warn(message);
    return new ServerBoard({ ...needs, src, account: this.#account, hasGame: !!game, token, warn });
  }

  #listen(game: Game): void {
    this.#open?.abort();
    const { signal } = (this.#open = new AbortController());
    const { board } = this;
    const on = (type: string, hear: (event: CustomEvent) => unknown): void =>
      game.addEventListener(type, (event) => hear(event as CustomEvent), { signal });
    on('game-before-start', (event) => this.#hold(event));
    on('game-before-start', () => this.#outlets.forEach((outlet) => outlet.popDown()));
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
    // By then every listener has had its say, and a run that one refuses costs no try.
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

  #hearNews(matters: boolean): void {
    this.#newsMatters ||= matters;
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => this.#bringNews(), BEAT_MS);
  }

  /** An expanded game hides the page, a board is often below a phone's screen, and a small game's panel cuts it off. */
  #bringNews(): void {
    const matters = this.#newsMatters;
    this.#newsMatters = false;
    if (!this.#open || !holdsFocus(this.game!)) return;
    const isOver = this.game!.screen === 'over';
    const front = this.front!;
    const { question, prizeState } = this.board.standing;
    const showing = question || prizeState === 'needs-email' ? [front] : this.#all;
    if (showing.some((outlet) => outlet.isSeen())) return;
    if (matters && isOver) front.popUp();
    else if (!isOver || !front.isInside()) this.#outside?.flash();
  }
}
