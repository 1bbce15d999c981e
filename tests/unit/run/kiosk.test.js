import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

const factsOf = ({ session, lifecycle: { currentBest, prize, choices } }) => ({
  screen: session.screen,
  best: currentBest.score,
  prize: prize.isWon,
  muted: choices.muted,
});
const NEWCOMER = { screen: 'menu', best: 0, prize: false, muted: false };

async function win(tab) {
  tab.lifecycle.choices.choose({ muted: true });
  await tab.play(3);
  assert.deepEqual(factsOf(tab), { screen: 'paused', best: 3, prize: true, muted: true });
}

test("each visitor is a new player, with none of the last one's run, best, prize or choices", async () => {
  const records = memoryRecords();
  const tab = await loadTab(records, { attributes: { kiosk: true, goal: 2, muted: false } });
  await win(tab);
  tab.lifecycle.endVisit();
  await records.answer();
  assert.deepEqual(factsOf(tab), NEWCOMER);
  assert.equal(tab.lifecycle.hasSavedRun, false);
  assert.equal(records.stored.size, 0);
});

test("a kiosk neither shows nor changes the device's own save", async () => {
  const records = memoryRecords();
  const tab = await loadTab(records, { attributes: { goal: 2, muted: false } });
  await win(tab);
  tab.lifecycle.endVisit();
  assert.equal(tab.session.screen, 'paused');
  await tab.set({ kiosk: true });
  const stored = structuredClone(records.stored);
  assert.deepEqual(factsOf(tab), NEWCOMER);
  await tab.play(9);
  await tab.set({ kiosk: false });
  assert.deepEqual(records.stored, stored);
  assert.deepEqual(factsOf(tab), { screen: 'paused', best: 3, prize: true, muted: true });
});
