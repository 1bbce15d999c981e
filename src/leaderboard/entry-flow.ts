import { readReplay } from '../engine/replay.js';
import { holdsFocus } from '../ui/controller.js';
import type { BoardDisplay } from './board-display.js';
import { asksSomething, type Board, type Grant } from './boards/board.js';
import { isKiosk, isSolo, type Game } from './game.js';
import { Notices } from './notices.js';
import { PlayerBoards } from './player-boards.js';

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
  readonly #boards: PlayerBoards;
  /** The last run's ticket stays with the account that it was dealt to, whoever signs in meanwhile. */
  #dealt?: { board: Board; seed: string };
  #open?: AbortController;
  readonly #notices = new Notices({
    standing: () => this.board.standing,
    displays: () => this.#all,
    front: () => this.front!,
  });

  static for(game: Game | undefined, src: string): EntryFlow {
    if (!game) return new EntryFlow(game, src);
    const flows = flowsByGame.get(game) ?? new Map<string, EntryFlow>();
    if (!flows.has(src)) flowsByGame.set(game, flows.set(src, new EntryFlow(game, src)));
    return flows.get(src)!;
  }

  private constructor(game: Game | undefined, src: string) {
    this.game = game;
    this.src = src;
    this.#boards = new PlayerBoards({
      game,
      src,
      tokens: () => this.#all.map(({ attributes }) => attributes.token),
      mayStore: () => this.#all.length > 0 && this.#all.every(({ attributes }) => attributes.storage !== 'none'),
      isNameOnly: () => this.#all.every(({ attributes }) => attributes.nameOnly),
      onChange: () => this.update(),
      onMove: (byPlayer) => this.#displays.forEach((display) => display.reload(byPlayer)),
      onNotice: (matters) => this.#notices.schedule(matters),
      onEntry: (entry) => (this.#outside ?? this.front)?.announce(entry),
      warn: (message) => this.front?.warn(message),
    });
    // A visit may end while no element is in the page, and one that comes back must not show that visitor's coupon.
    game?.addEventListener('game-visit-end', () => this.#endVisit());
  }

  get board(): Board {
    return this.#boards.present;
  }

  get isKiosk(): boolean {
    return isKiosk(this.game) || this.#all.some(({ attributes }) => attributes.kiosk);
  }

  /** The one element that asks for the name: of those with the page's fields, the nearest to the player. */
  get front(): BoardDisplay | undefined {
    const withFields = this.#all.filter((display) => display.hasFields());
    const able = withFields.length ? withFields : this.#all;
    return able.find((display) => display.isInside() === (this.game?.screen === 'over')) ?? able[0];
  }

  join(display: BoardDisplay): void {
    this.#displays.add(display);
    this.followPlayer();
    if (this.game && !this.#open) this.#listen(this.game);
    this.update();
  }

  followPlayer(): void {
    const { game } = this;
    // The game says when a visit ends, and would otherwise keep one visitor's prize for the next.
    if (game && this.isKiosk && !isKiosk(game)) game.setAttribute('kiosk', '');
    if (this.#boards.follow(!!game && this.isKiosk)) this.#onNewPlayer();
  }

  leave(display: BoardDisplay): void {
    this.#displays.delete(display);
    this.update();
    if (this.#displays.size) return;
    this.#open?.abort();
    this.#open = undefined;
  }

  update(): void {
    for (const display of this.#displays) display.update();
    if (this.src) this.game?.setContest?.(this.#displays.size ? { goal: this.board.goalAhead } : null);
  }

  get #all(): BoardDisplay[] {
    return [...this.#displays];
  }

  get #outside(): BoardDisplay | undefined {
    return this.#all.find((display) => !display.isInside());
  }

  #onNewPlayer(): void {
    if (this.game && this.#open) this.#listen(this.game);
    for (const display of this.#displays) display.reload(true);
  }

  #endVisit(): void {
    this.#dealt = undefined;
    this.#boards.endVisit();
    this.#onNewPlayer();
    for (const display of this.#displays) display.clear();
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
    on('game-first-move', ({ detail }) => this.#spend(game, detail.seed));
    on('game-over', ({ detail: { score, replay, level } }) => {
      const header = readReplay(replay);
      if (!isSolo(header.settings)) return;
      const owner = this.#ownerOf(header.seed);
      if (owner.needsResult(score)) game.keepResult?.();
      void owner.finish({ score, replay, level, header });
    });
    // No event says that the player has gone back to the menu, which gives them their unused try back.
    on('click', () => this.update());
    addEventListener('keyup', () => holdsFocus(game) && this.update(), { signal, capture: true });
    this.#notices.watch(game, signal);
    this.#boards.resume(signal);
    // The game's script may come after ours. A tag that is no custom element's is refused.
    if (!game.setContest)
      customElements.whenDefined(game.localName).then(
        () => this.update(),
        () => undefined,
      );
  }

  #ownerOf(seed: string): Board {
    return this.#dealt?.seed === seed ? this.#dealt.board : this.board;
  }

  /** A run whose ticket another tab has just used could not count, so it begins again with a ticket of its own. */
  async #spend(game: Game, seed: string): Promise<void> {
    const dealt = this.#dealt;
    const isOurs = (await this.#ownerOf(seed).spend?.(seed)) ?? true;
    if (isOurs || dealt !== this.#dealt || game.screen !== 'playing') return;
    game.reset!();
    game.start!();
  }

  #hold(event: CustomEvent<BeforeStart>): void {
    const { game, settings, waitUntil } = event.detail;
    if (!this.board.admit || !isSolo(settings)) return;
    // The ticket is asked for once every listener has run, so that a run which one of them refuses costs no try.
    const granted = Promise.resolve().then(() => (event.defaultPrevented ? undefined : this.#admit(game)));
    waitUntil(granted.catch(() => this.#refuse()));
  }

  async #admit(game: string): Promise<Grant | undefined> {
    const { board } = this;
    const grant = await board.admit!(game);
    this.#dealt = grant && { board, seed: grant.seed };
    return grant;
  }

  /** With no run to come, the player must be led to what still waits for them. The refusal itself repeats the coupon. */
  #refuse(): never {
    const { text } = this.front!;
    const { standing } = this.board;
    if (asksSomething(standing)) this.#notices.schedule(true);
    throw new Error(text.get('noTries') + (standing.coupon ? ` ${text.get('coupon')}: ${standing.coupon}` : ''));
  }
}
