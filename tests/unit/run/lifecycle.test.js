import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { GAME, loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

const recordIn = (records) => records.stored.get(`${GAME}/a`);

async function exportOf({ lifecycle }, records) {
  const text = lifecycle.exportSave();
  await records.answer();
  return text;
}

describe('game over', () => {
  test('saves the run, then shows the end, and last tells the page', async () => {
    const log = [];
    const note = (who) => (event) => {
      if (event.type === 'saved' || event.type === 'over') log.push(`${event.type} to ${who}`);
    };
    const tab = await loadTab(memoryRecords(), { show: note('player'), page: { tell: note('page') } });
    tab.commands.start();
    tab.advance(3);
    tab.lose();
    assert.deepEqual(log, ['saved to player', 'saved to page', 'over to player', 'over to page']);
  });

  test('gives the page a result whose best includes this run, with no run left to resume', async () => {
    const seen = [];
    const tell = ({ type, result }) => type === 'over' && seen.push([result, tab.lifecycle.hasSavedRun]);
    const tab = await loadTab(memoryRecords(), { page: { tell } });
    for (const ticks of [5, 2]) {
      await tab.play(ticks);
      tab.commands.resume();
      tab.lose();
    }
    const facts = seen.map(([{ score, best, outcome, ticks }, resumes]) => [score, best, outcome, ticks, resumes]);
    assert.deepEqual(facts, [
      [5, 5, 'lost', 6, false],
      [2, 5, 'lost', 3, false],
    ]);
  });

  test("lets the page's listener start the next run, which is played against the new best", async () => {
    const records = memoryRecords();
    const tab = await loadTab(records, { page: { tell: ({ type }) => type === 'over' && tab.commands.start() } });
    tab.commands.start();
    tab.advance(4);
    tab.lose();
    await records.answer();
    const { session, currentBest } = tab.lifecycle;
    assert.deepEqual([session.screen, session.run.tick, currentBest.before], ['playing', 0, 4]);
    assert.equal(recordIn(records).bests['{}'].score, 4);
  });

  test('sets no best for a run that does not count', async () => {
    const tab = await loadTab(memoryRecords(), { game: { scoring: { counts: () => false } } });
    tab.commands.start();
    tab.advance(4);
    tab.lose();
    assert.deepEqual([tab.lifecycle.currentBest.score, tab.lifecycle.currentBest.isNew], [0, false]);
  });
});

describe('the ways back to the menu', () => {
  for (const [way, lasting, resumes] of [
    ['discardRun', true, false],
    ['saveForLater', false, true],
    ['returnToMenu', true, true],
    ['returnToMenu', false, false],
  ]) {
    test(`${way} ${resumes ? 'keeps' : 'drops'} the run of a ${lasting ? 'lasting' : 'short'} game, and keeps its score`, async () => {
      const records = memoryRecords();
      const tab = await loadTab(records, { game: { lasting } });
      await tab.play(3);
      tab.commands[way]();
      await records.answer();
      assert.deepEqual([tab.session.screen, tab.lifecycle.currentBest.score], ['menu', 3]);
      tab.commands.start();
      assert.equal(tab.session.run.tick, resumes ? 3 : 0);
    });
  }
});

describe('the run in hand', () => {
  test('is saved every second and a half of play', async () => {
    const records = memoryRecords();
    const tab = await loadTab(records);
    tab.commands.start();
    tab.advance(140);
    await records.answer();
    assert.equal(recordIn(records), undefined);
    tab.advance(20);
    await records.answer();
    assert.equal(Object.values(recordIn(records).runs)[0].ticks, 151);
  });

  test('comes back only to an element with the same settings and seed', async () => {
    const records = memoryRecords();
    await (await loadTab(records, { attributes: { seed: 'a' } })).play(3);
    const screenWith = async (attributes) => (await loadTab(records, { attributes })).session.screen;
    for (const other of [{ seed: 'b' }, { seed: '' }, { difficulty: 'hard' }, { speed: 2 }, { goal: 9 }]) {
      assert.equal(await screenWith({ seed: 'a', ...other }), 'menu', JSON.stringify(other));
    }
    assert.equal(await screenWith({ seed: 'a' }), 'paused');
  });

  test('comes back from its replay if its cached state was altered', async () => {
    const records = memoryRecords();
    await (await loadTab(records)).play(3);
    for (const run of Object.values(recordIn(records).runs)) run.state = '{"score":999999}';
    assert.deepEqual((await loadTab(records)).session.run.state, { score: 3, outcome: null });
  });

  test('wins the prize of the game that it began as', async () => {
    const tab = await loadTab(memoryRecords(), { attributes: { goal: 3 } });
    await tab.play(2);
    assert.equal(tab.lifecycle.prize.isWon, false);
    await tab.set({ seed: 'other' });
    await tab.play(1);
    assert.equal(tab.lifecycle.prize.isWon, false);
    await tab.set({ seed: '' });
    assert.equal(tab.lifecycle.prize.isWon, true);
  });
});

describe('an import', () => {
  test('takes the newer of two copies of a run', async () => {
    const [source, target] = [memoryRecords(), memoryRecords()];
    const tab = await loadTab(source);
    await tab.play(2);
    const older = await exportOf(tab, source);
    await tab.play(3);
    const newer = await exportOf(tab, source);
    const { lifecycle } = await loadTab(target, { attributes: { difficulty: 'hard' } });
    for (const text of [newer, older]) void lifecycle.importSave(text);
    await target.answer();
    assert.equal((await loadTab(target)).session.run.tick, 5);
  });
});

test("Reset progress erases all but the player's settings", async () => {
  const records = memoryRecords();
  const tab = await loadTab(records);
  tab.lifecycle.choices.choose({ muted: true });
  await tab.play(3);
  tab.lifecycle.progressReset.carryOut();
  await records.answer();
  const { bests, runs, choices } = recordIn(records);
  assert.deepEqual([tab.session.screen, bests, runs, choices], ['menu', {}, {}, { muted: true }]);
});
