import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAGS } from '../../../scripts/games.js';
import { GAMES } from '../../../src/games/list.ts';

test("src/games/list.ts has every game's folder", () => {
  assert.deepEqual(Object.keys(GAMES).sort(), TAGS);
});

test('src/index.ts exports every game, as `npm run manifest` writes it', async () => {
  const exported = Object.keys(await import('../../../src/index.ts'));
  const games = await Promise.all(TAGS.map((tag) => import(`../../../src/games/${tag}/index.ts`)));
  assert.deepEqual(exported, games.flatMap(Object.keys).sort());
});

test('a game has the touch buttons exactly when its controls have pads', async () => {
  for (const tag of TAGS) {
    const [{ game }] = Object.values(await import(`../../../src/games/${tag}/index.ts`));
    assert.equal(!!game.touchButtons, !!game.controls.pads, tag);
  }
});
