// Players who take the risks that some feats ask for.
import { createBot as createFlier } from './blappy-fird.js';

/** Drops almost into the sea before the first pillar of <blappy-fird>, and then plays well. */
export function createSkimmer() {
  const bot = createFlier();
  let hasSkimmed = false;
  return (run) => {
    if (hasSkimmed) return bot(run);
    hasSkimmed = run.state.bird.y > 405;
    return { hop: hasSkimmed };
  };
}

/** Jumps the flies of <the-runner> too, and dives once each enemy is behind it. */
export function createDaredevil() {
  return ({ state: { enemies, player, speed } }) => {
    const enemy = enemies.find(({ stage }) => stage !== 'passed');
    const ticksAway = enemy ? (enemy.x - 74) / speed : Infinity;
    return player.lift ? { duck: ticksAway > 20 } : { jump: ticksAway <= 15 };
  };
}
