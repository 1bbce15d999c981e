import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellOf, placeFor, snap, stepOf, toDraft, toLevel } from '../../../demo/editor/draft.ts';
import { settledOf } from '../../../demo/editor/opening.ts';
import { resized } from '../../../demo/editor/resize.ts';
import { CAMPAIGN_IDS, campaignLevel } from '../../../src/games/python-birds/rules/campaign.ts';
import { readLevel } from '../../../src/games/python-birds/rules/level.ts';
import { levelWith } from '../../support/heavy-levels.js';

const CAMPAIGN = CAMPAIGN_IDS.map((_, index) => toDraft(campaignLevel(index + 1)));
const resize = (draft, interval) => ({ ...draft, interval, pieces: resized(draft, interval) });

test('every piece of every campaign level can be placed by a press, and reached by a drag, on an empty board', () => {
  for (const { pieces, ...fields } of CAMPAIGN) {
    pieces.forEach((piece, index) => {
      const draft = { ...fields, pieces: pieces.slice(0, Math.max(1, index)) };
      const [place, near] = [
        { x: piece.x, y: piece.y },
        { x: piece.x + 0.4, y: piece.y - 1 },
      ];
      assert.deepEqual(snap(draft, near, stepOf(piece)), place);
      if (index) assert.deepEqual(placeFor(draft, near), place);
    });
  }
});

test('a press takes its cell, or the free place beside a piece that stands on a line', () => {
  const draft = toDraft(levelWith({ obstacles: [[30, 2]] }));
  const across = (...presses) => presses.map((x) => placeFor(draft, { x, y: 2 }).x);
  assert.deepEqual(across(18.8, 21.2, 27.5, 32.5), [20, 20, 26, 34]);
});

test('at any hit distance a level with gravity stands as it stood, on the grid and as far from the python', () => {
  for (const draft of CAMPAIGN.filter(({ gravity }) => gravity)) {
    const nearSide = ({ pieces }) => Math.min(...pieces.slice(1).map(({ x }) => x));
    for (const interval of [0.1, 1, 2.5, 4, 7]) {
      const changed = resize(draft, interval);
      assert.deepEqual(
        settledOf(changed).filter(({ falls, lost }) => falls || lost),
        [],
      );
      assert.ok(Math.abs(nearSide(changed) - nearSide(draft)) <= cellOf(changed) / 2 + 0.001);
      for (const { kind, x, y } of changed.pieces.slice(1))
        assert.deepEqual(snap(changed, { x, y }, stepOf({ kind })), { x, y });
    }
    assert.deepEqual(resize(resize(draft, 0.1), 3), draft);
  }
});

test('a sunk piece stays playable when it shrinks, and without gravity the others keep their places', () => {
  const draft = toDraft(levelWith({ obstacles: [[30, -2]] }));
  assert.deepEqual(readLevel(toLevel(resize(draft, 1))), levelWith({ interval: 1, obstacles: [[30, -0.67]] }));
  assert.equal(readLevel(toLevel(resize({ ...draft, gravity: true }, 2))).obstacles[0][1], -1.33);
});
