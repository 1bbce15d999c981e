// What becomes of those who reached the goal under the first schema.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { migrate } from '../../integrations/server/src/db/migrate.ts';
import { digest, keyedDigest, playersKey } from '../../integrations/server/src/secrets.ts';
import { withDatabase } from '../support/server/crowd.js';
import { onEachDatabase } from '../support/server/handler.js';

/** By board: each player's stored fields and coupon, in the order in which they reached the goal. */
const BOARDS = {
  mail: [
    [{ email: 'first@gmail.com' }],
    [{ email: 'ada@gmail.com' }, 'ONE'],
    [{ Email: 'A.DA@gmail.com' }, 'TWO'],
    [{ email: '' }, 'THREE'],
    [{ email: 'ada+3@gmail.com' }],
    [{ email: 'not an email' }],
    [{ email: 'FIRST@gmail.com' }],
    [{ email: 'last@gmail.com' }],
  ],
  plain: [[null, 'ONE'], [null], [null]],
};

/** Gives the players' secrets, by board. */
async function fill(db) {
  const secrets = {};
  for (const [board, players] of Object.entries(BOARDS)) {
    await db.insertInto('boards').values({ id: board, turn: 0 }).execute();
    for (const [index, [fields, code]] of players.entries()) {
      const [id, secret] = [
        digest(`${board} ${index}`),
        `${index}.${keyedDigest(await playersKey(db), 'player', index)}`,
      ];
      const player = { id, board, name: 'Old', name_state: 'shown', barred: 0, goal_at: index + 1 };
      await db
        .insertInto('players')
        .values({ ...player, fields: fields && JSON.stringify(fields) })
        .execute();
      if (code) await db.insertInto('coupons').values({ board, code, serial: index, player: id }).execute();
      (secrets[board] ??= []).push(secret);
    }
  }
  return secrets;
}

onEachDatabase((open, kind) => {
  test('every coupon stays with its winner, and a refill serves each waiting mailbox once', async (t) => {
    const { url: database, drop } = await kind.create();
    const secrets = await withDatabase(database, fill, { prepare: (db) => migrate(db, ['001-first']) });
    const mail = await open({ goal: 1, fields: ['email'] }, { id: 'mail', database });
    const plain = await open({ goal: 1 }, { id: 'plain', database });
    t.after(() => Promise.all([mail.handler.close(), plain.handler.close()]).then(drop));
    async function afterRefill(board) {
      await board.addCoupons(['A', 'B', 'C']);
      const standings = await Promise.all(secrets[board.id].map((player) => board.standing(player)));
      return standings.map(({ coupon, prizeState }) => coupon ?? prizeState);
    }
    assert.deepEqual(await afterRefill(mail), [
      'A',
      'ONE',
      'TWO',
      'THREE',
      'email-used',
      'needs-email',
      'email-used',
      'B',
    ]);
    assert.deepEqual(await afterRefill(plain), ['ONE', 'A', 'B']);
  });
});
