// Whether `work` tracks what falling costs in Python Birds: processor time for a unit, against a classic shot's.
import { Run } from '../src/engine/run.js';
import { pythonBirdsRules } from '../src/games/python-birds/rules/index.js';
import type { Level } from '../src/games/python-birds/rules/level.js';

const REPEATS = 5;
/** Each sample is at least this much work, so that it outlasts the clock's grain. */
const SAMPLE_WORK = 5_000_000;
const MAX_RATIO = 3;

type Shape = (index: number) => Level['obstacles'][number];

const wall: Shape = (index) => [
  30 + 4 * (index % 40) + 2 * (Math.floor(index / 40) % 2),
  90 + 4 * Math.floor(index / 40),
];
const SHAPES: Record<string, Shape> = {
  wall,
  rain: (index) => [30 + ((index * 37) % 900), 20 + ((index * 61) % 900), 'stone'],
  heap: () => [30, 200],
  'one over many': (index) => (index ? [30 + 4 * (index % 200), 2 + 4 * Math.floor(index / 200)] : [20, 900]),
};

function nanosecondsPerUnit(shape: Shape, actors: number, gravity: boolean): number {
  const obstacles = Array.from({ length: actors - 2 }, (_, index) => shape(index));
  const level = { gravity, interval: 3, birds: [['yellow', 3, 6]], pigs: [[-900, 2]], obstacles };
  const samples = Array.from({ length: REPEATS }, () => {
    let [work, microseconds] = [0, 0];
    while (work < SAMPLE_WORK) {
      const run = new Run(pythonBirdsRules, 'bench', { level });
      const start = process.cpuUsage();
      // A classic level has only its bird to move, and one with gravity is left to its pieces.
      run.step(gravity ? {} : { launch: 100 });
      while (!run.atRest && !run.outcome && run.work < SAMPLE_WORK) run.step();
      const { user, system } = process.cpuUsage(start);
      microseconds += user + system;
      work += run.work;
    }
    return (1000 * microseconds) / work;
  });
  return samples.sort((a, b) => a - b)[REPEATS >> 1];
}

const classic = nanosecondsPerUnit(wall, 1000, false);
const ratios = Object.entries(SHAPES).map(([name, shape]) => {
  const ratioAt = (actors: number): number => +(nanosecondsPerUnit(shape, actors, true) / classic).toFixed(2);
  return { name, '100 actors': ratioAt(100), '1,000 actors': ratioAt(1000) };
});
console.log(`The time for a unit of work, where a classic shot's ${classic.toFixed(1)} ns is 1`);
console.table(ratios);
const met = ratios.every((row) => Math.max(row['100 actors'], row['1,000 actors']) <= MAX_RATIO);
console.log(`At most ${MAX_RATIO}: ${met ? 'met' : 'MISSED'}`);
process.exitCode = met ? 0 : 1;
