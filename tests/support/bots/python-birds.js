import { createRandom, drawBetween } from '../../../src/engine/random.ts';
import { pythonBirdsRules as rules } from '../../../src/games/python-birds/rules/index.ts';

const TRIES = 12;

function scoreAfter(state, launch) {
  const trial = structuredClone(state);
  rules.step(trial, { launch }, []);
  while (!trial.outcome && !rules.atRest(trial)) rules.step(trial, {}, []);
  return trial.score;
}

/**
 * A fair player: it tries a few angles in its head and takes the best, so it wins some levels and loses others.
 * Now and then it launches while another bird is still in the air.
 */
export function createBot(seed) {
  const random = createRandom(String(seed));
  return (run) => {
    const waiting = run.state.birds.some((bird) => !bird.flight);
    if (!waiting || drawBetween(random, 0, run.atRest ? 10 : 600)) return {};
    const angles = Array.from({ length: TRIES }, () => drawBetween(random, -1000, 8000) / 100);
    const scores = angles.map((angle) => scoreAfter(run.state, angle));
    return { launch: angles[scores.indexOf(Math.max(...scores))] };
  };
}
