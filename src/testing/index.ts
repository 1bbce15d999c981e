// `arcade-elements/testing`. It imports no package, so a page can load it with no bundler and no import map.
import { quote } from '../engine/error.js';
import type { Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { botFor } from './bots.js';
import { failure, openGame, PLAY, rendered, RUN, type Game } from './game.js';
import { callThrough, isLocator, type Locator } from './locator.js';
import { planLoss } from './plan-loss.js';
import { planScore } from './plan-score.js';
import { play } from './play.js';
import { released } from './start.js';

/** A run as it stands. These are the fields of the same names in the `detail` of `game-over`. */
interface Played {
  score: number;
  /** `null` while the run is unfinished. */
  outcome: 'won' | 'lost' | null;
  ticks: number;
  replay: string;
}

function inputsToScore(game: Game, run: Run, score: number): Input[] {
  const plan = planScore(run, botFor(run.rules), score);
  if ('inputs' in plan) return plan.inputs;
  const reason = 'limit' in plan ? `The limit is ${plan.limit}` : `The most that was reached is ${plan.most}`;
  throw failure(game, `cannot reach a score of ${score}. ${reason}.`);
}

function inputsToLoss(game: Game, run: Run): Input[] {
  const inputs = planLoss(run, botFor(run.rules));
  if (!inputs) throw failure(game, 'cannot be lost: no way was found that ends in a loss.');
  return inputs;
}

async function finish(game: Game, run: Run): Promise<Played> {
  const played = { score: run.score, outcome: run.outcome, ticks: run.tick, replay: run.replay() };
  await rendered(game);
  return played;
}

/**
 * Plays a game by its real rules, with no time passing, until its score is at least `score`. It goes on with the
 * unfinished run, or else starts one, and leaves it paused unless those points ended it. If the score cannot be reached,
 * it rejects and has played nothing.
 *
 * @param element The game's element, or under Playwright its locator.
 * @example
 * await playTo(document.querySelector('blappy-fird'), 10);
 */
export async function playTo(element: Element | Locator | null, score: number): Promise<Played> {
  if (isLocator(element)) return callThrough(element, 'playTo', score);
  const game = await openGame(element);
  if (!Number.isFinite(score) || score < 0) {
    const asked = typeof score === 'number' ? score : quote(score);
    throw failure(game, `cannot reach a score of ${asked}. A score is a finite number, 0 or more.`);
  }
  await released(game);
  return finish(game, await play(game, (run) => inputsToScore(game, run, score)));
}

/**
 * Ends the run with as few more points as it can, and resolves once `game-over` has fired and the result is rendered.
 * On the menu it starts a run first. A run that has ended stays as it is, and one that is as good as won is won.
 *
 * @param element The game's element, or under Playwright its locator.
 * @example
 * const { score, replay } = await lose(document.querySelector('blappy-fird'));
 */
export async function lose(element: Element | Locator | null): Promise<Played> {
  if (isLocator(element)) return callThrough(element, 'lose');
  const game = await openGame(element);
  await released(game);
  const ended = game[RUN];
  if (!ended?.outcome) return finish(game, await play(game, (run) => inputsToLoss(game, run)));
  // The result may still be waiting for its frames, or be behind a replay.
  game[PLAY]([]);
  return finish(game, ended);
}
