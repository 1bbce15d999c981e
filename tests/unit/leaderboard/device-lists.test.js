import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emptyListFor, withEntry } from '../../../src/leaderboard/boards/device-lists.ts';

test("a device's ranking goes on through a new revision of the rules, and never through other settings", () => {
  const listFor = (lists, revision, settings = {}) =>
    emptyListFor(lists, 'earth-chase/default', { header: { game: 'earth-chase', revision, settings } });
  const released = listFor([], 2);
  assert.equal(listFor([released], 3).key, released.key);
  assert.notEqual(listFor([released], 3, { difficulty: 'easy' }).key, released.key);
});

test("a row that is brought back takes its old place among equals, and gives way to its name's better score", () => {
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => ({ name, score: 1 }));
  assert.deepEqual(withEntry([ada, cy], bo, 1), [ada, bo, cy]);
  const better = { name: 'BO', score: 2 };
  assert.deepEqual(withEntry([better, ada], bo, 1), [better, ada]);
});

test("a kiosk's visitors have a row each, whatever their names", () => {
  const sam = (visitor, score) => ({ name: 'Sam', visitor, score });
  const entries = [sam(undefined, 9), sam('first', 5), sam('second', 3), sam('first', 7), sam('second', 1)];
  assert.deepEqual(
    entries.reduce((kept, entry) => withEntry(kept, entry), []),
    [entries[0], entries[3], entries[2]],
  );
});
