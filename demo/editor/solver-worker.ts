// Solving takes up to several seconds, so it runs here and leaves the page free.
import type { Point } from '../../src/engine/geometry.js';
import { REPLAY_LIMITS } from '../../src/engine/replay.js';
import { Run } from '../../src/engine/run.js';
import { pythonBirdsRules } from '../../src/games/python-birds/rules/index.js';
import type { Level } from '../../src/games/python-birds/rules/level.js';
import { solve, type Solution } from '../../src/games/python-birds/rules/solver.js';

export type Answer = Solution & {
  /** Empty if there is no win, or one that is too costly for the game to play back. */
  replay: string;
  /** The way that each bird takes. */
  flights: Point[][];
};

function playOut(level: Level, shots: number[]): Pick<Answer, 'replay' | 'flights'> {
  const run = new Run(pythonBirdsRules, 'solver', { level });
  const flights = new Map<object, Point[]>();
  for (const launch of [undefined, ...shots]) {
    run.step({ launch });
    while (!run.atRest && !run.outcome) {
      for (const bird of run.state.awake.map((index) => run.state.birds[index])) {
        if (!flights.has(bird)) flights.set(bird, []);
        flights.get(bird)!.push({ x: bird.x, y: bird.y });
      }
      run.step();
    }
  }
  return { replay: run.work <= REPLAY_LIMITS.work ? run.replay() : '', flights: [...flights.values()] };
}

addEventListener('message', ({ data: level }: MessageEvent<Level>) => {
  const solution = solve(level);
  // Only a win is known to fit in the budget. Any other level may take far longer just to come to rest.
  const win = solution.verdict === 'solved' ? playOut(level, solution.shots) : { replay: '', flights: [] };
  postMessage({ ...solution, ...win } satisfies Answer);
});
