// A match between its halves, on the lifecycle as the element wires it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { earthChaseRules } from '../../../../src/games/earth-chase/rules/index.ts';
import { Match } from '../../../../src/games/earth-chase/ui/match.ts';
import { loadTab } from '../../../support/lifecycle.js';
import { memoryRecords } from '../../../support/memory-records.js';

async function visit(records, page) {
  const play = {};
  const match = new Match(play, { players: 2 });
  const tab = await loadTab(records, {
    game: { rules: earthChaseRules, ready: true, lasting: false },
    plan: () => match.next(),
    page,
  });
  const { session, commands } = tab;
  Object.defineProperties(play, { run: { get: () => session.run }, note: { get: () => session.note } });
  return {
    ...tab,
    match,
    async playHalf() {
      commands.start();
      await records.answer();
      session.play();
      while (!session.run.outcome) session.advance(50, { take: () => ({ left: true }), pace: 1 });
      await records.answer();
      return session.run;
    },
  };
}

test('the second half has the speed and settings of the first, and a change counts from the next match', async () => {
  const tab = await visit(memoryRecords());
  const first = await tab.playHalf();
  tab.lifecycle.choices.choose({ speed: 0.5 });
  await tab.set({ difficulty: 'easy' });
  assert.deepEqual([(await tab.playHalf()).settings, tab.match.toBeat], [first.settings, first.score]);
  const { speed, difficulty } = (await tab.playHalf()).settings;
  assert.deepEqual([speed, difficulty, tab.match.half], [0.5, 'easy', 0]);
});

test('the second half has the revision of the first, and a page that grants another begins a new match', async () => {
  const grants = [{ revision: 2 }, {}, { revision: 2 }, { revision: 3 }];
  const tab = await visit(memoryRecords(), { ask: ({ waitUntil }) => (waitUntil(grants.shift()), true) });
  const halves = [];
  while (grants.length) halves.push(`${(await tab.playHalf()).revision} in half ${tab.match.half + 1}`);
  assert.deepEqual(halves, ['2 in half 1', '2 in half 2', '2 in half 1', '3 in half 1']);
});

const SLIPS = {
  'on the result': () => {},
  'at Get ready': ({ commands }) => commands.start(),
  'after Exit': ({ commands }) => commands.saveForLater(),
};

for (const [when, slip] of Object.entries(SLIPS)) {
  test(`a reload ${when} comes back to the first half's result, and the match goes on`, async () => {
    const records = memoryRecords();
    const before = await visit(records);
    const { score } = await before.playHalf();
    slip(before);
    await records.answer();
    const tab = await visit(records);
    assert.deepEqual([tab.session.screen, tab.match.swapIsNext], ['over', true]);
    await tab.playHalf();
    assert.equal(tab.match.toBeat, score);
    assert.equal((await visit(records)).session.screen, 'menu');
  });

  test(`End game ${when} ends the match for good`, async () => {
    const records = memoryRecords();
    const tab = await visit(records);
    await tab.playHalf();
    slip(tab);
    tab.commands.returnToMenu();
    await records.answer();
    assert.equal((await visit(records)).session.screen, 'menu');
  });
}

test('after Exit on the result of the first half, Play begins the second', async () => {
  const tab = await visit(memoryRecords());
  const { score } = await tab.playHalf();
  tab.commands.saveForLater();
  await tab.playHalf();
  assert.equal(tab.match.toBeat, score);
});
