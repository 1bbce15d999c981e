import type { Input } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { checkPlayable, failure, PLAY, RUN, type Game } from './game.js';
import { startRun } from './start.js';

/** Gives the input of each tick to come, or throws if there is no way. */
export type Planner = (run: Run) => Input[];

/** A page may pause the run as it goes, as by opening a dialog at the goal. It is then resumed. */
function feed(game: Game, run: Run, inputs: Input[]): void {
  const first = run.tick;
  // Even an empty plan leaves the ready screen.
  if (!inputs.length && game[RUN] === run) game[PLAY](inputs);
  for (let played = 0, stalls = 0; played < inputs.length;) {
    if (game[RUN] !== run || run.outcome)
      throw failure(game, `had its run ended by the page, at a score of ${run.score}.`);
    checkPlayable(game);
    if (stalls > 1) throw failure(game, 'is paused by the page whenever it is resumed.');
    if (game.screen === 'paused' || game.screen === 'watching') game.start();
    if (game[RUN] === run) game[PLAY](inputs.slice(played));
    stalls = run.tick === first + played ? stalls + 1 : 0;
    played = run.tick - first;
  }
}

/** Plays the unfinished run in hand by a plan, or else a new one, and leaves it paused if it has not ended. */
export async function play(game: Game, plan: Planner): Promise<Run> {
  checkPlayable(game);
  let run = game[RUN];
  let planned: Input[] | undefined;
  const starts = !run || !!run.outcome;
  if (!run || starts) run = await startRun(game, (next) => (planned = plan(next)));
  try {
    // Nothing is awaited from here on, so no frame comes between the plan and its ticks.
    feed(game, run, planned && !run.tick ? planned : plan(run));
  } catch (error) {
    if (starts && game[RUN] === run) game.pause();
    throw error;
  }
  if (game[RUN] === run && !run.outcome) game.pause();
  return run;
}
