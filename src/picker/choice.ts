import type { ReactiveElement } from 'lit';
import { causeOf } from '../engine/error.js';
import { boardsOf } from '../loader/boards.js';
import type { FetchScript } from '../loader/scripts.js';
import { hasFlag } from '../ui/attributes.js';
import { Controller, holdsFocus } from '../ui/controller.js';
import type { Game } from './lineup.js';

export type Stage = 'tiles' | 'loading' | 'failed' | 'game';

export interface ChoiceOptions {
  load: FetchScript;
  /** The element that stands for a game on the tiles, once they are rendered. */
  tileOf(game: Game): HTMLElement | undefined;
  onReturn(): void;
}

/** Which game is picked, how far its script has come, and where the focus goes on the way there and back. */
export class Choice extends Controller {
  readonly #options: ChoiceOptions;
  #game?: Game;
  #stage: Stage = 'tiles';
  #request?: object;

  constructor(host: ReactiveElement, options: ChoiceOptions) {
    super(host);
    this.#options = options;
  }

  get game(): Game | undefined {
    return this.#game;
  }

  get stage(): Stage {
    return this.#stage;
  }

  async pick(game: Game): Promise<void> {
    const request = (this.#request = {});
    const isNew = game !== this.#game;
    this.#game = game;
    if (game.parentNode !== this.host) this.host.append(game);
    const loading = this.#load(game);
    void this.#show('loading', () => this.find('[part~=back]'));
    this.host.scrollIntoView({ block: 'nearest' });
    if (isNew) this.#emit('picker-change', { game: game.localName });
    const [outcome] = await Promise.allSettled([loading]);
    if (request !== this.#request) return;
    if (outcome.status === 'fulfilled') return this.#show('game', () => game);
    this.#report(game, outcome.reason);
    return this.#show('failed', () => this.find('[part~=retry]'));
  }

  /** Returns to the tiles. The game keeps its run, paused, but a kiosk's visitor has left. */
  back(): void {
    const game = this.#game;
    if (game && hasFlag(game, 'kiosk')) game.endVisit?.();
    this.#leave();
  }

  /** The page may have taken the picked game away, or changed its language. */
  follow(games: readonly Game[]): void {
    const game = this.#game;
    if (game && !(games.includes(game) && game.parentNode === this.host)) this.back();
    else if (game && this.#stage === 'game') this.#load(game).catch(() => undefined);
  }

  protected override connect(): void {
    for (const type of ['game-exit', 'game-visit-end']) {
      this.listen(this.host, type, ({ target }) => target === this.#game && this.#leave());
    }
  }

  #leave(): void {
    const game = this.#game;
    if (!game) return;
    this.#game = this.#request = undefined;
    void this.#show('tiles', () => this.#options.tileOf(game));
    game.pause?.();
    this.#options.onReturn();
    this.#emit('picker-change', { game: null });
  }

  /** A game's leaderboards run first. If one of them fails, the game can still be played. */
  async #load(game: Game): Promise<unknown> {
    const { load } = this.#options;
    const boards = boardsOf(game).map((board) => load(board, true).catch((error) => this.#report(board, error)));
    const own = load(game, boards.length > 0);
    // A game that is already defined needs its script only for its language, and does not wait for that.
    return Promise.all([...boards, Promise.race([own, this.window.customElements.whenDefined(game.localName)])]);
  }

  /** The focus follows the visitor, unless they have gone elsewhere meanwhile. */
  async #show(stage: Stage, focused: () => HTMLElement | undefined): Promise<void> {
    const { host } = this;
    const { activeElement, body } = host.ownerDocument;
    const keepsFocus = holdsFocus(host) || (activeElement === body && stage === 'loading');
    this.#stage = stage;
    host.requestUpdate();
    await host.updateComplete;
    if (keepsFocus && stage === this.#stage) focused()?.focus({ preventScroll: true });
  }

  #report({ localName: game }: Element, error: unknown): void {
    const message = causeOf(error);
    console.warn(`<${this.host.localName}> ${message}`);
    this.#emit('game-error', { game, code: 'script', message });
  }

  #emit(type: string, detail: object): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
