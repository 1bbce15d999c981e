// A player for each game. Browsers load this file too.
import { createRun } from '../../../src/rules.ts';
import { createBot as bbTan } from './bb-tan.js';
import { createBot as blappyFird } from './blappy-fird.js';
import { createBot as earthChase } from './earth-chase.js';
import { createBot as pythonBirds } from './python-birds.js';
import { createBot as theRunner } from './the-runner.js';

/** By tag: `createBot(seed)` gives a function from a run to the input of its next tick. */
export const BOTS = {
  'blappy-fird': blappyFird,
  'the-runner': theRunner,
  'python-birds': pythonBirds,
  'bb-tan': bbTan,
  'earth-chase': earthChase,
};

/** A run that the game's bot has played until its outcome, or until `enough(run)`. */
export function playWithBot(game, options, enough) {
  const run = createRun(game, options);
  const bot = BOTS[game](run.seed);
  while (!run.outcome && !enough(run)) run.step(bot(run));
  return run;
}
