// Runs in several tabs that share one save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GAME, openTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

const TABS = [0, 1, 2];
const step = (type, fields) => fc.record({ type: fc.constant(type), tab: fc.constantFrom(...TABS), ...fields });

/** Stores a game of so many ticks as another page would, later than all that is there. */
async function playElsewhere(records, ticks) {
  const elsewhere = memoryRecords();
  await openTab(elsewhere).play(ticks);
  const record = elsewhere.stored.get(`${GAME}/a`);
  for (const run of Object.values(record.runs)) Object.assign(run, { id: 'another page', at: run.at + 1 });
  records.stored.set(`${GAME}/a`, record);
}

const storedTicks = (records) => Object.values(records.stored.get(`${GAME}/a`).runs).map(({ ticks }) => ticks);

test('whichever tabs play, pause, leave, reload and import old copies, the game is never rolled back', async () => {
  const steps = fc.oneof(
    step('play', { ticks: fc.nat(5) }),
    step('menu'),
    step('reload'),
    step('export'),
    step('import'),
  );
  const property = fc.asyncProperty(fc.array(steps, { maxLength: 14, size: 'max' }), async (script) => {
    const records = memoryRecords();
    await openTab(records).play(1);
    const tabs = TABS.map(() => openTab(records));
    await records.answer();
    let played = 1;
    let copy = Promise.resolve(JSON.stringify({ format: 1, game: GAME }));
    for (const { type, tab, ticks } of script) {
      if (type === 'play') (await tabs[tab].play(ticks), (played += ticks));
      if (type === 'menu') tabs[tab].commands.returnToMenu();
      if (type === 'reload') tabs[tab] = openTab(records);
      if (type === 'export') copy = tabs[tab].lifecycle.exportSave();
      if (type === 'import') void tabs[tab].lifecycle.importSave(await copy);
      await records.answer();
    }
    const { session, lifecycle } = openTab(records);
    await records.answer();
    assert.deepEqual(
      [session.run.tick, lifecycle.currentBest.score, lifecycle.currentBest.isNew],
      [played, played, true],
    );
  });
  await fc.assert(property, { seed: 13, numRuns: 120 });
});

test('a new game that was never played gives way to one that another tab has played', async () => {
  const records = memoryRecords();
  const tab = openTab(records);
  await records.answer();
  await playElsewhere(records, 7);
  tab.commands.start();
  await records.answer();
  assert.deepEqual([tab.session.screen, tab.session.run.tick], ['paused', 7]);
});

for (const ticks of [2, 200]) {
  test(`a resumed game gives way to another tab's later one, though ${ticks} ticks pass before storage answers`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: 1000 });
    const records = memoryRecords();
    const tab = openTab(records);
    await tab.play(3);
    await playElsewhere(records, 7);
    t.mock.timers.setTime(2000);
    tab.commands.resume();
    tab.advance(ticks);
    await records.answer();
    assert.deepEqual([tab.session.screen, tab.session.run.tick, storedTicks(records)], ['paused', 7, [7]]);
  });
}

test('a game that is played and paused before storage answers follows one that has ended there', async () => {
  const records = memoryRecords();
  const earlier = openTab(records);
  await earlier.play(7);
  earlier.commands.discardRun();
  await records.answer();
  const tab = openTab(records);
  tab.commands.start();
  tab.advance(2);
  tab.session.pause();
  await records.answer();
  assert.deepEqual(storedTicks(records), [2]);
});

test('a new game that the page holds gives way to a saved one that is read meanwhile', async () => {
  const records = memoryRecords();
  await playElsewhere(records, 7);
  let grant;
  const ask = ({ waitUntil }) => (waitUntil(new Promise((resolve) => (grant = resolve))), true);
  const tab = openTab(records, { page: { ask } });
  tab.commands.start();
  await records.answer();
  grant({});
  await records.answer();
  assert.deepEqual([tab.session.screen, tab.session.run.tick, storedTicks(records)], ['paused', 7, [7]]);
});

for (const screen of ['paused', 'playing']) {
  test(`a save that is erased while ${screen} stays empty when its key is left`, async () => {
    const records = memoryRecords();
    const tab = openTab(records);
    await tab.play(3);
    if (screen === 'playing') (tab.commands.resume(), await records.answer(), tab.advance(2));
    void tab.lifecycle.clearSave();
    await tab.set({ saveKey: 'b' });
    await tab.set({ saveKey: 'a' });
    assert.deepEqual([tab.session.screen, tab.lifecycle.currentBest.score, records.stored.size], ['menu', 0, 0]);
  });
}

test("a key's run comes back paused each time that the key does", async () => {
  const records = memoryRecords();
  await playElsewhere(records, 7);
  const tab = openTab(records);
  await records.answer();
  await tab.set({ saveKey: 'b' });
  assert.equal(tab.session.screen, 'menu');
  await tab.set({ saveKey: 'a' });
  assert.deepEqual([tab.session.screen, tab.session.run?.tick], ['paused', 7]);
});

test("importing a save's own export changes nothing, however many runs were dropped beside a paused one", async () => {
  const records = memoryRecords();
  await openTab(records).play(3);
  for (let seed = 0; seed < 25; seed++) {
    const tab = openTab(records, { attributes: { seed: `${seed}` } });
    await tab.play(1);
    tab.commands.discardRun();
  }
  const { lifecycle, session } = openTab(records);
  const exported = lifecycle.exportSave();
  await records.answer();
  const before = structuredClone(records.stored);
  void lifecycle.importSave(await exported);
  await records.answer();
  assert.deepEqual(records.stored, before);
  assert.match(JSON.stringify([...before]), /"state"/);
  assert.equal(session.run.tick, 3);
});

test('after a reset in another tab, the next score is a new best', async () => {
  const records = memoryRecords();
  const [tab, other] = [openTab(records), openTab(records)];
  await tab.play(6);
  tab.commands.discardRun();
  await records.answer();
  void other.lifecycle.clearSave();
  await records.answer();
  await tab.play(3);
  assert.deepEqual([tab.lifecycle.currentBest.score, tab.lifecycle.currentBest.isNew], [3, true]);
  assert.equal(records.stored.get(`${GAME}/a`).bests['{}'].score, 3);
});

test("Play gives today's daily game, though one begun before midnight can be finished", async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2031-03-04T23:59:00') });
  const records = memoryRecords();
  await openTab(records, { attributes: { seed: 'daily' } }).play(3);
  const reopen = async (time) => {
    t.mock.timers.setTime(Date.parse(time));
    const tab = openTab(records, { attributes: { seed: 'daily' } });
    await records.answer();
    return tab;
  };
  const soon = await reopen('2031-03-05T00:02:00');
  assert.equal(soon.session.run.seed, 'daily-2031-03-04');
  const later = await reopen('2031-03-09T12:00:00');
  assert.equal(later.session.screen, 'menu');
  soon.commands.returnToMenu();
  soon.commands.start();
  assert.equal(soon.session.run.seed, 'daily-2031-03-09');
  await records.answer();
});
