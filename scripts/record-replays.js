// Lets each named game's bot play its cases, and stores the replays with what they must give, and a fingerprint.
// These files are a promise to later releases: record one for a new game or revision, and never record a released one again.
//   node --import tsx scripts/record-replays.js [--force] <tag>...
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { GAMES } from '../src/games/list.ts';
import { CASES, fileOf } from '../tests/fixtures/replays/cases.js';
import { playWithBot } from '../tests/support/bots/index.js';
import { fingerprint } from '../tests/support/fingerprint.js';

/** Long enough for every game to have reached its hardest. */
const BOT_TICKS = 15_000;
const FINGERPRINTS = new URL('../tests/fixtures/replays/fingerprints.json', import.meta.url);

function record(game, settings, index) {
  const options = { seed: `fixture ${index} ✓`, revision: GAMES[game].revision, ...settings };
  const run = playWithBot(game, options, ({ tick }) => tick === BOT_TICKS);
  // The first stays unfinished. In the others the player lets go, which ends the run or the shot.
  while (index && !run.outcome && !run.atRest) run.step();
  return { options, score: run.score, outcome: run.outcome, ticks: run.tick, replay: run.replay(), state: run.state };
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { force: { type: 'boolean' } } });
if (!positionals.length || positionals.some((game) => !Object.hasOwn(CASES, game))) {
  stop(`Name one or more of the games in tests/fixtures/replays/cases.js: ${Object.keys(CASES).join(', ')}.`);
}
for (const game of positionals) {
  const { revision } = GAMES[game];
  const file = new URL(`../tests/fixtures/replays/${fileOf(game, revision)}`, import.meta.url);
  if (existsSync(file) && !values.force)
    stop(`Revision ${revision} of ${game} has its fixtures. If it was never released, pass --force.`);
  const fixtures = CASES[game].map((settings, index) => record(game, settings, index));
  writeFileSync(file, await format(JSON.stringify(fixtures), { parser: 'json', printWidth: 120 }));
  const prints = JSON.parse(readFileSync(FINGERPRINTS, 'utf8'));
  prints[game] = { ...prints[game], [revision]: fingerprint(GAMES[game], CASES[game]) };
  writeFileSync(FINGERPRINTS, `${JSON.stringify(prints, null, 2)}\n`);
  console.log(`${game}: ${fixtures.map(({ score, outcome }) => `${score} ${outcome ?? 'unfinished'}`).join(', ')}`);
}
