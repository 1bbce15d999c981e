import { subjectOf } from '../engine/token.js';
import type { Board, BoardOptions } from './boards/board.js';
import { DeviceBoard } from './boards/device-board.js';
import { KioskOutbox } from './boards/kiosk-outbox.js';
import { ServerBoard, type ServerBoardOptions } from './boards/server-board.js';
import type { Unsent } from './boards/ticket-store.js';
import type { Game } from './game.js';

export interface PlayerBoardsOptions extends BoardOptions, Pick<ServerBoardOptions, 'isNameOnly' | 'warn'> {
  game?: Game;
  src: string;
  /** Those that the page has given. */
  tokens(): string[];
}

/**
 * Each player has a board of their own, so that whoever comes next gets none of their scores, form or coupon. A player
 * is an account or, on a kiosk, a visitor.
 */
export class PlayerBoards {
  readonly #options: PlayerBoardsOptions;
  readonly #boardsByAccount = new Map<string, Board>();
  #account = '';
  /** On a kiosk, the present visitor. Their board is dropped when they leave. */
  #visit?: { board?: Board };
  /** The token of the visitor who has left, which must not sign the next one in. */
  #spentToken = '';
  #outbox?: KioskOutbox;

  constructor(options: PlayerBoardsOptions) {
    this.#options = options;
  }

  get present(): Board {
    const boards = this.#boardsByAccount;
    if (this.#visit) return (this.#visit.board ??= this.#createBoard());
    if (!boards.has(this.#account)) boards.set(this.#account, this.#createBoard());
    return boards.get(this.#account)!;
  }

  /** Follows the page's token and its `kiosk`. Returns whether there is now another player. */
  follow(isKiosk: boolean): boolean {
    const account = this.#options.src && subjectOf(this.#token);
    if (account === this.#account && isKiosk === !!this.#visit) return false;
    this.#turnTo(account, isKiosk);
    return true;
  }

  endVisit(): void {
    this.#spentToken = this.#token || this.#spentToken;
    this.#turnTo('', true);
  }

  /** Sends the present player's unsent scores and those that visitors have left, until the signal. */
  resume(signal: AbortSignal): void {
    this.#outbox?.resume(signal);
    this.present.resume?.(signal);
  }

  get #token(): string {
    return this.#options.tokens().find((token) => token && token !== this.#spentToken) ?? '';
  }

  #turnTo(account: string, isKiosk: boolean): void {
    const { src, mayStore, onMove, onEntry } = this.#options;
    this.#account = account;
    this.#visit = isKiosk ? {} : undefined;
    this.#outbox?.takeOver();
    if (!isKiosk || !src) return;
    this.#outbox ??= new KioskOutbox({
      src,
      mayStore,
      onEntry(entry) {
        onMove(false);
        onEntry(entry);
      },
    });
  }

  #createBoard(): Board {
    const options = this.#options;
    const { game, src, onNotice, onEntry } = options;
    const visit = this.#visit;
    if (!src) return new DeviceBoard(options, game, !!visit);
    // An answer may come after its visitor has left. The outbox then sends the score again, and tells the page.
    const isPresent = (): boolean => visit === this.#visit;
    return new ServerBoard({
      ...options,
      account: this.#account,
      hasGame: !!game,
      hasRun: () => game?.screen !== 'menu',
      token: () => this.#token,
      outbox: visit && { hold: (runs: readonly Unsent[]) => isPresent() && this.#outbox!.hold(runs) },
      onNotice: (matters) => isPresent() && onNotice(matters),
      onEntry: (entry) => isPresent() && onEntry(entry),
    });
  }
}
