import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_INPUT } from '../../../src/engine/input-log.ts';
import { idOfFeat } from '../../../src/run/feats.ts';
import { counterRules, GAME, loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

/** A point a tick, and a chime on every second one. */
const rules = {
  ...counterRules,
  step(state, { quit }, events) {
    if (quit) state.outcome = 'lost';
    else if (++state.score % 2 === 0) events.push({ type: 'chime' });
  },
};
const feats = {
  list: [
    { measure: 'chimes', target: 2 },
    { measure: 'score', target: 10 },
    { measure: 'chimes', target: 20 },
  ],
  start: { chimes: 0 },
  count: (tally) => tally.chimes++,
};

async function open(records, attributes, game) {
  const heard = [];
  const tell = ({ type, feat }) => type === 'feat' && heard.push(idOfFeat(feat));
  const tab = await loadTab(records, { attributes, game: { rules, feats, ...game }, page: { tell } });
  const values = () => tab.lifecycle.feats.all.map(({ value }) => value);
  return { ...tab, heard, values, feats: tab.lifecycle.feats };
}

async function finish(tab, records, ticks) {
  tab.commands.start();
  tab.advance(ticks);
  tab.lose();
  await records.answer();
}

test('a feat is told once, as it is earned, and the result has it with the nearest next one', async () => {
  const records = memoryRecords();
  const tab = await open(records);
  await tab.play(4);
  assert.deepEqual(tab.heard, ['chimes-2']);
  await finish(tab, records, 3);
  assert.deepEqual(tab.feats.justEarned.map(idOfFeat), ['chimes-2']);
  assert.deepEqual(tab.feats.next, { measure: 'score', target: 10, value: 7, isEarned: false });
  await finish(tab, records, 5);
  assert.deepEqual([tab.heard, tab.feats.justEarned], [['chimes-2'], []]);
  assert.deepEqual((await open(records)).values(), [2, 7, 3]);
});

test('a run that is resumed after a reload counts on, and its result still has what it earned before', async () => {
  const records = memoryRecords();
  await (await open(records)).play(30);
  const tab = await open(records);
  await finish(tab, records, 10);
  assert.deepEqual(tab.heard, ['chimes-20']);
  assert.equal(tab.feats.justEarned.length, 3);
});

test('a damaged tally in a saved run counts as none', async () => {
  for (const tally of ['{', '[1]', 'null', '{"chimes":"9"}']) {
    const records = memoryRecords();
    await (await open(records)).play(2);
    Object.values(records.stored.get(`${GAME}/a`).runs)[0].tally = tally;
    const tab = await open(records);
    await finish(tab, records, 6);
    assert.deepEqual(tab.values(), [2, 8, 3]);
  }
});

test('a watched replay earns none, nor does a run that sets no best', async () => {
  const records = memoryRecords();
  const other = await open(memoryRecords(), { storage: 'none' });
  await finish(other, records, 50);
  const tab = await open(records);
  await tab.play(1);
  tab.session.watch(other.session.run.replay());
  while (!tab.session.watcher.ended) tab.session.advance(100, { take: () => NO_INPUT, pace: 1 });
  assert.deepEqual([tab.heard, tab.values()], [[], [0, 1, 0]]);

  const match = await open(memoryRecords(), { storage: 'none' }, { scoring: { counts: () => false } });
  await finish(match, records, 50);
  assert.deepEqual([match.heard, match.values()], [[], [0, 0, 0]]);
});

test('with feats="off" none is shown, told or saved', async () => {
  const records = memoryRecords();
  const tab = await open(records, { feats: 'off' });
  await finish(tab, records, 50);
  assert.deepEqual([tab.heard, tab.feats.all, records.stored.get(`${GAME}/a`).progress], [[], [], {}]);
});

test('a best from before the feats counts, by its score and by its replay, even once it is beaten', async () => {
  const records = memoryRecords();
  await finish(await open(records, {}, { feats: undefined }), records, 12);
  const tab = await open(records);
  assert.deepEqual(tab.values(), [2, 10, 6]);
  await finish(tab, records, 1);
  assert.deepEqual(tab.heard, []);
  assert.deepEqual(records.stored.get(`${GAME}/a`).progress, { 'feat-chimes': 6, 'feat-score': 12 });
});

test('a best that is too high to be believed earns nothing', async () => {
  const records = memoryRecords();
  records.stored.set(`${GAME}/a`, { format: 1, game: GAME, bests: { '{}': { score: 9999, replay: 'damaged' } } });
  assert.deepEqual((await open(records, {}, { scoring: { ceiling: { score: 5000 } } })).values(), [0, 0, 0]);
});

test("Reset progress keeps them while another element's best remains, and no open tab writes them back", async () => {
  const records = memoryRecords();
  const [normal, hard] = [await open(records), await open(records, { difficulty: 'hard' })];
  await finish(hard, records, 4);
  await finish(normal, records, 12);
  assert.equal(normal.lifecycle.progressReset.losses.feats, false);
  normal.lifecycle.progressReset.carryOut();
  await records.answer();
  assert.deepEqual(normal.values(), [2, 10, 6]);

  normal.commands.start();
  const last = await open(records, { difficulty: 'hard' });
  assert.equal(last.lifecycle.progressReset.losses.feats, true);
  last.lifecycle.progressReset.carryOut();
  await records.answer();
  await normal.play(1);
  await finish(normal, records, 1);
  assert.deepEqual((await open(records)).values(), [1, 2, 1]);
});
