import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME, loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

const recordIn = (records) => JSON.parse(JSON.stringify(records.stored.get(`${GAME}/a`) ?? {}));
const bestsIn = (records) => Object.keys(recordIn(records).bests ?? {});

async function playIn(records, attributes) {
  const tab = await loadTab(records, { attributes });
  await tab.play(3);
  return tab;
}

async function reset({ lifecycle }, records) {
  lifecycle.progressReset.carryOut();
  await records.answer();
}

for (const attributes of [{ difficulty: 'hard' }, { speed: 2 }, { difficulty: 'easy', goal: 2 }]) {
  test(`an element with ${JSON.stringify(attributes)} erases its own part, and none of the plain game's`, async () => {
    const records = memoryRecords();
    const other = await playIn(records, attributes);
    const ownPart = recordIn(records);
    // The other element has not read what this one saves.
    await playIn(records);
    const expected = recordIn(records);
    for (const table of ['bests', 'progress', 'runs']) {
      for (const key of Object.keys(ownPart[table])) delete expected[table][key];
    }
    await reset(other, records);
    assert.deepEqual(recordIn(records), expected);
    assert.deepEqual(bestsIn(records), ['{}']);
  });
}

test('the best at each speed that the player chose goes, also one that only another tab knows of', async () => {
  const records = memoryRecords();
  const [first, second] = [await playIn(records), await loadTab(records)];
  second.commands.discardRun();
  second.lifecycle.choices.choose({ speed: 0.75 });
  await second.play(2);
  assert.equal(bestsIn(records).length, 2);
  await reset(first, records);
  assert.deepEqual(bestsIn(records), []);
});

test('another tab does not bring back what was erased, as it goes on saving', async () => {
  const records = memoryRecords();
  const plain = await playIn(records);
  const hard = await playIn(records, { difficulty: 'hard' });
  await reset(plain, records);
  await hard.play(3);
  assert.deepEqual(recordIn(records).bests, {
    '{"difficulty":"hard"}': { score: 6, replay: hard.session.run.replay() },
  });
});

test('while storage is off, the rest of what is in memory stays, and is stored later', async () => {
  const records = memoryRecords();
  const tab = await playIn(records, { storage: 'none' });
  tab.commands.saveForLater();
  await tab.set({ difficulty: 'hard' });
  await tab.play(2);
  await reset(tab, records);
  await tab.set({ storage: 'indexeddb' });
  assert.deepEqual(bestsIn(records), ['{}']);
});

test('the losses are the best, the unfinished run and the prize, and none are left afterwards', async () => {
  const records = memoryRecords();
  const tab = await playIn(records, { goal: 2 });
  const { progressReset } = tab.lifecycle;
  const none = { label: undefined, bests: [], run: false, prize: false, streak: 0, feats: false };
  assert.deepEqual(progressReset.losses, { ...none, bests: [{ score: 3, speed: 1 }], run: true, prize: true });
  await reset(tab, records);
  assert.deepEqual(progressReset.losses, none);
});
