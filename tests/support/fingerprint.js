import { createHash } from 'node:crypto';
import { createRandom, draw, drawBetween } from '../../src/engine/random.ts';
import { Run } from '../../src/engine/run.ts';

/** Python Birds has gained cases, of levels that its first release could not play, after these. */
const MOST_CASES = 5;
const SEEDS = 2;
/** Long enough for every game to have reached its hardest. */
const TICKS = 14_000;
const STATE_EVERY_TICKS = 100;

/**
 * A hash of all that some rules do with each of these settings, under seeded inputs. A stored replay shows one good
 * player's path. This also blunders, and plays on after each loss, so it meets the rules that such a player avoids.
 */
export function fingerprint(rules, allCases) {
  const cases = allCases.slice(0, MOST_CASES);
  const hash = createHash('sha256');
  const actions = Object.entries(rules.actions);
  for (let index = 0; index < SEEDS * cases.length; index++) {
    const start = (seed) => new Run(rules, seed, cases[index % cases.length]).state;
    const random = createRandom(`inputs ${index}`);
    const input = {};
    let state = start(`print ${index}`);
    let work = 0;
    for (let tick = 0; tick < TICKS; tick++) {
      for (const [name, kind] of actions) {
        if (kind === 'angle') input[name] = drawBetween(random, 0, 180);
        else if (kind === 'press') input[name] = draw(random) < 0.002;
        else if (draw(random) < 0.015) input[name] = !input[name];
      }
      // Events only steer sound and particles, and are free to change.
      rules.step(state, input, []);
      work += rules.work?.(state) ?? 0;
      if (tick % STATE_EVERY_TICKS === 0) hash.update(JSON.stringify([state, work]));
      if (!state.outcome) continue;
      hash.update(`${tick}`);
      // A game of turns cannot go on from a lost board.
      if (rules.atRest) state = start(`print ${index} ${tick}`);
      else Object.assign(state, { outcome: null }, 'hit' in state && { hit: null });
    }
  }
  return hash.digest('hex').slice(0, 24);
}
