// The games as the search for blind play sees them, and what it may find at most.
import { rulesAt, type Difficulty } from '../../src/engine/rules.js';
import { Run } from '../../src/engine/run.js';
import { bbTanRules } from '../../src/games/bb-tan/rules/index.js';
import { earthChaseRules } from '../../src/games/earth-chase/rules/index.js';
import { theRunnerRules } from '../../src/games/the-runner/rules/index.js';
import type { Arena, Findings } from './blind.js';
import { createBot as createChaseBot } from './bots/earth-chase.js';
import { createBot as createRunnerBot } from './bots/the-runner.js';

export const DIFFICULTIES: Difficulty[] = ['easy', 'normal', 'hard'];

/** Earth Chase's are scores, in tenths of a second. */
export const BOUNDS = {
  chase: { median: 300, highest: 1200 },
  runner: { score: 200, share: 0.05 },
  bbTan: { round: 150 },
};

export const median = (sorted: number[]): number => sorted[sorted.length >> 1];

export function chaseArena(difficulty: Difficulty, revision?: number): Arena {
  return {
    rules: rulesAt(earthChaseRules, revision),
    settings: { difficulty },
    fingers: [['left', 'right'], ['jump']],
    createBot: createChaseBot,
    enough: BOUNDS.chase.highest,
  };
}

export function runnerArena(difficulty: Difficulty, revision?: number): Arena {
  return {
    rules: rulesAt(theRunnerRules, revision),
    settings: { difficulty },
    fingers: [['jump'], ['duck']],
    createBot: createRunnerBot as unknown as Arena['createBot'],
    enough: BOUNDS.runner.score,
  };
}

export function bestMedian({ finalists }: Findings): number {
  return Math.max(...finalists.map(({ scores }) => median(scores)));
}

/** The largest share of the seeds on which one finalist reaches a score. */
export function bestShare({ finalists }: Findings, score: number): number {
  return Math.max(...finalists.map(({ scores }) => scores.filter((own) => own >= score).length / scores.length));
}

/** The median round that always shooting at one angle reaches on `easy`. A game is stopped just past the bound. */
export function medianRound(launch: number, seeds: number, revision?: number): number {
  const rounds = Array.from({ length: seeds }, (_, index) => {
    const run = new Run(rulesAt(bbTanRules, revision), `angle ${index}`, { difficulty: 'easy' });
    while (!run.outcome && run.state.round <= BOUNDS.bbTan.round) run.step(run.atRest ? { launch } : undefined);
    return run.state.round;
  });
  return median(rounds.sort((a, b) => a - b));
}
