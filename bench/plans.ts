// Prints the table of docs/testing-your-page.md: how often the search reaches a score, and its processor time.
import { rulesAt, type Rules } from '../src/engine/rules.js';
import { Run } from '../src/engine/run.js';
import { GAMES } from '../src/games/list.js';
import { CAMPAIGN_IDS } from '../src/games/python-birds/rules/campaign.js';
import { botFor } from '../src/testing/bots.js';
import { planLoss } from '../src/testing/plan-loss.js';
import { planScore } from '../src/testing/plan-score.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'];

/** Runs with a seed each, which take every difficulty under every revision in turn. */
function seeded(tag: string, count: number): Run[] {
  const newest = GAMES[tag as keyof typeof GAMES] as Rules;
  return Array.from({ length: count }, (_, index) => {
    const rules = rulesAt(newest, 1 + (Math.floor(index / DIFFICULTIES.length) % newest.revision));
    return new Run(rules, `seed-${index}`, { difficulty: DIFFICULTIES[index % DIFFICULTIES.length] });
  });
}

function measure<Played extends Run>(runs: Played[], label: string | number, scoreFor: (run: Played) => number): void {
  const added: number[] = [];
  const times = runs.map((run) => {
    const bot = botFor(run.rules);
    const before = process.cpuUsage();
    const plan = planScore(run, bot, scoreFor(run));
    const ms = process.cpuUsage(before).user / 1000;
    for (const input of 'inputs' in plan ? plan.inputs : []) run.step(input);
    const { score } = run;
    for (const input of run.outcome ? [] : planLoss(run, bot)!) run.step(input);
    if (score >= scoreFor(run)) added.push(run.score - score);
    return Math.ceil(ms);
  });
  times.sort((a, b) => a - b);
  const reached = `${added.length} of ${runs.length}`;
  const cells = [runs[0].rules.game, label, reached, times[times.length >> 1], times.at(-1), Math.max(...added)];
  console.log(`| ${cells.join(' | ')} |`);
}

const SCORES = {
  'blappy-fird': [10, 2500],
  'the-runner': [300, 30_000],
  'earth-chase': [300, 30_000],
  'bb-tan': [300, 30_000],
};
for (const [tag, [usual, high]] of Object.entries(SCORES)) {
  measure(seeded(tag, 900), usual, () => usual);
  measure(seeded(tag, 18), high, () => high);
}
const levels = CAMPAIGN_IDS.map((_, index) => new Run(GAMES['python-birds'], '', { level: index + 1 }));
// Each level has two birds more than its shortest win needs.
measure(levels, 'Three stars', ({ state }) => 1000 * (state.pigs.length + 2));
