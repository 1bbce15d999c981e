// Run with `node --import tsx bench/replays.js`. It exits with 1 if Blappy Fird misses its targets.
import { readReplay, REPLAY_LIMITS, writeReplay } from '../src/engine/replay.ts';
import { CAMPAIGN_IDS } from '../src/games/python-birds/rules/campaign.ts';
import { createRun, verifyReplay } from '../src/rules.ts';
import { BOTS, playWithBot } from '../tests/support/bots/index.js';

const TEN_MINUTES_MS = 600_000;
const REPEATS = 9;
const TARGET = { game: 'blappy-fird', bytes: 4000, timesRealTime: 10_000 };

const playedMs = (run) => run.tick * run.rules.tickMs;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Processor time, which other programs on the machine disturb less than they do the clock. */
function medianMs(work, repeats = REPEATS) {
  const times = Array.from({ length: repeats }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return times.sort((a, b) => a - b)[repeats >> 1];
}

/** Ten minutes of a bot's play, in as many runs as that takes. */
function tenMinutesOf(game) {
  const runs = [];
  for (let left = TEN_MINUTES_MS; left > 0; left -= playedMs(runs.at(-1))) {
    const level = game === 'python-birds' ? 1 + (runs.length % CAMPAIGN_IDS.length) : undefined;
    runs.push(playWithBot(game, { seed: `bench-${runs.length}`, level }, (run) => playedMs(run) >= left));
  }
  return runs;
}

function measure(game) {
  const runs = tenMinutesOf(game);
  const texts = runs.map((run) => run.replay());
  const ms = medianMs(() => {
    texts.forEach((text, index) => {
      if (verifyReplay(text).score !== runs[index].score) throw new Error(`A replay of ${game} did not verify.`);
    });
  });
  const share = (amounts, limit) => +((100 * sum(amounts)) / limit).toFixed(2);
  return {
    runs: runs.length,
    bytes: sum(texts.map((text) => text.length)),
    timesRealTime: Math.round(sum(runs.map(playedMs)) / ms),
    '% of work limit': share(
      runs.map((run) => run.work),
      REPLAY_LIMITS.work,
    ),
  };
}

/** 10,000 balls, shot nearly level so that they stay up, for a tenth of the work that a replay may ask for. */
function heavyReplay() {
  const run = createRun('bb-tan', { seed: 'bench', balls: 10_000 });
  while (!run.outcome && run.work < REPLAY_LIMITS.work / 10) run.step(run.atRest ? { launch: 10 } : undefined);
  return run.replay();
}

const results = Object.fromEntries(Object.keys(BOTS).map((game) => [game, measure(game)]));
console.log('Ten minutes of play');
console.table(results);

const heavy = heavyReplay();
const pastLimit = writeReplay({ ...readReplay(heavy), work: REPLAY_LIMITS.work + 1 });
const oversized = heavy.padEnd(50_000_000, 'A');
const timed = (text, expected, repeats) => {
  let verdict;
  const ms = medianMs(() => (verdict = verifyReplay(text, expected)), repeats);
  return { verdict: verdict.reason ?? 'valid', ms: +ms.toFixed(3) };
};
console.log(`A replay of ${readReplay(heavy).work} units of work`);
console.table({
  'with nothing expected': timed(heavy, undefined, 1),
  'where the default settings are expected': timed(heavy, { game: 'bb-tan' }),
  'claiming work past the limit': timed(pastLimit),
  'padded to 50 MB': timed(oversized),
});

/** The time that a unit of work takes to verify, in a run that shoots at one angle for up to a fortieth of the limit. */
function unitCost(game, settings, launch) {
  const run = createRun(game, { seed: 'bench', ...settings });
  const shoots = () => run.atRest || run.tick < settings.level?.birds.length;
  while (!run.outcome && run.work < REPLAY_LIMITS.work / 40) run.step(shoots() ? { launch } : undefined);
  const text = run.replay();
  return { work: run.work, ns: Math.round((1e6 * medianMs(() => verifyReplay(text), 3)) / run.work) };
}

const springs = (birds, count, x) => ({
  level: {
    interval: 100,
    birds: Array(birds).fill(['split', 0, 199]),
    pigs: [[900, 1]],
    obstacles: Array(count).fill([x, 100, 'spring']),
  },
});
console.log('A unit of work, in plain replays and in those that are built to be dear');
console.table({
  'bb-tan, from one ball': unitCost('bb-tan', { difficulty: 'easy' }, 12),
  'bb-tan, 10,000 balls': unitCost('bb-tan', { balls: 10_000 }, 10),
  'bb-tan, 10,000 balls, full rows': unitCost('bb-tan', { balls: 10_000, blockChance: 1 }, 80),
  'python-birds, 700 springs, missed': unitCost('python-birds', springs(3, 700, 500), 90),
  'python-birds, 700 springs, all hit': unitCost('python-birds', springs(3, 700, 0), 90),
  'python-birds, 998 birds, one spring': unitCost('python-birds', springs(998, 1, 0), 90),
});

const { bytes, timesRealTime } = results[TARGET.game];
const met = bytes < TARGET.bytes && timesRealTime >= TARGET.timesRealTime;
console.log(
  `${TARGET.game}: under ${TARGET.bytes} bytes, at ${TARGET.timesRealTime} times real time: ${met ? 'met' : 'MISSED'}`,
);
process.exitCode = met ? 0 : 1;
