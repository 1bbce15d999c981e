// Each game's feats, earned by bots through the same lifecycle that the element has.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { NO_INPUT } from '../../../src/engine/input-log.ts';
import { GAMES } from '../../../src/games/list.ts';
import { Course } from '../../../src/games/python-birds/ui/course.ts';
import { LOOKS } from '../../../src/render/looks.ts';
import { idOfFeat } from '../../../src/run/feats.ts';
import { BOTS } from '../../support/bots/index.js';
import { createDaredevil, createSkimmer } from '../../support/bots/show-offs.js';
import { loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';
import { RELEASED } from '../../support/released.js';

const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}.json`, import.meta.url), 'utf8');
const CAMPAIGN = Object.values(JSON.parse(fixture('python-birds/campaign')));
const FEATS = {};
for (const tag of RELEASED) FEATS[tag] = (await import(`../../../src/games/${tag}/feats.ts`)).feats;

/** Python Birds saves its stars through its course of levels, which is wired here as its element does. */
async function open(tag) {
  const heard = [];
  let course;
  const tab = await loadTab(memoryRecords(), {
    game: { rules: GAMES[tag], feats: FEATS[tag] },
    attributes: { storage: 'none' },
    plan: () => course?.next() ?? {},
    show: ({ type, run }) => type === 'events' && run.events.forEach((event) => course?.react(event, run.state)),
    page: { tell: ({ type, feat }) => type === 'feat' && heard.push(idOfFeat(feat)) },
  });
  if (tag === 'python-birds') {
    const page = { attributes: { level: null, levelSrc: '', goal: null } };
    course = new Course({ play: tab.session, progress: tab.lifecycle.progress, page });
    course.refresh();
  }
  async function play(seed, bot, ticks = Infinity) {
    await tab.set({ seed });
    tab.commands.restart();
    const { run } = tab.session;
    const driver = { take: () => bot(run) ?? NO_INPUT, pace: 1 };
    while (!run.outcome && run.tick < ticks) tab.session.advance(run.rules.tickMs, driver);
  }
  return { ...tab, heard, play };
}

const shooter =
  ([...shots]) =>
  (run) =>
    run.atRest || !run.tick ? { launch: shots.shift() } : undefined;

/** By tag: the runs, each a seed, a bot and the ticks that it plays for, which together earn every feat. */
const CAREERS = {
  'blappy-fird': [
    ['a', createSkimmer(), 200],
    ['b', BOTS['blappy-fird'](), 20_000],
  ],
  'the-runner': [
    ['a', createDaredevil(), 1500],
    ['b', BOTS['the-runner']('b'), 12_700],
  ],
  'python-birds': CAMPAIGN.map(({ shots }) => ['any', shooter(shots)]),
  'bb-tan': [['s2', BOTS['bb-tan']('s2')]],
  'earth-chase': [['s0', BOTS['earth-chase'](), 14_000]],
};

for (const tag of RELEASED) {
  describe(tag, () => {
    const { list } = FEATS[tag];

    test('has ten feats, each with a text, and every look among them', async () => {
      const { strings } = await import(`../../../src/games/${tag}/strings.ts`);
      assert.equal(new Set(list.map(idOfFeat)).size, 10);
      assert.deepEqual(
        list.flatMap(({ look }) => look ?? []),
        Object.keys(LOOKS),
      );
      for (const { measure, target } of list) {
        const text = strings[`${measure}Feat`];
        assert.equal(text.includes('{count}'), target > 1, text);
        assert.doesNotMatch(
          text,
          /bird|pig|snail|flies|pillar|tree|bomb|\bsea\b/i,
          'A page may have replaced the figure.',
        );
      }
    });

    test('a bot earns every feat, and each is told once', async () => {
      const tab = await open(tag);
      for (const run of CAREERS[tag]) await tab.play(...run);
      assert.deepEqual(tab.heard.sort(), list.map(idOfFeat).sort());
    });

    test('a player who does next to nothing earns nothing', async () => {
      const tab = await open(tag);
      const inputs = { 'python-birds': { launch: -80 }, 'bb-tan': { launch: 90, recall: true } };
      await tab.play('idle', () => inputs[tag]);
      assert.deepEqual(tab.heard, []);
    });
  });
}

test('the saves of both releases count towards the feats, and opening them changes nothing', async () => {
  const progressOf = async (tag, folder) => {
    const { lifecycle } = await open(tag);
    const text = fixture(`saves/${folder}${tag}`);
    await lifecycle.importSave(text);
    assert.deepEqual(JSON.parse(await lifecycle.exportSave()).progress, JSON.parse(text).progress);
    return Object.fromEntries(lifecycle.feats.all.map(({ measure, value }) => [measure, value]));
  };
  for (const folder of ['', 'a55a387/']) {
    const expected = JSON.parse(fixture(`saves/${folder}expected`));
    for (const tag of RELEASED.filter((tag) => tag !== 'python-birds')) {
      assert.equal((await progressOf(tag, folder)).score, expected[tag].best, tag);
    }
    const { wins, aces, stars, levels } = await progressOf('python-birds', folder);
    assert.deepEqual({ wins, aces, stars, levels }, { wins: 1, aces: 1, stars: 3, levels: 1 });
  }
});
