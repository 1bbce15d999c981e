import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

test('a run is a new best only if it scores something, and more than any before it', async () => {
  const tab = await loadTab(memoryRecords());
  const isNewBest = (score) => {
    tab.commands.restart();
    tab.advance(score);
    tab.lose();
    return tab.lifecycle.currentBest.isNew;
  };
  assert.deepEqual([0, 1, 1, 0, 2].map(isNewBest), [false, true, false, false, true]);
});
