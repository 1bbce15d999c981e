import { createRandom, draw } from '../../src/engine/random.ts';
import { bbTanRules } from '../../src/games/bb-tan/rules/index.ts';
import { block, runOn, setInFlight } from '../../tests/support/bb-tan.js';

export const { tickMs } = bbTanRules;
const SPEED = 0.3;
export const RADIUS = 1 / 8;
const REPEATS = 5;

/** Fifty blocks that never break. Ten of them make a floor, so that no ball ever lands. */
export function createScene(ballCount) {
  const random = createRandom('bench');
  const cells = Array.from({ length: 110 }, (_, cell) => ({ cell, lot: draw(random) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ cell }) => [cell % 10, Math.floor(cell / 10)]);
  const floor = Array.from({ length: 10 }, (_, column) => [column, 11]);
  const blocks = [...cells.splice(0, 40), ...floor].map(([column, row]) => block(column, row, 1e9));
  const balls = Array.from({ length: ballCount }, (_, i) => {
    const [column, row] = cells[i % cells.length];
    const radians = draw(random) * 2 * Math.PI;
    const [x, y] = [column + 0.2 + draw(random) * 0.6, row + 0.2 + draw(random) * 0.6];
    return { x, y, vx: Math.cos(radians) * SPEED, vy: Math.sin(radians) * SPEED };
  });
  return { blocks, balls };
}

/** The least processor time of a few tries, in ms a tick. `prepare` gives a function that plays one tick. */
export function timeTick(prepare, ticks) {
  let least = Infinity;
  for (let i = 0; i < REPEATS; i++) {
    const step = prepare();
    const start = process.cpuUsage();
    for (let tick = 0; tick < ticks; tick++) step();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000 / ticks);
  }
  return least;
}

export function ours({ blocks, balls }) {
  const run = runOn({ blocks });
  setInFlight(run, balls);
  return () => run.step();
}
