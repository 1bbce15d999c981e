// The wide search for play that never looks. It takes a few minutes, and gives the same figures on any hardware.
//   node --import tsx bench/blind.ts [--revision 1] [--difficulty easy] [<tag>...]
// It exits with 1 if a game is beaten.
import { parseArgs } from 'node:util';
import { MAX_ANGLE, MIN_ANGLE } from '../src/games/bb-tan/rules/aim.js';
import {
  bestMedian,
  bestShare,
  BOUNDS,
  chaseArena,
  DIFFICULTIES,
  medianRound,
  runnerArena,
} from '../tests/support/arenas.js';
import { searchBlind, type Effort } from '../tests/support/blind.js';

const WIDE: Effort = {
  islands: 8,
  newcomers: 2500,
  population: 32,
  generations: 40,
  trials: 6,
  recordings: 20,
  finals: 201,
};
/** Every whole angle is tried on a few seeds, and the best of them on many. */
const ANGLES = { seeds: 3, finalists: 8, finals: 21 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { revision: { type: 'string' }, difficulty: { type: 'string' } },
});
const revision = values.revision === undefined ? undefined : Number(values.revision);
const difficulties = DIFFICULTIES.filter((name) => name === (values.difficulty ?? name));

function report(line: string, holds: boolean): void {
  console.log(`${line}: ${holds ? 'holds' : 'BEATEN'}`);
  if (!holds) process.exitCode = 1;
}

function searchEarthChase(): void {
  for (const difficulty of difficulties) {
    const found = searchBlind(chaseArena(difficulty, revision), WIDE);
    const [median, { score, macro }] = [bestMedian(found), found.highest];
    const holds = median <= BOUNDS.chase.median && score < BOUNDS.chase.highest;
    report(
      `earth-chase, ${difficulty}, ${found.runs} runs: best median ${median / 10} s, longest ${score / 10} s`,
      holds,
    );
    if (!holds) console.log(JSON.stringify(macro));
  }
}

function searchTheRunner(): void {
  for (const difficulty of difficulties) {
    const found = searchBlind(runnerArena(difficulty, revision), WIDE);
    const { score } = BOUNDS.runner;
    const share = bestShare(found, score);
    const figures = `best median ${bestMedian(found)}, reaches ${score} on ${(100 * share).toFixed(1)}% of seeds`;
    report(`the-runner, ${difficulty}, ${found.runs} runs: ${figures}`, share <= BOUNDS.runner.share);
  }
}

function searchBbTan(): void {
  const ranked = (angles: number[], seeds: number): { angle: number; round: number }[] =>
    angles.map((angle) => ({ angle, round: medianRound(angle, seeds, revision) })).sort((a, b) => b.round - a.round);
  const all = Array.from({ length: MAX_ANGLE - MIN_ANGLE + 1 }, (_, index) => MIN_ANGLE + index);
  const finalists = ranked(all, ANGLES.seeds).slice(0, ANGLES.finalists);
  const [{ angle, round }] = ranked(
    finalists.map((finalist) => finalist.angle),
    ANGLES.finals,
  );
  report(`bb-tan, easy, ${all.length} angles: best median round ${round}, at ${angle}°`, round <= BOUNDS.bbTan.round);
}

const SEARCHES: Record<string, () => void> = {
  'earth-chase': searchEarthChase,
  'the-runner': searchTheRunner,
  'bb-tan': searchBbTan,
};
if (!difficulties.length || positionals.some((tag) => !Object.hasOwn(SEARCHES, tag))) {
  console.error(`The games are ${Object.keys(SEARCHES).join(', ')}, and the difficulties ${DIFFICULTIES.join(', ')}.`);
  process.exit(1);
}
for (const tag of positionals.length ? positionals : Object.keys(SEARCHES)) SEARCHES[tag]();
