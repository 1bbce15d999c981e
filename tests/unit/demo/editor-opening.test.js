import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toDraft } from '../../../demo/editor/draft.ts';
import { fallWarning, settledOf } from '../../../demo/editor/opening.ts';
import { weightWarning } from '../../../demo/editor/weight.ts';
import { readLevel } from '../../../src/games/python-birds/rules/level.ts';

function fullDraft(placeOf) {
  const obstacles = Array.from({ length: 998 }, (_, index) => placeOf(index));
  return toDraft(readLevel({ gravity: true, birds: [['red', 3, 3]], pigs: [[10, 0.67]], obstacles }));
}

const falling = (draft) => settledOf(draft).filter(({ falls }) => falls).length;

test('the editor shows where the pieces of a full level land', () => {
  const draft = fullDraft((index) => [20 + 2 * (index % 40), 20 + 2 * Math.floor(index / 40)]);
  assert.deepEqual([falling(draft), fallWarning(draft)], [998, '']);
});

test('the editor leaves a heap of overlapping pieces where it is, and says why', () => {
  const draft = fullDraft((index) => [index % 2 ? 20 : 21.3, 1000]);
  assert.equal(falling(draft), 0);
  assert.match(fallWarning(draft), /Too much falls/);
  assert.match(weightWarning(draft), /too heavy for a leaderboard.*overlap, as at x = 21.3, y = 1000.*Move them apart/);
});

test('the fall is not worked out again when only the name changes', () => {
  const draft = fullDraft((index) => [20 + 2 * (index % 40), 2 + 2 * Math.floor(index / 40)]);
  assert.equal(settledOf({ ...draft, name: 'Other' }), settledOf(draft));
});
