// The database of every release opens whole.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { ok } from '../support/server/client.js';
import { DATABASES, inPostgres, SQLITE } from '../support/server/databases.js';
import { useServer } from '../support/server/handler.js';

const FIXTURES = new URL('../fixtures/server/', import.meta.url);
const releases = readdirSync(FIXTURES).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);

/** A later release may say more, but not less or otherwise. */
function assertHolds(found, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);
}

test('there is a release to open', () => assert.ok(releases.length));

for (const release of releases) {
  const file = (ending) => new URL(`${release}.${ending}`, FIXTURES);
  const recorded = JSON.parse(readFileSync(file('json'), 'utf8'));
  for (const kind of DATABASES) {
    async function create() {
      const database = await kind.create();
      if (kind === SQLITE) copyFileSync(file('sqlite'), database.url);
      else await inPostgres(database.url, readFileSync(file('sql'), 'utf8'));
      return database;
    }

    describe(`${release} on ${kind.name}`, { skip: kind.skip }, () => {
      const open = useServer({ create });

      test('keeps its entries, players, tries, coupons, tickets and revision', async () => {
        const { at, revision, player, used, answer, unused, ...views } = recorded[kind.name];
        const board = await open(recorded.board, { id: 'spring', at });
        assertHolds(await ok(board.get()), views.board);
        assertHolds(await board.standing(player), views.standing);
        const rows = await board.exported();
        assert.equal(rows.length, views.rows.length);
        rows.forEach((row, index) => assertHolds(row, views.rows[index]));
        assertHolds(await ok(board.post('scores', used)), answer);
        const late = await ok(board.post('scores', { ...unused, fields: { email: 'late@example.com' } }));
        assertHolds(late, { score: 4, rank: 1, coupon: 'SECOND' });
        assert.equal((await board.play(3, { fields: { email: 'ZOE+2@example.com' } })).prizeState, 'email-used');
        assert.equal((await board.ticket()).revision, revision);

        const [entrants, { total, days }] = [await board.entrants(), await board.report()];
        const winner = entrants.find(({ coupon }) => coupon === 'FIRST');
        assert.equal(entrants.find(({ email }) => email === 'ZOE+2@example.com')['same address as'], winner.player);
        assert.deepEqual([total.entered, total.finished, days.length], [7, null, 2]);
      });
    });
  }
}
