import type { Run } from '../engine/run.js';
import { checkPlayable, failure, RUN, type Game } from './game.js';

/** The key of a grant's function that sees a new run before it begins. */
const APPROVE = Symbol.for('arcade-elements.approve');

interface BeforeStart extends Event {
  detail: { waitUntil(answer: Promise<object>): void };
}

/** The line that says that the page holds a run, or why it refused one. */
const noticeOf = (game: Game): Element | null => game.shadowRoot!.querySelector('.notice [part~=notice]');

function nextChange(game: Game): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(game.shadowRoot!, { childList: true, subtree: true });
  });
}

/** Waits for as long as the page holds a new run, whoever asked for it. */
export async function released(game: Game): Promise<void> {
  for (;;) {
    while (!(await game.updateComplete));
    if (!noticeOf(game)?.querySelector('.spinner')) return;
    await nextChange(game);
  }
}

/**
 * Presses Play, and gives the run that follows, which is a saved one if there is one. `check` sees a new run before it
 * begins. If that throws, the run is called off before the page hears `game-start`, and this rejects with the error.
 */
export async function startRun(game: Game, check: (run: Run) => void): Promise<Run> {
  const before = game[RUN];
  let request: BeforeStart | undefined;
  let offered: Run | undefined;
  let objection: unknown;

  function approve(run: Run): boolean {
    try {
      checkPlayable(game);
      check((offered = run));
    } catch (error) {
      objection = error;
    }
    return !objection;
  }

  function onRequest(event: Event): void {
    if (event.target !== game) return;
    request = event as BeforeStart;
    request.detail.waitUntil(Promise.resolve({ [APPROVE]: approve }));
  }

  game.addEventListener('game-before-start', onRequest, true);
  game.start();
  game.removeEventListener('game-before-start', onRequest, true);
  await released(game);

  if (objection) throw objection;
  const run = offered ?? game[RUN];
  if (run && run !== before && !run.outcome) return run;
  const reason = request?.defaultPrevented
    ? 'a listener of game-before-start called preventDefault().'
    : noticeOf(game)?.textContent;
  throw failure(game, reason ? `was refused a run: ${reason}` : 'did not start: the run was called off.');
}
