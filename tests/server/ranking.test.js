import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { openDatabase } from '../../integrations/server/src/db/open.ts';
import { keepBests } from '../../integrations/server/src/entries.ts';
import { ranksAt } from '../../integrations/server/src/ranking.ts';
import { DATABASES } from '../support/server/databases.js';

// Scores and turns that fall on both sides of the edge of every size of block.
const runs = fc.array(
  fc.record({
    player: fc.nat(30),
    score: fc.oneof(
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 510, max: 514 }),
      fc.integer({ min: 1, max: 3e7 }),
    ),
    turns: fc.constantFrom(1, 2, 511, 512, 2 ** 18),
  }),
  { minLength: 40, maxLength: 60 },
);

for (const { name, skip, create } of DATABASES) {
  test(`on ${name}, a rank is the place in the sorted list`, { skip }, async (t) => {
    const { url, drop } = await create();
    const db = await openDatabase(url);
    t.after(() => db.destroy().then(drop));
    let lists = 0;
    const property = fc.asyncProperty(runs, (runs) =>
      db.transaction().execute(async (db) => {
        const list = { edition: 'edition', period: String(lists++) };
        const bests = new Map();
        let turn = 0;
        for (const { player, score, turns } of runs) {
          turn += turns;
          const run = { player: `p${player}`, score, replay: '', scored_at: 0, turn };
          const { position } = (await keepBests(db, list, [run])).get(run.player);
          if (score > (bests.get(player)?.score ?? 0)) bests.set(player, { score, turn, position });
        }
        const sorted = [...bests.values()].sort((a, b) => b.score - a.score || a.turn - b.turn);
        const positions = sorted.map(({ position }) => position);
        assert.deepEqual(await ranksAt(db, list, positions), new Map(positions.map((one, index) => [one, index + 1])));
      }),
    );
    await fc.assert(property, { seed: 1, numRuns: 6 });
  });
}
