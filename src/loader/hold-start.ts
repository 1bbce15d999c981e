import { boardsOf } from './boards.js';

interface BeforeStart {
  waitUntil(answer: unknown): void;
}

const TYPE = 'game-before-start';

/**
 * A leaderboard may enter the page after its game is ready, and would miss a run that began before its script came.
 * So that run waits, and the page and the board are asked about it once the script has run or failed.
 */
export function holdStarts(load: (board: Element) => Promise<unknown>): void {
  let repeated: Event | undefined;

  function askAgain(game: Element, asked: CustomEvent<BeforeStart>): Promise<unknown> {
    const answers: unknown[] = [];
    const detail = { ...asked.detail, waitUntil: (answer: unknown) => answers.push(answer) };
    repeated = new CustomEvent(TYPE, { detail, bubbles: true, composed: true, cancelable: true });
    // A refusal with no words shows no notice, as when the page refuses at once.
    if (!game.dispatchEvent(repeated)) throw '';
    return Promise.all(answers).then((grants) => Object.assign({}, ...grants));
  }

  function hold(event: Event): void {
    const asked = event as CustomEvent<BeforeStart>;
    const game = event.composedPath()[0] as Element;
    const board = boardsOf(game).find((board) => !board.shadowRoot);
    if (!board || event === repeated) return;
    event.stopImmediatePropagation();
    asked.detail.waitUntil(load(board).then(() => askAgain(game, asked)));
  }

  addEventListener(TYPE, hold, true);
}
